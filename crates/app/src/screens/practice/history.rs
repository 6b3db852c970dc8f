//! Every position of a practice, for undo and redo.

use fangkuai_engine::{Piece, Well};

/// How a position came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Placed(Piece),
    /// Strokes in a row are undone together.
    Painted,
    Arranged,
}

struct Step {
    /// As it was when its piece appeared.
    well: Well,
    cause: Cause,
}

pub struct History {
    /// Never empty.
    steps: Vec<Step>,
    present: usize,
}

impl History {
    pub fn new(well: Well) -> Self {
        Self { steps: vec![Step { well, cause: Cause::Arranged }], present: 0 }
    }

    pub fn well(&self) -> &Well {
        &self.steps[self.present].well
    }

    pub fn cause(&self) -> Cause {
        self.steps[self.present].cause
    }

    /// Forgets what could have been redone.
    pub fn push(&mut self, well: Well, cause: Cause) {
        let is_next_stroke = cause == Cause::Painted && self.cause() == Cause::Painted;
        if !is_next_stroke {
            self.present += 1;
        }
        self.steps.truncate(self.present);
        self.steps.push(Step { well, cause });
    }

    /// Redoes so many steps, or with a negative number undoes them.
    pub fn step(&mut self, steps: isize) {
        self.present = self.present.saturating_add_signed(steps).min(self.steps.len() - 1);
    }

    /// The positions up to the present, each with the piece that was placed in it.
    pub fn positions(&self) -> Vec<(&Well, Option<Piece>)> {
        let mut positions = Vec::new();
        for pair in self.steps[..=self.present].windows(2) {
            let placed = if let Cause::Placed(piece) = pair[1].cause { Some(piece) } else { None };
            positions.push((&pair[0].well, placed));
        }
        positions.push((self.well(), None));
        positions
    }
}
