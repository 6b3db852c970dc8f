//! How the next piece is chosen. [`crate::queue`] does the dealing.

use serde::Deserialize;

/// Pieces that come in a set order, before any that are drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FixedQueue {
    /// The pieces' kinds, of which there is at least one.
    pub kinds: Vec<u8>,
    pub then: AfterFixed,
}

/// What follows the last piece of a fixed queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AfterFixed {
    #[default]
    Random,
    Repeat,
    Stop,
}

/// A kind of piece is given here by its place in the rules' list of pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Randomiser {
    /// Draws each piece with no regard to the others.
    Independent,
    /// Deals out a full bag, and then another.
    Bag,
    /// Draws again while the piece is among the latest.
    History(History),
    /// Draws once more on a repeat. Every kind is listed, in the rising order of their ids.
    SecondDraw(Vec<NumberedKind>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    /// The kinds that are remembered as a game starts. So many are remembered all through it.
    pub start: Vec<u8>,
    /// The most draws for one piece. The last draw stands, whatever it gives.
    pub draws: u8,
    /// The kinds that may open a game. If there are none, the first piece is drawn like any other.
    pub first: Vec<u8>,
}

/// A kind of piece, with the number that a second draw adds when that kind came last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NumberedKind {
    pub kind: u8,
    pub id: u8,
}
