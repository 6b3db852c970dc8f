//! The inputs of two players who share a field, on their way into the one game.
//!
//! Each reports what they did up to some tick of their own. The game can be played only as far as both
//! have reported, since either might yet have done anything after that. So inputs wait here, and go in by
//! their ticks, the first seat's before the second's. That order does not depend on which report came
//! first, and so every reader of the log gets the same game.

use std::collections::VecDeque;

use fangkuai_engine::{Input, Ticks};

/// An input for a game, with its tick and its player in that game.
pub type TimedInput = (Ticks, usize, Input);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WaitingInputs {
    /// By seat: every tick before this one is final.
    marks: [Ticks; 2],
    /// In the order in which they are to go in.
    inputs: VecDeque<TimedInput>,
}

impl WaitingInputs {
    /// The tick up to which both have reported.
    pub fn agreed(&self) -> Ticks {
        self.marks[0].min(self.marks[1])
    }

    pub fn wait(&mut self, seat: usize, ticks: Ticks) {
        self.marks[seat] += ticks;
    }

    /// Adds an input at its player's mark.
    pub fn add(&mut self, seat: usize, input: Input) {
        let at = self.marks[seat];
        let place = self.inputs.partition_point(|&(tick, player, _)| (tick, player) <= (at, seat));
        self.inputs.insert(place, (at, seat, input));
    }

    /// Takes the next input that no other can now come before.
    pub fn take_agreed(&mut self) -> Option<TimedInput> {
        let agreed = self.agreed();
        self.inputs.pop_front_if(|&mut (at, _, _)| at < agreed)
    }

    pub fn iter(&self) -> impl Iterator<Item = TimedInput> {
        self.inputs.iter().copied()
    }
}
