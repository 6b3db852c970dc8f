//! A .tar.gz and a .deb for this machine's kind of Linux, with the same files in each.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::common::{VERSION, copyright, text};
use crate::shell::{NOTICES, cargo, copy_folder, copy_into, fresh, output, run, target, write};
use crate::web;

pub fn build() -> Result<()> {
    ensure!(OS == "linux", "packages are made on Linux; elsewhere, use `cargo install`");
    // Built together, the game would get every feature that the server asks of their libraries.
    cargo("build --locked --release")?;
    cargo("build --locked --release --package fangkuai-server")?;
    let site = web::build()?;
    let packages = fresh(target().join("packages"))?;
    let stage = fresh(target().join("packaging"))?;

    let name = format!("fangkuai-{VERSION}-{ARCH}-linux");
    lay_out(&stage.join(&name), &site)?;
    let archive = packages.join(format!("{name}.tar.gz"));
    let mut arguments = vec!["--owner=0", "--group=0", "--numeric-owner", "--sort=name"];
    arguments.extend(["-czf", text(&archive)?, "-C", text(&stage)?, &name]);
    run("tar", arguments)?;
    println!("{}", archive.display());

    let root = stage.join("deb");
    fs::create_dir(&root)?;
    fs::rename(stage.join(&name), root.join("usr"))?;
    build_deb(&root, &packages)
}

/// Makes a .deb in the folder `packages`, from the files that are laid out under `root`.
fn build_deb(root: &Path, packages: &Path) -> Result<()> {
    let architecture = output("dpkg", ["--print-architecture"])?;
    let libc = output("getconf", ["GNU_LIBC_VERSION"])?;
    let kib = output("du", ["-sk", text(root)?])?;
    let control = fs::read_to_string("packaging/control")?
        .replace("@VERSION@", VERSION)
        .replace("@ARCHITECTURE@", architecture.trim())
        .replace("@LIBC@", libc.trim().trim_start_matches("glibc "))
        .replace("@KIB@", kib.split_whitespace().next().unwrap_or("0"));
    write(&root.join("DEBIAN/control"), control)?;
    run("chmod", ["-R", "u=rwX,go=rX", text(root)?])?;
    let deb = packages.join(format!("fangkuai_{VERSION}_{}.deb", architecture.trim()));
    output("dpkg-deb", ["--root-owner-group", "--build", text(root)?, text(&deb)?])?;
    println!("{}", deb.display());
    Ok(())
}

/// Writes the files as they stand under a prefix such as `/usr` or `~/.local`.
fn lay_out(prefix: &Path, site: &Path) -> Result<()> {
    let program = target().join("release/fangkuai");
    let share = prefix.join("share");
    copy_into(&prefix.join("bin"), &program)?;
    copy_into(&prefix.join("bin"), target().join("release/fangkuai-server"))?;
    copy_into(&prefix.join("lib/systemd/system"), "packaging/fangkuai-server.service")?;
    copy_into(&share.join("doc/fangkuai"), "docs/server.md")?;
    // A host or a server gives the browser version to players who do not have the game.
    copy_folder(site, &share.join("fangkuai/site"))?;
    copy_into(&share.join("applications"), "packaging/fangkuai.desktop")?;
    for (size, kind) in [("scalable", "svg"), ("128x128", "png")] {
        let icon = fs::read(format!("crates/window/assets/icon.{kind}"))?;
        write(&share.join(format!("icons/hicolor/{size}/apps/fangkuai.{kind}")), icon)?;
    }
    for (shell, file) in [
        ("bash", "bash-completion/completions/fangkuai"),
        ("zsh", "zsh/vendor-completions/_fangkuai"),
        ("fish", "fish/vendor_completions.d/fangkuai.fish"),
    ] {
        write(&share.join(file), output(&program, ["completions", shell])?)?;
    }
    let manual = fresh(share.join("man/man1"))?;
    output(&program, ["manual", text(&manual)?])?;
    run("gzip", ["-9nr", text(&manual)?])?;

    write(&share.join("doc/fangkuai/copyright"), copyright()?)?;
    copy_into(&share.join("doc/fangkuai"), NOTICES)
}
