//! The latest line of chat, which shows beside a match for a moment.

use std::time::Duration;

use crate::text::Text;
use crate::visit::Visit;
use crate::wording::rooms;

const SHOWN_FOR: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct ChatNews {
    /// The position of the latest line in the room's chat.
    position: Option<u64>,
    came_at: Duration,
}

impl ChatNews {
    /// Says whether a line has come since the last call.
    pub fn follow(&mut self, visit: &Visit, now: Duration) -> bool {
        let latest = visit.chat().next_back().map(|line| line.position);
        let is_new = latest > self.position;
        if is_new {
            self.position = latest;
            self.came_at = now;
        }
        is_new
    }

    pub fn recent(&self, visit: &Visit, now: Duration, text: &Text) -> Option<String> {
        let line = visit.chat().next_back().filter(|_| now < self.came_at + SHOWN_FOR)?;
        let (name, words) = rooms::chat_line(line, text);
        Some(format!("{name}: {words}"))
    }
}
