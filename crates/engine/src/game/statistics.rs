//! Figures that players watch, and that no rule depends on.

use crate::placed::Placed;
use crate::time::Ticks;

/// The piece that a quad needs, whose absence is a drought.
const LONG_PIECE: char = 'I';

/// What a game has counted so far, beside its [`Tally`](crate::Tally).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Rows that were cleared four or more at a time.
    pub quad_lines: u32,
    /// Rows cleared since the last quad.
    pub burn: u32,
    /// Pieces locked since the last I.
    pub drought: u32,
    /// The most that the drought has been.
    pub longest_drought: u32,
    /// The finished sections, under rules whose levels come in sections.
    pub sections: Vec<TimedSection>,
    /// Each letter that has been locked, with how many times.
    locked: Vec<(char, u32)>,
}

/// A section of levels that has been played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimedSection {
    /// The level at which it ended.
    pub level: u32,
    /// How long it took.
    pub length: Ticks,
}

impl Statistics {
    /// The tick at which the section under way began.
    pub fn section_start(&self) -> Ticks {
        Ticks(self.sections.iter().map(|section| section.length.0).sum())
    }

    /// How many pieces of a letter have been locked.
    pub fn locked(&self, letter: char) -> u32 {
        match self.locked.iter().find(|&&(counted, _)| counted == letter) {
            Some(&(_, count)) => count,
            None => 0,
        }
    }

    pub(super) fn count_lock(&mut self, placed: &Placed) {
        let letter = placed.piece.letter();
        match self.locked.iter_mut().find(|(counted, _)| *counted == letter) {
            Some((_, count)) => *count = count.saturating_add(1),
            None => self.locked.push((letter, 1)),
        }
        self.drought = if letter == LONG_PIECE { 0 } else { self.drought.saturating_add(1) };
        self.longest_drought = self.longest_drought.max(self.drought);
        if placed.is_quad() {
            self.quad_lines = self.quad_lines.saturating_add(placed.lines());
            self.burn = 0;
        } else {
            self.burn = self.burn.saturating_add(placed.lines());
        }
        self.burn = self.burn.saturating_add(placed.chain_lines.into());
    }

    pub(super) fn end_section(&mut self, level: u32, now: Ticks) {
        // Rules may have sections without end, and a game is copied often.
        const MOST_SECTIONS: usize = 100;
        if self.sections.len() < MOST_SECTIONS {
            self.sections.push(TimedSection { level, length: now - self.section_start() });
        }
    }
}
