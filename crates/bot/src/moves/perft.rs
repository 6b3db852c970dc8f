//! Counting sequences of placements, which checks the generator and measures its speed.
//!
//! The count goes depth first, but sixteen boards at a time. A placement that only some of them
//! have would leave lanes idle in all that follows it. So the boards that it makes are set aside
//! until there are sixteen, and the last few of each depth are counted at the end.

use fangkuai_engine::{Board, Mechanics, Piece, Rules, Spin, Turn};

use super::field::{Boards, Field, WIDEST};
use super::flood::Flood;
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
        let mut plies: Vec<Ply<'_, L>> = self.plans.iter().map(Ply::new).collect();
        let mut total = count_sequences(&mut plies, &field, &field.boards(self.board), 1);
        for depth in 1..plies.len() {
            let (earlier, later) = plies.split_at_mut(depth);
            let ply = &earlier[depth - 1];
            total += count_sequences(later, &field, &ply.waiting, (1 << ply.waiting_lanes) - 1);
        }
        total
    }
}

/// Counts the sequences from the boards in the `live` lanes, apart from those that pass through a
/// board which is left waiting.
fn count_sequences<L: Lanes>(
    plies: &mut [Ply<'_, L>],
    field: &Field<L>,
    boards: &Boards<L>,
    live: u32,
) -> u64 {
    let [ply, later @ ..] = plies else { return live.count_ones().into() };
    L::compiled(
        #[inline(always)]
        || {
            // The flood is nearly all of the work, and a copy that knows the piece hovers is faster.
            ply.flood.run_inline(ply.plan, field, boards, false);
            if later.is_empty() {
                ply.count_landings(live)
            } else {
                ply.follow_landings(later, field, boards, live)
            }
        },
    )
}

/// What one piece of the queue works with.
struct Ply<'a, L: Lanes> {
    plan: &'a Plan,
    flood: Box<Flood<L>>,
    /// The boards after the piece's latest placement.
    after: Boards<L>,
    /// Boards that this piece has made, which wait for enough others to fill the lanes.
    waiting: Boards<L>,
    waiting_lanes: usize,
}

impl<'a, L: Lanes> Ply<'a, L> {
    fn new(plan: &'a Plan) -> Self {
        let empty = [L::NONE; WIDEST];
        Self { plan, flood: Flood::new(), after: empty, waiting: empty, waiting_lanes: 0 }
    }

    /// Counts the last piece's placements, which need not be made.
    #[inline(always)]
    fn count_landings(&self, live: u32) -> u64 {
        let mut counts = L::NONE;
        for (index, _) in self.plan.distinct_slots() {
            counts = counts + self.flood.landings(Spin::None, index).count();
        }
        set_bits(live).map(|lane| counts.words()[lane].number() as u64).sum()
    }

    /// Makes each placement, and counts the sequences of the `later` pieces from there.
    #[inline(always)]
    fn follow_landings(
        &mut self,
        later: &mut [Ply<'_, L>],
        field: &Field<L>,
        boards: &Boards<L>,
        live: u32,
    ) -> u64 {
        let mut total = 0;
        for (index, slot) in self.plan.distinct_slots() {
            let mut rows = self.flood.landings(Spin::None, index);
            loop {
                let placed = rows.filled() & live;
                if placed == 0 {
                    break;
                }
                let row = rows.top();
                field.lock(boards, slot, row, &mut self.after);
                rows = rows ^ row;
                if placed == EVERY_LANE {
                    total += count_sequences(later, field, &self.after, EVERY_LANE);
                } else {
                    total += self.set_aside(placed, later, field);
                }
            }
        }
        total
    }

    /// Adds these lanes of `after` to the waiting boards, and counts on from those whenever they
    /// fill the lanes.
    #[inline(always)]
    fn set_aside(&mut self, lanes: u32, later: &mut [Ply<'_, L>], field: &Field<L>) -> u64 {
        let mut total = 0;
        for lane in set_bits(lanes) {
            for (to, from) in self.waiting[..field.width].iter_mut().zip(&self.after) {
                to.words_mut()[self.waiting_lanes % LANES] = from.words()[lane];
            }
            self.waiting_lanes = (self.waiting_lanes + 1) % LANES;
            if self.waiting_lanes == 0 {
                total += count_sequences(later, field, &self.waiting, EVERY_LANE);
            }
        }
        total
    }
}
