//! Scores that were imported without a record.

use fangkuai_datafile::{Document, Problem, unknown};
use fangkuai_engine::{FileError, RuleSet};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Entry, Files};

const FORMAT: i64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldScores {
    scores: Vec<OldScore>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OldScore {
    /// A built-in rule set.
    rules: String,
    score: u32,
    /// When it was imported.
    date: Timestamp,
}

fn read(files: &Files) -> Result<(Vec<OldScore>, Document), FileError> {
    let path = files.old_scores_file();
    if !files.exists(&path) {
        return Ok(Default::default());
    }
    let document = Document::parse(files.text(&path)?, FORMAT)?;
    Ok((document.read::<OldScores>()?.scores, document))
}

pub(super) fn load(files: &Files) -> Result<Vec<(RuleSet, Entry)>, FileError> {
    let (scores, document) = read(files)?;
    let entry = |(index, OldScore { rules, score, date })| {
        let rule_set = RuleSet::built_in(&rules).ok_or_else(|| {
            let cause = unknown("rule set", &rules, RuleSet::built_in_names());
            document.locate(Problem::new(format!("scores.{index}.rules"), cause))
        })?;
        let mut entry = Entry { date, ..Entry::default() };
        entry.totals.score = score.into();
        Ok((rule_set, entry))
    };
    scores.into_iter().enumerate().map(entry).collect()
}

/// Adds the scores that are not there yet, and says how many that was. A score that comes twice
/// in `new` is kept twice.
pub(crate) fn merge(
    files: &Files,
    rules: &str,
    new: &[u32],
    date: Timestamp,
) -> Result<usize, FileError> {
    let (mut scores, _) = read(files)?;
    let before = scores.len();
    for &score in new {
        let kept = scores.iter().filter(|old| old.rules == rules && old.score == score).count();
        if kept < new.iter().filter(|&&other| other == score).count() {
            scores.push(OldScore { rules: rules.to_owned(), score, date });
        }
    }
    let added = scores.len() - before;
    if added > 0 {
        let body = toml::to_string(&OldScores { scores }).expect("only text and small numbers");
        files.replace(&files.old_scores_file(), &format!("format = {FORMAT}\n\n{body}"))?;
    }
    Ok(added)
}
