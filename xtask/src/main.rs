//! Internal to Fangkuai: the chores of building, packaging and remaking files.

mod bench;
mod check;
mod fuzz;
mod licences;
mod modules;
mod package;
mod pictures;
mod serve;
mod shell;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use shell::{cargo, run};

#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Chore {
    /// Run the quick checks: formatting, modules, clippy and the main tests
    Check,
    /// Check that no modules use each other, and that names come from where they are defined
    Modules,
    /// Build the browser version into target/web-site (needs the wasm32-unknown-unknown target)
    Web {
        /// Then serve it on 127.0.0.1
        #[arg(long)]
        serve: bool,
        #[arg(long, default_value_t = 8080, requires = "serve")]
        port: u16,
    },
    /// Make a .tar.gz and a .deb in target/packages (needs tar, gzip and dpkg-deb)
    Package {
        /// Make a .zip for Windows instead (needs the x86_64-pc-windows-gnu target,
        /// gcc-mingw-w64-x86-64, imagemagick and zip)
        #[arg(long)]
        windows: bool,
    },
    /// Write THIRD-PARTY-NOTICES.txt, after any change of dependencies (needs cargo-about)
    Licences {
        /// Only check that every licence is allowed and the file is current (needs nothing)
        #[arg(long)]
        check: bool,
    },
    /// Measure every speed budget (needs what .ci/run installs)
    Bench {
        /// Measure with ten times the usual amount of data instead
        #[arg(long)]
        scale: bool,
    },
    /// Fuzz what the game parses (needs cargo-fuzz and a C++ compiler)
    Fuzz {
        /// The folders in fuzz/seeds; all of them if absent
        targets: Vec<String>,
        /// How long to fuzz each target
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
    /// Subset the embedded fonts (needs python3-fonttools, fonts-inter, fonts-noto-cjk and fonts-unifont)
    Fonts,
    /// Render the icons and Melody's picture from their SVG files (needs librsvg2-bin)
    Pictures,
    /// Retake the pictures in docs/ (needs ffmpeg, xterm, iproute2, fonts-noto-cjk, and what .ci/run installs)
    Screenshots,
}

fn main() -> ExitCode {
    match perform(Chore::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(chore: Chore) -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match chore {
        Chore::Check => check::quick(),
        Chore::Modules => modules::check(),
        Chore::Web { serve, port } => {
            let folder = web::build()?;
            if serve { serve::serve(&folder, port) } else { Ok(()) }
        }
        Chore::Package { windows: false } => package::linux::build(),
        Chore::Package { windows: true } => package::windows::build(),
        Chore::Licences { check: true } => licences::check(),
        Chore::Licences { check: false } => licences::generate(),
        Chore::Bench { scale } => bench::measure(scale),
        Chore::Fuzz { targets, seconds } => fuzz::run_each(targets, seconds),
        Chore::Fonts => run("python3", ["xtask/fonts.py"]),
        Chore::Pictures => pictures::render_all(),
        Chore::Screenshots => {
            cargo("build --release")?;
            web::build()?;
            run("python3", ["e2e/screenshots.py"])
        }
    }
}
