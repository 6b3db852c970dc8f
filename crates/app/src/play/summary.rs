//! What is remembered of a finished game, for its results.

use std::time::Duration;

use fangkuai_engine::{Event, Outcome, Record, Spin};

use super::readout::speed;
use crate::catalogue::Playable;
use crate::{Table, Text, clock_time, grouped};

const LINES_A_SPLIT: u32 = 10;

/// The first player's counts that the engine has no need of.
#[derive(Clone, Debug, Default)]
pub(super) struct Stats {
    lines: u32,
    quads: u32,
    spins: u32,
    best_combo: u32,
    /// When each ten lines were reached.
    splits: Vec<Duration>,
}

impl Stats {
    pub fn note(&mut self, time: Duration, player: usize, event: Event) {
        let (0, Event::Locked(placed)) = (player, event) else { return };
        self.lines += placed.lines();
        self.quads += u32::from(placed.lines() >= 4);
        self.spins += u32::from(placed.spin != Spin::None);
        self.best_combo = self.best_combo.max(placed.combo);
        self.splits.resize((self.lines / LINES_A_SPLIT) as usize, time);
    }
}

#[derive(Debug)]
pub struct Summary {
    pub game: Playable,
    pub outcome: Outcome,
    pub(crate) record: Record,
    pub chosen_seed: Option<u64>,
    /// With this game in it, if it is ranked.
    pub table: Table,
    /// Its place in the table, from 0; absent if it is not ranked.
    pub place: Option<usize>,
    /// The table's best three before this game.
    pub(super) best_before: [u64; 3],
    pub(super) level: u32,
    pub(super) stats: Stats,
}

impl Summary {
    /// The score, or the lines under rules without one.
    pub fn merit(&self) -> u64 {
        let totals = self.outcome.players[0];
        self.table.merit_of(totals.score, totals.lines)
    }

    pub(crate) fn best_before(&self) -> u64 {
        self.best_before[0]
    }

    pub(crate) fn is_new_best(&self) -> bool {
        self.beats(self.best_before[0])
    }

    pub(super) fn is_among_best_three(&self) -> bool {
        self.beats(self.best_before[2])
    }

    fn beats(&self, merit: u64) -> bool {
        self.place.is_some() && self.outcome.players.len() == 1 && self.merit() > merit
    }

    /// The one huge number, or the winner.
    pub fn headline(&self, text: &Text) -> String {
        match self.outcome.winner {
            Some(winner) => text.fill("player-wins", &[("player", &text.player(winner))]),
            None if self.outcome.players.len() == 2 => text.get("no-winner"),
            None if self.game.rule_set.rules().has_score() => grouped(self.merit()),
            None => text.count("line-count", self.merit()),
        }
    }

    /// Each detail's caption and value.
    pub fn details(&self, text: &Text) -> Vec<(String, String)> {
        let rules = self.game.rule_set.rules();
        let both = |value: &dyn Fn(&fangkuai_engine::PlayerOutcome) -> String| {
            Some(self.outcome.players.iter().map(value).collect::<Vec<_>>().join(" : "))
        };
        let solo = |wanted: bool, count: u32| {
            (wanted && rules.players() == 1).then(|| grouped(count.into()))
        };
        [
            ("lines", both(&|totals| grouped(totals.lines.into()))),
            ("level", solo(rules.has_levels(), self.level)),
            ("time", Some(clock_time(self.record.duration(), 1))),
            ("pieces", both(&|totals| grouped(totals.pieces.into()))),
            ("speed", both(&|totals| speed(totals.pieces, self.record.duration()))),
            ("quads", solo(true, self.stats.quads)),
            ("spins", solo(rules.has_spins(), self.stats.spins)),
            ("best-combo", solo(rules.has_combos(), self.stats.best_combo)),
        ]
        .into_iter()
        .filter_map(|(label, value)| Some((text.get(label), value?)))
        .collect()
    }

    /// For each ten lines: the count reached, and how long those ten took.
    pub fn splits(&self) -> Vec<(u32, Duration)> {
        let splits = if self.outcome.players.len() == 1 { &self.stats.splits[..] } else { &[] };
        let starts = [Duration::ZERO].into_iter().chain(splits.iter().copied());
        let lengths = splits.iter().zip(starts).map(|(&end, start)| end - start);
        (1..).map(|split| split * LINES_A_SPLIT).zip(lengths).collect()
    }
}
