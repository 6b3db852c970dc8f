//! What a room's record holds.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::condenser::Condenser;
use crate::play::figures::Figures;
use crate::play::state::MatchState;
use crate::play::table::Table;
use crate::wire::log::{Change, Entry, read_entries, split_log};

/// A match as it was saved. [`RoomReplay`](super::RoomReplay) plays it again and checks it.
#[derive(Clone, Debug)]
pub struct RoomRecord {
    /// When it was saved, in the form of RFC 3339. That is not checked here.
    pub date: String,
    /// The seat of the player who kept it. A watcher has none.
    pub seat: Option<usize>,
    pub table: Arc<Table>,
    /// Whether the match was played to its end. Whoever leaves early keeps it as far as they saw it.
    pub is_over: bool,
    /// By seat.
    pub results: Vec<PlayerResult>,
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerResult {
    /// From 1. Teams and equals share one.
    pub place: usize,
    pub has_won: bool,
    pub has_left: bool,
    pub rounds: u8,
    pub figures: Figures,
}

impl PlayerResult {
    /// Every seat's result as things stand.
    pub fn of_each(state: &MatchState) -> Vec<Self> {
        let mut results = Vec::new();
        for (seat, place) in state.places().into_iter().enumerate() {
            results.push(Self {
                place,
                has_won: state.has_won(seat),
                has_left: state.has_left(seat),
                rounds: state.rounds_won()[seat],
                figures: state.figures(seat),
            });
        }
        results
    }
}

impl RoomRecord {
    /// The largest file that one can need, in bytes.
    pub const LARGEST: usize = 64 << 20;

    pub(crate) fn new(
        state: &MatchState,
        entries: Vec<Entry>,
        seat: Option<usize>,
        date: String,
    ) -> Self {
        let table = state.table().clone();
        let results = PlayerResult::of_each(state);
        Self { date, seat, table, is_over: state.is_over(), results, entries }
    }

    /// The record of a whole log, as a server keeps one, with the names that its players have now.
    pub fn of_log(log: &[u8], names: &[String], date: String) -> Option<Self> {
        let (mut setup, entries) = split_log(log)?;
        for (player, name) in setup.players.iter_mut().zip(names) {
            player.name.clone_from(name);
        }
        let mut condenser = Condenser::new(setup.players.len());
        let mut state = MatchState::new(Arc::new(Table::read(setup).ok()?));
        for entry in read_entries(entries) {
            let entry = entry?;
            let effects = state.apply_checked(&entry).ok()?;
            condenser.push(entry, &effects, &state);
        }
        Some(Self::new(&state, condenser.entries(), None, date))
    }

    /// The first player of the side that won, if any did.
    pub fn winner(&self) -> Option<usize> {
        self.results.iter().position(|result| result.has_won)
    }

    /// Whether the owner ended the match, or it ran too long.
    pub fn was_stopped(&self) -> bool {
        self.entries.last().is_some_and(|entry| matches!(entry.change, Some(Change::Stop(_))))
    }

    /// Whether the keeper's own place is final: the match has a winner, or they left it. Two who
    /// share a field need no winner, only an end.
    pub fn is_settled(&self) -> bool {
        let has_ended_for_both = self.table.is_together() && self.is_over && !self.was_stopped();
        has_ended_for_both
            || self.winner().is_some()
            || self.seat.is_some_and(|seat| self.results[seat].has_left)
    }

    /// The time in play of whoever played longest.
    pub fn time_in_play(&self) -> Duration {
        let longest = self.results.iter().map(|result| result.figures.time_ms).max();
        Duration::from_millis(longest.unwrap_or(0))
    }
}
