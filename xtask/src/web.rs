//! The browser version, as a folder of static files.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{LICENCES, NOTICES, cargo, copy_into, fresh, target};

const TARGET: &str = "wasm32-unknown-unknown";
const MOST_GZIPPED_BYTES: usize = 5_000_000;

pub fn build() -> Result<PathBuf> {
    cargo(&format!("build --locked --package fangkuai-web --profile web --target {TARGET}"))
        .with_context(|| format!("if the target is missing, run `rustup target add {TARGET}`"))?;
    let folder = fresh(target().join("web-site"))?;
    Bindgen::new()
        .input_path(target().join(TARGET).join("web/fangkuai_web.wasm"))
        .out_name("fangkuai")
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(&folder)?;
    for entry in fs::read_dir("crates/web/page")? {
        copy_into(&folder, entry?.path())?;
    }
    for file in LICENCES.into_iter().chain([NOTICES, "crates/window/assets/icon.svg"]) {
        copy_into(&folder, file)?;
    }

    let mut gzipped = 0;
    for entry in fs::read_dir(&folder)?.collect::<Result<Vec<_>, _>>()? {
        let path = entry.path();
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&fs::read(&path)?)?;
        let packed = encoder.finish()?;
        gzipped += packed.len();
        // A room's host sends this copy of the one large file, which spares its Wi-Fi two thirds.
        if path.extension().is_some_and(|extension| extension == "wasm") {
            fs::write(path.with_added_extension("gz"), packed)?;
        }
    }
    ensure!(
        gzipped <= MOST_GZIPPED_BYTES,
        "{gzipped} bytes gzipped is over the budget of {MOST_GZIPPED_BYTES}"
    );
    println!("{}: {:.2} MB gzipped", folder.display(), gzipped as f64 / 1e6);
    Ok(folder)
}
