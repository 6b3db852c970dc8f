//! Which outside crates end up in the programs or the site.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Context, Result};

use crate::shell::output;

/// Each package that players get, with a target that it is built for.
pub const BUILDS: [(&str, &str); 10] = [
    ("fangkuai", "x86_64-unknown-linux-gnu"),
    ("fangkuai", "aarch64-unknown-linux-gnu"),
    ("fangkuai", "x86_64-pc-windows-msvc"),
    ("fangkuai", "x86_64-pc-windows-gnu"),
    ("fangkuai", "aarch64-apple-darwin"),
    ("fangkuai", "x86_64-apple-darwin"),
    ("fangkuai-server", "x86_64-unknown-linux-gnu"),
    ("fangkuai-server", "aarch64-unknown-linux-gnu"),
    ("fangkuai-server", "x86_64-pc-windows-gnu"),
    ("fangkuai-web", "wasm32-unknown-unknown"),
];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Crate {
    pub name: String,
    pub version: String,
    /// The SPDX expression in its manifest.
    pub licence: String,
}

impl fmt::Display for Crate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.name, self.version)
    }
}

/// The outside crates of every build. Build scripts and procedural macros run only while
/// compiling, so their crates are left out.
pub fn crates() -> Result<BTreeSet<Crate>> {
    let mut crates = BTreeSet::new();
    for (package, target) in BUILDS {
        let arguments = format!(
            "tree --quiet --locked --package {package} --target {target} \
             --edges normal,no-proc-macro --prefix none --format {{l}}|{{p}}"
        );
        for line in output(env!("CARGO"), arguments.split(' '))?.lines() {
            let found = parse(line).with_context(|| format!("cargo tree printed `{line}`"))?;
            if !found.name.starts_with("fangkuai") {
                crates.insert(found);
            }
        }
    }
    Ok(crates)
}

/// Reads a line of `cargo tree`, such as `MIT OR Apache-2.0|log v0.4.28 (*)`.
fn parse(line: &str) -> Option<Crate> {
    let (licence, package) = line.split_once('|')?;
    let mut words = package.split(' ');
    let name = words.next()?;
    let version = words.next()?.strip_prefix('v')?;
    Some(Crate { name: name.into(), version: version.into(), licence: licence.into() })
}
