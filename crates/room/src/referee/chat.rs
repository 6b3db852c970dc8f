//! The latest lines that have been said in a room.

use std::collections::VecDeque;

use crate::wire::lobby::{Member, Saying};
use crate::wire::to_guest::ChatLine;

/// Someone who is further behind than this misses the rest.
const LINES_KEPT: usize = 50;

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<ChatLine>,
    said: u64,
}

impl Chat {
    /// Chat is not stored, so a room that is taken over has none. Its lines must still come after
    /// any that a guest has had.
    pub fn of_epoch(epoch: u32) -> Self {
        Self { lines: VecDeque::new(), said: u64::from(epoch) << u32::BITS }
    }

    pub fn say(&mut self, member: &Member, saying: Saying) {
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(ChatLine {
            position: self.said,
            member: member.id,
            name: member.name.clone(),
            level: member.level,
            saying,
        });
        self.said += 1;
    }

    /// How many lines have been said.
    pub fn end(&self) -> u64 {
        self.said
    }

    /// The first line that is still kept, from a position on.
    pub fn line_from(&self, position: u64) -> Option<&ChatLine> {
        if position >= self.said {
            return None;
        }
        self.lines.iter().find(|line| line.position >= position)
    }
}
