//! Bringing in a record, a rule file, or the original Tris's `shapes.txt` or `scores.txt`.

mod tris;

use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Record, Recording, Source};
use jiff::Timestamp;

use crate::store::files::{LARGEST_TEXT, date_of, fault, has_extension, stem, within};
use crate::store::old_scores;
use crate::{Files, Text, catalogue, grouped};

/// What an import did. Importing the same file again changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imported {
    Rules { path: PathBuf, new: bool },
    Record { path: PathBuf, new: bool, score: u64, lines: u32 },
    Scores { added: usize },
}

impl Imported {
    pub fn describe(&self, text: &Text) -> String {
        let (id, path) = match self {
            Self::Scores { added } => return text.count("imported-scores", *added as u64),
            Self::Rules { path, new: true } => ("imported-rules", path),
            Self::Record { path, new: true, score, lines } => {
                let [path, score, lines] =
                    [path.display().to_string(), grouped(*score), lines.to_string()];
                return text.fill(
                    "imported-record",
                    &[("path", &path), ("score", &score), ("lines", &lines)],
                );
            }
            Self::Rules { path, .. } | Self::Record { path, .. } => ("imported-already", path),
        };
        let [name, path] = [stem(path), path.display().to_string()];
        text.fill(id, &[("name", &name), ("path", &path)])
    }
}

pub fn import(files: &Files, path: &Path, date: Timestamp) -> Result<Imported, FileError> {
    import_bytes(files, path, &files.bytes(path, limit(path))?, date)
}

fn limit(path: &Path) -> usize {
    let is_edited = has_extension(path, "toml") || has_extension(path, "txt");
    if is_edited { LARGEST_TEXT } else { Record::LARGEST }
}

/// `path` only names the file.
pub(crate) fn import_bytes(
    files: &Files,
    path: &Path,
    bytes: &[u8],
    date: Timestamp,
) -> Result<Imported, FileError> {
    within(path, bytes, limit(path))?;
    let (source, name) = (Source::decode(path.display().to_string(), bytes), stem(path));
    if has_extension(path, "toml") {
        return add_rules(files, &name, source?);
    }
    if !has_extension(path, "txt") {
        let other = |_| fault(path, "is not a record, a rule file, shapes.txt or scores.txt");
        let (record, _) = Recording::replay(source.map_err(other)?, |_| {})?;
        date_of(&record, path)?;
        let (path, new) = files.add_record(&files.imported_folder(), &record)?;
        let totals = record.outcome().leader();
        return Ok(Imported::Record { path, new, score: totals.score, lines: totals.lines });
    }
    let source = source?;
    if tris::holds_shapes(&name, &source) {
        add_rules(files, &name, Source::new(source.name(), tris::shapes(&source)?))
    } else {
        let added = old_scores::merge(files, tris::NAME, &tris::scores(&source)?, date)?;
        Ok(Imported::Scores { added })
    }
}

fn add_rules(files: &Files, name: &str, source: Source) -> Result<Imported, FileError> {
    let name = name.trim_start_matches('.');
    let is_usable = !name.is_empty() && !catalogue::is_built_in(name);
    let name = if is_usable { name.to_owned() } else { format!("my-{name}") };
    // Checked where it is going, so that it cannot depend on a file that stays behind.
    let folder = files.rules_folder();
    let checked = catalogue::load(files, source.clone(), &folder.join(format!("{name}.toml")));
    checked.map_err(|error| {
        match catalogue::load(files, source.clone(), Path::new(source.name())) {
            Ok(_) => {
                error.because("it needs a file beside it, which must go in rules/ or themes/ first")
            }
            Err(_) => error,
        }
    })?;
    let (path, new) = files.add(&folder, (&name, "toml"), source.text())?;
    Ok(Imported::Rules { path, new })
}
