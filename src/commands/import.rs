//! `import`.

use std::io::Write;
use std::path::Path;

use fangkuai_app::{Answers, Clash, Doubt, Files, Imported, Incoming, Language, Setback, Text};
use fangkuai_datafile::printable;
use jiff::Timestamp;

use crate::failure::{Failure, warn, warn_of_each};

pub fn run(files: &Files, file: &Path, replace: bool, out: &mut impl Write) -> Result<(), Failure> {
    let incoming = Incoming::read(files, file)?;
    let clash = if replace { Clash::Replace } else { Clash::Ask };
    let mut answers = Answers { clash, ..Answers::default() };
    let imported = loop {
        match incoming.import(files, answers, Timestamp::now()) {
            Ok(imported) => break imported,
            Err(Setback::Doubt(doubt)) => settle(&doubt, &mut answers),
            Err(Setback::Failed(error) | Setback::NotKept(_, error)) => return Err(error.into()),
        }
    };
    let text = Text::new(Language::English);
    let checked = match &imported {
        Imported::Archive(merged) => warn_of_each(&merged.problems),
        _ => Ok(()),
    };
    writeln!(out, "{}", imported.describe(&text))
        .map_err(|error| Failure::of_writing(error, checked.is_err()))?;
    if let Imported::Rules { .. } | Imported::Theme { .. } = imported {
        warn(imported.whereabouts(&text));
    }
    checked
}

/// A script cannot be asked, so the answer is the one that loses nothing, and it is said aloud.
fn settle(doubt: &Doubt, answers: &mut Answers) {
    match doubt {
        Doubt::MaybeShapes => {
            warn("by its numbers alone, this is taken for Tris's shapes.txt");
            answers.may_guess = true;
        }
        Doubt::MaybeScores(_) => {
            warn("by its numbers alone, this is taken for Tris's scores.txt");
            answers.may_guess = true;
        }
        Doubt::Differs(paths) => {
            for path in paths {
                let path = printable(&path.display().to_string());
                warn(format_args!("{path} differs, and is left as it is; --replace replaces it"));
            }
            answers.clash = Clash::KeepBoth;
        }
    }
}
