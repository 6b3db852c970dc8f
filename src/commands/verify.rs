//! `verify`.

use std::io::Write;
use std::path::{Path, PathBuf};

use fangkuai_app::{Roster, Text, clock_time};
use fangkuai_datafile::printable;
use fangkuai_engine::{Ending, FileError, Record};
use fangkuai_library::files::{Files, Played};
use fangkuai_library::settings::Language;
use fangkuai_room::record::{RoomRecord, RoomReplay};
use fangkuai_tetrio::Replay;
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
        /// From 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        winner: Option<usize>,
        /// The players of a match in a room or in TETR.IO.
        #[serde(skip_serializing_if = "Option::is_none")]
        names: Option<Vec<String>>,
        /// Each player's place in a room's match, from 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        places: Option<Vec<usize>>,
        /// How many boards of such a match were checked.
        #[serde(skip_serializing_if = "Option::is_none")]
        boards: Option<usize>,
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
        let finding = match check(files, path) {
            Ok((finding, words)) => {
                if !json {
                    written = written.and(writeln!(out, "{}: ok, {words}", printable(&file)));
                }
                finding
            }
            Err(errors) => {
                for error in &errors {
                    warn(error);
                }
                Finding::Faulty {
                    error: Vec::from_iter(errors.iter().map(FileError::to_string)).join("\n"),
                }
            }
        };
        rows.push(Row { file, ok: matches!(finding, Finding::Sound { .. }), finding });
    }
    if json {
        written = write_json(out, &rows);
    }
    let has_failed = rows.iter().any(|row| !row.ok);
    written.map_err(|error| Failure::of_writing(error, has_failed))?;
    if has_failed { Err(Failure::Reported) } else { Ok(()) }
}

/// What a sound file holds, as data and in words. A match has an error for each board that differs.
fn check(files: &Files, path: &Path) -> Result<(Finding, String), Vec<FileError>> {
    match files.played(path).map_err(|error| vec![error])? {
        Played::Record(record) => Ok((sound(&record), describe(&record))),
        Played::Room(room) => Ok((sound_room(&room.replay), describe_room(&room.replay))),
        Played::Tetrio(replay) if replay.doubts().is_empty() => {
            Ok((sound_match(&replay), describe_match(&replay)))
        }
        Played::Tetrio(replay) => {
            let name = path.display().to_string();
            Err(replay.doubts().iter().map(|doubt| FileError::new(&name, doubt)).collect())
        }
    }
}

fn names_in(record: &RoomRecord) -> Vec<String> {
    let text = Text::new(Language::English);
    let roster = Roster::of_room(&record.table, None);
    record.table.seats().map(|seat| roster.name(seat, &text)).collect()
}

/// The figures are the winner's, or else the first player's.
fn sound_room(replay: &RoomReplay) -> Finding {
    let record = &replay.record;
    let figures = record.results[record.winner().unwrap_or(0)].figures;
    let small = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
    let ending = if record.winner().is_some() { Ending::Won } else { Ending::Quit };
    Finding::Sound {
        rules: record.table.rules.rule_set.name().to_owned(),
        score: figures.score,
        lines: small(figures.lines),
        pieces: small(figures.pieces),
        time_ms: record.time_in_play().as_millis(),
        ending: record.is_over.then_some(ending),
        taps: replay.rounds.iter().flat_map(|round| &round.boards).any(Record::has_taps),
        winner: record.winner().map(|winner| winner + 1),
        names: Some(names_in(record)),
        places: Some(record.results.iter().map(|result| result.place).collect()),
        boards: Some(record.results.len() * replay.rounds.len()),
    }
}

fn describe_room(replay: &RoomReplay) -> String {
    let record = &replay.record;
    let result = match record.winner() {
        Some(winner) => format!("{} wins", names_in(record)[winner]),
        None if record.is_over => "no winner".to_owned(),
        None => "unfinished".to_owned(),
    };
    let rules = printable(record.table.rules.rule_set.name());
    let time = clock_time(record.time_in_play(), 3);
    format!(
        "{rules} in a room of {}, {result}, rounds {}, time {time}",
        record.results.len(),
        replay.rounds.len()
    )
}

fn sound_match(replay: &Replay) -> Finding {
    let totals = replay.totals(replay.winner().unwrap_or(0));
    Finding::Sound {
        rules: replay.rule_set.name().to_owned(),
        score: 0,
        lines: totals.lines,
        pieces: totals.pieces,
        time_ms: replay.time_in_play().as_millis(),
        ending: Some(Ending::Lost),
        taps: false,
        winner: replay.winner().map(|winner| winner + 1),
        names: Some(replay.names.to_vec()),
        places: None,
        boards: Some(2 * replay.rounds.len()),
    }
}

fn describe_match(replay: &Replay) -> String {
    let [first, second] = replay.names.each_ref().map(|name| printable(name));
    let [first_wins, second_wins] = [0, 1].map(|player| replay.totals(player).rounds);
    let boards = 2 * replay.rounds.len();
    format!(
        "TETR.IO, {first} {first_wins}-{second_wins} {second}, all {boards} boards agree with their totals"
    )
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
        names: None,
        places: None,
        boards: None,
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
