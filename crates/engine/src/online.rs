//! What a match over a network needs of the engine, where each board is a game for one.
//!
//! Like all of the feature `unstable-staging`, this may change in any release.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_datafile::{Document, FileError, Source};
use toml::{Table, Value};

use crate::contest::Match;
use crate::game::Game;
use crate::input::Input;
use crate::placed::Placed;
use crate::record::recording::Recording;
use crate::record::{digest, layout};
use crate::rule_file::rule_set::{self, RuleSet};
use crate::rules::Rules;
use crate::rules::versus::MatchTerms;
use crate::time::Ticks;

/// The rules of one board, in a match to so many `rounds`. It starts on `handicap` rows of garbage,
/// as far as its field has room. Rules that would never end are ended after `endless_limit`.
///
/// Only the checked rules change, so a record of such a board can be played but not saved.
pub fn one_board(rule_set: &RuleSet, rounds: u8, handicap: u8, endless_limit: Duration) -> RuleSet {
    let mut rules = Rules::clone(rule_set.rules());
    rules.players = 1;
    rules.sides.clear();
    // A big cell is two rows high.
    let handicap = if rules.is_big() { handicap / 2 } else { handicap };
    let handicap1 = handicap.min(rules.height().saturating_sub(4));
    rules.terms = MatchTerms { rounds, handicap1, ..MatchTerms::default() };
    if rules.lose.empties_field && rules.goal.time.is_none() {
        rules.goal.time = Some(rules.rate.tick_at(endless_limit));
    }
    rule_set.with_rules(Arc::new(rules))
}

/// Whether every board gets the same pieces. Only rules for two can say otherwise.
pub fn has_same_pieces(rules: &Rules) -> bool {
    rules.players == 1 || rules.terms.same_pieces
}

/// Whether an attack can cancel another.
pub fn cancels(rules: &Rules) -> bool {
    rules.garbage.cancel
}

/// The rows of each attack that a lock has sent, in order.
pub fn attacks_sent(placed: &Placed) -> impl Iterator<Item = u8> + use<> {
    placed.sent_attacks.into_iter().filter(|&rows| rows > 0)
}

/// A number that differs, nearly always, between two states that look different.
pub fn checksum(state: &Match) -> u32 {
    digest::checksum(state)
}

/// The inputs that a recording has been given, after the first so many.
pub fn inputs_after(recording: &Recording, skipped: usize) -> impl Iterator<Item = (Ticks, Input)> {
    recording.inputs_after(skipped)
}

/// The seal of a file's keys, as a record has it.
pub fn seal(table: &Table) -> String {
    digest::seal(table)
}

/// Games as a match to look at, with the rounds that each player has won.
pub fn side_by_side(games: Vec<Game>, round: u32, rounds_won: &[u8]) -> Match {
    Match::standing(games, round, rounds_won)
}

/// Every key of a rule set, as a text that needs no other file.
pub fn rules_to_text(rule_set: &RuleSet) -> String {
    let format = if rule_set.needs_format_2() { 2 } else { 1 };
    let mut table = Table::new();
    table.insert("rules".into(), Value::Table(layout::copy_of_rules(rule_set)));
    layout::write(&format!("format = {format}\n"), table)
}

/// Reads what [`rules_to_text`] wrote. The text can name no other file.
///
/// # Errors
/// The first fault in the rules, or that they are of a newer format.
pub fn rules_from_text(name: &str, source: Source) -> Result<RuleSet, FileError> {
    let mut document = Document::parse(source, rule_set::FORMAT)?;
    RuleSet::check(name, document.split_off("rules")?)
}
