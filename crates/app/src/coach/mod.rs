//! The coach, as the screens use it: reviews that go on in the background, and its words.

pub(crate) mod backlog;
pub(crate) mod game_review;
pub(crate) mod marks;
pub mod words;

pub use game_review::MOST_PIECES;
