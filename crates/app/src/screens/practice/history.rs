//! Every state of a practice, for undo and redo.

use fangkuai_engine::{Piece, Well};

use super::pages::FumenPage;

/// All that a step of undo gives back.
#[derive(Clone, PartialEq)]
pub struct State {
    /// The field, the hold and the whole queue, with the falling piece at its spawn.
    pub well: Well,
    /// The page of a pasted fumen that the position is, or has been played on from.
    pub page: Option<FumenPage>,
}

/// How a state came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The room, a trainer or New pieces has dealt it.
    Dealt,
    /// A fumen was pasted, or its page turned.
    Pasted,
    /// The field was painted, or the pieces typed.
    Edited,
    /// Clear all has emptied the field.
    Wiped,
    Held,
    /// The piece is not known for a position that was played before the room was last left.
    Placed(Option<Piece>),
}

impl Cause {
    pub fn is_play(self) -> bool {
        matches!(self, Self::Held | Self::Placed(_))
    }
}

#[derive(Clone)]
pub struct Step {
    pub state: State,
    pub cause: Cause,
    /// The place of the step that it was made from. That is the one before it, unless play went back
    /// to its first piece. A position that owes nothing to another has none.
    made_from: Option<usize>,
}

pub struct History {
    /// Never empty.
    steps: Vec<Step>,
    present: usize,
    /// Whether the present step is a stroke of the brush that may still go on.
    is_in_stroke: bool,
}

impl History {
    pub fn new(well: Well) -> Self {
        let first =
            Step { state: State { well, page: None }, cause: Cause::Dealt, made_from: None };
        Self { steps: vec![first], present: 0, is_in_stroke: false }
    }

    pub fn present(&self) -> &Step {
        &self.steps[self.present]
    }

    pub fn well(&self) -> &Well {
        &self.present().state.well
    }

    pub fn page(&self) -> Option<&FumenPage> {
        self.present().state.page.as_ref()
    }

    /// The steps up to the present, the oldest first.
    pub fn past(&self) -> &[Step] {
        &self.steps[..=self.present]
    }

    /// The steps that could be redone, the next first.
    pub fn future(&self) -> &[Step] {
        &self.steps[self.present + 1..]
    }

    /// Makes a step to another position on the same page.
    pub fn push_well(&mut self, well: Well, cause: Cause) {
        self.push(State { well, page: self.page().cloned() }, cause);
    }

    /// Makes a step, unless nothing has changed.
    pub fn push(&mut self, state: State, cause: Cause) {
        let made_from = (cause != Cause::Pasted && cause != Cause::Dealt).then_some(self.present);
        self.push_step(Step { state, cause, made_from });
    }

    /// Forgets what could have been redone.
    fn push_step(&mut self, step: Step) {
        self.is_in_stroke = false;
        if step.state != self.present().state {
            self.present += 1;
            self.steps.truncate(self.present);
            self.steps.push(step);
        }
    }

    /// A stroke of the brush is one step, however many cells it `goes_on` over.
    pub fn paint(&mut self, well: Well, goes_on: bool) {
        if goes_on && self.is_in_stroke {
            self.steps[self.present].state.well = well;
        } else {
            self.push_well(well, Cause::Edited);
            self.is_in_stroke = true;
        }
    }

    /// Redoes so many steps, or with a negative number undoes them.
    pub fn step(&mut self, steps: isize) {
        self.is_in_stroke = false;
        self.present = self.present.saturating_add_signed(steps).min(self.steps.len() - 1);
    }

    /// The present step and those that it was made from, the latest first.
    fn line(&self) -> impl Iterator<Item = &Step> {
        std::iter::successors(Some(self.present()), |step| Some(&self.steps[step.made_from?]))
    }

    /// What was last set up, pasted or dealt, before any play from it.
    pub fn start(&self) -> &Step {
        self.line().find(|step| !step.cause.is_play()).unwrap_or(&self.steps[0])
    }

    /// Goes back to [`History::start`], in a step that can be undone like any other.
    pub fn restart(&mut self) {
        self.push_step(self.start().clone());
    }

    /// The step at which the falling piece's turn began, which is before any hold.
    pub fn before_hold(&self) -> &Step {
        self.line().find(|step| step.cause != Cause::Held).unwrap_or(&self.steps[0])
    }

    /// Each position that a piece was placed in on the way to the present, with that piece, and then
    /// the present. A fumen works out holds for itself, so they get no position of their own.
    pub fn positions(&self) -> Vec<(&Well, Option<Piece>)> {
        let line = Vec::from_iter(self.line().filter(|step| step.cause != Cause::Held));
        let mut positions = vec![(self.well(), None)];
        for pair in line.windows(2) {
            if let Cause::Placed(piece) = pair[0].cause {
                positions.push((&pair[1].state.well, piece));
            }
        }
        positions.reverse();
        positions
    }
}
