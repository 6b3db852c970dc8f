//! Things that players build on purpose, as far as one board shows them.

use fangkuai_engine::{Board, Cell, Rules, Spin, Stack};

use crate::moves::listing::placements;
use crate::position::Placement;

/// A well must be so deep before it is worth a combo.
const SHALLOWEST_COMBO_WELL: i32 = 4;
/// Set-ups for several spins at once cover about so many cells.
const MOST_COVERED_BY_A_PLAN: usize = 12;

/// The most rows that a full spin could clear on a board.
pub(super) fn rows_of_best_slot(rules: &Rules, board: &Board) -> u32 {
    let mut most = 0;
    for letter in rules.mechanics().spinning {
        let Some(spinner) = rules.spawn(letter, 0) else { continue };
        for Placement { piece, spin } in placements(rules, board, spinner) {
            if spin == Spin::Full {
                most = most.max(Stack::new(board.clone()).place(rules, piece, spin).lines());
            }
        }
    }
    most
}

/// Whether two to four neighbouring columns are open, and are all that several rows lack.
pub(super) fn has_combo_well(rules: &Rules, board: &Board) -> bool {
    let heights = board.heights();
    let width = heights.len();
    for wide in 2..=4.min(width / 2) {
        for left in 0..=width - wide {
            let well = left..left + wide;
            let floor = heights[well.clone()].iter().copied().max().unwrap_or(0);
            let is_walled = |y| {
                let mut walls = (0..width).filter(|x| !well.contains(x));
                walls.all(|x| board.is_solid(Cell { x: x as i32, y }))
            };
            if rules.has_combos() && (floor..floor + SHALLOWEST_COMBO_WELL).all(is_walled) {
                return true;
            }
        }
    }
    false
}

/// Whether a stack covers more cells than any plan does. The holes of garbage do not count.
pub(super) fn is_messy(board: &Board) -> bool {
    let floor = board.garbage_rows() as i32;
    let mut covered = 0;
    for (height, x) in board.heights().into_iter().zip(0..) {
        covered += (floor..height).filter(|&y| !board.is_solid(Cell { x, y })).count();
    }
    covered > MOST_COVERED_BY_A_PLAN
}
