//! The scores of the original Tris, which were imported without a record.

use fangkuai_datafile::{Document, Problem};
use fangkuai_engine::{FileError, RuleSet, Source};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::table::Entry;
use crate::files::{Files, LARGEST_TEXT, fault};

const FORMAT: i64 = 1;
/// The only table that takes a score with no record behind it.
pub const TRIS: &str = "tris";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldScores {
    scores: Vec<OldScore>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldScore {
    rules: String,
    score: u32,
    /// When it was imported.
    date: Timestamp,
}

impl OldScore {
    pub fn new(score: u32, date: Timestamp) -> Self {
        Self { rules: TRIS.into(), score, date }
    }

    fn is_of_tris(&self) -> bool {
        self.rules.eq_ignore_ascii_case(TRIS)
    }
}

fn read(files: &Files) -> Result<(Vec<OldScore>, Document), FileError> {
    let path = files.old_scores_file();
    if !files.exists(&path) {
        return Ok(Default::default());
    }
    parse(files.text(&path)?)
}

pub fn parse(source: Source) -> Result<(Vec<OldScore>, Document), FileError> {
    let document = Document::parse(source, FORMAT)?;
    Ok((document.read::<OldScores>()?.scores, document))
}

fn write(files: &Files, scores: Vec<OldScore>) -> Result<(), FileError> {
    let path = files.old_scores_file();
    let body = toml::to_string(&OldScores { scores }).expect("only text and small numbers");
    let text = format!("format = {FORMAT}\n\n{body}");
    if text.len() > LARGEST_TEXT {
        return Err(fault(&path, "has no room for more scores"));
    }
    files.replace(&path, text)
}

/// A score for any other table is left out, and the first such is added to `problems`.
pub(super) fn load(files: &Files, problems: &mut Vec<FileError>) -> Vec<(RuleSet, Entry)> {
    let (scores, document) = read(files).map_err(|error| problems.push(error)).unwrap_or_default();
    if let Some(index) = scores.iter().position(|old| !old.is_of_tris()) {
        let cause = format!("only `{TRIS}` has scores without a record, so this one is left out");
        problems.push(document.locate(Problem::new(format!("scores.{index}.rules"), cause)));
    }
    // Reading a rule set takes a moment, and most players have no such scores.
    let Some(tris) = scores.first().and_then(|_| RuleSet::built_in(TRIS)) else {
        return Vec::new();
    };
    let mut entries = Vec::new();
    for old in scores.iter().filter(|old| old.is_of_tris() && old.score > 0) {
        let mut entry = Entry { date: old.date, ..Entry::default() };
        entry.totals.score = old.score.into();
        entries.push((tris.clone(), entry));
    }
    entries
}

/// Adds the scores that are not there yet, and says how many that was. A score that comes twice
/// in `new` is kept twice.
pub fn merge(files: &Files, new: &[OldScore]) -> Result<usize, FileError> {
    let (mut scores, _) = read(files)?;
    let before = scores.len();
    let mut unmatched: Vec<u32> =
        scores.iter().filter(|old| old.is_of_tris()).map(|old| old.score).collect();
    for score in new.iter().filter(|new| new.is_of_tris()) {
        match unmatched.iter().position(|&old| old == score.score) {
            Some(index) => _ = unmatched.swap_remove(index),
            None => scores.push(score.clone()),
        }
    }
    let added = scores.len() - before;
    if added > 0 {
        write(files, scores)?;
    }
    Ok(added)
}

pub(super) fn delete(files: &Files, entry: &Entry) -> Result<(), FileError> {
    let (mut scores, _) = read(files)?;
    let is_it = |old: &OldScore| {
        old.is_of_tris() && (u64::from(old.score), old.date) == (entry.totals.score, entry.date)
    };
    let Some(index) = scores.iter().position(is_it) else { return Ok(()) };
    scores.remove(index);
    write(files, scores)
}
