//! Someone else's board, as it is shown.
//!
//! The log brings a board in jerks, a report at a time. So a second copy is played from the same
//! inputs at the pace of the clock, a little behind. It waits whenever it runs out of log, which
//! puts it just far enough behind for this connection, and it hurries when it has more than it needs.

use std::collections::VecDeque;
use std::time::Duration;

use fangkuai_engine::{Event, Match, TickRate};

use crate::play::board::Board;
use crate::play::shared_field::TimedInput;

/// With more of the log in hand than this, it plays a quarter faster.
const ENOUGH_IN_HAND: Duration = Duration::from_millis(300);
/// With more than this, as for someone who has just joined, it jumps with no sound or effect.
const TOO_FAR_BEHIND: Duration = Duration::from_millis(1500);
/// It jumps too rather than hold more inputs than this, which no player makes in that time.
const MOST_COMING: usize = 2000;

pub struct ShownBoard {
    state: Match,
    /// How far into its round it has been played.
    time: Duration,
    coming: VecDeque<TimedInput>,
}

impl ShownBoard {
    pub fn of(board: &Board, rate: TickRate) -> Self {
        Self {
            state: board.state().clone(),
            time: rate.duration(board.reached()),
            coming: VecDeque::new(),
        }
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    /// Notes the inputs that the log's copy, `board`, has just been given.
    pub fn hear(&mut self, inputs: &[TimedInput], board: &Board, rate: TickRate) {
        self.coming.extend(inputs);
        let behind = rate.duration(board.reached()).saturating_sub(self.time);
        if behind > TOO_FAR_BEHIND || self.coming.len() > MOST_COMING {
            *self = Self::of(board, rate);
        }
    }

    /// Plays on for the time that has `passed`, but never beyond the log's copy.
    pub fn advance(&mut self, passed: Duration, board: &Board, rate: TickRate) -> Vec<Event> {
        if passed > TOO_FAR_BEHIND {
            *self = Self::of(board, rate);
        }
        let logged = rate.duration(board.reached());
        let has_plenty = logged.saturating_sub(self.time) > ENOUGH_IN_HAND;
        let passed = if has_plenty { passed + passed / 4 } else { passed };
        self.time = logged.min(self.time + passed);

        let until = rate.tick_at(self.time);
        let mut events = Vec::new();
        while let Some((at, player, input)) = self.coming.pop_front_if(|(at, _, _)| *at <= until) {
            self.state.advance(at, &mut events);
            self.state.input(player, input, &mut events);
        }
        self.state.advance(until, &mut events);
        events.retain(|&(player, _)| player == board.player());
        events.into_iter().map(|(_, event)| event).collect()
    }
}
