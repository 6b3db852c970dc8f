//! When a held direction repeats.

use crate::{Handling, Side, TickRate, Ticks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct AutoShift {
    das: Ticks,
    arr: Ticks,
    cut: Ticks,
    cancel: bool,
    /// For each held side, when it next wants to repeat. A side that is kept waiting, by a wall
    /// or by the other side, stays due and goes as soon as it can.
    due: [Option<Ticks>; 2],
    /// The side pressed last, which wins while both are held.
    latest: Side,
    cut_until: Ticks,
}

impl AutoShift {
    pub fn new(handling: Handling, rate: TickRate) -> Self {
        Self {
            das: rate.millis(handling.das_ms),
            arr: rate.millis(handling.arr_ms),
            cut: rate.millis(handling.das_cut_ms),
            cancel: handling.das_cancel,
            due: [None; 2],
            latest: Side::Left,
            cut_until: Ticks(0),
        }
    }

    /// Keeps what is held.
    pub fn retime(&mut self, handling: Handling, rate: TickRate) {
        *self = Self { due: self.due, latest: self.latest, ..Self::new(handling, rate) };
    }

    pub fn press(&mut self, side: Side, now: Ticks) {
        self.carry(side, now + self.das);
    }

    pub fn carry(&mut self, side: Side, due: Ticks) {
        self.due[side as usize] = Some(due);
        self.latest = side;
    }

    pub fn release(&mut self, side: Side, now: Ticks) {
        self.due[side as usize] = None;
        if self.latest == side {
            self.latest = side.opposite();
            if self.cancel && self.due[self.latest as usize].is_some() {
                self.press(self.latest, now);
            }
        }
    }

    /// The side that repeats next, and the earliest tick for it.
    pub fn next(&self) -> Option<(Side, Ticks)> {
        Some((self.latest, self.due[self.latest as usize]?.max(self.cut_until)))
    }

    pub fn repeated(&mut self, now: Ticks) {
        self.due[self.latest as usize] = Some(now + self.arr);
    }

    pub fn is_instant(&self) -> bool {
        self.arr == Ticks(0)
    }

    pub fn cut(&mut self, now: Ticks) {
        self.cut_until = now + self.cut;
    }
}
