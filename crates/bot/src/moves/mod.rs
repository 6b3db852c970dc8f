//! Move generation: [`plan`] reads the rules, and [`flood`] applies them to boards.

pub mod field;
pub mod flood;
pub mod perft;
pub mod plan;

use fangkuai_engine::{Board, Piece, Rules, Spin, Turn};
use field::Field;
use flood::Flood;
use plan::Plan;

use crate::Placement;
use crate::lanes::{Lanes, Task, Word, with_best};

pub const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// Whether columns of 32 rows hold all that can happen over a stack of this height. Those are
/// twice as fast as the other kind.
pub fn is_low(plans: &[Plan], stack: i32) -> bool {
    plans.iter().all(|plan| {
        let turns = plan.states.iter().flat_map(|state| &state.turns).flat_map(|turn| &turn.slots);
        let rise = turns.map(|turn| turn.highest).max().unwrap_or(0);
        stack.max(plan.spawn.1) + rise.max(plan.tallest as i32) + plan.deepest_kick
            < u32::BITS as i32
    })
}

/// Every placement that a piece can reach from its spawn, tucks and spins included. Each set of
/// cells comes once for each spin that it can be locked with. Gravity is taken to leave time for
/// any moves, unless it is instant at level 1.
///
/// ```
/// use fangkuai_engine::{Board, RuleSet};
///
/// let rules = RuleSet::built_in("modern").unwrap().rules().clone();
/// let piece = rules.spawn('T', 0).unwrap();
/// assert_eq!(fangkuai_bot::placements(&rules, &Board::new(&rules), piece).len(), 34);
/// ```
pub fn placements(rules: &Rules, board: &Board, piece: Piece) -> Vec<Placement> {
    let mechanics = rules.mechanics();
    let plan = [Plan::new(rules, &mechanics, piece, &Turn::ALL, true)];
    with_best(is_low(&plan, board.height()), Listing { plan: &plan[0], rules, board })
}

#[derive(Clone, Copy)]
struct Listing<'a> {
    plan: &'a Plan,
    rules: &'a Rules,
    board: &'a Board,
}

impl Task for Listing<'_> {
    type Output = Vec<Placement>;

    fn run<L: Lanes>(self) -> Vec<Placement> {
        let field = Field::<L>::new(self.rules.width(), &self.rules.mechanics());
        listed(self.plan, &field, &mut Flood::new(), self.board, self.rules.falls_at_once(1))
    }
}

pub fn listed<L: Lanes>(
    plan: &Plan,
    field: &Field<L>,
    flood: &mut Flood<L>,
    board: &Board,
    at_once: bool,
) -> Vec<Placement> {
    let boards = field.boards(board);
    L::compiled(
        #[inline(always)]
        || flood.run(plan, field, &boards, at_once),
    );
    let mut found = Vec::new();
    for (spin, landings) in
        SPINS.into_iter().zip(&flood.landings).take(if plan.spins { 3 } else { 1 })
    {
        for (index, slot) in plan.distinct() {
            let rows = (0..L::Word::ROWS)
                .filter(|&y| landings[index].words()[0] & L::Word::row(y) != L::Word::NONE);
            found.extend(rows.map(|y| Placement { piece: slot.piece.moved(0, y), spin }));
        }
    }
    found
}
