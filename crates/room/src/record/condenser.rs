//! Making a log shorter, to be kept.
//!
//! A board is reported ten times a second so that others can watch it, and most of those reports
//! change nothing outside it. Such a report can be put off, and joined to the board's next. The order
//! of the rest stays as it was, so the short log gives the same match.

use crate::play::board::Effects;
use crate::play::state::MatchState;
use crate::wire::log::{Change, Entry, Play};

pub struct Condenser {
    entries: Vec<Entry>,
    /// Each seat's play that has been put off.
    put_off: Vec<Play>,
}

impl Condenser {
    pub fn new(seats: usize) -> Self {
        Self { entries: Vec::new(), put_off: vec![Play::default(); seats] }
    }

    /// Takes an entry with what came of it, and the `state` after it.
    pub fn push(&mut self, entry: Entry, effects: &Effects, state: &MatchState) {
        // A pause is a matter of the room's clock, which a record does not have.
        if matches!(entry.change, Some(Change::Pause(_) | Change::GoOn(_))) {
            return;
        }
        let seat = entry.seat as usize;
        // A round that is over takes no more plays, so all must come before the entry that ends it.
        let has_ended_round = state.round_in_play().is_none();
        // Nor can they come after a checksum of a shared field, which takes both players' plays in.
        let has_checksum =
            matches!(&entry.change, Some(Change::Play(play)) if play.checksum.is_some());
        if has_ended_round || (has_checksum && state.table().is_together()) {
            for other in (0..self.put_off.len()).filter(|&other| other != seat) {
                self.catch_up(other);
            }
        }
        let Some(Change::Play(play)) = &entry.change else {
            self.catch_up(seat);
            self.entries.push(entry);
            return;
        };
        if self.put_off[seat].length() + play.length() > state.table().longest_play() {
            self.catch_up(seat);
        }
        self.put_off[seat].extend(play);
        let is_felt_outside = has_ended_round || effects.has_ended || !effects.attacks.is_empty();
        if is_felt_outside || play.checksum.is_some() {
            self.catch_up(seat);
        }
    }

    /// The whole log so far.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries = self.entries.clone();
        for (seat, play) in self.put_off.iter().enumerate().filter(|(_, play)| !play.is_empty()) {
            entries.push(Entry::new(seat, Change::Play(play.clone())));
        }
        entries
    }

    fn catch_up(&mut self, seat: usize) {
        let play = std::mem::take(&mut self.put_off[seat]);
        if !play.is_empty() {
            self.entries.push(Entry::new(seat, Change::Play(play)));
        }
    }
}
