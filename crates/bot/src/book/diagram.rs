//! One diagram of an opener: the stack that it starts from, and where each of its pieces goes.
//!
//! The pieces may come in any order that holds them up. A diagram shows its rows as they would be if
//! none cleared, so a stack is compared with it by putting the cleared rows back.

use std::collections::{BTreeMap, HashSet};

use fangkuai_engine::Cell;

use super::shape::{Shape, WIDTH};

/// A word whose bit n is set once a diagram's piece n is in place.
pub type Done = u16;

/// Where one piece goes.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// The piece's letter, as a capital.
    pub letter: char,
    /// The cells that it fills.
    pub cells: Shape,
}

/// One way to place some pieces on a stack.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The bag that it belongs to, from 1.
    pub bag: u8,
    /// What the diagrams before it have left.
    pub base: Shape,
    /// Its pieces, in no order of play.
    pub spots: Vec<Spot>,
    /// The base with every piece in place.
    whole: Shape,
}

/// The pieces that a player can see. Any may be played that is first in `queue`, or is the `spare`.
#[derive(Clone, Copy)]
pub struct Supply<'a> {
    pub spare: char,
    pub queue: &'a [char],
}

impl Diagram {
    /// Reads the diagrams that stand side by side in a text. Each letter is one piece, and a small
    /// letter is a second piece of its kind.
    pub fn read_all(text: &str, bag: u8) -> Vec<Self> {
        let mut cells_by_mark: Vec<BTreeMap<char, Vec<Cell>>> = Vec::new();
        for (line, y) in text.lines().rev().zip(0..) {
            let rows: Vec<&str> = line.split_whitespace().collect();
            cells_by_mark.resize(rows.len().max(cells_by_mark.len()), BTreeMap::new());
            for (row, cells) in rows.into_iter().zip(&mut cells_by_mark) {
                for (mark, x) in row.chars().zip(0..WIDTH).filter(|&(mark, _)| mark != '.') {
                    cells.entry(mark).or_default().push(Cell { x, y });
                }
            }
        }
        cells_by_mark.into_iter().map(|cells| Self::of_marks(cells, bag)).collect()
    }

    fn of_marks(cells_by_mark: BTreeMap<char, Vec<Cell>>, bag: u8) -> Self {
        let mut diagram = Self { bag, base: Shape::EMPTY, spots: Vec::new(), whole: Shape::EMPTY };
        for (mark, cells) in cells_by_mark {
            let cells = Shape::of(cells).expect("the book's diagrams are low enough");
            diagram.whole = diagram.whole | cells;
            if mark == '#' {
                diagram.base = cells;
            } else {
                diagram.spots.push(Spot { letter: mark.to_ascii_uppercase(), cells });
            }
        }
        diagram
    }

    /// The same with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mut spots = Vec::new();
        for spot in &self.spots {
            let letter = mirrored_letter(spot.letter);
            spots.push(Spot { letter, cells: spot.cells.mirrored() });
        }
        Self { bag: self.bag, base: self.base.mirrored(), spots, whole: self.whole.mirrored() }
    }

    /// The word in which every piece is in place.
    pub fn all_done(&self) -> Done {
        (1 << self.spots.len()) - 1
    }

    /// The base and the pieces that are in place, with no row cleared.
    pub fn filled(&self, done: Done) -> Shape {
        let mut filled = self.base;
        for (index, spot) in self.spots.iter().enumerate() {
            if done >> index & 1 == 1 {
                filled = filled | spot.cells;
            }
        }
        filled
    }

    /// The stack as the player sees it.
    pub fn stack(&self, done: Done) -> Shape {
        let filled = self.filled(done);
        filled.without_rows(filled.full_rows())
    }

    /// Whether its last piece empties the field.
    pub fn ends_in_perfect_clear(&self) -> bool {
        self.stack(self.all_done()) == Shape::EMPTY
    }

    /// Which pieces are in place, if a stack is some way through the diagram and not at its end.
    pub fn progress(&self, stack: Shape) -> Option<Done> {
        let clearable = self.whole.full_rows();
        // This goes through every subset of those rows, from all of them down to none.
        let mut cleared = clearable;
        loop {
            if let Some(filled) = stack.with_full_rows(cleared)
                && let Some(done) = self.pieces_in(filled)
                && done != self.all_done()
            {
                return Some(done);
            }
            cleared = cleared.checked_sub(1)? & clearable;
        }
    }

    /// The same, once so many `pieces` have been placed. The same cells in another bag are a coincidence.
    pub(crate) fn progress_after(&self, stack: Shape, pieces: u32) -> Option<Done> {
        let done = self.progress(stack)?;
        let pieces_before = pieces.checked_sub(done.count_ones())?;
        let bags_before = u32::from(self.bag) - 1;
        // A piece may be kept in hold for the next bag, or a spin be left until then.
        let its_bag = (7 * bags_before).saturating_sub(2)..=7 * (bags_before + 1);
        its_bag.contains(&pieces_before).then_some(done)
    }

    fn pieces_in(&self, filled: Shape) -> Option<Done> {
        if !self.whole.contains(filled) {
            return None;
        }
        let mut done = 0;
        for (index, spot) in self.spots.iter().enumerate() {
            done |= Done::from(filled.contains(spot.cells)) << index;
        }
        (self.filled(done) == filled).then_some(done)
    }

    /// A word whose bit y is set if a T has a cell in row y.
    fn rows_of_the_t(&self) -> u16 {
        let mut rows = 0;
        for spot in self.spots.iter().filter(|spot| spot.letter == 'T') {
            rows |= spot.cells.rows_in_use();
        }
        rows
    }

    /// The pieces that could go in next, each by its number and its cells in the stack as it is.
    pub fn next_spots(&self, done: Done) -> Vec<(usize, Spot)> {
        let filled = self.filled(done);
        let cleared = filled.full_rows();
        let rows_of_the_t = self.rows_of_the_t();
        let mut next = Vec::new();
        for (index, &Spot { letter, cells }) in self.spots.iter().enumerate() {
            if done >> index & 1 == 1 {
                continue;
            }
            // Only the T may clear the rows that it is in, or its spin would be spoilt. A perfect
            // clear needs no spin.
            let spoils_spin = (filled | cells).full_rows() & !cleared & rows_of_the_t != 0;
            let may_clear = letter == 'T' || self.ends_in_perfect_clear();
            let cells = cells.without_rows(cleared);
            if cells.rests_on(filled.without_rows(cleared)) && (may_clear || !spoils_spin) {
                next.push((index, Spot { letter, cells }));
            }
        }
        next
    }

    /// Whether the pieces in view let the diagram be built on, until it is whole or they run out.
    /// This asks only that each piece is held up, and not that it can get to its place.
    pub fn can_go_on(&self, done: Done, supply: Supply<'_>) -> bool {
        self.search(done, supply, &mut HashSet::new())
    }

    fn search(&self, done: Done, supply: Supply<'_>, failed: &mut HashSet<(Done, char)>) -> bool {
        let Some((&first, queue)) = supply.queue.split_first() else { return true };
        if done == self.all_done() {
            return true;
        }
        if !failed.insert((done, supply.spare)) {
            return false;
        }
        for (index, spot) in self.next_spots(done) {
            for (played, spare) in [(first, supply.spare), (supply.spare, first)] {
                if spot.letter == played
                    && self.search(done | 1 << index, Supply { spare, queue }, failed)
                {
                    return true;
                }
            }
        }
        false
    }
}

/// The letter of the piece that a mirror shows, among the usual seven.
pub fn mirrored_letter(letter: char) -> char {
    match letter {
        'S' => 'Z',
        'Z' => 'S',
        'J' => 'L',
        'L' => 'J',
        symmetric => symmetric,
    }
}
