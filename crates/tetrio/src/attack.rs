//! What a clear attacks with, under both the older rules and today's.
//!
//! The engine's League has today's rules in whole numbers. These are in floating point, as the game
//! has them, and follow a room's own options too.

use fangkuai_engine::{Placed, Spin};

use crate::options::{ComboTable, Options};

/// The rows of attack, by the rows cleared from 0.
const PLAIN: [f64; 5] = [0.0, 0.0, 1.0, 2.0, 4.0];
const SPIN: [f64; 5] = [0.0, 2.0, 4.0, 6.0, 10.0];

/// The combo and the back-to-back that one lock hands to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chains {
    /// How many locks in a row have cleared something.
    pub streak: u32,
    /// How many difficult clears there have been in a row.
    pub difficult: u32,
}

impl Chains {
    pub fn back_to_backs(self) -> u32 {
        self.difficult.saturating_sub(1)
    }

    /// Counts a lock, and writes its combo and back-to-back into it. Gives the rows of each attack
    /// that it makes, of which some may be 0. `margin` is the factor on them.
    pub fn count(&mut self, placed: &mut Placed, margin: f64, options: &Options) -> Vec<u8> {
        if placed.lines() == 0 {
            self.streak = 0;
            return Vec::new();
        }
        placed.combo = self.streak;
        self.streak += 1;

        let is_big = placed.lines() >= 4 || placed.spin != Spin::None;
        let mut attacks = Vec::new();
        if placed.perfect && options.allclear_b2b > 0 {
            self.difficult += u32::from(options.allclear_b2b);
        } else if is_big {
            self.difficult += 1;
        } else {
            attacks.extend(self.surge(margin, options));
            self.difficult = 0;
        }
        placed.back_to_back = self.back_to_backs() > 0;

        let digs = options.garbagespecialbonus && is_big && placed.dug > 0;
        let digging = if digs { 1.0 } else { 0.0 };
        attacks.push((self.rows_for_clear(placed, options) * margin + digging) as u8);
        if placed.perfect {
            attacks.push((f64::from(options.allclear_garbage) * margin) as u8);
        }
        attacks
    }

    /// The three attacks that breaking the chain would make.
    fn surge(self, margin: f64, options: &Options) -> [u8; 3] {
        let fewest = u32::from(options.b2bcharge_at);
        if !options.b2bcharging || self.difficult <= fewest {
            return [0; 3];
        }
        let charge = self.difficult - fewest + u32::from(options.b2bcharge_base);
        let rows = (f64::from(charge) * margin).floor();
        let third = (rows / 3.0).round();
        [third as u8, third as u8, (rows - 2.0 * third) as u8]
    }

    fn rows_for_clear(self, placed: &Placed, options: &Options) -> f64 {
        let table = if placed.spin == Spin::Full { SPIN } else { PLAIN };
        let rows = table[placed.lines().min(4) as usize] + self.back_to_back_bonus(options);
        if options.combotable != ComboTable::Multiplier {
            let added = options.combotable.rows();
            return rows + f64::from(added[(placed.combo as usize).min(added.len() - 1)]);
        }
        let combo = f64::from(placed.combo);
        let multiplied = rows * (1.0 + 0.25 * combo);
        if placed.combo < 2 { multiplied } else { multiplied.max((1.25 * combo).ln_1p()) }
    }

    fn back_to_back_bonus(self, options: &Options) -> f64 {
        match self.back_to_backs() {
            0 => 0.0,
            1 => 1.0,
            _ if !options.b2bchaining => 1.0,
            count => {
                let level = (0.8 * f64::from(count)).ln_1p();
                (1.0 + level).floor() + (1.0 + level.fract()) / 3.0
            }
        }
    }
}
