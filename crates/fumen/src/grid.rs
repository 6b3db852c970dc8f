//! The size of a fumen's field, and what its cells can hold.

pub const WIDTH: usize = 10;
/// The rows of the field in version 115, apart from the row of garbage under it.
pub const HEIGHT: usize = 23;
/// The letter of a cell, by its number in a fumen: empty, the seven pieces, and garbage.
pub const LETTERS: [char; 9] = ['.', 'I', 'L', 'O', 'Z', 'T', 'J', 'S', 'G'];
/// A change to a cell's number is written with this added, so that it is never negative.
pub const NO_CHANGE: u8 = 8;

/// The number of cells in a field of so many rows, with its row of garbage.
pub const fn cell_count(height: usize) -> usize {
    (height + 1) * WIDTH
}
