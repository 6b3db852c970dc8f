//! Counting sequences of placements, which checks the generator and measures its speed.

use fangkuai_engine::{Board, Mechanics, Piece, Rules, Turn};

use super::field::{Boards, Field, WIDEST};
use super::flood::Flood;
use super::is_low;
use super::plan::Plan;
use crate::lanes::{LANES, Lanes, Task, Word, each, with_best};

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
    let plan =
        |&piece: &Piece| Plan::new(rules, &mechanics, piece, &[Turn::Forward, Turn::Back], false);
    let plans: Vec<Plan> = queue.iter().map(plan).collect();
    let tallest = |piece: &Piece| i32::from(piece.shape().height().max(piece.shape().width()));
    let highest = board.height() + queue.iter().rev().skip(1).map(tallest).sum::<i32>();
    with_best(
        is_low(&plans, highest),
        Count { plans: &plans, width: rules.width(), mechanics: &mechanics, board },
    )
}

struct Count<'a> {
    plans: &'a [Plan],
    width: u8,
    mechanics: &'a Mechanics,
    board: &'a Board,
}

/// What one piece of the queue works with.
struct Ply<'a, L: Lanes> {
    plan: &'a Plan,
    flood: Box<Flood<L>>,
    after: Boards<L>,
    /// Boards that this piece has made, which wait for enough others to fill the lanes.
    waiting: Boards<L>,
    count: usize,
}

impl Task for Count<'_> {
    type Output = u64;

    fn run<L: Lanes>(self) -> u64 {
        let (field, empty) = (Field::<L>::new(self.width, self.mechanics), [L::NONE; WIDEST]);
        let ply = |plan| Ply { plan, flood: Flood::new(), after: empty, waiting: empty, count: 0 };
        let mut plies: Vec<Ply<'_, L>> = self.plans.iter().map(ply).collect();
        let mut total = below(&mut plies, &field, &field.boards(self.board), 1);
        for depth in 1..plies.len() {
            let (made, later) = plies.split_at_mut(depth);
            total +=
                below(later, &field, &made[depth - 1].waiting, (1 << made[depth - 1].count) - 1);
        }
        total
    }
}

const EVERY_LANE: u32 = (1 << LANES) - 1;

/// The sequences from the boards in the `live` lanes, apart from those left waiting.
fn below<L: Lanes>(
    plies: &mut [Ply<'_, L>],
    field: &Field<L>,
    boards: &Boards<L>,
    live: u32,
) -> u64 {
    let [ply, later @ ..] = plies else { return live.count_ones().into() };
    L::compiled(
        #[inline(always)]
        || {
            ply.flood.run(ply.plan, field, boards, false);
            if later.is_empty() {
                ply.count_in_bulk(live)
            } else {
                ply.go_on(later, field, boards, live)
            }
        },
    )
}

impl<L: Lanes> Ply<'_, L> {
    #[inline(always)]
    fn count_in_bulk(&self, live: u32) -> u64 {
        let mut counts = L::NONE;
        for (index, _) in self.plan.distinct() {
            counts = counts + self.flood.landings[0][index % 256].count();
        }
        each(live).map(|lane| counts.words()[lane].number() as u64).sum()
    }

    #[inline(always)]
    fn go_on(
        &mut self,
        later: &mut [Ply<'_, L>],
        field: &Field<L>,
        boards: &Boards<L>,
        live: u32,
    ) -> u64 {
        let mut total = 0;
        for (index, slot) in self.plan.distinct() {
            let mut rows = self.flood.landings[0][index];
            while let placed @ 1.. = rows.filled() & live {
                field.lock(boards, slot, rows.top(), &mut self.after);
                rows = rows ^ rows.top();
                if placed == EVERY_LANE {
                    total += below(later, field, &self.after, placed);
                    continue;
                }
                for lane in each(placed) {
                    for (to, from) in self.waiting[..field.width].iter_mut().zip(&self.after) {
                        to.words_mut()[self.count % LANES] = from.words()[lane];
                    }
                    self.count = (self.count + 1) % LANES;
                    if self.count == 0 {
                        total += below(later, field, &self.waiting, EVERY_LANE);
                    }
                }
            }
        }
        total
    }
}
