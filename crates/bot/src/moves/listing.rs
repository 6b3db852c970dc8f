//! The flood's answer for one board, as a list of placements.

use fangkuai_engine::{Board, Piece, Rules, Turn};

use super::field::Field;
use super::flood::Flood;
use super::plan::Plan;
use crate::lanes::dispatch::with_best;
use crate::lanes::{Lanes, Task, Word};
use crate::position::Placement;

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
    let plan = Plan::new(rules, &rules.mechanics(), piece, &Turn::ALL, true);
    with_best(plan.fits_32_rows(board.height()), Listing { plan: &plan, rules, board })
}

pub struct Listing<'a> {
    pub plan: &'a Plan,
    pub rules: &'a Rules,
    pub board: &'a Board,
}

impl Task for Listing<'_> {
    type Output = Vec<Placement>;

    fn run<L: Lanes>(self) -> Vec<Placement> {
        let field = Field::<L>::new(self.rules.width(), &self.rules.mechanics());
        let falls_at_once = self.rules.falls_at_once(1);
        list_placements(self.plan, &field, &mut Flood::new(&field), self.board, falls_at_once)
    }
}

/// A piece's placements on one board: by spin, then by slot, and then from the floor up.
pub fn list_placements<L: Lanes>(
    plan: &Plan,
    field: &Field<L>,
    flood: &mut Flood<L>,
    board: &Board,
    falls_at_once: bool,
) -> Vec<Placement> {
    flood.run(plan, field, &[field.boards(board)], falls_at_once);
    let mut found = Vec::new();
    for &spin in plan.possible_spins() {
        for (index, slot) in plan.slots.iter().enumerate() {
            // Every lane has the same board, so the first will do.
            let rows = flood.landings(0, spin, index).words()[0];
            for y in 0..L::Word::ROWS {
                if rows & L::Word::row(y) != L::Word::NONE {
                    found.push(Placement { piece: slot.piece.moved(0, y), spin });
                }
            }
        }
    }
    found
}
