//! How good a board is, for sixteen at once.
//!
//! A board's value is a sum of the features in its [`Survey`], each a count times its tuned weight
//! in [`Weights`]. The features overlap, as one hole counts in several, so no weight means much
//! alone. What a move clears is not judged here, but earned by its line.

use super::model::Model;
use super::survey::Survey;
use super::weights::Weights;
use crate::lanes::{Lanes, Word};
use crate::moves::field::WIDEST;
use crate::position::Position;

/// A value worse than that of any board that can be played on.
pub const DEATH: i32 = -10_000_000;
/// What a board loses if it seems to end the game. It stays above [`DEATH`], so that the search
/// can still choose among such boards when it has no others.
const SEEMS_LOST: i32 = DEATH / 16;
/// How far the sides of the stack may go above the field, under rules where that does not lose.
const HEADROOM: i32 = 4;

pub struct Judge<W> {
    pub weights: Weights,
    field_height: i32,
    /// For each column, the cells that lose the game if they are filled, or are as bad to fill.
    deadly: [W; WIDEST],
    has_spinning_t: bool,
}

impl<W: Word> Judge<W> {
    /// The judge for a search from a position.
    pub fn new(model: &Model, position: &Position) -> Self {
        let field_height = i32::from(model.rules.height());
        let headroom = if model.mechanics.may_stack_above { HEADROOM } else { 0 };
        let mut deadly = [W::from_row(field_height + headroom); WIDEST];
        for cell in model.cells_to_avoid(position) {
            let column = &mut deadly[cell.x as usize];
            *column = *column | W::row(cell.y);
        }
        let weights = model.weights(position);
        Self { weights, field_height, deadly, has_spinning_t: model.has_spinning_t() }
    }

    #[inline(always)]
    pub fn survey<L: Lanes<Word = W>>(&self, columns: &[L]) -> Survey<L> {
        Survey::of(columns, &self.deadly, self.has_spinning_t)
    }

    /// `risen` is the garbage that has come in under the board, and `waiting` that yet to come.
    #[inline(always)]
    pub fn value<L: Lanes<Word = W>>(&self, survey: &Survey<L>, risen: L, waiting: L) -> L {
        let weights = &self.weights;
        let ready_rows = survey.ready_rows();
        let has_four = ready_rows.over(3).at_most(1);
        self.value_of_height(survey, risen, waiting)
            + survey.hollows.value(weights)
            + survey.changes.value(weights)
            + survey.surface.value(weights)
            + survey.t_slots.value(weights)
            + ready_rows.at_most(4).times(weights.ready_rows)
            + has_four.times(weights.ready_for_four)
    }

    /// What a line pays for having passed through these boards.
    #[inline(always)]
    pub fn exposure<L: Lanes<Word = W>>(&self, survey: &Survey<L>, risen: L, waiting: L) -> L {
        let top = survey.heights.under_highest.count() + risen + waiting;
        let exposed = top.over(self.field_height * 2 / 5);
        (exposed * exposed).times(self.weights.exposure)
    }

    /// Garbage that waits counts as height, but only garbage that has risen can lose the game.
    #[inline(always)]
    fn value_of_height<L: Lanes<Word = W>>(&self, survey: &Survey<L>, risen: L, waiting: L) -> L {
        let heights = &survey.heights;
        let top = heights.under_highest.count() + risen + waiting;
        let middle = heights.middle + risen;
        let high = top.over(self.field_height / 2);
        let danger = (middle + waiting).over(self.field_height * 3 / 4);
        let lost = heights.deadly_rows | middle.over(self.field_height);
        top.times(self.weights.height)
            + (high * high).times(self.weights.high)
            + (danger * danger).times(self.weights.danger)
            + lost.gives(L::of(SEEMS_LOST))
    }
}
