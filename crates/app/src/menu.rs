//! What a player can ask for, and rows of choices.

use fangkuai_engine::Key;

use crate::controls::Control;
use crate::{Edit, PadButton, Tool, Transport};

/// A part of the program that the tabs lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    TwoPlayers,
    Records,
    Settings,
}

impl Tab {
    pub(crate) const ALL: [Self; 4] = [Self::Play, Self::TwoPlayers, Self::Records, Self::Settings];
}

/// Something to do. Keys and clicks both come down to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves the focus to a card, a table, a row of a form or a choice of the screen in view.
    Focus(usize),
    /// Starts the game of the card in focus.
    Play,
    Options,
    Open(Tab),
    NextTab,
    PreviousTab,
    /// Closes what is uppermost, and returns to what opened it.
    Back,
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
    /// Changes the row in focus of the form in view.
    Edit(Edit),
    /// Gives the keys to the test board, or takes them back.
    Try,
    /// Shows one of the views of a table, or one of the pages of the settings.
    View(usize),
    /// Moves the focus to a game in a table.
    Row(usize),
    /// Replays the results in view or the game in focus, or has the bot play the card in focus.
    Watch,
    Transport(Transport),
    /// Has the coach go through the results, the replay or the game in focus.
    Review,
    /// Shows a piece of the review, from 0.
    Moment(usize),
    BetterLine,
    OtherPlayer,
    /// Practises the card in focus, or plays on from the piece under review.
    Practise,
    Tool(Tool),
    Help,
    Language,
    Mute,
    DismissNotice,
    /// Hands over the record of the results in view, or of the game in focus.
    Download,
    OpenFile,
    /// Opens the file or folder in focus of the picker.
    Pick,
    FolderUp,
    /// Writes all that the player has as one archive.
    Export,
    /// Asks whether to delete the game in focus of a table, or the player's own card in focus.
    Delete,
    /// Lists the player's themes, pictures and music, to choose one to delete.
    DeleteTheme,
    /// Answers the question in view.
    Agree,
    KeepBoth,
    Licences,
    /// Takes what is on the clipboard.
    Paste,
    /// Ends the program, where there is no window to close.
    Leave,
}

impl Command {
    /// The command with its usual key and label.
    pub(crate) fn choice(self) -> Choice {
        let (key, label) = match self {
            Self::Play => (Key::Enter, "play"),
            Self::Focus(_) | Self::View(_) | Self::Row(_) => (Key::Enter, "choose"),
            Self::Options => (Key::Char('O'), "options"),
            Self::Open(Tab::Play) => (Key::Char('1'), "tab-play"),
            Self::Open(Tab::TwoPlayers) => (Key::Char('2'), "two-players"),
            Self::Open(Tab::Records) => (Key::Char('B'), "records"),
            Self::Open(Tab::Settings) => (Key::Char('S'), "settings"),
            Self::NextTab => (Key::Tab, "next-section"),
            Self::PreviousTab => (Key::Char('['), "previous-section"),
            Self::Back => (Key::Escape, "back"),
            Self::Continue => (Key::Char('C'), "continue"),
            Self::Pause => (Key::Char('P'), "pause"),
            Self::Resume => (Key::Escape, "resume"),
            Self::Escape => (Key::Escape, "quit"),
            Self::Acknowledge => (Key::Enter, "ok"),
            Self::Retry => (Key::Char('R'), "retry"),
            Self::Results => (Key::Char('V'), "results"),
            Self::Home => (Key::Escape, "menu"),
            Self::Edit(_) => (Key::Enter, "change"),
            Self::Try => (Key::Char('T'), "try"),
            Self::Watch => (Key::Char('W'), "watch"),
            Self::Transport(transport) => transport.key_and_label(),
            Self::Review | Self::Moment(_) => (Key::Char('V'), "review"),
            Self::BetterLine => (Key::Char('B'), "show-the-better-line"),
            Self::OtherPlayer => (Key::Tab, "other-player"),
            Self::Practise => (Key::Char('P'), "practise"),
            Self::Tool(tool) => tool.key_and_label(),
            Self::Help => (Key::Function(1), "help"),
            Self::DismissNotice => (Key::Escape, "close"),
            Self::Language => (Key::Char('L'), "other-language"),
            Self::Download => (Key::Char('D'), "download"),
            Self::OpenFile => (Key::Char('F'), "open-file"),
            Self::Pick => (Key::Enter, "open"),
            Self::FolderUp => (Key::Backspace, "folder-up"),
            Self::Export => (Key::Enter, "export"),
            Self::Delete => (Key::Delete, "delete"),
            Self::DeleteTheme => (Key::Enter, "delete-theme"),
            Self::Agree => (Key::Char('Y'), "ok"),
            Self::KeepBoth => (Key::Char('K'), "keep-both"),
            Self::Licences => (Key::Enter, "licences"),
            Self::Paste => (Key::Char('V'), "paste-fumen"),
            Self::Leave => (Key::Char('Q'), "leave"),
            Self::Mute => (Key::Char('M'), "mute"),
        };
        let pad = match self {
            Self::Review | Self::BetterLine => Some(PadButton::West),
            Self::Practise => Some(PadButton::LeftTrigger),
            Self::Delete | Self::FolderUp => Some(PadButton::North),
            _ => None,
        };
        Choice { command: self, key, label, pad }
    }

    pub(crate) fn tools() -> Choice {
        Self::Tool(Tool::Choose).choice().on_pad(PadButton::Start)
    }

    pub(crate) fn watch_the_bot() -> Choice {
        Self::Watch.choice().labelled("watch-the-bot").on_pad(PadButton::RightTrigger)
    }
}

/// A command as it is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub command: Command,
    pub key: Key,
    /// The id of its message.
    pub label: &'static str,
    /// Its button on a pad, if that is not the one that stands for its key.
    pub(crate) pad: Option<PadButton>,
}

impl Choice {
    pub(crate) fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn on(self, key: Key) -> Self {
        Self { key, ..self }
    }

    pub(crate) fn on_pad(self, button: PadButton) -> Self {
        Self { pad: Some(button), ..self }
    }
}

pub(crate) fn chosen(choices: impl IntoIterator<Item = Choice>, key: Key) -> Option<Command> {
    choices.into_iter().find(|choice| choice.key == key).map(|choice| choice.command)
}

/// The choice that has a pad's button as its own.
pub(crate) fn on_pad(
    choices: impl IntoIterator<Item = Choice>,
    control: Control,
) -> Option<Command> {
    let button = control.pad_button()?;
    choices.into_iter().find(|choice| choice.pad == Some(button)).map(|choice| choice.command)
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
        let moved = |step| Some(Command::Focus(wrapped(self.focus, step, self.choices.len())));
        match key {
            Key::Enter => Some(self.choices[self.focus].command),
            Key::Left | Key::Up => moved(-1),
            Key::Right | Key::Down | Key::Tab => moved(1),
            _ => chosen(self.choices.iter().copied(), key),
        }
    }
}

/// So many steps on, in a list that wraps round.
pub(crate) fn wrapped(index: usize, step: i8, count: usize) -> usize {
    (index as isize + isize::from(step)).rem_euclid(count as isize) as usize
}
