//! A .zip for 64-bit Windows, made on Linux with MinGW. It runs from wherever it is unpacked.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::common::{VERSION, copyright, text};
use crate::shell::{NOTICES, cargo, copy_folder, copy_into, fresh, run, target, wait_for, write};
use crate::web;

const TARGET: &str = "x86_64-pc-windows-gnu";
/// Parts of MinGW's runtime are linked into the programs. This is where Debian keeps their licences.
const MINGW_NOTICES: &str = "/usr/share/doc/mingw-w64-common/copyright";

pub fn build() -> Result<()> {
    let resources = compile_resources()?;
    let options = format!("--locked --release --target {TARGET}");
    cargo(&format!("rustc {options} --bin fangkuai -- -C link-arg={}", text(&resources)?))
        .with_context(|| format!("if the target is missing, run `rustup target add {TARGET}`"))?;
    cargo(&format!("build {options} --package fangkuai-server"))?;
    let site = web::build()?;

    let stage = fresh(target().join("packaging"))?;
    let name = format!("fangkuai-{VERSION}-x86_64-windows");
    lay_out(&stage.join(&name), &site)?;
    let packages = fresh(target().join("packages-windows"))?;
    let archive = path::absolute(packages.join(format!("{name}.zip")))?;
    wait_for(Command::new("zip").arg("-qrX").arg(&archive).arg(&name).current_dir(&stage))?;
    println!("{}", archive.display());
    Ok(())
}

/// Makes the object file that gives the program its icon and its name in Explorer. Its path is a
/// relative one, as one with a space in it could not be passed to cargo.
fn compile_resources() -> Result<PathBuf> {
    let folder = fresh("target/windows-resources".into())?;
    let icon = folder.join("fangkuai.ico");
    let sizes = "icon:auto-resize=64,48,32,16";
    run("convert", ["crates/window/assets/icon.png", "-define", sizes, text(&icon)?])?;
    let script = folder.join("fangkuai.rc");
    let filled_in = fs::read_to_string("packaging/fangkuai.rc")?
        .replace("@VERSION@", VERSION)
        .replace("@NUMBERS@", &VERSION.replace('.', ","));
    write(&script, filled_in)?;
    // Cargo does not watch this file, so a change to it shows only once the program is next built.
    let object = folder.join("fangkuai.o");
    run("x86_64-w64-mingw32-windres", [text(&script)?, text(&object)?])?;
    Ok(object)
}

fn lay_out(folder: &Path, site: &Path) -> Result<()> {
    let built = target().join(TARGET).join("release");
    copy_into(folder, built.join("fangkuai.exe"))?;
    copy_into(folder, built.join("fangkuai-server.exe"))?;
    copy_folder(site, &folder.join("site"))?;
    write(&folder.join("LICENSE.txt"), copyright()?)?;
    write(&folder.join("MINGW-NOTICES.txt"), fs::read(MINGW_NOTICES).context(MINGW_NOTICES)?)?;
    copy_into(folder, NOTICES)
}
