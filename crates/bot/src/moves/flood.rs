//! Every place where a piece can lock, on sixteen boards at once.
//!
//! A plain search would visit the piece's positions one at a time. The flood keeps, for each slot,
//! a word with a bit for each row that the piece has reached there, and moves all those positions
//! together. A shift is an OR into the next slot's word, a fall is one addition, and a kick is a
//! shift of the word, masked by where the piece fits. The steps are:
//!
//! 1. Work out the rows in which the piece fits, for every slot.
//! 2. Mark the spawn. Over a low stack, mark every slot's row in the sky too, which is all that
//!    turning and shifting up there could find.
//! 3. Spread each state by shifts and falls. Then try each state's turns, and spread whatever they
//!    reach, until no turn reaches anything new.
//! 4. Keep the positions that rest on something, sorted by the spin that they can lock with.
//!
//! Turns cost the most, so they are tried only where they could lead somewhere that is wanted.

use fangkuai_engine::Spin;

use super::field::{Boards, Field};
use super::plan::{Plan, State};
use super::slot::{Corners, RISES};
use super::turns::{SlotTurn, StateTurn};
use crate::lanes::{Lanes, Word, set_bits};

const MOST_STATES: usize = 8;
/// Eight states in 32 columns make this many slots. So a `u8` is always a valid index, and so is
/// any index `% MOST_SLOTS`, which is written only to spare the check of bounds.
const MOST_SLOTS: usize = 256;

/// For each slot, a bit for each row that the piece's lowest cell may be in.
type BySlot<L> = [L; MOST_SLOTS];

/// The flood's working memory, and its answer. It is large, so one is kept for many floods.
pub struct Flood<L: Lanes> {
    /// The rows that are worth reaching. Over a low stack, those in the sky lead nowhere new.
    useful_rows: L,
    /// For each of a slot's `cell_indices`, the rows from which that cell would be solid.
    solid: [L; MOST_SLOTS],
    fits: BySlot<L>,
    reached: BySlot<L>,
    /// The positions that are worth turning into.
    wanted: BySlot<L>,
    /// The resting positions that have three solid corners.
    cornered: BySlot<L>,
    /// The positions where a turn is a spin: the cornered ones, and any immobile ones that count.
    spinning: BySlot<L>,
    /// The row that the piece starts in, in its spawn slot.
    start: L,
    /// The positions that a turn has reached, by [`Kick::spins_fully`](super::turns::Kick).
    turned: [BySlot<L>; 2],
    /// The answer, by [`Spin`] and then by distinct slot.
    landings: [BySlot<L>; 3],
}

impl<L: Lanes> Flood<L> {
    pub fn new() -> Box<Self> {
        let none = [L::NONE; MOST_SLOTS];
        Box::new(Self {
            useful_rows: L::NONE,
            solid: none,
            fits: none,
            wanted: none,
            reached: none,
            cornered: none,
            spinning: none,
            start: L::NONE,
            turned: [none; 2],
            landings: [none; 3],
        })
    }

    /// The rows in which the last flood's piece can lock, for one of its plan's possible spins
    /// and one of its distinct slots.
    #[inline(always)]
    pub fn landings(&self, spin: Spin, slot: usize) -> L {
        self.landings[spin as usize][slot % MOST_SLOTS]
    }

    /// Floods the boards. With `falls_at_once`, the piece falls to the stack after every move.
    ///
    /// The flood is long, and slow to compile, so its callers share this copy of it.
    #[inline(never)]
    pub fn run(&mut self, plan: &Plan, field: &Field<L>, boards: &Boards<L>, falls_at_once: bool) {
        L::compiled(
            #[inline(always)]
            || self.run_inline(plan, field, boards, falls_at_once),
        );
    }

    /// Floods the boards as [`Flood::run`] does, for a caller that is inside [`Lanes::compiled`]
    /// and gains from a copy of its own.
    #[inline(always)]
    pub fn run_inline(
        &mut self,
        plan: &Plan,
        field: &Field<L>,
        boards: &Boards<L>,
        falls_at_once: bool,
    ) {
        let hovers = L::mask(!falls_at_once);
        self.find_fits(plan, field, boards);
        if plan.spins_if_immobile {
            self.find_immobile(plan);
        }
        self.mark_spawn(plan, field);
        let started_states = if self.mark_sky(plan, field, boards, falls_at_once) {
            (1 << plan.states.len()) - 1
        } else {
            1 << plan.piece.state()
        };
        self.explore(plan, field, boards, started_states, hovers);
        self.land(plan, field, boards, hovers);
    }

    /// Works out where the piece fits and where it is cornered, and forgets the last flood.
    #[inline(always)]
    fn find_fits(&mut self, plan: &Plan, field: &Field<L>, boards: &Boards<L>) {
        let columns = boards[..field.width].iter();
        for (column, by_rise) in columns.zip(self.solid.chunks_exact_mut(RISES)) {
            let mut lowered = *column | L::all(field.ceiling);
            for solid in by_rise.iter_mut().take(plan.top_rise as usize + 1) {
                *solid = lowered;
                lowered = lowered.down(1);
            }
        }
        for (index, slot) in plan.slots.iter().enumerate() {
            let index = index % MOST_SLOTS;
            let mut blocked = L::NONE;
            for four in &slot.cell_indices {
                let [a, b, c, d] = four.map(usize::from);
                blocked = blocked | self.solid[a] | self.solid[b] | self.solid[c] | self.solid[d];
            }
            self.fits[index] = !blocked;
            self.reached[index] = L::NONE;
            if let Some(corners) = &slot.corners {
                let cornered = three_solid(corners, field, boards) & self.resting(index);
                self.set_spinning(index, cornered, cornered);
            }
        }
    }

    /// Adds the positions from which the piece cannot move to those where it spins.
    #[inline(always)]
    fn find_immobile(&mut self, plan: &Plan) {
        for state in &plan.states {
            for slot in state.slots.clone() {
                let slot = slot % MOST_SLOTS;
                let mut immobile = self.resting(slot) & !self.fits[slot].down(1);
                if slot > state.slots.start {
                    immobile = immobile & !self.fits[slot - 1];
                }
                if slot + 1 < state.slots.end {
                    immobile = immobile & !self.fits[slot + 1];
                }
                // The word has no row above its highest, so there the piece only seems to be stuck.
                immobile = immobile.up(1).down(1);
                let cornered = if plan.spins { self.cornered[slot] } else { L::NONE };
                self.set_spinning(slot, cornered, cornered | immobile);
            }
        }
    }

    /// Notes where the piece spins in a slot, and that no turn has reached that slot yet.
    #[inline(always)]
    fn set_spinning(&mut self, slot: usize, cornered: L, spinning: L) {
        self.cornered[slot] = cornered;
        self.spinning[slot] = spinning;
        self.turned[0][slot] = L::NONE;
        self.turned[1][slot] = L::NONE;
    }

    /// The rows of a slot in which the piece fits and cannot fall.
    #[inline(always)]
    fn resting(&self, slot: usize) -> L {
        self.fits[slot] & !self.fits[slot].up(1)
    }

    /// The reached rows of a slot that a shift or a turn can start from. Unless the piece
    /// `hovers`, which is a [mask](Lanes::mask), those are only the ones in which it has landed.
    #[inline(always)]
    fn movable(&self, slot: usize, hovers: L) -> L {
        self.reached[slot] & (hovers | !self.fits[slot].up(1))
    }

    #[inline(always)]
    fn mark_spawn(&mut self, plan: &Plan, field: &Field<L>) {
        let mut spawn = L::all(L::Word::row(plan.spawn_row));
        let fits = self.fits[plan.spawn_slot];
        if field.spawn_rises {
            let free_above = fits & L::all(L::Word::from_row(plan.spawn_row));
            // A number and its negative share only their lowest bit.
            spawn = free_above & (L::NONE - free_above);
        }
        let spawned = if field.blocks_out { spawn & fits } else { spawn };
        let fallen = spawned.down(1) & fits;
        // A piece that steps down as it spawns is in its spawn row only if it could not.
        let stayed = if field.steps_down { spawned & !fallen.up(1) } else { spawned };
        self.start = fallen | stayed;
        self.reached[plan.spawn_slot] = self.start;
    }

    /// Marks each slot's row in the sky if every stack is out of reach from there, and says
    /// whether it did.
    #[inline(always)]
    fn mark_sky(
        &mut self,
        plan: &Plan,
        field: &Field<L>,
        boards: &Boards<L>,
        falls_at_once: bool,
    ) -> bool {
        self.useful_rows = !L::NONE;
        let mut filled_rows = L::NONE;
        for column in &boards[..field.width] {
            filled_rows = filled_rows | *column;
        }
        let within_a_kick = L::all(L::Word::from_row(plan.sky_floor - plan.deepest_kick));
        let Some(sky_rows) = &plan.sky_rows else { return false };
        if falls_at_once || (filled_rows & within_a_kick).any() {
            return false;
        }
        self.useful_rows = L::all(!L::Word::from_row(plan.sky_floor));
        for (state, &y) in plan.states.iter().zip(sky_rows) {
            for slot in state.slots.clone() {
                self.reached[slot] = self.reached[slot] | L::all(L::Word::row(y));
            }
        }
        true
    }

    /// Goes round the states until none has positions that its turns have not been tried from.
    /// `pending_states` has a bit for each state that has such positions.
    #[inline(always)]
    fn explore(
        &mut self,
        plan: &Plan,
        field: &Field<L>,
        boards: &Boards<L>,
        mut pending_states: u32,
        hovers: L,
    ) {
        // For each state, these are the columns that a turn could still add something to.
        let mut wanted_columns = [0; MOST_STATES];
        for (columns, state) in wanted_columns.iter_mut().zip(&plan.states) {
            self.spread(plan, state, hovers);
            *columns = self.mark_wanted(plan, state);
        }
        let mut from = 0;
        while pending_states != 0 {
            if pending_states >> from & 1 == 1 {
                pending_states &= !(1 << from);
                for turn in &plan.states[from].turns {
                    let to = &plan.states[turn.to];
                    let wanted = &mut wanted_columns[turn.to % MOST_STATES];
                    let mut gained = L::NONE;
                    for column in set_bits(self.promising_columns(turn, to, *wanted)) {
                        let slot_turn = &turn.by_column[column];
                        gained =
                            gained | self.turn(slot_turn, plan.can_spin(), field, boards, hovers);
                    }
                    if gained.any() {
                        self.spread(plan, to, hovers);
                        *wanted = self.mark_wanted(plan, to);
                        pending_states |= 1 << turn.to;
                    }
                }
            }
            from = if from + 1 == plan.states.len() { 0 } else { from + 1 };
        }
    }

    /// Follows shifts and falls within one state, by sweeping to the right and back again until a
    /// sweep back finds nothing.
    #[inline(always)]
    fn spread(&mut self, plan: &Plan, state: &State, hovers: L) {
        let shifts_left = L::mask(plan.shifts_left);
        let shifts_right = L::mask(plan.shifts_right);
        loop {
            let mut from_left = L::NONE;
            for slot in state.slots.clone() {
                let slot = slot % MOST_SLOTS;
                let old = self.reached[slot];
                self.reached[slot] = old | (old | from_left).fall_through(self.fits[slot]);
                from_left = self.movable(slot, hovers) & shifts_right;
            }
            let mut from_right = L::NONE;
            let mut gained = L::NONE;
            for slot in state.slots.clone().rev() {
                let slot = slot % MOST_SLOTS;
                let old = self.reached[slot];
                let new = old | from_right.fall_through(self.fits[slot]);
                self.reached[slot] = new;
                gained = gained | (new ^ old);
                from_right = self.movable(slot, hovers) & shifts_left;
            }
            if !gained.any() {
                break;
            }
        }
    }

    /// Notes a state's positions that are worth turning into: those that are not yet reached, and
    /// those where a turn would be a spin. Gives a bit for each column that has any.
    #[inline(always)]
    fn mark_wanted(&mut self, plan: &Plan, state: &State) -> u32 {
        let mut columns = 0;
        for slot in state.slots.clone().rev() {
            let slot = slot % MOST_SLOTS;
            let missing = self.fits[slot] & !self.reached[slot] & self.useful_rows;
            self.wanted[slot] =
                if plan.can_spin() { missing | self.spinning[slot] } else { missing };
            columns = columns << 1 | u32::from(self.wanted[slot].any());
        }
        columns
    }

    /// The columns from which some kick leads to a wanted place, if the kicks before it fail. Most
    /// such places are closed holes, and this rules them out at a fraction of the cost of turning.
    #[inline(always)]
    fn promising_columns(&self, turn: &StateTurn, to: &State, wanted_columns: u32) -> u32 {
        let mut promising = 0;
        for column in set_bits(wanted_columns) {
            let arrivals = &turn.arrivals[column];
            let mut kicked = L::NONE;
            for kick in &arrivals.kicks {
                kicked = kicked | self.reached[usize::from(kick.from)].up(kick.up).down(kick.down);
            }
            let wanted = self.wanted[(to.slots.start + column) % MOST_SLOTS];
            // A branch here would often be mispredicted, so the test is a factor.
            promising |= arrivals.from_columns * u32::from((kicked & wanted).any());
        }
        promising
    }

    /// Applies each kick to all the rows that the ones before it refused. Gives what is new.
    #[inline(always)]
    fn turn(
        &mut self,
        turn: &SlotTurn,
        spins: bool,
        field: &Field<L>,
        boards: &Boards<L>,
        hovers: L,
    ) -> L {
        let movable = self.movable(turn.from.into(), hovers);
        // A kick into the open sky fits, even where the word has no row for it.
        let may_leave_word = field.is_open
            && (movable & L::all(L::Word::from_row(L::Word::ROWS - turn.highest_kick))).any();
        let mut trying = allowed_by_guards(turn, movable, field, boards);
        let mut gained = L::NONE;
        for kick in &turn.kicks {
            let to = usize::from(kick.to);
            let arrived = trying.up(kick.up).down(kick.down) & self.fits[to];
            trying = trying ^ arrived.down(kick.up).up(kick.down);
            if may_leave_word {
                trying = trying.up(kick.up).down(kick.up);
            }
            gained = gained | (arrived & !self.reached[to]);
            self.reached[to] = self.reached[to] | arrived;
            if spins {
                let turned = &mut self.turned[usize::from(kick.spins_fully)][to];
                *turned = *turned | arrived;
            }
        }
        gained
    }

    /// Sorts the resting positions by spin. A position may be had with more than one.
    #[inline(always)]
    fn land(&mut self, plan: &Plan, field: &Field<L>, boards: &Boards<L>, hovers: L) {
        for state in &plan.states {
            for index in state.slots.clone() {
                let index = index % MOST_SLOTS;
                let slot = &plan.slots[index];
                let landed = self.reached[index] & self.resting(index);
                if !plan.can_spin() {
                    self.add_landings(Spin::None, index, slot.twin, landed);
                    continue;
                }
                let unturned = self.entered_without_turning(plan, state, index, hovers);
                let cornered = self.cornered[index];
                let only_immobile = self.spinning[index] & !cornered;
                let front_is_solid = match slot.corners {
                    Some(Corners { front, .. }) => {
                        field.solid(boards, front[0]) & field.solid(boards, front[1])
                    }
                    None => L::NONE,
                };
                let by_other_kick = self.turned[0][index];
                let by_full_kick = self.turned[1][index];

                let plain = landed & (unturned | !self.spinning[index]);
                let mini = (cornered & by_other_kick & !front_is_solid)
                    | (only_immobile & (by_other_kick | by_full_kick));
                let full = cornered & (by_full_kick | by_other_kick & front_is_solid);
                self.add_landings(Spin::None, index, slot.twin, plain);
                self.add_landings(Spin::Mini, index, slot.twin, mini);
                self.add_landings(Spin::Full, index, slot.twin, full);
            }
        }
    }

    /// The rows of a slot that a fall, a shift or the spawn leads to, wherever the piece fits.
    #[inline(always)]
    fn entered_without_turning(&self, plan: &Plan, state: &State, slot: usize, hovers: L) -> L {
        let mut entered = self.reached[slot].down(1);
        if plan.shifts_left && slot + 1 < state.slots.end {
            entered = entered | self.movable(slot + 1, hovers);
        }
        if plan.shifts_right && slot > state.slots.start {
            entered = entered | self.movable(slot - 1, hovers);
        }
        if slot == plan.spawn_slot {
            entered = entered | self.start;
        }
        entered
    }

    /// Files a slot's landings under its twin. The twin itself comes first, and replaces what the
    /// last flood left there.
    #[inline(always)]
    fn add_landings(&mut self, spin: Spin, slot: usize, twin: u8, rows: L) {
        let landings = &mut self.landings[spin as usize][usize::from(twin)];
        *landings = if usize::from(twin) == slot { rows } else { *landings | rows };
    }
}

/// The rows in which at least three of a slot's corners are solid.
#[inline(always)]
fn three_solid<L: Lanes>(corners: &Corners, field: &Field<L>, boards: &Boards<L>) -> L {
    let a = field.solid(boards, corners.front[0]);
    let b = field.solid(boards, corners.front[1]);
    let c = field.solid(boards, corners.back[0]);
    let d = field.solid(boards, corners.back[1]);
    (a & b & (c | d)) | (c & d & (a | b))
}

/// Those of `rows` from which no guard refuses the turn.
#[inline(always)]
fn allowed_by_guards<L: Lanes>(
    turn: &SlotTurn,
    rows: L,
    field: &Field<L>,
    boards: &Boards<L>,
) -> L {
    let mut allowed = rows;
    let mut undecided = rows;
    for guard in &turn.guards {
        let decided = undecided & field.solid(boards, guard.probe);
        undecided = undecided ^ decided;
        if guard.refuses {
            allowed = allowed ^ decided;
        }
    }
    allowed
}
