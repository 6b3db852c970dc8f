//! Watching a room's match, with every board at the same moment of its own clock.

use std::sync::Arc;

use fangkuai_engine::{Button, Event, Match, Playback, Ticks, online};

use super::replay::{RoomReplay, RoundReplay};
use crate::play::table::Table;

pub struct RoomPlayback {
    replay: Arc<RoomReplay>,
    position: Ticks,
    /// The round that the position is in, or just after, from 0.
    round: usize,
    /// That round's boards, by seat.
    boards: Vec<Playback>,
    /// Those boards as one match to look at.
    state: Match,
}

impl RoomPlayback {
    pub fn new(replay: Arc<RoomReplay>) -> Self {
        let boards = boards_of(&replay.rounds[0]);
        let state = side_by_side(&replay.record.table, &boards, 0, &vec![0; boards.len()]);
        Self { replay, position: Ticks(0), round: 0, boards, state }
    }

    pub fn replay(&self) -> &RoomReplay {
        &self.replay
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn position(&self) -> Ticks {
        self.position
    }

    pub fn round(&self) -> &RoundReplay {
        &self.replay.rounds[self.round]
    }

    pub fn is_round_over(&self) -> bool {
        self.position >= self.round().start + self.round().length
    }

    pub fn shows_down(&self, seat: usize, button: Button) -> bool {
        self.boards[seat].shows_down(self.replay.record.table.player_on_board(seat), button)
    }

    /// The first position after each of a seat's locks, in order. This plays all its boards through.
    pub fn locks(&self, seat: usize) -> Vec<Ticks> {
        let mut locks = Vec::new();
        for round in &self.replay.rounds {
            let board = Playback::new(round.boards[seat].clone());
            locks.extend(board.locks().iter().map(|&lock| round.start + lock));
        }
        locks
    }

    /// Plays on to a position, and adds what happened to `events`, each with its seat.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) {
        let until = self.move_to(until.max(self.position));
        for (seat, board) in self.boards.iter_mut().enumerate() {
            let mut happened = Vec::new();
            board.advance(until, &mut happened);
            happened
                .retain(|&(player, _)| player == self.replay.record.table.player_on_board(seat));
            events.extend(happened.into_iter().map(|(_, event)| (seat, event)));
        }
        self.refresh_state();
    }

    pub fn seek(&mut self, to: Ticks) {
        let to = self.move_to(to);
        for board in &mut self.boards {
            board.seek(to);
        }
        self.refresh_state();
    }

    /// Sets the position and its round, and gives how far into that round it is.
    fn move_to(&mut self, position: Ticks) -> Ticks {
        self.position = position.min(self.replay.end());
        let round = self.replay.rounds.partition_point(|round| round.start <= self.position) - 1;
        if round != self.round {
            self.round = round;
            self.boards = boards_of(self.round());
        }
        self.position - self.round().start
    }

    fn refresh_state(&mut self) {
        let last_ended =
            if self.is_round_over() { Some(self.round) } else { self.round.checked_sub(1) };
        let rounds_won = match last_ended {
            Some(round) => self.replay.rounds[round].rounds_won.clone(),
            None => vec![0; self.boards.len()],
        };
        self.state = side_by_side(&self.replay.record.table, &self.boards, self.round, &rounds_won);
    }
}

fn boards_of(round: &RoundReplay) -> Vec<Playback> {
    round.boards.iter().cloned().map(Playback::new).collect()
}

fn side_by_side(table: &Table, boards: &[Playback], round: usize, rounds_won: &[u8]) -> Match {
    let game_of = |seat: usize| boards[seat].state().games()[table.player_on_board(seat)].clone();
    let games = table.seats().map(game_of).collect();
    online::side_by_side(games, round as u32 + 1, rounds_won)
}
