//! How long a player's name may be.

use unicode_segmentation::UnicodeSegmentation;

/// The limit on a name, in characters as they are seen.
pub const LONGEST_NAME: usize = 16;
/// One character can carry any number of marks, so a name's size has a limit too.
const MOST_BYTES_A_NAME: usize = 256;

/// As much of a name as is allowed. Characters count as they are seen, so a letter and its accent
/// are one, however a system has stored them.
pub fn cut_name(name: &str) -> &str {
    let end = match name.grapheme_indices(true).nth(LONGEST_NAME) {
        Some((first_too_many, _)) => first_too_many,
        None => name.len(),
    };
    &name[..name.floor_char_boundary(end.min(MOST_BYTES_A_NAME))]
}
