//! The games of one rule set, in order of merit.

use std::path::PathBuf;
use std::sync::Arc;

use fangkuai_engine::{Measure, RuleSet, Seeding};
use jiff::Timestamp;

use super::entry::{Entry, Standing};
use super::merit::Merit;
use crate::seat::Seats;

/// The games of one name and one set of rules, so that editing a file or choosing another option
/// starts a new table. It is cheap to copy.
#[derive(Clone, Debug)]
pub struct Table {
    rule_set: Arc<RuleSet>,
    /// The games that count, best first.
    ranked: Arc<Vec<Entry>>,
    /// The games that are only listed, in no order.
    unranked: Arc<Vec<Entry>>,
}

impl Table {
    pub fn empty(rule_set: &RuleSet) -> Self {
        Self { rule_set: rule_set.clone().into(), ranked: Arc::default(), unranked: Arc::default() }
    }

    pub fn rule_set(&self) -> &RuleSet {
        &self.rule_set
    }

    /// What the table's games are ranked by.
    pub fn measure(&self) -> Measure {
        self.rule_set.rules().measure()
    }

    /// The ranked games, best first.
    pub fn entries(&self) -> &[Entry] {
        &self.ranked
    }

    /// The ranked games and then the others.
    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.ranked.iter().chain(self.unranked.iter())
    }

    /// The game that is so far along in [`Table::games`]. Panics if there are not so many.
    pub fn game(&self, index: usize) -> &Entry {
        match self.ranked.get(index) {
            Some(entry) => entry,
            None => &self.unranked[index - self.ranked.len()],
        }
    }

    /// The ranked games, oldest first.
    pub fn history(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.ranked.iter().collect();
        entries.sort_by_key(|entry| entry.date);
        entries
    }

    /// The player's own games, ranked or not.
    pub fn own_games(&self) -> impl Iterator<Item = &Entry> {
        self.games().filter(|entry| entry.is_own())
    }

    /// The file of the best game. An imported score has none.
    pub fn best_record(&self) -> Option<PathBuf> {
        self.entries().first()?.record.clone()
    }

    /// When the player last had a game of their own.
    pub fn last_played(&self) -> Option<Timestamp> {
        self.own_games().map(|entry| entry.date).max()
    }

    /// The table that a game with this seed is measured against. A daily game's rivals are those
    /// of the same day, and any other game's are all.
    pub fn rivals(mut self, seed: u64) -> Self {
        if seeding(&self.rule_set) == Seeding::Daily {
            Arc::make_mut(&mut self.ranked).retain(|entry| entry.seed == seed);
        }
        self
    }

    /// The result of the game in a place, from 0.
    pub fn merit(&self, place: usize) -> Option<Merit> {
        let entry = self.ranked.get(place)?;
        Some(entry.merit(self.measure()))
    }

    /// The result that was in a place before `game` was entered.
    pub fn merit_without(&self, game: &Entry, place: usize) -> Option<Merit> {
        let entry = self.ranked.iter().filter(|entry| *entry != game).nth(place)?;
        Some(entry.merit(self.measure()))
    }

    /// The [amounts](Merit::amount) of the three best results, with 0 for an empty place.
    pub fn best_three(&self) -> [u64; 3] {
        std::array::from_fn(|place| self.merit(place).map_or(0, Merit::amount))
    }

    /// How many of the matches between these seats each player has won. Between people, only the
    /// matches of those with these `names` count, whichever side each of them sat on.
    pub fn wins(&self, seats: &Seats, names: &[String]) -> Vec<usize> {
        let players = self.rule_set.rules().players();
        let name = |names: &[String], player: usize| {
            names.get(player).map_or(String::new(), |name| name.trim().to_lowercase())
        };
        let all_names =
            |names: &[String]| Vec::from_iter((0..players).map(|player| name(names, player)));
        let wanted = all_names(names);
        let mut wins = vec![0; players];
        for entry in self.matches_between(seats) {
            let Some(mut winner) = entry.winner.filter(|&winner| winner < players) else {
                continue;
            };
            let played = all_names(&entry.names);
            if !seats.has_bot() && played != wanted {
                if !played.iter().rev().eq(&wanted) {
                    continue;
                }
                winner = players - 1 - winner;
            }
            wins[winner] += 1;
        }
        wins
    }

    /// Matches between people are the ranked ones, and a match with a bot is never ranked.
    fn matches_between(&self, seats: &Seats) -> Vec<&Entry> {
        if !seats.has_bot() {
            return self.ranked.iter().collect();
        }
        let mut matches = Vec::new();
        for entry in self.unranked.iter() {
            let counts = !matches!(entry.standing, Standing::Imported | Standing::Duplicate);
            if counts && entry.seats() == *seats {
                matches.push(entry);
            }
        }
        matches
    }

    /// Whether it is the table of matches in rooms, whatever their rules were.
    pub fn is_of_rooms(&self) -> bool {
        self.unranked.first().is_some_and(|entry| entry.room.is_some())
    }

    /// The same table with only some of its unranked games.
    pub fn only(&self, is_wanted: impl Fn(&Entry) -> bool) -> Self {
        let unranked = self.unranked.iter().filter(|entry| is_wanted(entry)).cloned().collect();
        Self { unranked: Arc::new(unranked), ..Self::empty(&self.rule_set) }
    }

    /// Whether the games of a rule set belong in this table.
    pub fn is_for(&self, rule_set: &RuleSet) -> bool {
        // The seeding is no part of the rules, but pieces that are the same all day can be learnt.
        self.rule_set.name() == rule_set.name()
            && seeding(&self.rule_set) == seeding(rule_set)
            && self.rule_set.rules() == rule_set.rules()
    }

    /// Adds a game at the end. [`Table::sort`] must follow, once all have been added.
    pub(super) fn push(&mut self, entry: Entry) {
        if entry.standing == Standing::Ranked {
            Arc::make_mut(&mut self.ranked).push(entry);
        } else {
            Arc::make_mut(&mut self.unranked).push(entry);
        }
    }

    pub(super) fn sort(&mut self) {
        let measure = self.measure();
        Arc::make_mut(&mut self.ranked).sort_by_key(|entry| entry.rank(measure));
    }
}

/// The number of a rule set's table among `tables`, to which one is added if it has none.
pub(super) fn find_or_add_table(tables: &mut Vec<Table>, rule_set: &RuleSet) -> usize {
    if let Some(number) = tables.iter().position(|table| table.is_for(rule_set)) {
        return number;
    }
    tables.push(Table::empty(rule_set));
    tables.len() - 1
}

fn seeding(rule_set: &RuleSet) -> Seeding {
    rule_set.presentation().flow.seed
}
