//! What follows a clear under rules with a cascade: loose groups fall, and may fill more rows.
//!
//! The full rows are emptied where they stand, and the cells that are left are sorted into groups. A
//! group is at rest if it touches the floor, or lies on one that is at rest. All the others fall a row
//! together, and that is repeated until none is loose. Falling together is what frees two groups that
//! hook into each other, neither of which could go first. Any rows that are then full are the next
//! clear of the chain, and the groups are made afresh.

use std::collections::BTreeMap;

use crate::board::{Board, FullRows};
use crate::piece::Cell;
use crate::rules::stack_changes::Grouping;

/// Cells that fall as one, with their letters.
type Group = Vec<(Cell, char)>;

/// Clears and lets fall until no row among the lowest `within` is full, and gives each clear. `show`
/// sees every board on the way, with the rows that are about to clear in it, if any are.
pub(crate) fn run(
    board: &mut Board,
    grouping: Grouping,
    within: u8,
    mut show: Option<&mut dyn FnMut(Board, FullRows)>,
) -> Vec<FullRows> {
    let mut clears = Vec::new();
    loop {
        let full = board.full_rows(within);
        if full.count() == 0 {
            return clears;
        }
        clears.push(full);
        if let Some(show) = &mut show {
            show(board.clone(), full);
        }
        let mut loose = groups(board, full, grouping);
        *board = board.emptied();
        settle(board, &mut loose);
        while !loose.is_empty() {
            if let Some(show) = &mut show {
                show(with_groups(board, &loose), FullRows::default());
            }
            for (cell, _) in loose.iter_mut().flatten() {
                cell.y -= 1;
            }
            settle(board, &mut loose);
        }
    }
}

/// The groups of all cells outside the full rows, the lowest first.
fn groups(board: &Board, full: FullRows, grouping: Grouping) -> Vec<Group> {
    let mut ungrouped = BTreeMap::from_iter(board.cells());
    ungrouped.retain(|cell, _| !full.contains(cell.y));
    let mut groups = Vec::new();
    for (first, letter) in board.cells() {
        if ungrouped.remove(&first).is_none() {
            continue;
        }
        let mut group = vec![(first, letter)];
        let mut looked_at = 0;
        while let Some(&(Cell { x, y }, _)) = group.get(looked_at) {
            for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                let neighbour = Cell { x, y };
                if let Some(&its_letter) = ungrouped.get(&neighbour)
                    && (grouping == Grouping::Touching || its_letter == letter)
                {
                    ungrouped.remove(&neighbour);
                    group.push((neighbour, its_letter));
                }
            }
            looked_at += 1;
        }
        groups.push(group);
    }
    groups
}

/// Moves every group that has come to rest from `loose` to the board.
fn settle(at_rest: &mut Board, loose: &mut Vec<Group>) {
    while let Some(index) = loose.iter().position(|group| is_held_up(at_rest, group)) {
        for (cell, letter) in loose.remove(index) {
            at_rest.set(cell, Some(letter));
        }
    }
}

fn is_held_up(at_rest: &Board, group: &Group) -> bool {
    group.iter().any(|&(Cell { x, y }, _)| at_rest.is_solid(Cell { x, y: y - 1 }))
}

fn with_groups(at_rest: &Board, loose: &[Group]) -> Board {
    let mut board = at_rest.clone();
    for &(cell, letter) in loose.iter().flatten() {
        board.set(cell, Some(letter));
    }
    board
}
