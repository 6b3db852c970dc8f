//! What a page's games add up to: charts, habits and totals.

use std::time::Duration;

use fangkuai_bot::review::Reason;
use fangkuai_engine::PlayerOutcome;

use super::{Records, View};
use crate::screens::chart::Series;
use crate::text::{percent, rate};
use crate::{Chart, Entry, Standing, Text, clock_time, grouped};
use fangkuai_library::records::Notes;

const STRETCHES: usize = 4;
/// A game that was given up sooner says nothing of the player's progress.
const FEWEST_PIECES_CHARTED: u32 = 20;

impl Records {
    /// The player's own games on the page, oldest first.
    fn own_games(&self) -> impl Iterator<Item = &Entry> {
        let games = self.games.iter().rev().map(|&game| self.entry(game));
        games.filter(|entry| entry.is_own())
    }

    /// Those that have anything to show.
    pub fn charts(&self, text: &Text) -> Vec<Chart> {
        if self.view == View::Coach {
            let accuracies = self.reviewed().map(|(_, notes)| notes.accuracy.into());
            let chart = Chart::of_values(
                Series::Accuracy.caption(text),
                Series::Accuracy,
                accuracies,
                usize::MAX,
            );
            return Vec::from_iter((!chart.points.is_empty()).then_some(chart));
        }
        let solo = self.table().filter(|table| table.rule_set().rules().players() == 1);
        let series = solo
            .map(|table| Series::Result(table.measure()))
            .into_iter()
            .chain([Series::Speed, Series::Finesse]);
        let chart = |series: Series| {
            let games = self.own_games().filter(|entry| match series {
                Series::Result(_) => entry.standing == Standing::Ranked,
                _ => entry.own.pieces >= FEWEST_PIECES_CHARTED,
            });
            Chart::new(series.caption(text), series, games, usize::MAX)
        };
        series.map(chart).filter(|chart| !chart.points.is_empty()).collect()
    }

    fn reviewed(&self) -> impl Iterator<Item = (&Entry, &Notes)> {
        let noted = self
            .own_games()
            .filter_map(|entry| Some((entry, self.notes.of(entry.record.as_ref()?)?)));
        noted.filter(|(_, notes)| notes.pieces >= FEWEST_PIECES_CHARTED)
    }

    /// For up to four stretches of the reviewed games, oldest first: when it began, its commonest
    /// kind of fault, and how often that came.
    pub fn habits(&self, text: &Text) -> Vec<[String; 3]> {
        let games: Vec<_> = self.reviewed().collect();
        let habit = |stretch: &[(&Entry, &Notes)]| {
            let count = |kind: &str| {
                stretch
                    .iter()
                    .filter_map(|game| game.1.faults.get(kind))
                    .map(|&own| u64::from(own))
                    .sum::<u64>()
            };
            let (count, kind) =
                Reason::KINDS.iter().map(|&kind| (count(kind), kind)).max().unwrap_or_default();
            let pieces: u64 = stretch.iter().map(|game| u64::from(game.1.pieces)).sum();
            let since =
                stretch[0].0.date.to_zoned(self.zone.clone()).strftime("%Y-%m-%d").to_string();
            [
                format!("{since} · {}", text.count("game-count", stretch.len() as u64)),
                if count == 0 { text.get("no-faults") } else { text.get(&format!("fault-{kind}")) },
                text.fill(
                    "in-a-hundred",
                    &[("n", &format!("{:.1}", count as f64 * 100.0 / pieces as f64))],
                ),
            ]
        };
        games.chunks(games.len().div_ceil(STRETCHES).max(1)).map(habit).collect()
    }

    /// Each total's caption and value.
    pub fn totals(&self, text: &Text) -> Vec<(String, String)> {
        let sum = |part: fn(&PlayerOutcome) -> u32| {
            self.own_games().map(|entry| u64::from(part(&entry.own))).sum::<u64>()
        };
        let (time, pieces) =
            (self.own_games().map(|entry| entry.time).sum::<Duration>(), sum(|own| own.pieces));
        let totals = [
            ("games", grouped(self.own_games().count() as u64)),
            ("time-played", clock_time(time, 0)),
            ("pieces", grouped(pieces)),
            ("lines", grouped(sum(|own| own.lines))),
            ("keys-pressed", grouped(sum(|own| own.keys))),
            ("speed", format!("{:.2}", rate(pieces, time))),
            ("keys-a-piece", format!("{:.2}", sum(|own| own.keys) as f64 / pieces.max(1) as f64)),
            ("finesse", percent(sum(|own| own.clean), sum(|own| own.judged))),
        ];
        totals.into_iter().map(|(label, value)| (text.get(label), value)).collect()
    }
}
