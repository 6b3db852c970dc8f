//! The coach's own way on from a position, shown a piece at a time.

use std::time::Duration;

use fangkuai_bot::review::Moment;
use fangkuai_engine::{Piece, Well};

use crate::text::Text;

/// How long each piece stays.
const BEAT: Duration = Duration::from_millis(1100);

pub struct BetterLine {
    moments: Vec<Moment>,
    began: Duration,
    /// The piece in view. One past the last, the field shows where the line ends.
    step: usize,
}

impl BetterLine {
    pub fn new(moments: Vec<Moment>, now: Duration) -> Self {
        Self { moments, began: now, step: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.step == self.moments.len()
    }

    /// Gives the position to show, if the line has moved on.
    pub fn update(&mut self, now: Duration) -> Option<Well> {
        let beats = (now - self.began).div_duration_f32(BEAT) as usize;
        let step = beats.min(self.moments.len());
        if step == self.step {
            return None;
        }
        self.step = step;
        match self.moments.get(step) {
            Some(moment) => Some(moment.well.clone()),
            None => self.moments.last().map(Moment::after),
        }
    }

    /// Where the piece in view is about to go.
    pub fn placement(&self) -> Option<Piece> {
        Some(self.moments.get(self.step)?.played.piece)
    }

    pub fn progress(&self, text: &Text) -> String {
        if self.is_over() {
            return text.get("line-end");
        }
        let step = (self.step + 1).to_string();
        text.fill("line-step", &[("step", &step), ("steps", &self.moments.len().to_string())])
    }
}
