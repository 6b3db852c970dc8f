//! A way through a puzzle, as `about.solution` keeps it.

use std::sync::Arc;

use fangkuai_bot::{Placement, placements};
use fangkuai_engine::{Ending, Rules, Spin, Well};

const BETWEEN_PIECES: &str = "; ";

/// Where each piece goes, in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution(pub Vec<Placement>);

impl Solution {
    /// Reads what [`Solution::to_text`] wrote, if it can be played and wins under these rules.
    pub fn proven(rules: &Arc<Rules>, text: &str) -> Option<Self> {
        let mut well = Well::new(rules.clone(), 0);
        let mut way = Vec::new();
        for step in text.split(BETWEEN_PIECES) {
            let placement = choices(&well).into_iter().find(|&choice| written(choice) == step)?;
            well = well_after(&well, placement);
            way.push(placement);
        }
        (well.ending() == Some(Ending::Won)).then_some(Self(way))
    }

    /// Such as `O 0,0 0,1 1,0 1,1; T 2,1 3,0 3,1 4,1 spin`.
    pub fn to_text(&self) -> String {
        Vec::from_iter(self.0.iter().copied().map(written)).join(BETWEEN_PIECES)
    }
}

fn written(placement: Placement) -> String {
    let mut cells = Vec::from_iter(placement.piece.cells().map(|cell| (cell.x, cell.y)));
    cells.sort_unstable();
    let mut text = placement.piece.letter().to_string();
    for (x, y) in cells {
        text += &format!(" {x},{y}");
    }
    text + match placement.spin {
        Spin::None => "",
        Spin::Mini => " mini",
        Spin::Full => " spin",
    }
}

/// Everywhere that the falling piece can go, and the one that hold would bring.
pub(super) fn choices(well: &Well) -> Vec<Placement> {
    let Some(piece) = well.piece().filter(|_| well.ending().is_none()) else { return Vec::new() };
    let mut choices = placements(well.rules(), well.board(), piece);
    let mut swapped = well.clone();
    if swapped.hold()
        && swapped.ending().is_none()
        && let Some(other) = swapped.piece().filter(|other| other.letter() != piece.letter())
    {
        choices.extend(placements(well.rules(), well.board(), other));
    }
    choices
}

/// The game once a piece is in its place, and the next has come.
pub fn well_after(well: &Well, placement: Placement) -> Well {
    let mut well = well.clone();
    if placement.takes_hold(&well) {
        well.hold();
    }
    well.lock_unchecked(placement.piece, placement.spin);
    well.spawn();
    well
}
