//! What the book of openers says of a placement. It does not matter that garbage has since lifted
//! the stack.

use fangkuai_engine::{Board, Cell, GARBAGE, Rules, Well};

use super::moments::Moment;
use super::plan::Plan;
use crate::book::diagram::{Diagram, Done};
use crate::book::entries::{BOOK, Entry, LONGEST_OPENER};
use crate::book::moves::{can_go_on, fills, next_placements};
use crate::book::opener::Opener;
use crate::book::shape::{Shape, WIDTH};
use crate::moves::listing::placements;
use crate::position::{Placement, Position};

/// With fewer pieces in place, a stack could be the start of anything.
const FEWEST_TO_NAME: usize = 5;
const FEWEST_TO_BREAK: u32 = 3;

/// An early stack, without the garbage under it.
#[derive(Clone, Copy)]
struct Opening {
    stack: Shape,
    /// The number of rows of garbage.
    floor: i32,
    /// How many pieces have been placed.
    pieces: u32,
}

impl Opening {
    fn of(well: &Well) -> Option<Self> {
        if well.tally().pieces >= LONGEST_OPENER {
            return None;
        }
        let board = well.board();
        let floor = (0..board.height()).take_while(|&y| is_whole_garbage(board, y)).count() as i32;
        let cells = board.cells().map(|(cell, _)| cell).filter(|cell| cell.y >= floor);
        let stack = Shape::of(cells.map(|Cell { x, y }| Cell { x, y: y - floor }))?;
        Some(Self { stack, floor, pieces: well.tally().pieces })
    }
}

fn is_whole_garbage(board: &Board, y: i32) -> bool {
    let garbage = (0..WIDTH).filter(|&x| board.letter(Cell { x, y }) == Some(GARBAGE));
    garbage.count() as i32 == WIDTH - 1
}

impl Entry {
    /// Each diagram that a placement belongs to, with the pieces that are in place after it.
    fn steps(&self, moment: &Moment) -> Vec<(&Diagram, Done)> {
        let Some(opening) = Opening::of(&moment.well) else { return Vec::new() };
        let mut steps = Vec::new();
        for diagram in &self.diagrams {
            let Some(done) = diagram.progress_after(opening.stack, opening.pieces) else {
                continue;
            };
            for (index, spot) in diagram.next_spots(done) {
                if fills(moment.played.piece, spot, opening.floor) {
                    steps.push((diagram, done | 1 << index));
                }
            }
        }
        steps
    }

    fn run_length<'a>(&self, moments: impl Iterator<Item = &'a Moment>) -> usize {
        moments.take_while(|moment| !self.steps(moment).is_empty()).count()
    }
}

/// How far a player followed an opener. The first field counts for most.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Following {
    /// The placements in a row, round the one in question, that were in its diagrams.
    placements: usize,
    /// Its pieces that were in place by the end of those, however they got there.
    pieces: usize,
}

/// The opener that the placement at `index` of a round is part of. Many share their first pieces, so
/// it is the one that the player followed longest.
pub(super) fn name(round: &[Moment], index: usize) -> Option<Plan> {
    let mut longest = Following::default();
    let mut plan = None;
    for entry in BOOK.iter() {
        let steps = entry.steps(&round[index]);
        let Some(&(diagram, done)) = steps.first() else { continue };
        let before = entry.run_length(round[..index].iter().rev());
        // The stack itself shows how many pieces are in place, where their moments are not at hand.
        let in_place = done.count_ones() as usize + diagram.base.cells().count() / 4;
        let after = entry.run_length(round[index + 1..].iter());
        let following =
            Following { placements: before + after, pieces: in_place.max(before + 1) + after };
        if following.pieces >= FEWEST_TO_NAME && following > longest {
            longest = following;
            plan = Some(Plan::Opener { opener: &entry.opener, bag: diagram.bag });
        }
    }
    plan
}

/// Whether a placement is in the book, and the pieces in view let the player go on with it. An opener
/// may be finished over garbage, but is not begun on it.
pub(super) fn approves(moment: &Moment, position: &Position) -> bool {
    let is_barely_begun = |opening: Opening| opening.stack.cells().count() < 4 * FEWEST_TO_NAME;
    if Opening::of(&moment.well)
        .is_some_and(|opening| opening.floor > 0 && is_barely_begun(opening))
    {
        return false;
    }
    let mut steps = BOOK.iter().flat_map(|entry| entry.steps(moment));
    steps.any(|(diagram, done)| can_go_on(diagram, done, position, moment.played))
}

/// A placement that would go on with an opener.
#[derive(Clone, Copy)]
pub(super) struct Continuation {
    pub opener: &'static Opener,
    pub placement: Placement,
}

/// The ways to go on with any opener that the stack is well into.
pub(super) fn continuations(well: &Well, position: &Position) -> Vec<Continuation> {
    let Some(opening) = Opening::of(well) else { return Vec::new() };
    let mut reachable = None;
    let mut found = Vec::new();
    for entry in BOOK.iter() {
        for diagram in &entry.diagrams {
            let Some(done) = diagram.progress_after(opening.stack, opening.pieces) else {
                continue;
            };
            if diagram.base == Shape::EMPTY && done.count_ones() < FEWEST_TO_BREAK {
                continue;
            }
            let reachable = reachable.get_or_insert_with(|| all_placements(well.rules(), position));
            for placement in next_placements(diagram, done, position, reachable, opening.floor) {
                found.push(Continuation { opener: &entry.opener, placement });
            }
        }
    }
    found
}

fn all_placements(rules: &Rules, position: &Position) -> Vec<Placement> {
    let playable = position.queue.first().copied().into_iter().chain(position.alternative());
    playable.flat_map(|piece| placements(rules, &position.board, rules.states(piece)[0])).collect()
}
