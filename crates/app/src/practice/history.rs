//! Every position of a practice, for undo and redo.

use fangkuai_engine::{Piece, Well};

/// How a position came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Placed(Piece),
    /// Strokes in a row are undone together.
    Painted,
    Arranged,
}

pub(super) struct History {
    /// Never empty. Each is as its piece appeared.
    steps: Vec<(Well, Cause)>,
    at: usize,
}

impl History {
    pub fn new(well: Well) -> Self {
        Self { steps: vec![(well, Cause::Arranged)], at: 0 }
    }

    pub fn well(&self) -> &Well {
        &self.steps[self.at].0
    }

    pub fn cause(&self) -> Cause {
        self.steps[self.at].1
    }

    /// Forgets what could have been redone.
    pub fn push(&mut self, well: Well, cause: Cause) {
        self.steps
            .truncate(self.at + usize::from(cause != Cause::Painted || self.cause() != cause));
        self.at = self.steps.len();
        self.steps.push((well, cause));
    }

    pub fn step(&mut self, steps: isize) {
        self.at = self.at.saturating_add_signed(steps).min(self.steps.len() - 1);
    }

    /// Those up to the present, each with the piece that was placed in it.
    pub fn positions(&self) -> impl Iterator<Item = (&Well, Option<Piece>)> {
        let placed = self.steps[1..=self.at]
            .iter()
            .map(|step| if let Cause::Placed(piece) = step.1 { Some(piece) } else { None });
        self.steps.iter().map(|step| &step.0).zip(placed.chain([None]))
    }
}
