//! Attacks that cross on their way.
//!
//! At one keyboard, the later of two attacks cancels the earlier. Over a network each can be made
//! before the other has arrived. So an attack says which of the target's attacks its sender had seen,
//! and the target first cancels it against those that were not seen. Both players do that, oldest
//! first, and so both take off the same rows, whatever the delay was.

use std::collections::VecDeque;

use super::delivery::Attack;

/// What has passed between a board and one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    /// The number of the last attack that the board has taken from the opponent.
    pub last_taken: u32,
    /// The board's attacks that the opponent may not have seen, less the rows that have crossed.
    unseen: VecDeque<Attack>,
}

impl Exchange {
    pub fn note_sent(&mut self, attack: Attack) {
        self.unseen.push_back(attack);
    }

    /// Takes the opponent's attack, and gives the rows that are left of it.
    pub fn take(&mut self, attack: Attack) -> u8 {
        self.last_taken = attack.number;
        // The list can be long, so only the attacks that this one settles are looked at.
        let seen = self.unseen.partition_point(|own| own.number <= attack.seen);
        self.unseen.drain(..seen);
        let mut rows = attack.rows;
        while rows > 0
            && let Some(own) = self.unseen.front_mut()
        {
            let crossed = rows.min(own.rows);
            own.rows -= crossed;
            rows -= crossed;
            if own.rows == 0 {
                self.unseen.pop_front();
            }
        }
        rows
    }
}
