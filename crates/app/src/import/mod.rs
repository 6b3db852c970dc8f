//! Bringing in a record, a rule file, or the original Tris's `shapes.txt` or `scores.txt`.

mod tris;

use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Recording, Source};
use jiff::Timestamp;

use crate::store::files::{has_extension, stem};
use crate::store::old_scores;
use crate::{Files, Text, catalogue};

/// What an import did. Importing the same file again changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imported {
    Rules { path: PathBuf, new: bool },
    Record { path: PathBuf, new: bool },
    Scores { added: usize },
}

impl Imported {
    pub fn describe(&self, text: &Text) -> String {
        let (id, path) = match self {
            Self::Scores { added } => return text.count("imported-scores", *added as u64),
            Self::Rules { path, new: true } => ("imported-rules", path),
            Self::Record { path, new: true } => ("imported-record", path),
            Self::Rules { path, .. } | Self::Record { path, .. } => ("imported-already", path),
        };
        let [name, path] = [stem(path), path.display().to_string()];
        text.fill(id, &[("name", &name), ("path", &path)])
    }
}

pub fn import(files: &Files, path: &Path, date: Timestamp) -> Result<Imported, FileError> {
    if has_extension(path, "toml") {
        return add_rules(files, &stem(path), files.text(path)?);
    }
    if !has_extension(path, "txt") {
        let (record, _) = Recording::replay(files.record(path)?, |_| {})?;
        let (path, new) = files.add_record(&files.imported_folder(), &record)?;
        return Ok(Imported::Record { path, new });
    }
    let (source, name) = (files.text(path)?, stem(path));
    if tris::holds_shapes(&name, &source) {
        add_rules(files, &name, Source::new(source.name(), tris::shapes(&source)?))
    } else {
        let added = old_scores::merge(files, tris::NAME, &tris::scores(&source)?, date)?;
        Ok(Imported::Scores { added })
    }
}

fn add_rules(files: &Files, name: &str, source: Source) -> Result<Imported, FileError> {
    let name = name.trim_start_matches('.');
    let name = if catalogue::is_built_in(name) { format!("my-{name}") } else { name.to_owned() };
    // Checked where it is going, so that it cannot depend on a file that stays behind.
    let folder = files.rules_folder();
    catalogue::load(files, source.clone(), &folder.join(format!("{name}.toml")))?;
    let (path, new) = files.add(&folder, (&name, "toml"), source.text())?;
    Ok(Imported::Rules { path, new })
}
