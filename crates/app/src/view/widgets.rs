//! Small parts that many views are made of.

use fangkuai_library::theme::Colour;

use super::chrome;
use crate::command::Command;

/// A command as it is offered: a button, or a hint that can be clicked.
#[derive(Clone)]
pub struct Offer {
    pub label: String,
    /// What its key or its pad button is called. Absent if the device in use has none for it.
    pub cap: Option<String>,
    pub command: Command,
    pub rank: Rank,
}

impl Offer {
    pub fn key_line(&self) -> KeyLine {
        KeyLine { keys: Vec::from_iter(self.cap.clone()), label: self.label.clone() }
    }
}

/// How hard a footer that is short of room tries to keep an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// Its opposite is listed too and implies it, as Right implies Left.
    Implied,
    Usual,
    /// It is the way back, which is never left out.
    Back,
    /// It changes the language. Someone who cannot read this one must still find it.
    Language,
    /// It opens the help, which lists whatever had to be left out.
    Help,
    /// It opens the list of all commands, which has whatever had to be left out.
    More,
}

/// The keys for one thing, as their caps read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLine {
    pub keys: Vec<String>,
    pub label: String,
}

/// Buttons, one of which has the focus.
pub struct MenuView {
    pub buttons: Vec<Offer>,
    pub focus: usize,
    pub set_focus: fn(usize) -> Command,
}

/// The names of a screen's pages, side by side.
pub struct Pills {
    pub names: Vec<String>,
    pub current: usize,
    pub is_focused: bool,
    pub choose: fn(usize) -> Command,
}

/// A value under or beside its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labelled {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Good,
    Doubtful,
    Bad,
}

impl Mood {
    /// As [`Mood::colour`], for words that matter only when they are not plain.
    pub fn quiet_colour(self) -> Colour {
        if self == Self::Plain { chrome::QUIET } else { self.colour() }
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::Plain => chrome::TEXT,
            Self::Good => chrome::GOOD,
            Self::Doubtful => chrome::WARNING,
            Self::Bad => chrome::FOCUS,
        }
    }
}
