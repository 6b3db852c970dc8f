//! What the packages for every system share.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::shell::{LICENCES, NOTICES};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Our licences and that of the fonts, as one text.
pub fn copyright() -> Result<String> {
    let mut copyright = format!(
        "Fangkuai is under the MIT or the Apache-2.0 licence, at your choice, and its fonts under the OFL.\n\
         The libraries in it are listed in {NOTICES}."
    );
    for licence in LICENCES {
        copyright.push_str("\n\n");
        copyright.push_str(&fs::read_to_string(licence)?);
    }
    Ok(copyright)
}

/// A path as an argument for another program.
pub fn text(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| format!("{} is not UTF-8", path.display()))
}
