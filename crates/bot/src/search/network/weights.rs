//! The network's weights, and the sums that are made of them.

use std::sync::{Arc, OnceLock};

use super::inputs::{self, BOARD_INPUTS, ROWS};
use crate::lanes::{Lanes, Word};
use crate::search::node::Node;
use crate::search::upcoming::Upcoming;

/// The number of hidden units.
pub const HIDDEN: usize = 64;
/// The output is divided by 2 to this power, to give the judge's units.
pub const OUTPUT_SHIFT: u32 = 8;

/// The files of the networks that have been trained.
const FILES: [&[u8]; 2] = [include_bytes!("attack.network"), include_bytes!("arcade.network")];

/// What one value of one input adds to each hidden unit. It fills one line of a processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i8; HIDDEN]);

/// The hidden layer, or a part of its sum. No position has enough inputs for that to overflow.
#[derive(Clone, Copy)]
pub struct Hidden([i16; HIDDEN]);

impl Hidden {
    pub const ZERO: Self = Self([0; HIDDEN]);

    #[inline(always)]
    fn add(&mut self, row: &Row) {
        for (unit, &weight) in self.0.iter_mut().zip(&row.0) {
            *unit += i16::from(weight);
        }
    }
}

pub struct Network {
    /// Whether it was trained with pieces that fall to the stack at once.
    pub falls_at_once: bool,
    rows: Box<[Row; ROWS]>,
    output: [i16; HIDDEN],
}

impl Network {
    /// The network that was trained for rules with this fingerprint, if there is one.
    pub fn trained_for(fingerprint: u64) -> Option<Arc<Self>> {
        static READ: [OnceLock<Option<Arc<Network>>>; FILES.len()] = [const { OnceLock::new() }; _];
        let index = FILES.iter().position(|file| file.starts_with(&fingerprint.to_le_bytes()))?;
        READ[index].get_or_init(|| Self::read(FILES[index]).map(Arc::new)).clone()
    }

    /// A file has the fingerprint of its rules in eight bytes, and a byte that is 1 if pieces fell at
    /// once. Then come the output's weights in two bytes each, the low byte first, and the rows.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (&[.., falls_at_once], weights) = file.split_first_chunk::<9>()?;
        let (output, rows) = weights.split_first_chunk::<{ 2 * HIDDEN }>()?;
        let output = std::array::from_fn(|unit| i16::from_le_bytes(output.as_chunks().0[unit]));
        let rows = rows.as_chunks().0.iter().map(|row| Row(row.map(u8::cast_signed)));
        let rows = Vec::from_iter(rows).try_into().ok()?;
        Some(Self { falls_at_once: falls_at_once == 1, rows, output })
    }

    /// The share of the hidden layer that all the lines of one length have in common.
    pub fn foresee(&self, upcoming: &Upcoming) -> Hidden {
        let mut hidden = Hidden::ZERO;
        for row in inputs::of_upcoming(upcoming) {
            hidden.add(&self.rows[row]);
        }
        hidden
    }

    /// What to add to the judge's value of the board in one lane.
    #[inline(always)]
    pub fn output<L: Lanes>(
        &self,
        foreseen: &Hidden,
        boards: &[L; BOARD_INPUTS],
        lane: usize,
        node: Node,
    ) -> i32 {
        let mut hidden = *foreseen;
        for input in boards {
            hidden.add(&self.rows[input.words()[lane].number() as usize]);
        }
        for row in inputs::of_line(node) {
            hidden.add(&self.rows[row]);
        }
        let mut sum = 0i32;
        for (&unit, &weight) in hidden.0.iter().zip(&self.output) {
            sum = sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight));
        }
        sum >> OUTPUT_SHIFT
    }
}
