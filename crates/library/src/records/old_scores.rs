//! The scores of the original Tris, which were imported without a record.

use fangkuai_datafile::{Document, Problem, words};
use fangkuai_engine::{FileError, Source};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::entry::Entry;
use crate::files::access::Files;
use crate::files::errors::file_error;
use crate::files::limits::LARGEST_TEXT;

const FORMAT: i64 = 1;
/// The only table that takes a score with no record behind it.
pub(crate) const TRIS: &str = "tris";

/// The layout of `imported-scores.toml`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldScores {
    scores: Vec<OldScore>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OldScore {
    rules: String,
    score: u32,
    /// When the score was imported. The original kept no dates.
    date: Timestamp,
}

impl OldScore {
    pub fn new(score: u32, date: Timestamp) -> Self {
        Self { rules: TRIS.into(), score, date }
    }

    fn is_of_tris(&self) -> bool {
        self.rules.eq_ignore_ascii_case(TRIS)
    }

    fn to_entry(&self) -> Entry {
        let mut entry = Entry { date: self.date, ..Entry::default() };
        entry.totals.score = self.score.into();
        entry
    }

    fn is_listed_as(&self, entry: &Entry) -> bool {
        self.is_of_tris() && u64::from(self.score) == entry.totals.score && self.date == entry.date
    }
}

/// The scores in the text of such a file.
pub(crate) fn parse(source: Source) -> Result<Vec<OldScore>, FileError> {
    let file: OldScores = Document::parse(source, FORMAT)?.read()?;
    Ok(file.scores)
}

/// The entries for Tris's table. A score for any other table is left out, and the first such is
/// added to `problems`.
pub(super) fn load(files: &Files, problems: &mut Vec<FileError>) -> Vec<Entry> {
    let (scores, document) = match read(files) {
        Ok(read) => read,
        Err(error) => {
            problems.push(error);
            return Vec::new();
        }
    };
    if let Some(index) = scores.iter().position(|old| !old.is_of_tris()) {
        let cause = words!(
            "only `{TRIS}` has scores without a record, so this one is left out",
            "只有 `{TRIS}` 可以有不带记录的分数，这一条已跳过"
        );
        problems.push(document.locate(Problem::new(format!("scores.{index}.rules"), cause)));
    }
    let listed = scores.iter().filter(|old| old.is_of_tris() && old.score > 0);
    listed.map(OldScore::to_entry).collect()
}

/// Adds the scores that are not there yet, and says how many that was.
///
/// Dates tell nothing, since they are those of the import. So each score that is there stands for
/// one equal score in `incoming`, and a score that was really made twice is kept twice.
pub(crate) fn merge(files: &Files, incoming: &[OldScore]) -> Result<usize, FileError> {
    let (mut scores, _) = read(files)?;
    let mut unmatched: Vec<u32> =
        scores.iter().filter(|old| old.is_of_tris()).map(|old| old.score).collect();
    let mut added = 0;
    for new in incoming.iter().filter(|new| new.is_of_tris()) {
        if let Some(index) = unmatched.iter().position(|&score| score == new.score) {
            unmatched.swap_remove(index);
        } else {
            scores.push(new.clone());
            added += 1;
        }
    }
    if added > 0 {
        write(files, scores)?;
    }
    Ok(added)
}

/// Removes the score behind an entry, and only one if there are several alike.
pub(super) fn delete(files: &Files, entry: &Entry) -> Result<(), FileError> {
    let (mut scores, _) = read(files)?;
    let Some(index) = scores.iter().position(|old| old.is_listed_as(entry)) else { return Ok(()) };
    scores.remove(index);
    write(files, scores)
}

/// The player's scores, with the document that can trace one of them to its line.
fn read(files: &Files) -> Result<(Vec<OldScore>, Document), FileError> {
    let path = files.old_scores_file();
    if !files.exists(&path) {
        return Ok((Vec::new(), Document::default()));
    }
    let document = Document::parse(files.text(&path)?, FORMAT)?;
    let file: OldScores = document.read()?;
    Ok((file.scores, document))
}

fn write(files: &Files, scores: Vec<OldScore>) -> Result<(), FileError> {
    let path = files.old_scores_file();
    let body = toml::to_string(&OldScores { scores }).expect("only text and small numbers");
    let text = format!("format = {FORMAT}\n\n{body}");
    // A larger file could not be read again, which would lose the scores that it has now.
    if text.len() > LARGEST_TEXT {
        return Err(file_error(&path, words!("has no room for more scores", "存不下更多分数了")));
    }
    files.replace(&path, text)
}
