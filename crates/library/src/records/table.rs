//! The games of one rule set, and how they rank.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Ending, Measure, PlayerOutcome, Ranking, Record, RuleSet, Seeding};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::identity::GameId;
use crate::seat::{Seat, Seats};

/// What a game is judged by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Score(u64),
    Lines(u32),
    Time(Duration),
}

impl Merit {
    /// Points, rows or milliseconds.
    pub fn amount(self) -> u64 {
        match self {
            Self::Score(points) => points,
            Self::Lines(rows) => rows.into(),
            Self::Time(time) => time.as_millis() as u64,
        }
    }

    pub fn beats(self, other: Option<Self>) -> bool {
        match (self, other) {
            (Self::Time(_), _) => other.is_none_or(|other| self.amount() < other.amount()),
            _ => self.amount() > other.map_or(0, Self::amount),
        }
    }
}

/// Whether a game counts, or why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    #[default]
    Ranked,
    /// A race that stopped short of its goal, or a match that nobody won.
    Unfinished,
    /// Its seed was chosen, or it was against the computer.
    Unranked,
    /// The same game had ended before, and was played on from a copy. It counts for nothing.
    Duplicate,
    /// The computer played it.
    Bot,
    /// Someone else's.
    Imported,
}

/// One game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Absent for an imported score.
    pub id: Option<GameId>,
    /// Of the winner, or else of the first player.
    pub totals: PlayerOutcome,
    /// Of the first player, who is taken to be the one whose records these are.
    pub own: PlayerOutcome,
    pub is_over: bool,
    pub is_complete: bool,
    pub has_top_grade: bool,
    pub seats: Vec<String>,
    pub time: Duration,
    pub date: Timestamp,
    pub standing: Standing,
    pub seed: u64,
    /// Which of two players won, from 0.
    pub winner: Option<usize>,
    /// Rounds that the other player won.
    pub rounds_lost: u8,
    pub names: Vec<String>,
    pub grade: Option<String>,
    /// Absent for an imported score, and for a game that could not be saved.
    #[serde(skip)]
    pub record: Option<PathBuf>,
}

impl Entry {
    pub fn of(record: &Record, date: Timestamp) -> Self {
        let (outcome, rules) = (record.outcome(), record.rule_set().rules());
        let is_complete = match outcome.ending {
            None => false,
            Some(_) if rules.players() == 2 => outcome.winner.is_some(),
            Some(ending) if rules.measure() == Measure::Time => ending == Ending::Won,
            Some(ending) => rules.goal().time.is_none() || ending != Ending::Quit,
        };
        let loser = outcome.players.get(1 - outcome.winner.unwrap_or(0));
        Self {
            id: Some(GameId::of(record)),
            totals: outcome.leader(),
            own: outcome.players[0],
            is_over: outcome.ending.is_some(),
            is_complete,
            has_top_grade: outcome.grade.is_some() && outcome.grade.as_deref() == rules.top_grade(),
            seats: record.label().seats.clone(),
            time: record.time_in_play(),
            date,
            standing: match record.label().ranking {
                _ if Seats::from_words(&record.label().seats).of(0) != Seat::Person => {
                    Standing::Bot
                }
                Ranking::Duplicate => Standing::Duplicate,
                _ if !is_complete => Standing::Unfinished,
                Ranking::Ranked => Standing::Ranked,
                _ => Standing::Unranked,
            },
            seed: record.seed(),
            winner: outcome.winner,
            rounds_lost: loser.map_or(0, |totals| totals.rounds),
            names: record.label().names.clone(),
            grade: outcome.grade.clone(),
            record: None,
        }
    }

    /// Sorts the best first. Among equals, that is whoever got there first.
    pub fn rank(&self, measure: Measure) -> impl Ord + use<> {
        let time = (measure == Measure::Time).then_some(self.time);
        (
            !self.has_top_grade,
            time,
            Reverse(self.totals.score),
            Reverse(self.totals.lines),
            self.date,
        )
    }

    pub fn seats(&self) -> Seats {
        Seats::from_words(&self.seats)
    }

    pub fn is_own(&self) -> bool {
        !matches!(self.standing, Standing::Imported | Standing::Bot | Standing::Duplicate)
    }

    /// Whether both come from one record, whatever its files are called.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        (self.id, self.date, self.time, self.own) == (other.id, other.date, other.time, other.own)
    }

    pub fn merit(&self, measure: Measure) -> Merit {
        match measure {
            Measure::Score => Merit::Score(self.totals.score),
            Measure::Time => Merit::Time(self.time),
            _ => Merit::Lines(self.totals.lines),
        }
    }
}

/// The games of one name and one set of rules, so that editing a file or choosing another option
/// starts a new table. It is cheap to copy.
#[derive(Clone, Debug)]
pub struct Table {
    rule_set: Arc<RuleSet>,
    /// Best first.
    ranked: Arc<Vec<Entry>>,
    others: Arc<Vec<Entry>>,
}

impl Table {
    pub fn empty(rule_set: &RuleSet) -> Self {
        Self { rule_set: rule_set.clone().into(), ranked: Arc::default(), others: Arc::default() }
    }

    pub fn rule_set(&self) -> &RuleSet {
        &self.rule_set
    }

    pub fn measure(&self) -> Measure {
        self.rule_set.rules().measure()
    }

    /// The ranked games, best first.
    pub fn entries(&self) -> &[Entry] {
        &self.ranked
    }

    /// The ranked games and then the others.
    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.ranked.iter().chain(self.others.iter())
    }

    /// The game that is so far along in [`Table::games`].
    pub fn game(&self, index: usize) -> &Entry {
        self.ranked.get(index).unwrap_or_else(|| &self.others[index - self.ranked.len()])
    }

    /// The ranked games, oldest first.
    pub fn history(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.ranked.iter().collect();
        entries.sort_by_key(|entry| entry.date);
        entries
    }

    pub fn own_games(&self) -> impl Iterator<Item = &Entry> {
        self.games().filter(|entry| entry.is_own())
    }

    /// When the player last had a game of their own.
    pub fn last_played(&self) -> Option<Timestamp> {
        self.own_games().map(|entry| entry.date).max()
    }

    /// Those that a game with this seed is measured against: all, or the same day's.
    pub fn rivals(mut self, seed: u64) -> Self {
        if self.rule_set.presentation().flow.seed == Seeding::Daily {
            Arc::make_mut(&mut self.ranked).retain(|entry| entry.seed == seed);
        }
        self
    }

    /// Of the game in a place, from 0.
    pub fn merit(&self, place: usize) -> Option<Merit> {
        self.ranked.get(place).map(|entry| entry.merit(self.measure()))
    }

    /// The same, as it was before a game came.
    pub fn merit_without(&self, game: &Entry, place: usize) -> Option<Merit> {
        let mut others = self.ranked.iter().filter(|entry| *entry != game);
        others.nth(place).map(|entry| entry.merit(self.measure()))
    }

    /// 0 stands for none.
    pub fn best_three(&self) -> [u64; 3] {
        std::array::from_fn(|place| self.merit(place).map_or(0, Merit::amount))
    }

    /// Each player's wins in the matches between these seats. Those between people are the ranked ones.
    pub fn wins(&self, seats: &Seats) -> Vec<usize> {
        let mut wins = vec![0; self.rule_set.rules().players()];
        let matches = if seats.has_bot() { &self.others } else { &self.ranked };
        for entry in matches.iter() {
            let counts = !matches!(entry.standing, Standing::Imported | Standing::Duplicate);
            if let Some(winner) = entry.winner
                && counts
                && (!seats.has_bot() || entry.seats() == *seats)
                && let Some(count) = wins.get_mut(winner)
            {
                *count += 1;
            }
        }
        wins
    }

    pub fn is_for(&self, rule_set: &RuleSet) -> bool {
        // Pieces that are the same all day can be learnt.
        let seeding = |rule_set: &RuleSet| rule_set.presentation().flow.seed;
        (self.rule_set.name(), seeding(&self.rule_set), self.rule_set.rules())
            == (rule_set.name(), seeding(rule_set), rule_set.rules())
    }

    /// [`Table::sort`] must follow.
    pub(super) fn push(&mut self, entry: Entry) {
        let is_ranked = entry.standing == Standing::Ranked;
        Arc::make_mut(if is_ranked { &mut self.ranked } else { &mut self.others }).push(entry);
    }

    pub(super) fn sort(&mut self) {
        let measure = self.measure();
        Arc::make_mut(&mut self.ranked).sort_by_key(|entry| entry.rank(measure));
    }
}
