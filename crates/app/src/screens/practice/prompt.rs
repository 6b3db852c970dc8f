//! A line of text that the room has asked for.

use fangkuai_engine::{Button, Key, Rules};

use crate::choice::wrapped;
use crate::text::Text;
use crate::view::study::StudyView;
use crate::view::widgets::Mood;

/// The end of a fumen is enough to show that it has come.
const MOST_SHOWN: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Pieces,
    Fumen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub subject: Subject,
    pub typed: String,
    /// Whether nothing has been typed over what was offered, so that the first letter takes its place.
    pub is_as_offered: bool,
}

impl Prompt {
    pub fn new(subject: Subject, offered: String) -> Self {
        Self { subject, typed: offered, is_as_offered: true }
    }

    pub fn question(&self, rules: &Rules, text: &Text) -> String {
        text.get(match self.subject {
            Subject::Fumen => "ask-fumen",
            Subject::Pieces if rules.has(Button::Hold) => "ask-pieces-and-hold",
            Subject::Pieces => "ask-pieces",
        })
    }

    /// It keeps one character more than any fumen has, so that one that is too long is refused as such.
    pub fn append(&mut self, words: &str) {
        if std::mem::take(&mut self.is_as_offered) {
            self.typed.clear();
        }
        let room = (fangkuai_fumen::LONGEST + 1).saturating_sub(self.typed.len());
        self.typed.extend(words.chars().filter(|letter| !letter.is_control()).take(room));
    }

    /// With a pad, Right adds a piece, Up and Down change it, and Left takes it away.
    pub fn edit(&mut self, key: Key, rules: &Rules) {
        let letters: Vec<char> = rules.letters().collect();
        let before = self.typed.clone();
        if key == Key::Backspace || key == Key::Left {
            self.typed.pop();
        } else if key == Key::Delete {
            self.typed.clear();
        } else if self.subject == Subject::Pieces {
            self.spell(key, &letters);
        }
        self.is_as_offered &= self.typed == before;
    }

    fn spell(&mut self, key: Key, letters: &[char]) {
        if key == Key::Right {
            self.typed.push(letters[0]);
        } else if matches!(key, Key::Up | Key::Down)
            && let Some(last) = letters.iter().position(|&letter| self.typed.ends_with(letter))
        {
            let step = if key == Key::Up { 1 } else { -1 };
            self.typed.pop();
            self.typed.push(letters[wrapped(last, step, letters.len())]);
        }
    }

    pub fn describe<'a>(&'a self, rules: &Rules, study: &mut StudyView<'a>, text: &Text) {
        let heading = match self.subject {
            Subject::Fumen => "paste-fumen",
            Subject::Pieces => "set-pieces",
        };
        study.say(text.get(heading), Mood::Plain, vec![self.question(rules, text)]);
        study.focus = Some(0);
        let first_shown = self.typed.char_indices().nth_back(MOST_SHOWN - 1);
        study.entry = Some(&self.typed[first_shown.map_or(0, |(start, _)| start)..]);
    }
}
