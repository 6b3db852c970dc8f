//! A match that a guest is following: the log's copy of every board, the copies that are shown, and
//! the guest's own.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Event, Game, Input, Match, Ticks};

use super::own_board::OwnBoard;
use super::shown::ShownBoard;
use crate::play::board::Board;
use crate::play::fault::Fault;
use crate::play::round::Round;
use crate::play::state::MatchState;
use crate::play::table::Table;
use crate::record::condenser::Condenser;
use crate::record::room_record::RoomRecord;
use crate::wire::lobby::Empty;
use crate::wire::log::{Change, Entry};
use crate::wire::to_host::{Report, Request, RoundId};

/// Events that nobody takes, as behind another screen, are not kept beyond this many.
const MOST_EVENTS: usize = 10_000;

pub struct LiveMatch {
    number: u32,
    state: MatchState,
    /// The guest's own seat. A watcher has none.
    seat: Option<usize>,
    condenser: Condenser,
    /// By seat.
    shown: Vec<ShownBoard>,
    /// Present while the guest is playing its board, and not the host.
    own: Option<OwnBoard>,
    /// Whether `own` has been made since the guest last asked.
    is_own_board_new: bool,
    has_asked_to_resume: bool,
    /// The room's time at the last update.
    room_time: Duration,
    events: Vec<(usize, Event)>,
}

impl LiveMatch {
    pub(super) fn new(number: u32, table: Table, seat: Option<usize>) -> Self {
        Self {
            number,
            condenser: Condenser::new(table.players.len()),
            state: MatchState::new(Arc::new(table)),
            seat,
            shown: Vec::new(),
            own: None,
            is_own_board_new: false,
            has_asked_to_resume: false,
            room_time: Duration::ZERO,
            events: Vec::new(),
        }
    }

    /// Its number in its room.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The match as the host's log has it.
    pub fn state(&self) -> &MatchState {
        &self.state
    }

    pub fn table(&self) -> &Table {
        self.state.table()
    }

    pub fn seat(&self) -> Option<usize> {
        self.seat
    }

    /// The guest's own board, while its keys work it.
    pub fn own_board(&self) -> Option<&Board> {
        let round = self.state.round_in_play()?;
        let board = self.own.as_ref()?.board();
        (board.is_playing() && round.is_in_play(self.seat?)).then_some(board)
    }

    /// A seat's game as it is to be shown, in a match for one, or for two who share a field. There is
    /// none before the first deal.
    pub fn shown(&self, seat: usize) -> Option<&Match> {
        match &self.own {
            Some(own) if self.is_played_here(seat) => Some(own.state()),
            _ => self.shown.get(seat).map(ShownBoard::state),
        }
    }

    /// The seat's own game in what is [shown](Self::shown) for it.
    pub fn shown_game(&self, seat: usize) -> Option<&Game> {
        Some(&self.shown(seat)?.games()[self.table().player_on_board(seat)])
    }

    /// Whether a seat's game is on the guest's own board, as a partner's on a shared field is too.
    fn is_played_here(&self, seat: usize) -> bool {
        self.own.is_some() && (self.seat == Some(seat) || self.table().is_together())
    }

    /// How long it is until the round begins, or goes on after a pause.
    pub fn countdown(&self) -> Option<Duration> {
        let moves_at = self.state.round_in_play()?.moves_at()?;
        moves_at.checked_sub(self.room_time).filter(|left| !left.is_zero())
    }

    /// Whether the round is waiting for its players, after its room was taken over.
    pub fn is_paused(&self) -> bool {
        self.state.round_in_play().is_some_and(|round| round.moves_at().is_none())
    }

    /// What has happened on the boards that are shown, each with its seat.
    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        std::mem::take(&mut self.events)
    }

    /// Whether the guest has just been given its board, which then stands still for one update. That is
    /// the time to give it the keys that are down already.
    pub fn take_has_new_board(&mut self) -> bool {
        std::mem::take(&mut self.is_own_board_new)
    }

    /// Has inputs given on their own ticks, as they come due.
    pub fn plan(&mut self, inputs: impl IntoIterator<Item = (Ticks, Input)>) {
        if let Some(own) = &mut self.own {
            own.plan(inputs);
        }
    }

    pub fn abandon_plan(&mut self) {
        if let Some(own) = &mut self.own {
            own.abandon_plan();
        }
    }

    pub fn has_plan(&self) -> bool {
        self.own.as_ref().is_some_and(OwnBoard::has_plan)
    }

    /// The match so far, with a `date` in the form of RFC 3339.
    pub fn record(&self, date: String) -> RoomRecord {
        RoomRecord::new(&self.state, self.condenser.entries(), self.seat, date)
    }

    pub(super) fn input(&mut self, input: Input) {
        if let Some(own) = self.own.as_mut().filter(|_| self.state.round_in_play().is_some()) {
            own.input(input);
        }
        self.collect_own_events();
    }

    /// Logs the guest's leaving, as the host is about to. The guest will not be there to hear of it.
    pub(super) fn leave(&mut self) {
        if let Some(seat) = self.seat.filter(|&seat| !self.state.has_left(seat)) {
            // This fails only for a match that is over, where there is nothing to leave.
            _ = self.apply(Entry::new(seat, Change::Leave(Empty {})));
        }
    }

    /// Stops every board, until the log comes again.
    pub(super) fn pause(&mut self) {
        // This fails only where no round is in play, and so nothing moves.
        _ = self.apply(Entry::of_the_match(Change::Pause(Empty {})));
    }

    pub(super) fn apply(&mut self, entry: Entry) -> Result<(), Fault> {
        let effects = self.state.apply_checked(&entry)?;
        let seat = entry.seat as usize;
        let is_own_seat = self.seat == Some(seat);
        let rate = self.state.table().rate();
        let is_together = self.state.table().is_together();
        let boards = self.state.round().map_or(&[][..], Round::boards);
        match &entry.change {
            Some(Change::Round(_)) => {
                self.shown = shown_as_logged(&self.state);
                self.own = None;
                self.has_asked_to_resume = false;
            }
            Some(Change::Play(play)) if is_own_seat => {
                if let Some(own) = &mut self.own {
                    let is_as_played = own.confirm(play);
                    if !is_as_played {
                        self.own = None;
                    }
                }
            }
            Some(Change::TakeOver(_)) if is_own_seat => {
                self.own = None;
                self.has_asked_to_resume = false;
            }
            Some(Change::Play(play)) if is_together => {
                if let Some(own) = &mut self.own {
                    own.hear_partner(play);
                }
            }
            Some(Change::TakeOver(_)) if is_together => {
                if let Some(own) = &mut self.own {
                    own.lose_partner();
                }
            }
            Some(Change::Leave(_)) if is_own_seat => self.own = None,
            Some(Change::Pause(_)) => self.own = None,
            _ => {}
        }
        self.condenser.push(entry, &effects, &self.state);
        // A prediction may have gone past the end, or have come to another one.
        if is_together && self.state.is_over() {
            self.own = None;
            self.shown = shown_as_logged(&self.state);
            return Ok(());
        }
        let changed = if is_together { 0..boards.len() } else { seat..seat + 1 };
        for seat in changed {
            if let Some(shown) = self.shown.get_mut(seat) {
                shown.hear(&effects.inputs, &boards[seat], rate);
            }
        }
        Ok(())
    }

    /// The guest has read all that the host had for a new connection, which knows nothing of what was
    /// sent on the last. What the guest has missed is not played out.
    pub(super) fn caught_up(&mut self) {
        self.shown = shown_as_logged(&self.state);
        self.has_asked_to_resume = false;
        if let Some(own) = &mut self.own {
            own.send_again();
        }
    }

    /// Plays every board on to the room's time. A guest that `is_up_to_date` with the log may take
    /// its board up.
    pub(super) fn update(&mut self, room_time: Duration, is_up_to_date: bool) {
        let passed = room_time.saturating_sub(self.room_time);
        self.room_time = room_time;
        self.update_own(is_up_to_date);
        let Some(round) = self.state.round() else { return };
        let rate = self.state.table().rate();
        for (seat, board) in round.boards().iter().enumerate() {
            let events = self.shown[seat].advance(passed, board, rate);
            if is_up_to_date && !self.is_played_here(seat) {
                self.events.extend(events.into_iter().map(|event| (seat, event)));
            }
        }
        self.events.truncate(MOST_EVENTS);
    }

    /// The next thing to tell the host about the guest's board.
    pub(super) fn next_request(&mut self) -> Option<Request> {
        let seat = self.seat?;
        let round = self.state.round().filter(|round| round.is_in_play(seat))?;
        let id = RoundId { match_number: self.number, round: round.number };
        if round.is_taken_over(seat) && !self.has_asked_to_resume {
            self.has_asked_to_resume = true;
            return Some(Request::Resume(id));
        }
        let (Ticks(from), play) = self.own.as_mut()?.next_report()?;
        Some(Request::Report(Report { round: id, from, play }))
    }

    fn update_own(&mut self, is_up_to_date: bool) {
        let Some(seat) = self.seat else { return };
        let Some(round) = self.state.round().filter(|round| round.is_in_play(seat)) else { return };
        let Some(elapsed) = round.elapsed_at(self.room_time) else { return };
        let table = self.state.table();
        if let Some(own) = &mut self.own {
            own.advance(table.rate().tick_at(elapsed), round.inbox(seat));
        } else if is_up_to_date && !round.is_taken_over(seat) {
            self.own = Some(OwnBoard::new(table.clone(), round.boards()[seat].clone()));
            self.is_own_board_new = true;
        }
        self.collect_own_events();
    }

    fn collect_own_events(&mut self) {
        if let Some(own) = &mut self.own
            && let Some(seat) = self.seat
        {
            self.events.extend(own.take_events().into_iter().map(|event| (seat, event)));
        }
    }
}

fn shown_as_logged(state: &MatchState) -> Vec<ShownBoard> {
    let boards = state.round().map_or(&[][..], Round::boards);
    boards.iter().map(|board| ShownBoard::of(board, state.table().rate())).collect()
}
