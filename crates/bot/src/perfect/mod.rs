//! Whether the known pieces can empty the field within four rows.
//!
//! The solver tries each number of rows that the clear could have, the fewest first. For each it
//! tries every placement that stays within those rows, with and without hold. Two things keep that
//! small. A field of four rows fits in one number, so a state that another order of pieces has
//! reached is known at once. And a state is dropped as soon as it walls off a number of cells that
//! whole pieces cannot fill.
//!
//! The search goes depth first, so that it finds a clear early, but by groups of states, so that
//! the flood has sixteen boards to work on.

mod solver;
mod tree;

use std::sync::Arc;

use fangkuai_engine::{Button, Rules};
use solver::Solve;
use tree::{ROWS, State, Tree};

use crate::lanes::dispatch::with_best;
use crate::moves::plan::all_fit_32_rows;
use crate::position::{Placement, Position};
use crate::search::aim::Aim;
use crate::search::model::Model;

/// What [`perfect_clear`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerfectClear {
    /// These placements, in order. One of another letter than the falling piece's takes hold.
    Found(Vec<Placement>),
    /// There is none, whatever comes after the known pieces.
    Impossible,
    /// The known pieces give none, but a later one could have a part in one; or the search was too large.
    Undecided,
}

/// Looks for a perfect clear in which no cell is ever above the fourth row, counting rows that
/// have cleared. It uses the queue and hold, with every tuck and kick. Waiting garbage is left out.
///
/// ```
/// use fangkuai_bot::{PerfectClear, Position, perfect_clear};
/// use fangkuai_engine::{Board, RuleSet};
///
/// let rules = RuleSet::built_in("modern").unwrap().rules().clone();
/// let queue = ['I', 'I', 'O', 'I', 'I'].map(|letter| rules.spawn(letter, 0).unwrap());
/// let found = perfect_clear(&rules, &Position::new(Board::new(&rules), queue.into()));
/// assert!(matches!(found, PerfectClear::Found(line) if line.len() == 5));
/// ```
pub fn perfect_clear(rules: &Arc<Rules>, position: &Position) -> PerfectClear {
    let model = Model::new(rules.clone(), Aim::Survive);
    let fits_32_rows = all_fit_32_rows(&model.plans, ROWS as i32);
    let falls_at_once = rules.falls_at_once(position.level);
    let pieces = KnownPieces::new(&model, position);
    let mut tree = Tree::new(rules.width().into(), &model.plans, pieces.queue, position.can_hold);

    let mut answer = PerfectClear::Impossible;
    for rows in position.board.height().max(1) as u32..=ROWS {
        let state = State::start(&position.board, rows, pieces.spare);
        if !tree.may_fill(state) {
            continue;
        }
        let start = tree.push(state, None);
        let empty_cells = u32::from(rules.width()) * rows - state.columns.count_ones();
        if empty_cells > pieces.cells {
            answer = PerfectClear::Undecided;
            continue;
        }
        let solve = Solve { model: &model, tree: &mut tree, start, falls_at_once };
        if let Some(last) = with_best(fits_32_rows, solve) {
            return PerfectClear::Found(tree.line_to(last));
        }
        // Hold can keep a known piece out of play, and bring in one that is not known.
        let unknown_piece_could_play = empty_cells + pieces.most_cells_held > pieces.cells;
        if tree.is_too_large() || unknown_piece_could_play {
            answer = PerfectClear::Undecided;
        }
    }
    answer
}

/// The pieces that a position shows, by their plans.
struct KnownPieces {
    /// The piece that can be placed instead of the first of the queue.
    spare: Option<u8>,
    queue: Vec<u8>,
    /// The number of cells in all of them.
    cells: u32,
    /// The most of those cells that can stay in hold.
    most_cells_held: u32,
}

impl KnownPieces {
    fn new(model: &Model, position: &Position) -> Self {
        let has_hold = model.rules.has(Button::Hold);
        let held = if has_hold { position.held } else { None };
        // A state counts its pieces in a byte.
        let pieces = held.iter().chain(&position.queue).take(u8::MAX.into());
        let mut queue: Vec<u8> = pieces.map(|&piece| model.plan_of(piece)).collect();
        let sizes: Vec<u32> =
            queue.iter().map(|&plan| model.plan(plan).piece.cells().count() as u32).collect();
        let largest = sizes.iter().copied().max().unwrap_or(0);
        // An empty hold is as good as one that holds the falling piece, with the next one falling.
        let spare = if has_hold && !queue.is_empty() { Some(queue.remove(0)) } else { None };
        Self {
            spare,
            queue,
            cells: sizes.iter().sum(),
            most_cells_held: if has_hold { largest } else { 0 },
        }
    }
}
