//! The book of openers, and what it says of a placement.
//!
//! The book is `openers.toml`. It knows a position by its cells alone, so it does not matter in
//! which order the pieces came, or that garbage has since lifted the stack.

pub(crate) mod diagram;
pub(crate) mod shape;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fangkuai_engine::{Board, Button, Cell, GARBAGE, Piece, Rules, Spin, Well};
use serde::Deserialize;

use self::diagram::{Diagram, Done, Spot, Supply};
use self::shape::{Shape, WIDTH};
use super::moments::Moment;
use super::plan::{Opener, Plan};
use crate::moves::listing::placements;
use crate::position::{Placement, Position};

/// Three bags are in the book, and the fourth may still owe them a piece.
const LONGEST_OPENER: u32 = 24;
/// With fewer pieces in place, a stack could be the start of anything.
const FEWEST_TO_NAME: usize = 5;
const FEWEST_TO_BREAK: u32 = 3;

/// The book as text. It is also a pack for the opener trainer, which reads more of its keys.
pub const OPENERS: &str = include_str!("openers.toml");

#[derive(Deserialize)]
struct BookFile {
    openers: Vec<OpenerFile>,
}

#[derive(Deserialize)]
struct OpenerFile {
    title: Opener,
    /// For each bag, its diagrams side by side.
    bags: Vec<String>,
}

struct Entry {
    opener: Opener,
    /// Every diagram, each followed by its mirror.
    diagrams: Vec<Diagram>,
}

static BOOK: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let file: BookFile = toml::from_str(OPENERS).expect("the book is valid");
    let mut entries = Vec::new();
    for OpenerFile { title, bags } in file.openers {
        let mut diagrams = Vec::new();
        for (text, bag) in bags.iter().zip(1..) {
            for diagram in Diagram::read_all(text, bag) {
                let mirror = diagram.mirrored();
                diagrams.extend([diagram, mirror]);
            }
        }
        entries.push(Entry { opener: title, diagrams });
    }
    entries
});

/// Whether some rules have what the book's openers are made for.
pub(super) fn suits(rules: &Rules) -> bool {
    i32::from(rules.width()) == WIDTH
        && rules.letters().eq("IJLOSTZ".chars())
        && rules.has_spins()
        && rules.has(Button::Hold)
        && rules.mechanics().has_bag
        && !rules.mechanics().cascades
}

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

    /// Which of a diagram's pieces are in place. The same cells in another bag are a coincidence.
    fn progress(self, diagram: &Diagram) -> Option<Done> {
        let done = diagram.progress(self.stack)?;
        let pieces_before = self.pieces.checked_sub(done.count_ones())?;
        let bags_before = u32::from(diagram.bag) - 1;
        // A piece may be kept in hold for the next bag, or a spin be left until then.
        let its_bag = (7 * bags_before).saturating_sub(2)..=7 * (bags_before + 1);
        its_bag.contains(&pieces_before).then_some(done)
    }

    fn fills(self, piece: Piece, spot: Spot) -> bool {
        let cells = Shape::of(piece.moved(0, -self.floor).cells());
        piece.letter() == spot.letter && cells == Some(spot.cells)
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
            let Some(done) = opening.progress(diagram) else { continue };
            for (index, spot) in diagram.next_spots(done) {
                if opening.fills(moment.played.piece, spot) {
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

fn can_go_on(diagram: &Diagram, done: Done, position: &Position, played: Placement) -> bool {
    let mut letters: Vec<char> =
        position.held.iter().chain(&position.queue).map(|piece| piece.letter()).collect();
    // Of the first two, one has been played, and the other is the spare.
    let Some(used) = letters.iter().take(2).position(|&letter| letter == played.piece.letter())
    else {
        return false;
    };
    letters.remove(used);
    match letters.split_first() {
        Some((&spare, queue)) => diagram.can_go_on(done, Supply { spare, queue }),
        None => true,
    }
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
            let Some(done) = opening.progress(diagram) else { continue };
            if diagram.base == Shape::EMPTY && done.count_ones() < FEWEST_TO_BREAK {
                continue;
            }
            let reachable = reachable.get_or_insert_with(|| all_placements(well.rules(), position));
            for (index, spot) in diagram.next_spots(done) {
                let fitting = reachable.iter().filter(|way| opening.fills(way.piece, spot));
                if let Some(&placement) = fitting.max_by_key(|way| way.spin == Spin::Full)
                    && can_go_on(diagram, done | 1 << index, position, placement)
                {
                    found.push(Continuation { opener: &entry.opener, placement });
                }
            }
        }
    }
    found
}

fn all_placements(rules: &Rules, position: &Position) -> Vec<Placement> {
    let playable = position.queue.first().copied().into_iter().chain(position.alternative());
    playable.flat_map(|piece| placements(rules, &position.board, rules.states(piece)[0])).collect()
}
