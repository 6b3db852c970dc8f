//! Every place where a piece can lock, on sixteen boards at once.

use super::field::{Boards, Field};
use super::plan::{Plan, SlotTurn, StateTurn};
use crate::lanes::{Lanes, Word, each};

/// Eight states in 32 columns, so that a `u8` is always a valid index.
type BySlot<L> = [L; 256];

/// Each entry has a bit for each row that the piece's lowest cell may be in.
pub struct Flood<L: Lanes> {
    /// The rows that are worth reaching. Over a low stack, those in the sky lead nowhere new.
    useful: L,
    /// For each column and each of eight rises: the rows from which a cell would be solid there.
    solid: BySlot<L>,
    fits: BySlot<L>,
    reached: BySlot<L>,
    /// Where it is worth turning into.
    wanted: BySlot<L>,
    /// Resting places with three solid corners.
    cornered: BySlot<L>,
    /// Reached by a turn: with any other kick, and with the one that makes a spin full.
    turned: [BySlot<L>; 2],
    /// The answer, by [`Spin`](fangkuai_engine::Spin) and then by distinct slot. A piece that
    /// cannot spin has only the first.
    pub landings: [BySlot<L>; 3],
}

impl<L: Lanes> Flood<L> {
    pub fn new() -> Box<Self> {
        let none = [L::NONE; 256];
        Box::new(Self {
            useful: L::NONE,
            solid: none,
            fits: none,
            wanted: none,
            reached: none,
            cornered: none,
            turned: [none; 2],
            landings: [none; 3],
        })
    }

    /// With `at_once`, the piece falls to the stack after every move.
    #[inline(always)]
    pub fn run(&mut self, plan: &Plan, field: &Field<L>, boards: &Boards<L>, at_once: bool) {
        let still = L::of(-i32::from(!at_once));
        self.fit(plan, field, boards);
        let mut waiting = self.start(plan, field, boards, at_once);
        // For each state, the columns that a turn could still add something to.
        let mut wanted = [0; 8];
        for (state, wanted) in wanted.iter_mut().enumerate().take(plan.states.len()) {
            *wanted = self.spread(plan, state, still);
        }
        let mut state = 0;
        while waiting != 0 {
            if waiting >> state & 1 == 1 {
                waiting &= !(1 << state);
                for turn in &plan.states[state].turns {
                    let mut gained = L::NONE;
                    for column in each(self.promising(
                        turn,
                        plan.states[turn.to].slots.start,
                        wanted[turn.to % 8],
                    )) {
                        gained = gained
                            | self.turn(&turn.slots[column], plan.spins, (field, boards), still);
                    }
                    if gained.any() {
                        wanted[turn.to % 8] = self.spread(plan, turn.to, still);
                        waiting |= 1 << turn.to;
                    }
                }
            }
            state = if state + 1 == plan.states.len() { 0 } else { state + 1 };
        }
        self.land(plan, (field, boards), still);
    }

    #[inline(always)]
    fn fit(&mut self, plan: &Plan, field: &Field<L>, boards: &Boards<L>) {
        for (column, solid) in boards[..field.width].iter().zip(self.solid.chunks_exact_mut(8)) {
            let mut lowered = *column | L::all(field.ceiling);
            for solid in solid.iter_mut().take(plan.tallest as usize + 1) {
                (*solid, lowered) = (lowered, lowered.down(1));
            }
        }
        for (index, slot) in plan.slots.iter().enumerate() {
            let (index, mut blocked) = (index % 256, L::NONE);
            for four in &slot.probes {
                let [a, b, c, d] = four.map(usize::from);
                blocked = blocked | self.solid[a] | self.solid[b] | self.solid[c] | self.solid[d];
            }
            (self.fits[index], self.reached[index]) = (!blocked, L::NONE);
            if let [a, b, c, d] = slot.corners[..] {
                let (a, b) = (field.solid(boards, a), field.solid(boards, b));
                let (c, d) = (field.solid(boards, c), field.solid(boards, d));
                self.cornered[index] = (a & b & (c | d) | c & d & (a | b)) & self.resting(index);
                (self.turned[0][index], self.turned[1][index]) = (L::NONE, L::NONE);
            }
        }
    }

    #[inline(always)]
    fn resting(&self, slot: usize) -> L {
        self.fits[slot] & !self.fits[slot].up(1)
    }

    /// The places that a move can start from.
    #[inline(always)]
    fn standing(&self, slot: usize, still: L) -> L {
        self.reached[slot] & (still | !self.fits[slot].up(1))
    }

    /// Gives a bit for each state that has been reached.
    #[inline(always)]
    fn start(&mut self, plan: &Plan, field: &Field<L>, boards: &Boards<L>, at_once: bool) -> u32 {
        let ((slot, y), mut filled) = (plan.spawn, L::NONE);
        let (spawn, fits) = (L::all(L::Word::row(y)), self.fits[slot]);
        let alive = if field.blocks_out { spawn & fits } else { spawn };
        let lower = alive.down(1) & fits;
        self.reached[slot] = lower | if field.steps_down { alive & !lower.up(1) } else { alive };
        for column in &boards[..field.width] {
            filled = filled | *column;
        }
        self.useful = !L::NONE;
        let is_open =
            !(filled & L::all(L::Word::from_row(plan.sky_floor - plan.deepest_kick))).any();
        let Some(rows) = plan.sky.as_ref().filter(|_| !at_once && is_open) else {
            return 1 << plan.piece.state();
        };
        self.useful = L::all(!L::Word::from_row(plan.sky_floor));
        for (state, &y) in plan.states.iter().zip(rows) {
            for slot in state.slots.clone() {
                self.reached[slot] = self.reached[slot] | L::all(L::Word::row(y));
            }
        }
        (1 << plan.states.len()) - 1
    }

    /// Follows shifts and falls within one state. Gives the columns that turns may still add to.
    #[inline(always)]
    fn spread(&mut self, plan: &Plan, state: usize, still: L) -> u32 {
        let slots = plan.states[state].slots.clone();
        let (left, right) = (L::of(-i32::from(plan.shifts[0])), L::of(-i32::from(plan.shifts[1])));
        loop {
            let (mut beside, mut gained) = (L::NONE, L::NONE);
            for slot in slots.clone().map(|slot| slot % 256) {
                let old = self.reached[slot];
                self.reached[slot] = old | (old | beside).fall_through(self.fits[slot]);
                beside = self.standing(slot, still) & right;
            }
            let mut beside = L::NONE;
            for slot in slots.clone().rev().map(|slot| slot % 256) {
                let (old, fits) = (self.reached[slot], self.fits[slot]);
                let new = old | beside.fall_through(fits);
                (self.reached[slot], gained) = (new, gained | (new ^ old));
                beside = self.standing(slot, still) & left;
            }
            if !gained.any() {
                break;
            }
        }
        let mut wanted = 0;
        for slot in slots.rev().map(|slot| slot % 256) {
            let missing = self.fits[slot] & !self.reached[slot] & self.useful;
            self.wanted[slot] = if plan.spins { missing | self.cornered[slot] } else { missing };
            wanted = wanted << 1 | u32::from(self.wanted[slot].any());
        }
        wanted
    }

    /// The columns from which some kick leads to a wanted place, if the kicks before it fail. Most
    /// such places are closed holes, and this rules them out at a fraction of the cost of turning.
    #[inline(always)]
    fn promising(&self, turn: &StateTurn, first: usize, wanted: u32) -> u32 {
        let mut columns = 0;
        for to in each(wanted) {
            let (arrivals, mut moved) = (&turn.arrivals[to], L::NONE);
            for &(from, kick) in &arrivals.kicks {
                moved = moved | self.reached[usize::from(from)].up(kick.up).down(kick.down);
            }
            columns |=
                arrivals.columns * u32::from((moved & self.wanted[(first + to) % 256]).any());
        }
        columns
    }

    /// Applies each kick to all the rows that the ones before it refused. Gives what is new.
    #[inline(always)]
    fn turn(
        &mut self,
        turn: &SlotTurn,
        spins: bool,
        (field, boards): (&Field<L>, &Boards<L>),
        still: L,
    ) -> L {
        let (mut trying, mut gained) = (self.standing(turn.from.into(), still), L::NONE);
        // A kick into the open sky fits, even where the word has no row for it.
        let may_leave = field.is_open
            && (trying & L::all(L::Word::from_row(L::Word::ROWS - turn.highest))).any();
        let mut undecided = trying;
        for &(probe, refuses) in &turn.guards {
            let met = undecided & field.solid(boards, probe);
            (undecided, trying) = (undecided ^ met, if refuses { trying ^ met } else { trying });
        }
        for kick in &turn.kicks {
            let (to, up, down) = (usize::from(kick.to), kick.up, kick.down);
            let arrived = trying.up(up).down(down) & self.fits[to];
            trying = trying ^ arrived.down(up).up(down);
            if may_leave {
                trying = trying.up(up).down(up);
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

    #[inline(always)]
    fn add(&mut self, spin: usize, (slot, twin): (usize, u8), rows: L) {
        let landings = &mut self.landings[spin][usize::from(twin)];
        *landings = if usize::from(twin) == slot { rows } else { *landings | rows };
    }

    #[inline(always)]
    fn land(&mut self, plan: &Plan, (field, boards): (&Field<L>, &Boards<L>), still: L) {
        for state in &plan.states {
            for index in state.slots.clone().map(|slot| slot % 256) {
                let (slot, landed) =
                    (&plan.slots[index], self.reached[index] & self.resting(index));
                let [a, b, ..] = slot.corners[..] else {
                    self.add(0, (index, slot.twin), landed);
                    continue;
                };
                let mut plain = self.reached[index].down(1);
                for (beside, allowed) in
                    [(index + 1, plan.shifts[0]), (index.wrapping_sub(1), plan.shifts[1])]
                {
                    if allowed && state.slots.contains(&beside) {
                        plain = plain | (self.reached[beside] & (still | !self.fits[beside].up(1)));
                    }
                }
                if index == plan.spawn.0 {
                    plain = plain
                        | L::all(
                            L::Word::row(plan.spawn.1)
                                | L::Word::row(plan.spawn.1 - i32::from(field.steps_down)),
                        );
                }
                let (cornered, front) =
                    (self.cornered[index], field.solid(boards, a) & field.solid(boards, b));
                let (turned, fully) = (self.turned[0][index], self.turned[1][index]);
                self.add(0, (index, slot.twin), landed & (plain | !cornered));
                self.add(1, (index, slot.twin), cornered & turned & !front);
                self.add(2, (index, slot.twin), cornered & (fully | turned & front));
            }
        }
    }
}
