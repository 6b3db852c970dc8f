//! `export`.

use std::io::Write;
use std::path::Path;

use fangkuai_app::Text;
use fangkuai_library::archive::Export;
use fangkuai_library::files::Files;
use fangkuai_library::settings::Language;

use crate::failure::{Failure, warn_of_each};

pub fn run(files: &Files, file: &Path, replace: bool, out: &mut impl Write) -> Result<(), Failure> {
    let export = Export::of(files, &[])?;
    export.save_as(files, file, replace)?;
    let checked = warn_of_each(&export.problems);
    let words = fangkuai_app::wording::imports::exported(
        &export,
        &file.display().to_string(),
        &Text::new(Language::English),
    );
    writeln!(out, "{words}").map_err(|error| Failure::of_writing(error, checked.is_err()))?;
    checked
}
