//! What each kind of lock earns under some rules. The rules are asked once, and the search looks
//! their answers up.

use fangkuai_engine::{Clear, Piece, Rules, Spin};

use super::aim::Aim;
use super::hash::mix;
use super::node::Node;
use crate::moves::plan::SPINS;

/// The worth of one row of attack, or of a quarter of the points for a clear of four.
pub const ROW: u64 = 16;
/// The most that one lock is worth, which keeps sums from overflowing under any rules.
const MOST_WORTH: u64 = 100 * ROW;
/// Larger clears and longer streaks are taken to earn the same as these.
const MOST_LINES: u8 = 8;
const LONGEST_STREAK: u8 = 15;

/// What a piece did as it locked.
#[derive(Clone, Copy)]
pub struct Lock {
    pub lines: u8,
    pub spin: Spin,
    /// Whether it left the field empty.
    pub perfect: bool,
    /// How many of the cleared rows were garbage.
    pub dug: u8,
}

#[derive(Clone, Copy)]
pub struct Earning {
    /// The lock's worth to the bot's aim, in the units of [`ROW`].
    pub worth: i32,
    /// The rows that the lock sends, before any cancelling.
    pub attack: u8,
    /// Whether the last clear is a difficult one, after this lock.
    pub difficult: bool,
}

/// A table by lines, spin, streak, perfect clear, back-to-back and digging, in that order.
pub struct Earnings(Vec<Earning>);

impl Earnings {
    /// `piece` stands for all pieces, as the table does not tell them apart.
    pub fn new(rules: &Rules, piece: Piece, aim: Aim) -> Self {
        let mut table = Vec::new();
        for lines in 0..=MOST_LINES {
            for spin in SPINS {
                let mut clear = Clear::of(lines, spin);
                for streak in 0..=LONGEST_STREAK {
                    clear.streak = streak.into();
                    for perfect in [false, true] {
                        clear.perfect = perfect;
                        for after_difficult in [false, true] {
                            clear.after_difficult = after_difficult;
                            for digs in [false, true] {
                                clear.digs = digs;
                                table.push(earning(rules, piece, aim, clear));
                            }
                        }
                    }
                }
            }
        }
        Self(table)
    }

    /// Mixes all that any lock earns into a hash.
    pub fn mixed_into(&self, hash: u64) -> u64 {
        self.0.iter().fold(hash, |hash, earning| mix(hash, earning.worth as u64))
    }

    /// What a lock earns when it follows the node `before`.
    #[inline(always)]
    pub fn of(&self, lock: Lock, before: Node) -> Earning {
        let streaks = usize::from(LONGEST_STREAK) + 1;
        let mut index = usize::from(lock.lines.min(MOST_LINES));
        index = index * SPINS.len() + lock.spin as usize;
        index = index * streaks + usize::from(before.streak.min(LONGEST_STREAK));
        index = index * 2 + usize::from(lock.perfect);
        index = index * 2 + usize::from(before.difficult);
        index = index * 2 + usize::from(lock.dug > 0);
        self.0[index]
    }
}

/// Whether a clear of four is worth so much more than four singles that it pays to build for one.
pub fn quads_pay(rules: &Rules, piece: Piece, aim: Aim) -> bool {
    let single = worth(rules, piece, aim, Clear::of(1, Spin::None));
    let quad = worth(rules, piece, aim, Clear::of(4, Spin::None));
    quad > 5 * single
}

/// Whether a clear of four sends more when it clears garbage.
pub fn digging_pays(rules: &Rules, piece: Piece) -> bool {
    let mut quad = Clear::of(4, Spin::None);
    let plain = rules.reward(piece, quad).attack;
    quad.digs = true;
    rules.reward(piece, quad).attack > plain
}

fn earning(rules: &Rules, piece: Piece, aim: Aim, clear: Clear) -> Earning {
    let reward = rules.reward(piece, clear);
    Earning {
        worth: worth(rules, piece, aim, clear).min(MOST_WORTH) as i32,
        attack: reward.attack,
        difficult: reward.difficult,
    }
}

fn worth(rules: &Rules, piece: Piece, aim: Aim, clear: Clear) -> u64 {
    match aim {
        Aim::Survive => 0,
        Aim::Score => {
            let quad_points = rules.reward(piece, Clear::of(4, Spin::None)).points;
            rules.reward(piece, clear).points.saturating_mul(4 * ROW) / quad_points.max(1)
        }
        Aim::Attack => u64::from(rules.reward(piece, clear).attack) * ROW,
        Aim::Combo if clear.lines > 0 => u64::from(clear.streak) * ROW,
        Aim::Spins if clear.lines > 0 && clear.spin != Spin::None => 4 * ROW,
        Aim::PerfectClears if clear.perfect => MOST_WORTH,
        Aim::Combo | Aim::Spins | Aim::PerfectClears => 0,
    }
}
