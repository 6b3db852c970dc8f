//! What a player can ask for, and rows of choices.

use fangkuai_engine::Key;

/// Something to do. Keys and clicks both come down to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves the focus to a card, a table or a choice of the screen in view.
    Focus(usize),
    /// Starts the game of the card in focus.
    Play,
    NextShelf,
    /// Takes up the game that was put aside.
    Continue,
    Pause,
    Resume,
    /// Does what Esc does under the rules in play.
    Escape,
    /// Goes on to the next message of an ending.
    Acknowledge,
    Retry,
    Results,
    Home,
    Scores,
    Help,
    CloseHelp,
    Language,
    Mute,
    DismissNotice,
    /// Hands over the record of the results in view, or of a row of the table in view.
    Download(usize),
    OpenFile,
    /// Ends the program, where there is no window to close.
    Leave,
}

impl Command {
    /// The command with its usual key and label.
    pub(crate) fn choice(self) -> Choice {
        let (key, label) = match self {
            Self::Focus(_) | Self::Play => (Key::Enter, "play"),
            Self::NextShelf => (Key::Tab, "next-section"),
            Self::Continue => (Key::Char('C'), "continue"),
            Self::Pause => (Key::Char('P'), "pause"),
            Self::Resume => (Key::Escape, "resume"),
            Self::Escape => (Key::Escape, "quit"),
            Self::Acknowledge => (Key::Enter, "ok"),
            Self::Retry => (Key::Char('R'), "retry"),
            Self::Results => (Key::Char('V'), "results"),
            Self::Home => (Key::Escape, "menu"),
            Self::Scores => (Key::Char('B'), "best-scores"),
            Self::Help => (Key::Function(1), "help"),
            Self::CloseHelp | Self::DismissNotice => (Key::Escape, "close"),
            Self::Language => (Key::Char('L'), "other-language"),
            Self::Download(_) => (Key::Char('D'), "download"),
            Self::OpenFile => (Key::Char('O'), "open-file"),
            Self::Leave => (Key::Char('Q'), "leave"),
            Self::Mute => (Key::Char('M'), "mute"),
        };
        Choice { command: self, key, label }
    }
}

/// A command as it is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub command: Command,
    pub key: Key,
    /// The id of its message.
    pub label: &'static str,
}

impl Choice {
    pub(crate) fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn on(self, key: Key) -> Self {
        Self { key, ..self }
    }
}

pub(crate) fn chosen(choices: impl IntoIterator<Item = Choice>, key: Key) -> Option<Command> {
    choices.into_iter().find(|choice| choice.key == key).map(|choice| choice.command)
}

/// Choices, one of which has the focus. Enter takes that one, and each also has a key of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    choices: Vec<Choice>,
    focus: usize,
}

impl Menu {
    pub(crate) fn new(choices: impl Into<Vec<Choice>>) -> Self {
        Self { choices: choices.into(), focus: 0 }
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub(crate) fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.choices.len() - 1);
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        match key {
            Key::Enter => Some(self.choices[self.focus].command),
            _ => step_focus(self.focus, self.choices.len(), key),
        }
        .or_else(|| chosen(self.choices.iter().copied(), key))
    }
}

/// Where an arrow or Tab moves the focus in a list that wraps round.
pub(crate) fn step_focus(focus: usize, count: usize, key: Key) -> Option<Command> {
    match key {
        Key::Left | Key::Up => Some(Command::Focus((focus + count - 1) % count)),
        Key::Right | Key::Down | Key::Tab => Some(Command::Focus((focus + 1) % count)),
        _ => None,
    }
}
