//! Which of the positions that a piece can rest in are spins.

use super::plan::State;
use super::reach::{Conditions, Reach};
use super::table::{Layout, Table};
use crate::lanes::Lanes;

pub struct Spins<L> {
    /// The resting positions that have three solid corners.
    cornered: Table<L>,
    /// The positions where a turn is a spin: the cornered ones, and any immobile ones that count.
    spinning: Table<L>,
}

impl<L: Lanes> Spins<L> {
    pub fn new(layout: Layout) -> Self {
        Self { cornered: Table::new(layout, L::NONE), spinning: Table::new(layout, L::NONE) }
    }

    /// Works out where a turn would be a spin. Gives a bit for each state that has such a place.
    #[inline(always)]
    pub fn find(&mut self, conditions: &Conditions<'_, L>, reach: &Reach<L>) -> u32 {
        let mut states = 0;
        for (index, state) in conditions.plan.states.iter().enumerate() {
            let mut anywhere = L::NONE;
            for column in 0..state.columns {
                let place = reach.layout.place(index, column);
                let fits = reach.fits[place];
                let resting = fits & !conditions.packing.up(fits, 1);
                let cornered = resting & three_solid_corners(conditions, state, column);
                let mut spinning = cornered;
                if conditions.plan.spins_if_immobile {
                    // The word has no row above its highest, so there the piece only seems stuck.
                    let is_under_a_roof = conditions.packing.down(!fits, 1);
                    let can_shift = reach.fits[place - 1] | reach.fits[place + 1];
                    spinning = spinning | (resting & is_under_a_roof & !can_shift);
                }
                self.cornered[place] = cornered;
                self.spinning[place] = spinning;
                anywhere = anywhere | spinning;
            }
            states |= u32::from(anywhere.any()) << index;
        }
        states
    }

    /// The rows in which the piece has `landed` in a state and column, by the spin that it can lock
    /// with. A row may be had with more than one.
    #[inline(always)]
    pub fn by_spin(
        &self,
        conditions: &Conditions<'_, L>,
        reach: &Reach<L>,
        state: usize,
        column: usize,
        landed: L,
    ) -> [L; 3] {
        let place = reach.layout.place(state, column);
        let cornered = self.cornered[place];
        let only_immobile = self.spinning[place] & !cornered;
        let by_other_kick = reach.turned[0][place];
        let mut by_full_kick = L::NONE;
        let mut front_is_solid = L::NONE;
        if let Some(corners) = &conditions.plan.states[state].corners {
            by_full_kick = reach.turned[1][place];
            front_is_solid = conditions.solid.at(column, corners.front[0], conditions.packing)
                & conditions.solid.at(column, corners.front[1], conditions.packing);
        }
        let unturned = entered_without_turning(conditions, reach, state, column);

        let plain = landed & (unturned | !self.spinning[place]);
        let mini = (cornered & by_other_kick & !front_is_solid)
            | (only_immobile & (by_other_kick | by_full_kick));
        let full = cornered & (by_full_kick | by_other_kick & front_is_solid);
        [plain, mini, full]
    }
}

/// The rows in which at least three of the piece's corners are solid, if it spins by them.
#[inline(always)]
fn three_solid_corners<L: Lanes>(
    conditions: &Conditions<'_, L>,
    state: &State,
    column: usize,
) -> L {
    let Some(corners) = &state.corners else { return L::NONE };
    let a = conditions.solid.at(column, corners.front[0], conditions.packing);
    let b = conditions.solid.at(column, corners.front[1], conditions.packing);
    let c = conditions.solid.at(column, corners.back[0], conditions.packing);
    let d = conditions.solid.at(column, corners.back[1], conditions.packing);
    (a & b & (c | d)) | (c & d & (a | b))
}

/// The rows that a fall, a shift or the spawn leads to, wherever the piece fits.
#[inline(always)]
fn entered_without_turning<L: Lanes>(
    conditions: &Conditions<'_, L>,
    reach: &Reach<L>,
    state: usize,
    column: usize,
) -> L {
    let plan = conditions.plan;
    let place = reach.layout.place(state, column);
    let mut entered = conditions.packing.down(reach.reached[place], 1);
    if plan.shifts_left {
        entered =
            entered | Reach::movable(conditions, reach.reached[place + 1], reach.fits[place + 1]);
    }
    if plan.shifts_right {
        entered =
            entered | Reach::movable(conditions, reach.reached[place - 1], reach.fits[place - 1]);
    }
    if state == plan.piece.state() && column == plan.spawn.x as usize {
        entered = entered | reach.start;
    }
    entered
}
