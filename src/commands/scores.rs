//! `scores`.

use std::io::Write;

use fangkuai_app::{Entry, Files, Library, Table, catalogue, clock_time, grouped};
use fangkuai_datafile::printable;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::write_json;
use crate::failure::{Failure, warn};

#[derive(Serialize)]
struct Row<'a> {
    rules: &'a str,
    score: u64,
    lines: u32,
    time_ms: u128,
    date: String,
    record: Option<String>,
    /// 1 or 2, and only for two players.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<usize>,
}

pub fn run(
    files: &Files,
    rules: Option<&str>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut problems = Vec::new();
    let library = Library::load(files, &mut problems);
    problems.iter().for_each(warn);
    let tables = match rules {
        Some(rules) => vec![table_of(files, &library, rules)?],
        None => library.tables().to_vec(),
    };
    let mut games: Vec<(&str, &Entry)> = Vec::new();
    for table in &tables {
        games.extend(table.entries().iter().map(|entry| (table.rule_set().name(), entry)));
    }
    games.sort_by_key(|(_, entry)| entry.rank());
    if json {
        return Ok(write_json(out, &games.into_iter().map(row).collect::<Vec<_>>())?);
    }
    if games.is_empty() {
        warn("there are no ranked games yet");
        return Ok(());
    }
    writeln!(out, "{:<12} {:>11} {:>6} {:>8}  DATE", "RULES", "SCORE", "LINES", "TIME")?;
    for (rules, entry) in games {
        let result = entry
            .winner
            .map_or_else(|| grouped(entry.score), |winner| format!("player {}", winner + 1));
        let date = entry.date.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M");
        let (rules, time) = (printable(rules), clock_time(entry.time, 0));
        writeln!(out, "{rules:<12} {result:>11} {:>6} {time:>8}  {date}", entry.lines)?;
    }
    Ok(())
}

/// A file that was played by its path has no place in the catalogue, but its name has a table.
fn table_of(files: &Files, library: &Library, rules: &str) -> Result<Table, Failure> {
    let named = library.tables().iter().filter(|table| table.rule_set().name() == rules);
    match (catalogue::find(files, rules), named.max_by_key(|table| table.last_played())) {
        (Ok(game), _) => Ok(library.table(&game.rule_set)),
        (Err(_), Some(latest)) => Ok(latest.clone()),
        (Err(error), None) => Err(error.into()),
    }
}

fn row<'a>((rules, entry): (&'a str, &Entry)) -> Row<'a> {
    Row {
        rules,
        score: entry.score,
        lines: entry.lines,
        time_ms: entry.time.as_millis(),
        date: entry.date.to_string(),
        record: entry.record.as_ref().map(|path| path.display().to_string()),
        winner: entry.winner.map(|winner| winner + 1),
    }
}
