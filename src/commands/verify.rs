//! `verify`.

use std::io::Write;
use std::path::PathBuf;

use fangkuai_app::clock_time;
use fangkuai_datafile::printable;
use fangkuai_engine::{Ending, Record};
use fangkuai_library::files::Files;
use serde::Serialize;

use super::write_json;
use crate::failure::{Failure, warn};

#[derive(Serialize)]
struct Row {
    file: String,
    ok: bool,
    #[serde(flatten)]
    finding: Finding,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Finding {
    Sound {
        rules: String,
        score: u64,
        lines: u32,
        pieces: u32,
        time_ms: u128,
        /// Null for an unfinished game.
        ending: Option<Ending>,
        /// Whether it was played without key releases.
        taps: bool,
        /// 1 or 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        winner: Option<usize>,
    },
    Faulty {
        error: String,
    },
}

pub fn run(
    files: &Files,
    paths: &[PathBuf],
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // A closed pipe stops the printing and not the checking, as the status speaks for every file.
    let mut written = Ok(());
    let mut rows = Vec::new();
    for path in paths {
        let file = path.display().to_string();
        let replayed = files.verified(path);
        let finding = match &replayed {
            Ok(record) if json => sound(record),
            Ok(record) => {
                written =
                    written.and(writeln!(out, "{}: ok, {}", printable(&file), describe(record)));
                sound(record)
            }
            Err(error) => {
                warn(error);
                Finding::Faulty { error: error.to_string() }
            }
        };
        rows.push(Row { file, ok: replayed.is_ok(), finding });
    }
    if json {
        written = write_json(out, &rows);
    }
    let has_failed = rows.iter().any(|row| !row.ok);
    written.map_err(|error| Failure::of_writing(error, has_failed))?;
    if has_failed { Err(Failure::Reported) } else { Ok(()) }
}

fn sound(record: &Record) -> Finding {
    let outcome = record.outcome();
    let totals = outcome.leader();
    Finding::Sound {
        rules: record.rule_set().name().to_owned(),
        score: totals.score,
        lines: totals.lines,
        pieces: totals.pieces,
        time_ms: record.duration().as_millis(),
        ending: outcome.ending,
        taps: record.has_taps(),
        winner: outcome.winner.map(|winner| winner + 1),
    }
}

fn describe(record: &Record) -> String {
    let outcome = record.outcome();
    let totals = outcome.leader();
    let result = match outcome.winner {
        Some(winner) => format!("player {} wins", winner + 1),
        None => format!("score {}", totals.score),
    };
    let rules = printable(record.rule_set().name());
    let time = clock_time(record.duration(), 3);
    let taps = if record.has_taps() { ", played with taps" } else { "" };
    let unfinished = if outcome.ending.is_none() { ", unfinished" } else { "" };
    format!("{rules}, {result}, lines {}, time {time}{unfinished}{taps}", totals.lines)
}
