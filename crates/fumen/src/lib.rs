//! Internal to Fangkuai: fumen, the format in which players share boards. It reads versions 110
//! and 115, and writes 115.
//!
//! A fumen is a mark such as `v115@`, and then numbers in base 64 with the lowest digit first. It is
//! made to fit in a URL, so each page says only how it differs from what the last one leaves, once
//! that page's piece has locked and its rows have cleared. A page has these parts:
//!
//! | Part | Digits | Holds |
//! |---|---|---|
//! | Field | 2 a run | Runs of cells from the top left, each with one change to their numbers |
//! | Repeat | 1 | Only after a field with no change: how many more pages leave out theirs |
//! | Action | 3 | The piece's letter, turn and place, and five flags |
//! | Comment | 2, and 5 for each four characters | Only if a flag says so: its length and its text |
//!
//! Nothing marks the end, which is what makes a fumen hard to find in pasted text.

mod action;
mod comment;
mod decode;
mod digits;
mod encode;
mod fault;
mod field;
mod find;
mod grid;
mod mino;
mod page;
mod quiz;

pub use comment::fits as fits_in_a_comment;
pub use encode::encode;
pub use fault::{Fault, Flaw};
pub use field::Field;
pub use find::{LONGEST, decode};
pub use grid::{HEIGHT, WIDTH};
pub use mino::Mino;
pub use page::{MOST_PAGES, Page};
pub use quiz::Quiz;
