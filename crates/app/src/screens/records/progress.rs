//! What the listed games add up to: charts, habits and totals.

use std::time::Duration;

use fangkuai_bot::review::Reason;
use fangkuai_engine::PlayerOutcome;
use fangkuai_library::records::{self, Entry, Notebook, Notes, Standing};
use jiff::tz::TimeZone;

use super::tables::GameTables;
use crate::charts::{Series, chart};
use crate::coach::words::{fault_name, habit_name};
use crate::text::{Text, clock_time, grouped, percent, rate};
use crate::view::records::{Habit, RecordsBody};
use crate::view::widgets::Labelled;

/// The reviewed games are cut into so many stretches of time, to show how habits change.
const STRETCHES: usize = 3;
/// A game that was given up sooner says nothing of the player's progress.
const FEWEST_PIECES_CHARTED: u32 = 20;

/// The player's own games, the oldest first.
pub fn own_games(listing: &GameTables) -> impl Iterator<Item = &Entry> {
    listing.entries().rev().filter(|entry| entry.is_own())
}

pub fn charts(listing: &GameTables, text: &Text) -> RecordsBody<'static> {
    let mut all_series = Vec::new();
    if let Some(table) = listing.open_table()
        && listing.open_matches().is_none()
    {
        all_series.push(Series::Result(table.measure()));
    }
    all_series.extend([Series::Speed, Series::Finesse]);

    let mut charts = Vec::new();
    for series in all_series {
        let games = own_games(listing).filter(|entry| match series {
            Series::Result(_) => entry.standing == Standing::Ranked,
            _ => entry.own.pieces >= FEWEST_PIECES_CHARTED,
        });
        let values = games.filter_map(|entry| series.of(entry));
        charts.push(chart(series.caption(text), series, values, usize::MAX));
    }
    charts.retain(|chart| !chart.points.is_empty());
    if charts.is_empty() {
        return RecordsBody::Empty(text.get("no-progress"));
    }
    RecordsBody::Charts(charts)
}

struct Reviewed<'a> {
    entry: &'a Entry,
    notes: &'a Notes,
}

pub fn coach(
    listing: &GameTables,
    notebook: &Notebook,
    zone: &TimeZone,
    text: &Text,
) -> RecordsBody<'static> {
    let mut games = Vec::new();
    for entry in own_games(listing) {
        if let Some(notes) = entry.record.as_ref().and_then(|record| notebook.of(record))
            && notes.pieces >= FEWEST_PIECES_CHARTED
        {
            games.push(Reviewed { entry, notes });
        }
    }
    if games.is_empty() {
        return RecordsBody::Empty(text.get("no-reviews"));
    }
    let accuracies = games.iter().map(|game| game.notes.accuracy.into());
    let stretches = games.chunks(games.len().div_ceil(STRETCHES));
    let mut habits = Vec::from_iter(costliest_habit(&games, text));
    habits.extend(stretches.map(|stretch| habit(stretch, zone, text)));
    RecordsBody::Coach {
        accuracy: chart(Series::Accuracy.caption(text), Series::Accuracy, accuracies, usize::MAX),
        habits_caption: text.get("commonest-fault"),
        habits,
    }
}

fn costliest_habit(games: &[Reviewed<'_>], text: &Text) -> Option<Habit> {
    let habit = records::Habit::of(games.iter().rev().map(|game| game.notes))?;
    Some(Habit {
        when: text.count("costs-you-most", habit.games as u64),
        fault: habit_name(&habit, text)?,
        rate: in_a_hundred(habit.count, habit.pieces, text),
    })
}

fn in_a_hundred(count: u64, pieces: u64, text: &Text) -> String {
    text.fill("in-a-hundred", &[("n", &format!("{:.1}", count as f64 * 100.0 / pieces as f64))])
}

/// When a stretch of games began, its commonest kind of fault, and how often that came.
fn habit(stretch: &[Reviewed<'_>], zone: &TimeZone, text: &Text) -> Habit {
    let count_of = |kind: &str| -> u64 {
        let counts = stretch.iter().filter_map(|game| game.notes.faults.get(kind));
        counts.map(|&count| u64::from(count)).sum()
    };
    let counted = Reason::KINDS.iter().map(|&kind| (count_of(kind), kind));
    let (count, kind) = counted.max().unwrap_or_default();
    let pieces: u64 = stretch.iter().map(|game| u64::from(game.notes.pieces)).sum();
    let since = stretch[0].entry.date.to_zoned(zone.clone()).strftime("%Y-%m-%d").to_string();
    Habit {
        when: format!("{since} · {}", text.count("game-count", stretch.len() as u64)),
        fault: if count == 0 { text.get("no-faults") } else { fault_name(kind, text) },
        rate: in_a_hundred(count, pieces, text),
    }
}

pub fn totals(listing: &GameTables, text: &Text) -> RecordsBody<'static> {
    let sum = |part: fn(&PlayerOutcome) -> u32| -> u64 {
        own_games(listing).map(|entry| u64::from(part(&entry.own))).sum()
    };
    let time: Duration = own_games(listing).map(|entry| entry.time).sum();
    let pieces = sum(|totals| totals.pieces);
    let keys = sum(|totals| totals.keys);
    let totals = [
        ("games", grouped(own_games(listing).count() as u64)),
        ("time-played", clock_time(time, 0)),
        ("pieces", grouped(pieces)),
        ("lines", grouped(sum(|totals| totals.lines))),
        ("keys-pressed", grouped(keys)),
        ("speed", format!("{:.2}", rate(pieces, time))),
        ("keys-a-piece", format!("{:.2}", keys as f64 / pieces.max(1) as f64)),
        ("finesse", percent(sum(|totals| totals.clean), sum(|totals| totals.judged))),
    ];
    RecordsBody::Totals(
        totals.map(|(label, value)| Labelled { label: text.get(label), value }).into(),
    )
}
