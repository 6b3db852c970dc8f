//! Square cells out of characters that are twice as tall as they are wide.

mod glyphs;
pub mod scale;
pub mod tile;
pub mod tiles;
