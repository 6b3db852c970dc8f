//! The two direction keys, and how they repeat.
//!
//! Only the direction that was pressed last charges. Once it has been held for `das` frames, it
//! makes a shift at once, and another every `arr` frames.

use fangkuai_engine::Side;

use crate::options::Handling;

/// No more shifts than this can move a piece.
const WIDTH: f64 = 10.0;

#[derive(Clone, Copy, Debug, Default)]
struct Direction {
    is_held: bool,
    /// The frames that count towards the first repeat.
    charge: f64,
    /// The frames that count towards the next repeat.
    since_repeat: f64,
}

#[derive(Clone, Debug)]
pub struct AutoShift {
    handling: Handling,
    /// Left, and then right.
    directions: [Direction; 2],
    latest: Side,
}

impl AutoShift {
    pub fn new(handling: Handling) -> Self {
        Self { handling, directions: Default::default(), latest: Side::Left }
    }

    /// A key that was down before the game began is charged already.
    pub fn press(&mut self, side: Side, is_charged: bool) {
        let Handling { das, dcd, arr, .. } = self.handling;
        let charge = if is_charged { das - dcd } else { 0.0 };
        self.directions[side as usize] = Direction { is_held: true, charge, since_repeat: arr };
        self.latest = side;
    }

    pub fn release(&mut self, side: Side) {
        self.directions[side as usize].is_held = false;
        let other_side = if side == Side::Left { Side::Right } else { Side::Left };
        let other = &mut self.directions[other_side as usize];
        if other.is_held {
            self.latest = other_side;
        }
        if self.handling.cancel {
            other.charge = 0.0;
            other.since_repeat = self.handling.arr;
        }
    }

    /// The DAS cut, for a piece that turns or locks against a wall.
    pub fn cut(&mut self) {
        let Handling { das, dcd, arr, .. } = self.handling;
        if dcd == 0.0 {
            return;
        }
        for direction in &mut self.directions {
            direction.charge = direction.charge.min(das - dcd);
            direction.since_repeat = arr;
        }
    }

    /// Lets part of a frame pass, and gives the shifts that are due.
    pub fn run(&mut self, frames: f64) -> (Side, u32) {
        let Handling { das, arr, .. } = self.handling;
        let direction = &mut self.directions[self.latest as usize];
        if !direction.is_held {
            return (self.latest, 0);
        }
        let after_charging = (frames - (das - direction.charge).max(0.0)).max(0.0);
        direction.charge = (direction.charge + frames).min(das);
        if direction.charge < das {
            return (self.latest, 0);
        }
        direction.since_repeat += after_charging;
        let repeats = if arr == 0.0 { WIDTH } else { (direction.since_repeat / arr).floor() };
        direction.since_repeat -= arr * repeats;
        (self.latest, repeats.min(WIDTH) as u32)
    }
}
