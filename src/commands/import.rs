//! `import`.

use std::io::Write;
use std::path::Path;

use fangkuai_app::{Files, Language, Text, import};
use jiff::Timestamp;

use crate::failure::Failure;

pub fn run(files: &Files, file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let imported = import(files, file, Timestamp::now())?;
    Ok(writeln!(out, "{}", imported.describe(&Text::new(Language::English)))?)
}
