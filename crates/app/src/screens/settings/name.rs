//! Writing a player's name, with a keyboard or a pad.

use fangkuai_library::settings::cut_name;

use crate::line_editor::{LETTERS, next_letter};

/// Says whether all of the words fitted.
pub fn append(name: &mut String, words: &str) -> bool {
    name.push_str(words);
    name.retain(|letter| !letter.is_control());
    let length = cut_name(name).len();
    let fits = length == name.len();
    name.truncate(length);
    fits
}

/// A step of 0 adds a letter to the name, and any other changes its last.
pub fn spell(name: &mut String, step: i8) {
    let letter = next_letter(name, step, LETTERS);
    append(name, letter);
}
