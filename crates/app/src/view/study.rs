//! One field with words and buttons beside it, as a review and the practice room are both shown.

use fangkuai_engine::Cell;

use super::field::Mark;
use super::game::GameView;
use super::widgets::{Mood, Offer};
use crate::command::Command;

/// The buttons stand in rows of this many, which the arrow keys go by.
pub const BUTTONS_A_ROW: usize = 2;

pub struct StudyView<'a> {
    /// It has one field.
    pub game: GameView<'a>,
    pub caption: String,
    pub heading: String,
    pub mood: Mood,
    /// The first matters most.
    pub lines: Vec<String>,
    /// Presses to make, in order.
    pub presses: Vec<String>,
    /// What is being typed.
    pub entry: Option<&'a str>,
    pub buttons: Vec<Offer>,
    /// The button that Enter takes.
    pub focus: Option<usize>,
    pub tally: Option<Tally>,
    pub timeline: Option<Timeline>,
}

impl<'a> StudyView<'a> {
    pub fn new(game: GameView<'a>, caption: String, heading: String) -> Self {
        Self {
            game,
            caption,
            heading,
            mood: Mood::Plain,
            lines: Vec::new(),
            presses: Vec::new(),
            entry: None,
            buttons: Vec::new(),
            focus: None,
            tally: None,
            timeline: None,
        }
    }

    /// Sets the words beside the field, in place of any that it has.
    pub(crate) fn say(&mut self, heading: String, mood: Mood, lines: Vec<String>) {
        self.heading = heading;
        self.mood = mood;
        self.lines = lines;
    }

    pub(crate) fn add_to_caption(&mut self, words: &str) {
        self.caption = format!("{} · {words}", self.caption);
    }

    /// Draws over the field, on top of any marks that it has.
    pub(crate) fn mark(&mut self, marks: impl IntoIterator<Item = (Cell, Mark)>) {
        self.game.fields[0].marks.extend(marks);
    }
}

/// The counts of a whole game.
pub struct Tally {
    pub caption: String,
    /// The large figure.
    pub figure: String,
    /// The word after it.
    pub unit: String,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub label: String,
    pub count: usize,
    pub mood: Mood,
}

pub struct Timeline {
    /// One for each piece that has been judged so far.
    pub points: Vec<FormPoint>,
    pub pieces: usize,
    /// The first piece of each round but the first.
    pub rounds: Vec<usize>,
    /// The piece in view.
    pub at: usize,
    pub go_to: fn(usize) -> Command,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FormPoint {
    /// How well the player has been doing lately, from 0 to 1.
    pub form: f32,
    /// How bad this piece was, if it fell short.
    pub fault: Option<Mood>,
}
