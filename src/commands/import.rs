//! `import`.

use std::io::Write;
use std::path::Path;

use fangkuai_app::Text;
use fangkuai_datafile::printable;
use fangkuai_engine::FileError;
use fangkuai_library::files::Files;
use fangkuai_library::import::{Doubt, Imported, import};
use fangkuai_library::settings::Language;
use fangkuai_library::share::has_code;
use jiff::Timestamp;

use crate::failure::{Failure, warn, warn_of_each};

pub fn run(files: &Files, file: &Path, replace: bool, out: &mut impl Write) -> Result<(), Failure> {
    let words = file.to_string_lossy();
    if has_code(&words) && !files.exists(file) {
        return super::share::install(files, &words, out);
    }
    let imported = import(files, file, replace, Timestamp::now(), warn_of)?;
    let text = Text::new(Language::English);
    let checked = match &imported {
        Imported::Archive(merged) => warn_of_each(&merged.problems),
        Imported::Match { doubts, .. } => {
            let name = file.display().to_string();
            warn_of_each(&Vec::from_iter(doubts.iter().map(|doubt| FileError::new(&name, doubt))))
        }
        _ => Ok(()),
    };
    writeln!(out, "{}", fangkuai_app::wording::imports::imported(&imported, &text))
        .map_err(|error| Failure::of_writing(error, checked.is_err()))?;
    if let Imported::Rules { .. } | Imported::Theme { .. } | Imported::Pack { .. } = imported {
        warn(fangkuai_app::wording::imports::whereabouts(&imported, &text));
    }
    checked
}

fn warn_of(doubt: &Doubt) {
    match doubt {
        Doubt::MaybeShapes => warn("by its numbers alone, this is taken for Tris's shapes.txt"),
        Doubt::MaybeScores(_) => warn("by its numbers alone, this is taken for Tris's scores.txt"),
        Doubt::Differs(differences) => {
            if differences.has_settings {
                warn("some of its settings differ, and yours are kept; --replace replaces them");
            }
            for path in &differences.files {
                let path = printable(&path.display().to_string());
                warn(format_args!("{path} differs, and is left as it is; --replace replaces it"));
            }
        }
    }
}
