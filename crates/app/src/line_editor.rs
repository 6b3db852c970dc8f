//! A line of text that is being written, with a keyboard, an input method or a pad.

use fangkuai_engine::Key;

use crate::choice::wrapped;
use crate::controls::control::Press;
use crate::view::form::Edit;

/// What a pad can spell words with.
pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
/// What a pad can spell an address with.
pub const ADDRESS_LETTERS: &str = "1234567890.:ABCDEFGHIJKLMNOPQRSTUVWXYZ-/";
pub const LONGEST_LINK: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineEditor {
    pub words: String,
    /// In characters.
    longest: usize,
    /// What a pad can spell this line with.
    letters: &'static str,
}

impl LineEditor {
    pub fn new(words: String, longest: usize, letters: &'static str) -> Self {
        Self { words, longest, letters }
    }

    pub fn append(&mut self, words: &str) {
        let room = self.longest.saturating_sub(self.words.chars().count());
        let on_one_line =
            words.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        self.words.extend(on_one_line.filter(|letter| !letter.is_control()).take(room));
    }

    /// With a pad, Right adds a letter, Up and Down change it, and Left takes it away.
    pub fn edit_for(press: Press) -> Option<Edit> {
        match (press.key(), press.is_from_pad()) {
            (Key::Backspace, _) | (Key::Left, true) => Some(Edit::Remove),
            (Key::Right, true) => Some(Edit::Step(0)),
            (Key::Up, true) => Some(Edit::Step(1)),
            (Key::Down, true) => Some(Edit::Step(-1)),
            _ => None,
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Remove => drop(self.words.pop()),
            Edit::Step(step) => {
                let letter = next_letter(&mut self.words, step, self.letters);
                self.append(letter);
            }
            Edit::Enter | Edit::Slide(_) => {}
        }
    }
}

/// The letter for a pad to add to some words. A step of 0 is for a new one, and any other takes the
/// last away, to be replaced.
pub fn next_letter(words: &mut String, step: i8, letters: &'static str) -> &'static str {
    let last = if step == 0 { None } else { words.pop() };
    let place = match last.and_then(|last| letters.find(last)) {
        Some(place) => wrapped(place, step, letters.len()),
        None => 0,
    };
    &letters[place..=place]
}
