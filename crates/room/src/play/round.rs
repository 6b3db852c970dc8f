//! One round: every board, and what has been sent between them.

use std::time::Duration;

use fangkuai_engine::{Input, Ticks};

use super::board::{Board, Effects, Fate};
use super::delivery::Delivery;
use super::fault::Fault;
use super::figures::Figures;
use super::places;
use super::table::Table;
use crate::limits::LONGEST_MATCH;
use crate::wire::log::{Deal, GoOn, Play};
use crate::wire::step::Action;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub deal: Deal,
    /// When the boards begin to move, or go on after a pause, by the room's clock. Absent in a pause.
    moves_at_ms: Option<u64>,
    /// Every list of a round goes by seat.
    boards: Vec<Board>,
    /// Everything that has been sent to each board, taken or not.
    inboxes: Vec<Vec<Delivery>>,
    is_taken_over: Vec<bool>,
    is_over: bool,
    /// Whether it was ended before it was decided.
    is_stopped: bool,
}

impl Round {
    pub(super) fn new(table: &Table, number: u32, deal: Deal) -> Self {
        let seats = table.players.len();
        Self {
            number,
            deal,
            moves_at_ms: Some(deal.starts_at_ms),
            boards: table.seats().map(|seat| Board::new(table, seat, deal.seed)).collect(),
            inboxes: vec![Vec::new(); seats],
            is_taken_over: vec![false; seats],
            is_over: false,
            is_stopped: false,
        }
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn inbox(&self, seat: usize) -> &[Delivery] {
        &self.inboxes[seat]
    }

    /// Whether the host is playing a board, in its player's place.
    pub fn is_taken_over(&self, seat: usize) -> bool {
        self.is_taken_over[seat]
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// When the boards begin to move, by the room's clock. Absent in a pause.
    pub fn moves_at(&self) -> Option<Duration> {
        self.moves_at_ms.map(Duration::from_millis)
    }

    /// How far into the round a time on the room's clock is. Absent in a countdown or a pause.
    pub fn elapsed_at(&self, room_time: Duration) -> Option<Duration> {
        if room_time < self.moves_at()? {
            return None;
        }
        room_time.checked_sub(Duration::from_millis(self.deal.starts_at_ms))
    }

    /// The tick that the furthest board has been played to.
    pub fn furthest_mark(&self) -> Ticks {
        self.boards.iter().map(Board::mark).max().unwrap_or_default()
    }

    /// Whether a board can still be played on.
    pub fn is_in_play(&self, seat: usize) -> bool {
        !self.is_over && self.boards[seat].is_playing()
    }

    /// Each seat's place as things stand, from 1.
    pub fn places(&self, table: &Table) -> Vec<usize> {
        places::of_boards(table, &self.boards)
    }

    /// The seats of the side that has won. There are none while the round goes on, or if it is drawn.
    pub fn winners(&self, table: &Table) -> Vec<usize> {
        if !self.is_over || self.is_stopped {
            return Vec::new();
        }
        if table.is_together() {
            // With nobody to beat, lasting until the time is up is a win.
            let has_won = |&seat: &usize| {
                matches!(self.boards[seat].fate(), Fate::Finished | Fate::OutOfTime)
            };
            return table.seats().filter(has_won).collect();
        }
        let places = self.places(table);
        let first = Vec::from_iter(table.seats().filter(|&seat| places[seat] == 1));
        if table.is_one_side(first.iter().copied()) { first } else { Vec::new() }
    }

    pub fn figures(&self, seat: usize) -> Figures {
        let is_knocked_out =
            |board: &&Board| board.fate() == Fate::Lost && board.last_attacker() == Some(seat);
        let knockouts = self.boards.iter().filter(is_knocked_out).count() as u64;
        Figures { knockouts, ..self.boards[seat].figures() }
    }

    /// How many things have been sent to all the boards.
    pub(super) fn deliveries(&self) -> usize {
        self.inboxes.iter().map(Vec::len).sum()
    }

    /// Checks a play without making it, so that one which is refused changes nothing.
    pub(super) fn check(&self, table: &Table, seat: usize, play: &Play) -> Result<(), Fault> {
        let board = &self.boards[seat];
        if !board.is_playing() {
            return Err(Fault::BoardHasEnded);
        }
        if play.known_steps().count() < play.steps.len() {
            return Err(Fault::Unreadable);
        }
        let length = play.length();
        let last_tick = table.rate().tick_at(LONGEST_MATCH);
        if length > table.longest_play() || board.mark() > last_tick {
            return Err(Fault::TooLong);
        }
        let mut tick = board.mark();
        let mut taken = board.taken();
        for step in play.known_steps() {
            tick += Ticks(step.wait.into());
            taken += usize::from(step.action == Action::TAKE);
            // A carried direction repeats with no wait, which in play would be a free DAS.
            if matches!(step.action.input(), Some(Input::Carry(_))) && tick > Ticks(0) {
                return Err(Fault::CarryInPlay);
            }
        }
        if taken > self.inboxes[seat].len() { Err(Fault::NothingToTake) } else { Ok(()) }
    }

    /// Makes a play that has been checked.
    pub(super) fn play(&mut self, seat: usize, play: &Play, effects: &mut Effects) {
        let board = &mut self.boards[seat];
        for step in play.known_steps() {
            board.wait(Ticks(step.wait.into()), effects);
            board.act(step.action, &self.inboxes[seat], effects);
        }
        board.wait(Ticks(play.rest.into()), effects);
        // An attack on a board that has just ended is never taken, and so misses.
        for &attack in &effects.attacks {
            self.inboxes[attack.to].push(Delivery::Attack(attack));
        }
        self.tell_partner(seat);
    }

    /// Brings the other board of a shared field up to date, after a change to one.
    fn tell_partner(&mut self, seat: usize) {
        if self.boards[seat].state().is_together()
            && let Ok([changed, partner]) = self.boards.get_disjoint_mut([seat, 1 - seat])
        {
            partner.copy_field_of(changed);
        }
    }

    pub(super) fn aim(&mut self, seat: usize, target: usize) {
        self.inboxes[seat].push(Delivery::Aim(target));
    }

    pub(super) fn take_over(&mut self, seat: usize, effects: &mut Effects) {
        self.is_taken_over[seat] = true;
        self.boards[seat].release_every_button(effects);
        self.tell_partner(seat);
    }

    pub(super) fn hand_back(&mut self, seat: usize) {
        self.is_taken_over[seat] = false;
    }

    pub(super) fn pause(&mut self) {
        self.moves_at_ms = None;
    }

    pub(super) fn go_on(&mut self, times: GoOn) {
        self.deal.starts_at_ms = times.starts_at_ms;
        self.moves_at_ms = Some(times.moves_at_ms);
    }

    pub(super) fn leave(&mut self, seat: usize, effects: &mut Effects) {
        self.boards[seat].leave(effects);
        self.tell_partner(seat);
    }

    /// Ends the round if it is decided, and says whether it has.
    pub(super) fn end_if_decided(&mut self, table: &Table) -> bool {
        self.is_over = places::is_decided(table, &self.boards);
        self.is_over
    }

    pub(super) fn stop(&mut self) {
        self.is_stopped = !self.is_over;
        self.is_over = true;
    }
}
