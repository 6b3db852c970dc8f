//! Commands with their keys and labels, alone and in menus.

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use crate::command::Command;
use crate::controls::control::Press;
use crate::controls::pads;
use crate::text::Text;
use crate::view::widgets::{KeyLine, MenuView, Offer, Rank};

/// A command as a screen offers it. The same value answers its key and becomes its hint or button,
/// so what is shown cannot differ from what works.
#[derive(Clone)]
pub struct Choice {
    pub command: Command,
    pub key: Key,
    /// The id of its words.
    pub label: &'static str,
    /// Its button on a pad, if that is not the one that stands for its key.
    pub pad: Option<PadButton>,
    rank: Rank,
    is_on_phone: bool,
}

impl Choice {
    pub fn new(command: impl Into<Command>, key: Key, label: &'static str) -> Self {
        Self {
            command: command.into(),
            key,
            label,
            pad: None,
            rank: Rank::Usual,
            is_on_phone: false,
        }
    }

    pub fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub fn on(self, key: Key) -> Self {
        Self { key, ..self }
    }

    pub fn on_pad(self, button: PadButton) -> Self {
        Self { pad: Some(button), ..self }
    }

    pub fn ranked(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    /// See [`Offer::is_on_phone`].
    pub fn kept_on_phone(self, is_on_phone: bool) -> Self {
        Self { is_on_phone, ..self }
    }

    /// It names the pad's button while a pad is in use, and otherwise the key.
    pub fn offer(&self, text: &Text) -> Offer {
        let cap = match self.pad.or(pads::standing_for(self.key)) {
            Some(button) if text.for_pad => pads::cap(button).to_owned(),
            _ => text.key(self.key),
        };
        Offer {
            label: text.get(self.label),
            cap,
            command: self.command.clone(),
            rank: self.rank,
            is_on_phone: self.is_on_phone,
        }
    }

    pub fn key_line(&self, text: &Text) -> KeyLine {
        self.offer(text).key_line()
    }
}

pub fn offers(choices: &[Choice], text: &Text) -> Vec<Offer> {
    choices.iter().map(|choice| choice.offer(text)).collect()
}

pub fn key_lines(choices: &[Choice], text: &Text) -> Vec<KeyLine> {
    choices.iter().map(|choice| choice.key_line(text)).collect()
}

/// The command of the first choice that has this key.
pub fn chosen(choices: &[Choice], key: Key) -> Option<Command> {
    let choice = choices.iter().find(|choice| choice.key == key)?;
    Some(choice.command.clone())
}

/// The command of the first choice that has the pressed pad button as its own.
pub fn chosen_on_pad(choices: &[Choice], press: Press) -> Option<Command> {
    let button = press.pad_button()?;
    let choice = choices.iter().find(|choice| choice.pad == Some(button))?;
    Some(choice.command.clone())
}

/// Choices, one of which has the focus. Enter takes that one, and each also has a key of its own.
pub struct Menu {
    /// Never empty.
    choices: Vec<Choice>,
    focus: usize,
    /// Makes the screen's own command for moving the focus.
    set_focus: fn(usize) -> Command,
}

impl Menu {
    pub fn new(choices: Vec<Choice>, set_focus: fn(usize) -> Command) -> Self {
        Self { choices, focus: 0, set_focus }
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.choices.len() - 1);
    }

    /// The choice that a key takes.
    pub fn chosen(&self, key: Key) -> Option<Command> {
        if key == Key::Enter {
            return Some(self.choices[self.focus].command.clone());
        }
        chosen(&self.choices, key)
    }

    /// The choice that a key takes, or the move of the focus that it makes.
    pub fn command_for(&self, key: Key) -> Option<Command> {
        let step = match key {
            Key::Left | Key::Up => -1,
            Key::Right | Key::Down | Key::Tab => 1,
            _ => return self.chosen(key),
        };
        Some((self.set_focus)(wrapped(self.focus, step, self.choices.len())))
    }

    pub fn view(&self, text: &Text) -> MenuView {
        let buttons = offers(&self.choices, text);
        MenuView { buttons, focus: self.focus, set_focus: self.set_focus }
    }
}

/// So many steps on, in a list that wraps round.
pub fn wrapped(index: usize, step: i8, count: usize) -> usize {
    (index as isize + isize::from(step)).rem_euclid(count as isize) as usize
}
