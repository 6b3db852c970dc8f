//! The check that each crate's modules can be read from the bottom up.
//!
//! It holds two rules.
//!
//! 1. No modules use each other, directly or round a circle. A parent and its child count like
//!    any two modules. Among its siblings, a folder also counts as one whole.
//! 2. A name is imported from the module that defines it: not through a re-export, and not by a
//!    glob. So the imports at the top of a file say what it really depends on.
//!
//! A module's uses are its `use` items and the paths in its code. `mod` and `pub use` are not uses,
//! and code under `#[cfg(test)]` is left out.

mod circles;
mod faults;
mod resolve;
mod source;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::shell::output;

#[derive(Deserialize)]
struct Workspace {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    src_path: PathBuf,
}

pub fn check() -> Result<()> {
    let mut count = 0;
    for root in crate_roots()? {
        let modules = source::read_crate(&root, &|file| fs::read_to_string(file))?;
        for fault in faults::find(&modules) {
            eprintln!("{fault}");
            count += 1;
        }
    }
    ensure!(count == 0, "faults in how modules use each other: {count}");
    Ok(())
}

/// The first file of each library and program that is in a `src` folder of the workspace.
fn crate_roots() -> Result<Vec<PathBuf>> {
    let metadata = output(env!("CARGO"), ["metadata", "--no-deps", "--format-version=1"])?;
    let workspace: Workspace = serde_json::from_str(&metadata)?;
    let here = env::current_dir()?;
    let mut roots = Vec::new();
    for package in workspace.packages {
        let sources = package.manifest_path.with_file_name("src");
        for Target { src_path } in package.targets {
            if src_path.starts_with(&sources) {
                roots.push(src_path.strip_prefix(&here).unwrap_or(&src_path).to_owned());
            }
        }
    }
    Ok(roots)
}
