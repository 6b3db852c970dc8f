//! Every place where a piece can lock, on up to 32 boards at once.
//!
//! The flood lays out the [`Solid`] cells, finds all that the piece can [`Reach`], and keeps the
//! positions that rest on something, sorted by their [`Spins`].

use fangkuai_engine::Spin;

use super::field::{Boards, Field};
use super::packing::{HALF_ROWS, Packing, pair, unpair};
use super::plan::{Plan, SPINS};
use super::reach::{Conditions, Reach};
use super::solid::Solid;
use super::spins::Spins;
use super::table::{Layout, MOST_STATES};
use crate::lanes::{Lanes, Word};

/// How many sets of [`Boards`] one flood takes.
pub const SETS: usize = 2;

/// By [`Spin`] and then by slot, the rows in which a piece can lock.
type Landings<L> = [Box<[L]>; SPINS.len()];

/// The flood's working memory for one field, and its answer. It is large, so one is kept for many
/// floods.
pub struct Flood<L: Lanes> {
    /// The packings of one board to a word, and of two.
    packings: [Packing<L::Word>; 2],
    solid: Solid<L>,
    reach: Reach<L>,
    spins: Spins<L>,
    /// Whether the last flood had both its sets of boards in the same words.
    was_paired: bool,
    /// The answer for each set. That of a pair is all in the first.
    landings: [Landings<L>; SETS],
}

impl<L: Lanes> Flood<L> {
    pub fn new(field: &Field<L>) -> Box<Self> {
        let layout = Layout::new(field.width);
        let no_landings = || SPINS.map(|_| vec![L::NONE; MOST_STATES * field.width].into());
        Box::new(Self {
            packings: [false, true].map(Packing::new),
            solid: Solid::new(layout),
            reach: Reach::new(layout),
            spins: Spins::new(layout),
            was_paired: false,
            landings: [no_landings(), no_landings()],
        })
    }

    /// The rows in which the last flood's piece can lock on one set of boards, for one of its plan's
    /// possible spins and one of its slots.
    #[inline(always)]
    pub fn landings(&self, set: usize, spin: Spin, slot: usize) -> L {
        if self.was_paired {
            unpair(self.landings[0][spin as usize][slot], set)
        } else {
            self.landings[set][spin as usize][slot]
        }
    }

    /// Floods one set of boards, or two. With `falls_at_once`, the piece falls to the stack after
    /// every move.
    ///
    /// The flood is long, and slow to compile, so its callers share this copy of it.
    #[inline(never)]
    pub fn run(&mut self, plan: &Plan, field: &Field<L>, sets: &[Boards<L>], falls_at_once: bool) {
        L::compiled(
            #[inline(always)]
            || {
                let height = tallest_stack(field, sets);
                let has_sky = !falls_at_once && plan.has_sky_over(height);
                let has_two_halves = sets.len() == SETS && L::Word::ROWS == 2 * HALF_ROWS;
                self.was_paired = has_sky && has_two_halves && plan.fits_a_half(height);
                let kicks_may_leave = if self.was_paired {
                    plan.kicks_may_leave_a_half(height)
                } else {
                    field.is_open
                };

                for set in 0..if self.was_paired { 1 } else { sets.len() } {
                    self.load(field, sets, set);
                    let packing = &self.packings[usize::from(self.was_paired)];
                    self.solid.prepare(plan, packing);
                    let solid = &self.solid;
                    let conditions = Conditions {
                        plan,
                        field,
                        solid,
                        packing,
                        falls_at_once,
                        has_sky,
                        kicks_may_leave,
                    };
                    self.reach.begin(&conditions);
                    let spinning_states =
                        if plan.can_spin() { self.spins.find(&conditions, &self.reach) } else { 0 };
                    self.reach.explore(&conditions, spinning_states);
                    land(&conditions, &self.reach, &self.spins, &mut self.landings[set]);
                }
            },
        );
    }

    /// Takes in the columns of one set of boards, or of the pair.
    #[inline(always)]
    fn load(&mut self, field: &Field<L>, sets: &[Boards<L>], set: usize) {
        let columns = self.solid.columns_mut();
        if self.was_paired {
            for ((column, &first), &second) in columns.iter_mut().zip(&sets[0]).zip(&sets[1]) {
                *column = pair(first, second);
            }
        } else {
            for (column, &cells) in columns.iter_mut().zip(&sets[set]) {
                *column = cells | L::all(field.ceiling);
            }
        }
    }
}

/// The height of the tallest stack on any of the boards.
#[inline(always)]
fn tallest_stack<L: Lanes>(field: &Field<L>, sets: &[Boards<L>]) -> i32 {
    let mut filled = L::NONE;
    for boards in sets {
        for &column in &boards[..field.width] {
            filled = filled | column;
        }
    }
    let rows = filled.words().iter().fold(L::Word::NONE, |rows, &lane| rows | lane);
    (L::Word::ROWS - rows.into().trailing_zeros() as i32).max(0)
}

/// Files the positions that the piece has reached, and cannot fall from, under their slots.
#[inline(always)]
fn land<L: Lanes>(
    conditions: &Conditions<'_, L>,
    reach: &Reach<L>,
    spins: &Spins<L>,
    landings: &mut Landings<L>,
) {
    for (index, state) in conditions.plan.states.iter().enumerate() {
        let first = reach.layout.place(index, 0);
        let fits = reach.fits.columns(first, state.columns);
        let reached = reach.reached.columns(first, state.columns);
        // The first state with these cells replaces what the last flood left, and its twins add to it.
        let kept = L::mask(state.is_twin);
        for (column, (&fits, &reached)) in fits.iter().zip(reached).enumerate() {
            let slot = state.first_slot + column;
            let landed = reached & fits & !conditions.packing.up(fits, 1);
            if conditions.plan.can_spin() {
                let by_spin = spins.by_spin(conditions, reach, index, column, landed);
                for (landings, rows) in landings.iter_mut().zip(by_spin) {
                    landings[slot] = (landings[slot] & kept) | rows;
                }
            } else {
                let landings = &mut landings[Spin::None as usize];
                landings[slot] = (landings[slot] & kept) | landed;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fangkuai_engine::{Board, Cell, RuleSet, Rules, Turn};

    use super::*;
    use crate::lanes::dispatch::with_each;
    use crate::lanes::{LANES, Task};
    use crate::moves::field::columns_of;

    /// Floods 32 boards together and each alone, which `tests/bot/moves.rs` checks against a plain
    /// search. It gives whether they were paired.
    #[derive(Clone, Copy)]
    struct Compare<'a> {
        rules: &'a Rules,
        plan: &'a Plan,
        boards: &'a [Board],
    }

    impl Task for Compare<'_> {
        type Output = bool;

        fn run<L: Lanes>(self) -> bool {
            let Self { rules, plan, boards } = self;
            let field = Field::<L>::new(rules.width(), &rules.mechanics());
            let mut sets = [field.boards(&Board::new(rules)); SETS];
            for (index, board) in boards.iter().enumerate() {
                for (x, column) in columns_of(board, field.width).into_iter().enumerate() {
                    sets[index / LANES][x].words_mut()[index % LANES] = column;
                }
            }
            let mut together = Flood::new(&field);
            together.run(plan, &field, &sets, false);
            let mut alone = Flood::new(&field);
            for (index, board) in boards.iter().enumerate() {
                alone.run(plan, &field, &[field.boards(board)], false);
                for &spin in plan.possible_spins() {
                    for slot in 0..plan.slots.len() {
                        let found = together.landings(index / LANES, spin, slot);
                        let wanted = alone.landings(0, spin, slot);
                        let is_same = found.words()[index % LANES] == wanted.words()[0];
                        assert!(is_same, "{:?} {spin:?} {:#?}", plan.piece, board.to_rows());
                    }
                }
            }
            together.was_paired
        }
    }

    fn random_board(rules: &Rules, height: i32, dice: &mut u64) -> Board {
        let mut board = Board::new(rules);
        for y in 0..height {
            for x in 0..rules.width().into() {
                *dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                if (*dice >> 33) % 100 < 30 {
                    board.set(Cell { x, y }, Some('G'));
                }
            }
        }
        board
    }

    #[test]
    fn boards_that_share_a_word_have_the_placements_that_they_have_alone() {
        let mut dice = 1;
        let mut paired = 0;
        for name in ["versus", "league", "pentomino", "master", "retro"] {
            let rule_set = RuleSet::built_in(name).unwrap();
            let rules = rule_set.rules();
            for piece in rules.spawns() {
                let plan = &Plan::new(rules, &rules.mechanics(), piece, &Turn::ALL, true);
                for height in [2, 6, 9, 10, 11, 12, 13, 14, 15, 16] {
                    let boards =
                        [(); SETS * LANES].map(|()| random_board(rules, height, &mut dice));
                    let were_paired = with_each(Compare { rules, plan, boards: &boards });
                    paired += usize::from(were_paired.contains(&true));
                }
            }
        }
        assert!(paired >= 100, "{paired}");
    }
}
