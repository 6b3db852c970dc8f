//! Every position that a piece can move to.
//!
//! A plain search would visit the positions one at a time. Here each state has, for each column, a
//! word with a bit for each row that the piece has reached there, and all those positions move
//! together. A shift is an OR into the next column's word, a fall is one addition, and a kick is a
//! shift of the word, masked by where the piece fits. The steps are:
//!
//! 1. Work out the rows in which the piece fits.
//! 2. Mark the spawn. Over a low stack, drop the piece from the sky in every state and column too,
//!    which is all that turning and shifting up there could find.
//! 3. Spread each state by shifts and falls. Then try each state's turns, and spread whatever they
//!    reach, until no turn reaches anything new.
//!
//! Turns cost the most. So none is tried twice from one position, or into a state that has nothing
//! left to find, which is every state where the stack covers no room for the piece.

use super::field::Field;
use super::packing::Packing;
use super::plan::Plan;
use super::solid::Solid;
use super::table::{Layout, STRIP, Strip, Table};
use super::turns::{Kick, StateTurn};
use crate::lanes::{Lanes, Word};

/// What holds for the whole of one flood.
pub struct Conditions<'a, L: Lanes> {
    pub plan: &'a Plan,
    pub field: &'a Field<L>,
    pub solid: &'a Solid<L>,
    pub packing: &'a Packing<L::Word>,
    /// Whether the piece falls to the stack after every move.
    pub falls_at_once: bool,
    /// Whether every stack is out of the piece's reach while it is in the sky.
    pub has_sky: bool,
    /// Whether it matters that a kick may lift the piece out of the word, into free air.
    pub kicks_may_leave: bool,
}

/// Each table has a bit for each row that the piece's lowest cell may be in.
pub struct Reach<L> {
    pub layout: Layout,
    pub fits: Table<L>,
    pub reached: Table<L>,
    /// The positions that the turns have been tried from.
    tried: Table<L>,
    /// The positions that a turn has reached, by [`Kick::spins_fully`].
    pub turned: [Table<L>; 2],
    /// The row that the piece starts in, in the state and column of its spawn.
    pub start: L,
}

impl<L: Lanes> Reach<L> {
    pub fn new(layout: Layout) -> Self {
        let table = || Table::new(layout, L::NONE);
        Self {
            layout,
            fits: table(),
            reached: table(),
            tried: table(),
            turned: [table(), table()],
            start: L::NONE,
        }
    }

    /// Works out where the piece fits, and forgets the last flood.
    #[inline(always)]
    pub fn begin(&mut self, conditions: &Conditions<'_, L>) {
        for (index, state) in conditions.plan.states.iter().enumerate() {
            let mut sky = L::NONE;
            if conditions.has_sky {
                let y = conditions.plan.sky_rows[index].min(conditions.packing.rows() - 1);
                sky = L::all(conditions.packing.in_each_board(L::Word::row(y)));
            }
            for column in self.layout.strips() {
                let place = self.layout.place(index, column);
                let fits = conditions.solid.fits(state, column);
                *self.fits.strip_mut(place) = fits;
                for (reached, fits) in self.reached.strip_mut(place).iter_mut().zip(fits) {
                    *reached = sky.fall_through(fits);
                }
                *self.tried.strip_mut(place) = [L::NONE; STRIP];
                *self.turned[0].strip_mut(place) = [L::NONE; STRIP];
                if conditions.plan.spins {
                    *self.turned[1].strip_mut(place) = [L::NONE; STRIP];
                }
            }
        }
        self.start = L::NONE;
        if !conditions.has_sky {
            self.mark_spawn(conditions.plan, conditions.field);
        }
    }

    #[inline(always)]
    fn mark_spawn(&mut self, plan: &Plan, field: &Field<L>) {
        // A column left of the field wraps round to a huge one, so both walls are found here.
        let column = plan.spawn.x as usize;
        if column >= plan.states[plan.piece.state()].columns {
            return;
        }
        let place = self.layout.place(plan.piece.state(), column);
        let fits = self.fits[place];
        let mut spawn = L::all(L::Word::row(plan.spawn.y));
        if field.spawn_rises {
            spawn = (fits & L::all(L::Word::from_row(plan.spawn.y))).bottom();
        }
        let spawned = if field.blocks_out { spawn & fits } else { spawn };
        let fallen = spawned.down(1) & fits;
        // A piece that steps down as it spawns is in its spawn row only if it could not.
        let stayed = if field.steps_down { spawned & !fallen.up(1) } else { spawned };
        self.start = fallen | stayed;
        self.reached[place] = self.start | self.start.fall_through(fits);
    }

    /// Goes round the states until none has positions that its turns have not been tried from.
    /// `spinning_states` has a bit for each state in which a turn could be a spin.
    #[inline(always)]
    pub fn explore(&mut self, conditions: &Conditions<'_, L>, spinning_states: u32) {
        let states = conditions.plan.states.len();
        // These have a bit for each state.
        let mut wanted = spinning_states;
        let mut pending = (1u32 << states) - 1;
        for state in 0..states {
            self.spread(conditions, state);
            wanted |= u32::from(self.has_unreached(conditions, state)) << state;
        }
        let mut state = 0;
        while pending != 0 && wanted != 0 {
            let bit = 1 << state;
            if pending & bit != 0 {
                pending &= !bit;
                if self.take_arrivals(conditions, state) {
                    self.spread(conditions, state);
                    if !self.has_unreached(conditions, state) {
                        wanted &= !bit | spinning_states;
                    }
                }
                pending |= self.try_turns(conditions, state, wanted);
            }
            state = if state + 1 == states { 0 } else { state + 1 };
        }
    }

    /// Those of some reached rows that a shift or a turn can start from, where the piece `fits`.
    #[inline(always)]
    pub fn movable(conditions: &Conditions<'_, L>, reached: L, fits: L) -> L {
        if conditions.falls_at_once { reached & !fits.up(1) } else { reached }
    }

    /// Follows shifts and falls within one state, by sweeping to the right and back again until
    /// no way to the right is left.
    #[inline(always)]
    fn spread(&mut self, conditions: &Conditions<'_, L>, state: usize) {
        let first = self.layout.place(state, 0);
        let columns = conditions.plan.states[state].columns;
        let fits = self.fits.columns(first, columns);
        let reached = self.reached.columns_mut(first, columns);
        let shifts_left = L::mask(conditions.plan.shifts_left);
        let shifts_right = L::mask(conditions.plan.shifts_right);
        loop {
            let mut from_left = L::NONE;
            for (reached, &fits) in reached.iter_mut().zip(fits) {
                *reached = *reached | from_left.fall_through(fits & shifts_right);
                from_left = Self::movable(conditions, *reached, fits);
            }
            let mut from_right = L::NONE;
            let mut unreached_on_the_right = L::NONE;
            let mut ways_right = L::NONE;
            for (reached, &fits) in reached.iter_mut().zip(fits).rev() {
                *reached = *reached | from_right.fall_through(fits & shifts_left);
                from_right = Self::movable(conditions, *reached, fits);
                ways_right = ways_right | (from_right & unreached_on_the_right);
                unreached_on_the_right = fits & !*reached;
            }
            if !(ways_right & shifts_right).any() {
                break;
            }
        }
    }

    /// Whether the piece fits anywhere in a state that it has not got to. The sky does not count,
    /// as it leads nowhere new.
    #[inline(always)]
    fn has_unreached(&self, conditions: &Conditions<'_, L>, state: usize) -> bool {
        let mut unreached = L::NONE;
        for column in self.layout.strips() {
            let place = self.layout.place(state, column);
            for (&fits, &reached) in self.fits.strip(place).iter().zip(self.reached.strip(place)) {
                unreached = unreached | (fits & !reached);
            }
        }
        if conditions.has_sky {
            let under_the_sky = !L::Word::from_row(conditions.plan.sky_floor);
            unreached = unreached & L::all(conditions.packing.in_each_board(under_the_sky));
        }
        unreached.any()
    }

    /// Counts what turns have brought into a state as reached, and says whether any of it is new.
    #[inline(always)]
    fn take_arrivals(&mut self, conditions: &Conditions<'_, L>, state: usize) -> bool {
        let mut gained = L::NONE;
        for column in self.layout.strips() {
            let place = self.layout.place(state, column);
            let fits = self.fits.strip(place);
            let by_any_kick = self.turned[0].strip(place);
            let by_full_kick = self.turned[usize::from(conditions.plan.spins)].strip(place);
            let reached = self.reached.strip_mut(place);
            for x in 0..STRIP {
                let new = (by_any_kick[x] | by_full_kick[x]) & !reached[x];
                reached[x] = reached[x] | new.fall_through(fits[x]);
                gained = gained | new;
            }
        }
        gained.any()
    }

    /// Tries a state's turns into the `wanted` states, from the positions that are new. Gives a bit
    /// for each state that it has turned to.
    #[inline(always)]
    fn try_turns(&mut self, conditions: &Conditions<'_, L>, state: usize, wanted: u32) -> u32 {
        let mut turned_to = 0;
        for column in self.layout.strips() {
            let place = self.layout.place(state, column);
            let fits = self.fits.strip(place);
            let reached = self.reached.strip(place);
            let tried = self.tried.strip_mut(place);
            let mut untried = [L::NONE; STRIP];
            for x in 0..STRIP {
                untried[x] = Self::movable(conditions, reached[x], fits[x]) & !tried[x];
                tried[x] = tried[x] | untried[x];
            }
            if !any_in(&untried) {
                continue;
            }
            for turn in &conditions.plan.states[state].turns {
                if wanted >> turn.to & 1 == 1 {
                    self.turn(conditions, turn, column, untried);
                    turned_to |= 1 << turn.to;
                }
            }
        }
        turned_to
    }

    /// Turns the piece from some rows of the strip that begins with `column`. Each kick is tried
    /// from all the rows that the ones before it refused.
    #[inline(always)]
    fn turn(
        &mut self,
        conditions: &Conditions<'_, L>,
        turn: &StateTurn,
        column: usize,
        from: Strip<L>,
    ) {
        let mut trying = from;
        if !turn.guards.is_empty() {
            for (column, rows) in (column..).zip(&mut trying) {
                *rows = allowed_by_guards(conditions, turn, column, *rows);
            }
        }
        for kick in &turn.kicks {
            let place = self.layout.place(turn.to, column).wrapping_add_signed(kick.right);
            let fits = self.fits.strip(place);
            let is_full = conditions.plan.spins && kick.spins_fully;
            let arrivals = self.turned[usize::from(is_full)].strip_mut(place);
            let distance = kick.rise.unsigned_abs();
            if kick.rise > 0 {
                let can_rise = conditions.packing.can_rise(distance);
                for x in 0..STRIP {
                    let kicked = trying[x] & can_rise & fits[x].down(distance);
                    trying[x] = trying[x] ^ kicked;
                    arrivals[x] = arrivals[x] | kicked.up(distance);
                }
                if conditions.kicks_may_leave {
                    drop_those_that_leave(conditions, turn, kick, column, &mut trying);
                }
            } else {
                let can_sink = conditions.packing.can_sink(distance);
                for x in 0..STRIP {
                    let kicked = trying[x] & can_sink & fits[x].up(distance);
                    trying[x] = trying[x] ^ kicked;
                    arrivals[x] = arrivals[x] | kicked.down(distance);
                }
            }
            if !any_in(&trying) {
                break;
            }
        }
    }
}

#[inline(always)]
fn any_in<L: Lanes>(strip: &Strip<L>) -> bool {
    let mut all = L::NONE;
    for &rows in strip {
        all = all | rows;
    }
    all.any()
}

/// A kick into the open sky fits, even where the word has no row for it. So no later kick is tried
/// from there, unless this one leads into a wall.
#[inline(always)]
fn drop_those_that_leave<L: Lanes>(
    conditions: &Conditions<'_, L>,
    turn: &StateTurn,
    kick: &Kick,
    column: usize,
    trying: &mut Strip<L>,
) {
    for (column, rows) in (column..).zip(trying) {
        if column.wrapping_add_signed(kick.right) < conditions.plan.states[turn.to].columns {
            *rows = *rows & conditions.packing.can_rise(kick.rise as u32);
        }
    }
}

/// Those of `rows` from which no guard refuses the turn.
#[inline(always)]
fn allowed_by_guards<L: Lanes>(
    conditions: &Conditions<'_, L>,
    turn: &StateTurn,
    column: usize,
    rows: L,
) -> L {
    let mut allowed = rows;
    let mut undecided = rows;
    for guard in &turn.guards {
        let decided = undecided & conditions.solid.at(column, guard.probe, conditions.packing);
        undecided = undecided ^ decided;
        if guard.refuses {
            allowed = allowed ^ decided;
        }
    }
    allowed
}
