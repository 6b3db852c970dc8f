//! Counting sequences of placements, which checks the generator and measures its speed.
//!
//! The count goes depth first, but a whole flood's boards at a time. A placement that only some of
//! them have would leave lanes idle in all that follows it. So each depth gathers the boards that
//! are made for it until its lanes are full, and the last few of each depth are counted at the end.

use fangkuai_engine::{Board, Mechanics, Piece, Rules, Spin, Turn};

use super::field::{Boards, Field, WIDEST};
use super::flood::{Flood, SETS};
use super::plan::{Plan, all_fit_32_rows};
use crate::lanes::dispatch::with_best;
use crate::lanes::{LANES, Lanes, Task, Word, set_bits};

const EVERY_LANE: u32 = (1 << LANES) - 1;

/// How many ways there are to place these pieces in order, on one thread and with no table of
/// positions. Placements differ by their cells, and are reached by shifts, falls and quarter
/// turns. Rows clear, there is no hold, and a piece that is blocked as it spawns has none.
///
/// ```
/// use fangkuai_engine::{Board, RuleSet};
///
/// let rules = RuleSet::built_in("modern").unwrap().rules().clone();
/// let queue = ['I', 'O', 'L'].map(|letter| rules.spawn(letter, 0).unwrap());
/// assert_eq!(fangkuai_bot::perft(&rules, &Board::new(&rules), &queue), 5266);
/// ```
pub fn perft(rules: &Rules, board: &Board, queue: &[Piece]) -> u64 {
    let mut mechanics = rules.mechanics();
    mechanics.blocks_out = true;
    let quarter_turns = [Turn::Forward, Turn::Back];
    let plans: Vec<Plan> = queue
        .iter()
        .map(|&piece| Plan::new(rules, &mechanics, piece, &quarter_turns, false))
        .collect();
    // The last piece is only counted, and so adds nothing to any stack.
    let mut highest_stack = board.height();
    for piece in queue.iter().rev().skip(1) {
        highest_stack += i32::from(piece.shape().height().max(piece.shape().width()));
    }
    let task = Perft { plans: &plans, width: rules.width(), mechanics: &mechanics, board };
    with_best(all_fit_32_rows(&plans, highest_stack), task)
}

struct Perft<'a> {
    plans: &'a [Plan],
    width: u8,
    mechanics: &'a Mechanics,
    board: &'a Board,
}

impl Task for Perft<'_> {
    type Output = u64;

    fn run<L: Lanes>(self) -> u64 {
        let field = Field::<L>::new(self.width, self.mechanics);
        let mut plies: Vec<_> = self.plans.iter().map(|plan| Ply::new(plan, &field)).collect();
        let Some(first) = plies.first_mut() else { return 1 };
        first.odd_boards = field.boards(self.board);
        first.odd_lanes = 1;
        let mut total = 0;
        for depth in 0..plies.len() {
            let (ply, later) = plies[depth..].split_first_mut().expect("it is one of the plies");
            total += ply.count_the_rest(later, &field);
        }
        total
    }
}

/// What one piece of the queue works with.
struct Ply<'a, L: Lanes> {
    plan: &'a Plan,
    flood: Box<Flood<L>>,
    /// The boards to place the piece on. The first `full_sets` wait for the others to fill.
    sets: [Boards<L>; SETS],
    full_sets: usize,
    /// Boards that came a few at a time, of which the first `odd_lanes` wait for a whole set.
    odd_boards: Boards<L>,
    odd_lanes: usize,
}

impl<'a, L: Lanes> Ply<'a, L> {
    fn new(plan: &'a Plan, field: &Field<L>) -> Self {
        let empty = [L::NONE; WIDEST];
        let flood = Flood::new(field);
        Self { plan, flood, sets: [empty; SETS], full_sets: 0, odd_boards: empty, odd_lanes: 0 }
    }

    /// Keeps these lanes of the boards that have just been made in the first free set. Gives the
    /// sequences that it could count from there, which are none until every set is full.
    #[inline(always)]
    fn keep(&mut self, lanes: u32, later: &mut [Self], field: &Field<L>) -> u64 {
        if lanes != EVERY_LANE && !self.set_aside(lanes, field) {
            return 0;
        }
        self.full_sets += 1;
        if self.full_sets < SETS {
            return 0;
        }
        self.full_sets = 0;
        self.count(&[EVERY_LANE; SETS], later, field)
    }

    /// Moves these lanes of the first free set to the odd boards. If that makes a whole set of
    /// them, they take its place, and it says so.
    #[inline(always)]
    fn set_aside(&mut self, lanes: u32, field: &Field<L>) -> bool {
        let first = self.odd_lanes;
        let total = first + lanes.count_ones() as usize;
        self.odd_lanes = total % LANES;
        let made = &mut self.sets[self.full_sets][..field.width];
        for (made, odd) in made.iter_mut().zip(&mut self.odd_boards) {
            let mut both = [*odd, L::NONE];
            for (place, lane) in (first..).zip(set_bits(lanes)) {
                both[place / LANES % 2].words_mut()[place % LANES] = made.words()[lane];
            }
            *made = both[0];
            *odd = both[total / LANES];
        }
        total >= LANES
    }

    /// Counts the sequences from the boards that are still waiting.
    fn count_the_rest(&mut self, later: &mut [Self], field: &Field<L>) -> u64 {
        let mut live = vec![EVERY_LANE; self.full_sets];
        self.sets[self.full_sets] = self.odd_boards;
        live.push((1 << self.odd_lanes) - 1);
        self.count(&live, later, field)
    }

    /// Counts the sequences from the `live` lanes of each set, apart from those that pass through a
    /// board which is left waiting.
    fn count(&mut self, live: &[u32], later: &mut [Self], field: &Field<L>) -> u64 {
        self.flood.run(self.plan, field, &self.sets[..live.len()], false);
        L::compiled(
            #[inline(always)]
            || {
                let mut total = 0;
                for (set, &live) in live.iter().enumerate() {
                    total += match later.split_first_mut() {
                        Some((next, later)) => self.follow_landings(set, live, next, later, field),
                        None => self.count_landings(set, live),
                    };
                }
                total
            },
        )
    }

    /// Counts the last piece's placements, which need not be made.
    #[inline(always)]
    fn count_landings(&self, set: usize, live: u32) -> u64 {
        let mut counts = L::NONE;
        for slot in 0..self.plan.slots.len() {
            counts = counts + self.flood.landings(set, Spin::None, slot).count();
        }
        set_bits(live).map(|lane| counts.words()[lane].number() as u64).sum()
    }

    /// Makes each placement, and counts the sequences of the `next` and `later` pieces from there.
    #[inline(always)]
    fn follow_landings(
        &self,
        set: usize,
        live: u32,
        next: &mut Self,
        later: &mut [Self],
        field: &Field<L>,
    ) -> u64 {
        let mut total = 0;
        for (index, slot) in self.plan.slots.iter().enumerate() {
            let mut rows = self.flood.landings(set, Spin::None, index);
            loop {
                let placed = rows.filled() & live;
                if placed == 0 {
                    break;
                }
                let row = rows.top();
                rows = rows ^ row;
                field.lock(&self.sets[set], slot, row, &mut next.sets[next.full_sets]);
                total += next.keep(placed, later, field);
            }
        }
        total
    }
}
