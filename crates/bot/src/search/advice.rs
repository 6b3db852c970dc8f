//! The result of a search.

use crate::position::Placement;

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Every placement of the falling piece and of the one that hold brings, the best first.
    pub placements: Vec<Placement>,
    /// How many positions were judged.
    pub nodes: u64,
    /// How many pieces ahead it looked.
    pub depth: u32,
}
