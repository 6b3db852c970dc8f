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

/// A board on the way through a cascade. Next, either its full rows clear or its loose cells fall a row.
pub(crate) struct Step {
    pub board: Board,
    pub full: FullRows,
    pub loose: Vec<Cell>,
}

/// Clears and lets fall until no row among the lowest `within` is full, and gives each clear.
pub(crate) fn run(board: &mut Board, grouping: Grouping, within: u8) -> Vec<FullRows> {
    run_noting(board, grouping, within, None)
}

/// Every step that [`run`] would go through.
pub(crate) fn steps(mut board: Board, grouping: Grouping, within: u8) -> Vec<Step> {
    let mut steps = Vec::new();
    run_noting(&mut board, grouping, within, Some(&mut steps));
    steps
}

/// The steps are kept only on request, since a search has no use for them.
fn run_noting(
    board: &mut Board,
    grouping: Grouping,
    within: u8,
    mut steps: Option<&mut Vec<Step>>,
) -> Vec<FullRows> {
    let mut clears = Vec::new();
    loop {
        let full = board.full_rows(within);
        if full.count() == 0 {
            return clears;
        }
        clears.push(full);
        if let Some(steps) = &mut steps {
            steps.push(Step { board: board.clone(), full, loose: Vec::new() });
        }
        let mut loose = groups(board, full, grouping);
        *board = board.emptied();
        settle(board, &mut loose);
        while !loose.is_empty() {
            if let Some(steps) = &mut steps {
                steps.push(step_of_fall(board, &loose));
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

fn step_of_fall(at_rest: &Board, loose: &[Group]) -> Step {
    let mut step = Step { board: at_rest.clone(), full: FullRows::default(), loose: Vec::new() };
    for &(cell, letter) in loose.iter().flatten() {
        step.board.set(cell, Some(letter));
        step.loose.push(cell);
    }
    step
}
