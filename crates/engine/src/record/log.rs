//! What a record keeps of the play itself, and how much of it a file can hold.

use crate::input::Input;
use crate::time::Ticks;

/// The largest file that a record can need, in bytes.
pub(super) const LARGEST_FILE: usize = 64 << 20;
/// The longest that an input or a checksum can be in the file, with the space after it.
pub(super) const LONGEST_WORD: usize = 15;
/// The most inputs and checksums of one game. It leaves a quarter of the file for the rules.
pub(super) const MOST_WORDS: usize = LARGEST_FILE / 4 * 3 / LONGEST_WORD;
/// How many pieces lock between two checksums. Counting by pieces ties the work of checking a
/// record to the size of its file.
pub(super) const PIECES_A_CHECKSUM: u64 = 25;

#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    pub inputs: Vec<TimedInput>,
    /// One checksum for every [`PIECES_A_CHECKSUM`] pieces. A record adds one for its last state.
    pub checksums: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TimedInput {
    pub at: Ticks,
    pub player: usize,
    pub input: Input,
}
