//! The browser version, as a folder of static files.
//!
//! The program and its scripts go in an inner folder that is named after a hash of the whole site.
//! No cache can then give a browser one build's script with another's program.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{LICENCES, NOTICES, cargo, copy_folder, copy_into, files_under, fresh, target};

const TARGET: &str = "wasm32-unknown-unknown";
const MOST_GZIPPED_BYTES: usize = 5_000_000;
const PAGE: &str = "index.html";
const WORKER: &str = "worker.js";

pub fn build() -> Result<PathBuf> {
    cargo(&format!("build --locked --package fangkuai-web --profile web --target {TARGET}"))
        .with_context(|| format!("if the target is missing, run `rustup target add {TARGET}`"))?;
    let site = fresh(target().join("web-site"))?;
    let unnamed = site.join("build");
    Bindgen::new()
        .input_path(target().join(TARGET).join("web/fangkuai_web.wasm"))
        .out_name("fangkuai")
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(&unnamed)?;
    copy_folder(Path::new("crates/web/page"), &unnamed)?;
    copy_folder(Path::new("crates/web/site"), &site)?;
    for file in LICENCES.into_iter().chain([NOTICES, "crates/window/assets/icon.svg"]) {
        copy_into(&site, file)?;
    }

    let build = format!("build-{:016x}", hash_of(&site)?);
    fs::rename(unnamed, site.join(&build))?;
    fill_in(&site, &build)?;

    let gzipped = compress(&site)?;
    ensure!(
        gzipped <= MOST_GZIPPED_BYTES,
        "{gzipped} bytes gzipped is over the budget of {MOST_GZIPPED_BYTES}"
    );
    println!("{}: {:.2} MB gzipped", site.display(), gzipped as f64 / 1e6);
    Ok(site)
}

fn hash_of(site: &Path) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for file in files_under(site)? {
        hasher.write(&fs::read(site.join(file))?);
    }
    Ok(hasher.finish())
}

/// Tells the page and the service worker the build's folder, and the worker which files to keep.
fn fill_in(site: &Path, build: &str) -> Result<()> {
    let mut kept = files_under(site)?;
    kept.retain(|file| file != PAGE && file != WORKER);
    for file in [PAGE, WORKER] {
        let template = fs::read_to_string(site.join(file))?;
        let text = template.replace("@BUILD@", build).replace("@FILES@", &kept.join(" "));
        fs::write(site.join(file), text)?;
    }
    Ok(())
}

/// Gives the size of the site in bytes, with each file gzipped.
fn compress(site: &Path) -> Result<usize> {
    let mut gzipped = 0;
    for file in files_under(site)? {
        let path = site.join(file);
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&fs::read(&path)?)?;
        let packed = encoder.finish()?;
        gzipped += packed.len();
        // A room's host sends this copy of the one large file, which spares its Wi-Fi two thirds.
        if path.extension().is_some_and(|extension| extension == "wasm") {
            fs::write(path.with_added_extension("gz"), packed)?;
        }
    }
    Ok(gzipped)
}
