//! `scores`.

use std::collections::BTreeMap;
use std::io::Write;

use fangkuai_app::{clock_time, grouped};
use fangkuai_datafile::printable;
use fangkuai_engine::Measure;
use fangkuai_library::catalogue;
use fangkuai_library::files::Files;
use fangkuai_library::records::{Entry, Library, Table};
use fangkuai_library::settings::Language;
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
    /// Each option's choice, for a rule set that has any.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<&'a str, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<&'a str>,
    /// The longest, in a game that is ranked by it.
    #[serde(skip_serializing_if = "Option::is_none")]
    combo: Option<u32>,
}

pub fn run(
    files: &Files,
    rules: Option<&str>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut problems = Vec::new();
    let library = Library::load(files, &mut problems);
    for problem in &problems {
        warn(problem);
    }
    let mut tables = match rules {
        Some(rules) => tables_of(files, &library, rules)?,
        None => library.tables().iter().collect(),
    };
    // A time cannot be ranked against a score, so the tables come one after another.
    tables.sort_by_cached_key(|table| {
        let chosen = table.rule_set().options().iter().map(|option| option.chosen());
        (table.rule_set().name(), table.rule_set().rules().players(), chosen.collect::<Vec<_>>())
    });
    let mut games: Vec<(&Table, &Entry)> = Vec::new();
    for table in tables {
        games.extend(table.entries().iter().map(|entry| (table, entry)));
    }
    if json {
        return Ok(write_json(out, &games.into_iter().map(row).collect::<Vec<_>>())?);
    }
    if games.is_empty() {
        warn("there are no ranked games yet");
        return Ok(());
    }
    writeln!(
        out,
        "{:<12} {:>11} {:>6} {:>11}  {:<16}  OPTIONS",
        "RULES", "SCORE", "LINES", "TIME", "DATE"
    )?;
    for (table, entry) in games {
        let result = match entry.winner {
            Some(winner) => format!("player {}", winner + 1),
            None if table.measure() == Measure::Combo => format!("{} combo", entry.totals.combo),
            None if table.rule_set().rules().has_score() => grouped(entry.totals.score),
            None => "-".into(),
        };
        let date = entry.date.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M");
        let rules = printable(table.rule_set().name());
        let time = clock_time(entry.time, 3);
        let variant = catalogue::variant(table.rule_set(), Language::English);
        let line = format!(
            "{rules:<12} {result:>11} {:>6} {time:>11}  {date}  {variant}",
            entry.totals.lines
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// A rule set's tables, for every choice of its options. A file that was played by its path has no place in the
/// catalogue, but its name has a table.
fn tables_of<'a>(
    files: &Files,
    library: &'a Library,
    rules: &str,
) -> Result<Vec<&'a Table>, Failure> {
    let all = || library.tables().iter();
    let latest = all()
        .filter(|table| table.rule_set().name() == rules)
        .max_by_key(|table| table.last_played());
    match (catalogue::find(files, rules), latest) {
        (Ok(game), _) => Ok(all()
            .filter(|table| catalogue::is_variant_of(table.rule_set(), &game.rule_set))
            .collect()),
        (Err(_), Some(latest)) => Ok(vec![latest]),
        (Err(error), None) => Err(error.into()),
    }
}

fn row<'a>((table, entry): (&'a Table, &'a Entry)) -> Row<'a> {
    let options = table.rule_set().options().iter();
    Row {
        rules: table.rule_set().name(),
        score: entry.totals.score,
        lines: entry.totals.lines,
        time_ms: entry.time.as_millis(),
        date: entry.date.to_string(),
        record: entry.record.as_ref().map(|path| path.display().to_string()),
        winner: entry.winner.map(|winner| winner + 1),
        options: options
            .map(|option| (option.name(), option.choices().swap_remove(option.chosen())))
            .collect(),
        grade: entry.grade.as_deref(),
        combo: (table.measure() == Measure::Combo).then_some(entry.totals.combo),
    }
}
