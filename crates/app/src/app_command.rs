//! The commands that belong to no one screen. The app obeys these itself.

use std::path::PathBuf;

use fangkuai_engine::Key;
use fangkuai_library::import::Clash;

use crate::choice::{Choice, chosen};
use crate::command::{Command, CommandEnum};
use crate::controls::keymap::{MUTE_KEY, PAUSE_KEY};
use crate::tab::Tab;
use crate::view::widgets::Rank;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppCommand {
    /// Closes what is uppermost, and returns to what opened it.
    Back,
    /// Stops whatever is running on the page.
    Pause,
    Help,
    Language,
    Mute,
    DismissNotice,
    OpenTab(Tab),
    NextTab,
    PreviousTab,
    /// Lets the player pick a file to import.
    OpenFile,
    Import(PathBuf),
    /// Lets the import that has asked a question go on, with what to do about files that differ.
    AnswerImport(Clash),
    /// Writes all that the player has as one archive.
    Export,
    /// Takes what is on the clipboard.
    Paste,
    /// Ends the program, where there is no window to close.
    Leave,
}

impl CommandEnum for AppCommand {}

pub(crate) fn back() -> Choice {
    Choice::new(AppCommand::Back, Key::Escape, "back").kept_on_phone(true)
}

pub(crate) fn pause() -> Choice {
    Choice::new(AppCommand::Pause, PAUSE_KEY, "pause")
}

pub(crate) fn help() -> Choice {
    Choice::new(AppCommand::Help, Key::Function(1), "help").ranked(Rank::Help)
}

pub(crate) fn language() -> Choice {
    let choice = Choice::new(AppCommand::Language, Key::Char('L'), "other-language");
    choice.ranked(Rank::Language).kept_on_phone(true)
}

pub(crate) fn mute() -> Choice {
    Choice::new(AppCommand::Mute, MUTE_KEY, "mute").kept_on_phone(true)
}

pub(crate) fn open_tab(tab: Tab) -> Choice {
    Choice::new(AppCommand::OpenTab(tab), tab.key, tab.label)
}

/// What a key does on every screen that has no other use for it.
pub(crate) fn anywhere(key: Key) -> Option<Command> {
    chosen(&[help(), language(), mute()], key)
}
