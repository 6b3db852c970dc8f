//! What is remembered of a finished game, for its results.

use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{
    Event, Game, Match, Measure, Outcome, Progress, Record, Rules, TimedSection,
};
use fangkuai_library::achievements::Achievement;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::records::{Entry, Feats, Merit, Standing, Table};
use fangkuai_online::boards::Leaderboard;

use crate::coach::game_review::GameReview;
use crate::ghost::Ghost;
use crate::roster::Roster;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::wording::results;

const LINES_A_SPLIT: u32 = 10;

/// One player's counts that the engine has no need of.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Absent where two play together, and both count.
    player: Option<usize>,
    lines: u32,
    pub feats: Feats,
    /// When each ten lines were reached.
    split_ends: Vec<Duration>,
}

impl Stats {
    pub fn of(player: usize, rules: &Rules) -> Self {
        Self { player: (!rules.is_together()).then_some(player), ..Self::default() }
    }

    /// `time` is the game's own.
    pub fn note(&mut self, time: Duration, player: usize, event: Event) {
        let Event::Locked(placed) = event else { return };
        if self.player.is_some_and(|counted| counted != player) {
            return;
        }
        self.lines += placed.lines() + u32::from(placed.chain_lines);
        self.feats.note(&placed);
        self.split_ends.resize((self.lines / LINES_A_SPLIT) as usize, time);
    }
}

/// Ten lines of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// How many lines had been cleared at its end.
    pub lines: u32,
    pub took: Duration,
}

pub struct Summary {
    pub game: Playable,
    pub(crate) record: Record,
    pub(crate) roster: Roster,
    pub(crate) review: Shared<GameReview>,
    pub(crate) chosen_seed: Option<u64>,
    /// Present if a server dealt the game, for this leaderboard.
    pub(crate) leaderboard: Option<Leaderboard>,
    /// The games that it is measured against, with itself among them.
    pub table: Table,
    pub entry: Entry,
    /// The boards as they ended.
    pub(crate) last_state: Match,
    pub(crate) ghost: Option<Rc<Ghost>>,
    /// The sections of the game that it was measured against.
    pub(crate) best_sections: Vec<TimedSection>,
    /// The achievements that it has earned.
    pub(crate) achieved: Vec<&'static Achievement>,
    pub(crate) stats: Stats,
}

impl Summary {
    pub fn outcome(&self) -> &Outcome {
        self.record.outcome()
    }

    /// The board of [`Roster::me`], as it ended.
    pub(crate) fn last_board(&self) -> &Game {
        &self.last_state.games()[self.roster.me()]
    }

    /// Whether it is a match that a person at this machine has won.
    pub(crate) fn is_won_here(&self) -> bool {
        self.outcome().winner.is_some_and(|winner| self.roster.is_local(winner))
    }

    pub(crate) fn merit(&self) -> Merit {
        self.entry.merit(self.table.measure())
    }

    /// The table's best before this game.
    pub(crate) fn best_before(&self) -> Option<Merit> {
        self.table.merit_without(&self.entry, 0)
    }

    /// Its place in the table, from 0. Absent if it is not ranked.
    pub fn place(&self) -> Option<usize> {
        self.table.entries().iter().rposition(|entry| *entry == self.entry)
    }

    pub(crate) fn is_new_best(&self) -> bool {
        self.beats(None) && self.place() == Some(0)
    }

    /// A first game is always a best, but one that cleared no row is nothing to celebrate.
    pub(crate) fn is_proud_best(&self) -> bool {
        self.is_new_best() && self.entry.totals.lines > 0
    }

    pub(crate) fn is_among_best_three(&self) -> bool {
        let third_before = self.table.merit_without(&self.entry, 2);
        self.beats(third_before)
    }

    fn beats(&self, other: Option<Merit>) -> bool {
        self.entry.standing == Standing::Ranked && self.is_solo() && self.merit().beats(other)
    }

    /// Whether it has one result and no winner, as a game for one has, and one that two play together.
    pub fn is_solo(&self) -> bool {
        !self.game.rule_set.rules().has_opponent()
    }

    /// Where a player placed in a match, from 1. A record names only the winner, so all the others
    /// share second place. Absent if nobody won.
    pub(crate) fn place_of(&self, player: usize) -> Option<usize> {
        Some(if self.outcome().winner? == player { 1 } else { 2 })
    }

    /// Each player's wins, in the matches between the same players.
    pub fn wins(&self) -> Vec<usize> {
        self.table.wins(&self.game.seats, &self.roster.names)
    }

    /// The one huge number, or the winner.
    pub fn headline(&self, text: &Text) -> String {
        if let Some(winner) = self.entry.winner {
            return text.fill("player-wins", &[("player", &self.roster.name(winner, text))]);
        }
        if !self.is_solo() {
            return text.get("no-winner");
        }
        // A race that stopped short shows how far it got.
        if let Some(Progress { done, total, .. }) = self.last_board().well().progress()
            && self.table.measure() == Measure::Time
            && !self.entry.is_complete
        {
            return format!("{done} / {total}");
        }
        match &self.entry.grade {
            Some(grade) => text.fill("grade-earned", &[("grade", grade)]),
            None => results::merit(self.merit(), text),
        }
    }

    pub fn splits(&self) -> Vec<Split> {
        let mut splits = Vec::new();
        let mut lines = 0;
        let mut start = Duration::ZERO;
        for &end in &self.stats.split_ends {
            lines += LINES_A_SPLIT;
            splits.push(Split { lines, took: end - start });
            start = end;
        }
        splits
    }
}
