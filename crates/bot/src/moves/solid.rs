//! The cells that a piece cannot enter, laid out for the flood.

use super::packing::Packing;
use super::plan::{Plan, State};
use super::slot::{LARGEST_PIECE, Probe};
use super::table::{Layout, MOST_STATES, STRIP, Strip, Table};
use crate::lanes::Lanes;

// The table has a row for each height that a cell can have, where others have one for each state.
const _: () = assert!(LARGEST_PIECE <= MOST_STATES);

pub struct Solid<L> {
    layout: Layout,
    /// By a cell's rise and column, the rows that its piece can stand in for that cell to be solid.
    by_rise: Table<L>,
}

impl<L: Lanes> Solid<L> {
    pub fn new(layout: Layout) -> Self {
        Self { layout, by_rise: Table::new(layout, !L::NONE) }
    }

    /// The place for the boards' own columns, with their ceiling.
    #[inline(always)]
    pub fn columns_mut(&mut self) -> &mut [L] {
        self.by_rise.columns_mut(self.layout.place(0, 0), self.layout.width)
    }

    /// Works out the rest from those columns, as far as a piece needs it.
    #[inline(always)]
    pub fn prepare(&mut self, plan: &Plan, packing: &Packing<L::Word>) {
        for column in 0..self.layout.width {
            let mut lowered = self.by_rise[self.layout.place(0, column)];
            for rise in 1..=plan.top_rise as usize {
                lowered = packing.down(lowered, 1);
                self.by_rise[self.layout.place(rise, column)] = lowered;
            }
        }
    }

    /// The rows in which a state of the piece fits, in the strip that begins with `column`.
    #[inline(always)]
    pub fn fits(&self, state: &State, column: usize) -> Strip<L> {
        let mut fits = [!L::NONE; STRIP];
        for cell in &state.cells {
            let place = self.layout.place(cell.rise.into(), column + usize::from(cell.x));
            for (fits, &solid) in fits.iter_mut().zip(self.by_rise.strip(place)) {
                *fits = *fits & !solid;
            }
        }
        fits
    }

    /// The rows that a piece in `column` can stand in for the probed cell to be solid.
    #[inline(always)]
    pub fn at(&self, column: usize, probe: Probe, packing: &Packing<L::Word>) -> L {
        let cells = self.by_rise[self.layout.place(0, column).wrapping_add_signed(probe.right)];
        if probe.rise >= 0 {
            // A wall goes on above the word, and a stack does not.
            let is_wall = column.wrapping_add_signed(probe.right) >= self.layout.width;
            if is_wall { cells } else { packing.down(cells, probe.rise as u32) }
        } else {
            // The empty cells are what is raised, so that the rows from under the floor are solid.
            !packing.up(!cells, -probe.rise as u32)
        }
    }
}
