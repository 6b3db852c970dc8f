//! Internal to Fangkuai: chores that remake the files kept in the repository.

use std::path::Path;
use std::process::{Command, ExitCode};

const USAGE: &str = "\
usage: cargo xtask CHORE

  fonts        subset the embedded fonts
               (needs python3-fonttools, fonts-inter, fonts-noto-cjk and fonts-unifont)
  pictures     render the icon and Melody's picture from their SVG files (needs librsvg2-bin)
  screenshots  retake the pictures in docs/ (needs what .ci/run installs)";

fn main() -> ExitCode {
    let render = |svg, png, zoom| vec!["rsvg-convert", svg, "--zoom", zoom, "--output", png];
    let steps = match std::env::args().nth(1).as_deref() {
        Some("fonts") => vec![vec!["python3", "xtask/fonts.py"]],
        Some("pictures") => vec![
            render("crates/window/assets/icon.svg", "crates/window/assets/icon.png", "2"),
            render("crates/app/themes/meadow.svg", "crates/app/themes/meadow.png", "3"),
        ],
        Some("screenshots") => {
            vec![vec![env!("CARGO"), "build", "--release"], vec!["python3", "e2e/screenshots.py"]]
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for step in steps {
        match Command::new(step[0]).args(&step[1..]).current_dir(&root).status() {
            Ok(status) if status.success() => continue,
            Ok(status) => eprintln!("{}: {status}", step.join(" ")),
            Err(error) => eprintln!("{}: {error}", step[0]),
        }
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
