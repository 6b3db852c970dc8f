//! When a held direction repeats.
//!
//! Each held direction has the tick at which it next wants to repeat: DAS after its press, and ARR
//! after each repeat. Only the direction that was pressed last may act. One that is kept waiting,
//! by a wall or by the other direction, stays due and goes as soon as it can. That is what lets a
//! player charge DAS against a wall, or while there is no piece.

use crate::handling::Handling;
use crate::piece::Side;
use crate::time::{TickRate, Ticks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AutoShift {
    das: Ticks,
    arr: Ticks,
    das_cut: Ticks,
    das_cancel: bool,
    /// The tick at which each side next wants to repeat, if it is held. A [`Side`] is the index.
    due: [Option<Ticks>; 2],
    /// The side pressed last, which wins while both are held.
    latest: Side,
    /// The tick until which a hard drop keeps both sides from repeating.
    cut_until: Ticks,
}

impl AutoShift {
    pub fn new(handling: Handling, rate: TickRate) -> Self {
        Self {
            das: rate.millis(handling.das_ms),
            arr: rate.millis(handling.arr_ms),
            das_cut: rate.millis(handling.das_cut_ms),
            das_cancel: handling.das_cancel,
            due: [None; 2],
            latest: Side::Left,
            cut_until: Ticks(0),
        }
    }

    /// A direction that is held keeps the tick of its next repeat.
    pub fn set_handling(&mut self, handling: Handling, rate: TickRate) {
        *self = Self { due: self.due, latest: self.latest, ..Self::new(handling, rate) };
    }

    pub fn press(&mut self, side: Side, now: Ticks) {
        self.repeat_from(side, now + self.das);
    }

    pub fn repeat_from(&mut self, side: Side, due: Ticks) {
        self.due[side as usize] = Some(due);
        self.latest = side;
    }

    pub fn release(&mut self, side: Side, now: Ticks) {
        self.due[side as usize] = None;
        if self.latest != side {
            return;
        }
        let other = side.opposite();
        self.latest = other;
        let is_other_held = self.due[other as usize].is_some();
        if self.das_cancel && is_other_held {
            self.press(other, now);
        }
    }

    /// The side that repeats next, and the earliest tick for it.
    pub fn next(&self) -> Option<(Side, Ticks)> {
        let due = self.due[self.latest as usize]?;
        Some((self.latest, due.max(self.cut_until)))
    }

    /// Notes that the side which was due has repeated.
    pub fn repeated(&mut self, now: Ticks) {
        self.due[self.latest as usize] = Some(now + self.arr);
    }

    /// Whether one repeat goes all the way to the wall.
    pub fn is_instant(&self) -> bool {
        self.arr == Ticks(0)
    }

    /// Starts the DAS cut, which keeps the piece after a hard drop from sliding off at once.
    pub fn cut(&mut self, now: Ticks) {
        self.cut_until = now + self.das_cut;
    }
}
