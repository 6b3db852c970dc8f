//! What is remembered of a finished game, for its results.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{Event, Measure, Outcome, PlayerOutcome, Progress, Record, Spin};

use crate::catalogue::Playable;
use crate::coaching::Reviewing;
use crate::text::{percent, rate};
use crate::{Entry, Merit, Standing, Table, Text, clock_time, grouped};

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

pub struct Summary {
    pub game: Playable,
    pub(crate) record: Record,
    pub(crate) review: Rc<RefCell<Reviewing>>,
    pub(crate) chosen_seed: Option<u64>,
    /// With this game in it.
    pub table: Table,
    pub entry: Entry,
    /// The table's best and third best before this game.
    pub(crate) best_before: [Option<Merit>; 2],
    pub(super) level: u32,
    pub(super) progress: Option<Progress>,
    pub(super) stats: Stats,
}

impl Summary {
    pub fn outcome(&self) -> &Outcome {
        self.record.outcome()
    }

    pub(crate) fn merit(&self) -> Merit {
        self.entry.merit(self.table.measure())
    }

    /// Its place in the table, from 0; absent if it is not ranked.
    pub fn place(&self) -> Option<usize> {
        self.table.entries().iter().rposition(|entry| *entry == self.entry)
    }

    pub(crate) fn is_new_best(&self) -> bool {
        self.beats(None) && self.place() == Some(0)
    }

    pub(super) fn is_among_best_three(&self) -> bool {
        self.beats(self.best_before[1])
    }

    fn beats(&self, other: Option<Merit>) -> bool {
        self.entry.standing == Standing::Ranked && self.is_solo() && self.merit().beats(other)
    }

    pub fn is_solo(&self) -> bool {
        self.outcome().players.len() == 1
    }

    pub fn name(&self, player: usize, text: &Text) -> String {
        crate::roster::Roster::of_record(&self.record).name(player, text)
    }

    /// Each side's wins in matches between the same kinds of player.
    pub fn wins(&self) -> [usize; 2] {
        [0, 1].map(|player| self.table.wins(&self.game.seats)[player])
    }

    /// The one huge number, or the winner. A race that stopped short shows how far it got.
    pub fn headline(&self, text: &Text) -> String {
        let stopped = self.table.measure() == Measure::Time && !self.entry.is_complete;
        match (self.entry.winner, &self.entry.grade, self.progress) {
            (Some(winner), ..) => text.fill("player-wins", &[("player", &self.name(winner, text))]),
            _ if !self.is_solo() => text.get("no-winner"),
            (_, _, Some(Progress { done, total, .. })) if stopped => format!("{done} / {total}"),
            (_, Some(grade), _) => text.fill("grade-earned", &[("grade", grade)]),
            _ => crate::wording::results::merit(self.merit(), text),
        }
    }

    /// A row of captions and values for each player. None repeats the headline.
    pub fn details(&self, text: &Text) -> Vec<Vec<(String, String)>> {
        (0..self.outcome().players.len()).map(|player| self.details_of(player, text)).collect()
    }

    fn details_of(&self, player: usize, text: &Text) -> Vec<(String, String)> {
        let (rules, time, is_solo) = (self.game.rule_set.rules(), self.entry.time, self.is_solo());
        let each = |wanted: bool, value: &dyn Fn(&PlayerOutcome) -> String| {
            wanted.then(|| value(&self.outcome().players[player]))
        };
        let solo = |wanted: bool, count: u32| (wanted && is_solo).then(|| grouped(count.into()));
        let (measure, attacks) = (self.table.measure(), !is_solo && rules.has_attack());
        let shows_time = is_solo && (measure != Measure::Time || !self.entry.is_complete);
        let keys = |own: &PlayerOutcome| {
            format!("{:.2}", f64::from(own.keys) / f64::from(own.pieces.max(1)))
        };
        [
            ("player-name", (!is_solo).then(|| self.name(player, text))),
            ("score", each(self.entry.grade.is_some(), &|own| grouped(own.score))),
            (
                "lines",
                each(!is_solo || measure == Measure::Score, &|own| grouped(own.lines.into())),
            ),
            ("level", solo(rules.has_levels(), self.level)),
            ("time", shows_time.then(|| clock_time(time, 1))),
            ("speed", each(true, &|own| format!("{:.2}", rate(own.pieces.into(), time)))),
            ("sent", each(attacks, &|own| grouped(own.sent))),
            ("sent-a-minute", each(attacks, &|own| format!("{:.1}", rate(own.sent * 60, time)))),
            ("keys-a-piece", each(is_solo && rules.has_finesse() && !rules.has_score(), &keys)),
            (
                "finesse",
                each(rules.has_finesse(), &|own| percent(own.clean.into(), own.judged.into())),
            ),
            ("pieces", solo(true, self.entry.totals.pieces)),
            ("quads", solo(true, self.stats.quads)),
            ("spins", solo(rules.has_spins() && measure != Measure::Time, self.stats.spins)),
            ("best-combo", solo(rules.has_combos() && rules.has_score(), self.stats.best_combo)),
        ]
        .into_iter()
        .filter_map(|(label, value)| Some((text.get(label), value?)))
        .collect()
    }

    /// For each ten lines: the count reached, and how long those ten took.
    pub fn splits(&self) -> Vec<(u32, Duration)> {
        let splits = if self.is_solo() { &self.stats.splits[..] } else { &[] };
        let starts = [Duration::ZERO].into_iter().chain(splits.iter().copied());
        let lengths = splits.iter().zip(starts).map(|(&end, start)| end - start);
        (1..).map(|split| split * LINES_A_SPLIT).zip(lengths).collect()
    }
}
