//! The garbage that has been sent to a player, and has not entered yet.

use std::collections::VecDeque;

use crate::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Row {
    hole: u8,
    /// The time that the row has yet to travel.
    travel: Ticks,
}

/// The rows, oldest first. A row can be cancelled at any time, but enters only once it has arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Incoming(VecDeque<Row>);

impl Incoming {
    pub fn rows(&self) -> usize {
        self.0.len()
    }

    /// How many rows could enter now. None overtakes an older one.
    pub fn arrived(&self) -> usize {
        self.0.iter().take_while(|row| row.travel.is_zero()).count()
    }

    pub fn push(&mut self, hole: u8, travel: Ticks) {
        self.0.push_back(Row { hole, travel });
    }

    pub fn pass_time(&mut self, ticks: Ticks) {
        for row in &mut self.0 {
            row.travel = row.travel - ticks;
        }
    }

    /// Removes up to so many of the oldest rows, and gives how many there were.
    pub fn cancel(&mut self, rows: u8) -> u8 {
        let cancelled = self.0.len().min(rows.into());
        self.0.drain(..cancelled);
        cancelled as u8
    }

    /// Takes the oldest row if it has arrived, and gives its hole.
    pub fn take_arrived(&mut self) -> Option<u8> {
        let row = self.0.pop_front_if(|row| row.travel.is_zero())?;
        Some(row.hole)
    }
}
