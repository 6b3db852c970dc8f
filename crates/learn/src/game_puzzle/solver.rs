//! Looking for a way to a puzzle's goal.
//!
//! The search goes piece by piece, and keeps only so many of the most promising positions after each.
//! If that finds nothing, it starts again and keeps more. A pass that never had to drop a position has
//! tried everything, and so proves that there is no way.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use fangkuai_bot::Placement;
use fangkuai_engine::{Cell, Ending, Objective, Piece, Rules, Well};
use fnv::FnvHasher;

use super::solution::{Solution, choices, well_after};

/// How many positions each pass keeps.
const WIDTHS: [usize; 3] = [20, 200, 2000];
/// The most positions whose moves are tried, over all passes. It bounds the time for a long queue.
const MOST_EXPANDED: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved(Solution),
    Impossible,
    /// It has found no way, and has not tried them all.
    GaveUp,
}

pub struct Solver {
    start: Well,
    /// The cells of all the puzzle's pieces.
    cells: usize,
    /// The place of this pass among [`WIDTHS`].
    pass: usize,
    /// The positions after so many pieces that are still to be played on from.
    waiting: Vec<Node>,
    /// The positions that one more piece has led to.
    reached: Vec<Node>,
    seen: HashSet<u64>,
    has_dropped_any: bool,
    expanded: u32,
}

/// A position, and the way to it.
struct Node {
    well: Well,
    way: Vec<Placement>,
    promise: i64,
}

impl Solver {
    /// The rules must be those of a [puzzle](Rules::is_puzzle).
    pub fn new(rules: &Arc<Rules>) -> Self {
        let start = Well::new(rules.clone(), 0);
        let pieces = rules.puzzle_pieces().unwrap_or_default();
        let mut solver = Self {
            cells: pieces.iter().map(|piece| piece.cells().count()).sum(),
            start,
            pass: 0,
            waiting: Vec::new(),
            reached: Vec::new(),
            seen: HashSet::new(),
            has_dropped_any: false,
            expanded: 0,
        };
        solver.begin_pass();
        solver
    }

    fn begin_pass(&mut self) {
        self.waiting = vec![Node { well: self.start.clone(), way: Vec::new(), promise: 0 }];
        self.has_dropped_any = false;
    }

    /// Tries the moves of one position. Gives the verdict once there is one.
    pub fn step(&mut self) -> Option<Verdict> {
        let Some(node) = self.waiting.pop() else { return self.go_on_to_the_next_piece() };
        self.expanded += 1;
        let cells_used: usize = node.way.iter().map(|used| used.piece.cells().count()).sum();
        for placement in choices(&node.well) {
            let well = well_after(&node.well, placement);
            let way = || [&node.way[..], &[placement]].concat();
            if well.ending() == Some(Ending::Won) {
                return Some(Verdict::Solved(Solution(way())));
            }
            let cells_left =
                self.cells.saturating_sub(cells_used + placement.piece.cells().count());
            let is_alive = well.ending().is_none() && !is_short_of_cells(&well, cells_left);
            if is_alive && self.seen.insert(fingerprint(&well)) {
                self.reached.push(Node { promise: promise(&well), way: way(), well });
            }
        }
        if self.reached.len() > 2 * WIDTHS[self.pass] {
            self.keep_the_best();
        }
        (self.expanded > MOST_EXPANDED).then_some(Verdict::GaveUp)
    }

    fn go_on_to_the_next_piece(&mut self) -> Option<Verdict> {
        self.keep_the_best();
        self.seen.clear();
        self.waiting = std::mem::take(&mut self.reached);
        if !self.waiting.is_empty() {
            return None;
        }
        // Drops earn points too, and the search does not count those.
        let is_exact = self.start.rules().goal().score.is_none();
        if !self.has_dropped_any {
            return Some(if is_exact { Verdict::Impossible } else { Verdict::GaveUp });
        }
        if self.pass + 1 == WIDTHS.len() {
            return Some(Verdict::GaveUp);
        }
        self.pass += 1;
        self.begin_pass();
        None
    }

    fn keep_the_best(&mut self) {
        let width = WIDTHS[self.pass];
        self.has_dropped_any |= self.reached.len() > width;
        self.reached.sort_by_key(|node| Reverse(node.promise));
        self.reached.truncate(width);
    }
}

/// Whether so many `cells` cannot fill the rows that any of the goals needs.
fn is_short_of_cells(well: &Well, cells: usize) -> bool {
    let goal = well.rules().goal();
    if !well.rules().keeps_cells_in_rows() || goal.level.is_some() {
        return false;
    }
    let mut gaps = gaps_by_row(well);
    gaps.sort_unstable();
    goal.objectives().all(|(objective, total)| {
        let rows = match objective {
            Objective::Lines => total.saturating_sub(well.tally().lines) as usize,
            Objective::PerfectClears => gaps.len(),
            _ => 0,
        };
        let empty_rows = rows.saturating_sub(gaps.len());
        let in_empty_rows = empty_rows.saturating_mul(well.rules().width().into());
        gaps.iter().take(rows).sum::<usize>().saturating_add(in_empty_rows) > cells
    })
}

/// The empty cells of each row that has any filled.
fn gaps_by_row(well: &Well) -> Vec<usize> {
    let width = i32::from(well.rules().width());
    let gaps_in = |y| (0..width).filter(|&x| !well.board().is_solid(Cell { x, y })).count();
    (0..well.board().height()).map(gaps_in).filter(|&gaps| gaps < width as usize).collect()
}

/// Progress counts most, and then a low and even stack with no holes.
fn promise(well: &Well) -> i64 {
    // Each is measured in steps of one row between two columns.
    const WHOLE_GOAL: i64 = 10_000;
    const A_HOLE: i32 = 8;
    const A_ROW: i32 = 6;
    let progress = well.progress().map_or(0, |progress| {
        WHOLE_GOAL * i64::from(progress.done) / i64::from(progress.total.max(1))
    });
    let heights = well.board().heights();
    let holes = heights.iter().sum::<i32>() - well.board().cells().count() as i32;
    let bumps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    progress - i64::from(A_HOLE * holes + A_ROW * well.board().height() + bumps)
}

/// Positions that are alike in all this have the same future.
fn fingerprint(well: &Well) -> u64 {
    let mut hasher = FnvHasher::default();
    let tally = well.tally();
    let letter_of = |piece: Option<Piece>| piece.map(|piece| piece.letter());
    (letter_of(well.piece()), letter_of(well.held())).hash(&mut hasher);
    (tally.lines, tally.score, tally.spins, tally.attack).hash(&mut hasher);
    (tally.streak, tally.difficult, tally.perfect_clears).hash(&mut hasher);
    let goal_is_rubble = well.rules().goal().rubble.is_some();
    let do_letters_matter = goal_is_rubble || !well.rules().keeps_cells_in_rows();
    for (cell, letter) in well.board().cells() {
        (cell.x, cell.y, do_letters_matter.then_some(letter)).hash(&mut hasher);
    }
    hasher.finish()
}
