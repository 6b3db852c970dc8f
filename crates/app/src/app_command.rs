//! The commands that belong to no one screen. The app obeys these itself.

use std::path::PathBuf;

use fangkuai_engine::Key;
use fangkuai_library::import::Clash;
use fangkuai_library::settings::Settings;

use crate::choice::{ByTouch, Choice, chosen};
use crate::command::CommandEnum;
use crate::controls::control::Press;
use crate::controls::keymap::mute_keys_in_menus;
use crate::tab::Tab;
use crate::view::widgets::Rank;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppCommand {
    /// Closes what is uppermost, and returns to what opened it.
    Back,
    /// Stops whatever is running on the page.
    Pause,
    Help,
    /// Lists every command of the page, for a pad or a finger that has no button for some.
    More,
    Language,
    Mute,
    DismissNotice,
    OpenTab(Tab),

    /// Lets the player pick a file to import.
    OpenFile,
    Import(PathBuf),
    /// Lets the import that has asked a question go on, with what to do about files that differ.
    AnswerImport(Clash),
    /// Takes a name for the player's own in TETR.IO's replays. An empty one is nobody's.
    SetTetrioName(String),
    /// Writes all that the player has as one archive.
    Export,
    /// Opens the page of the player's identity, on the server that they are connected to.
    ShowIdentity,
    /// Takes what is on the clipboard.
    Paste,
    /// Ends the program, where there is no window to close.
    Leave,
}

impl CommandEnum for AppCommand {}

pub(crate) fn back() -> Choice {
    Choice::new(AppCommand::Back, Key::Escape, "back").ranked(Rank::Back)
}

pub(crate) fn help() -> Choice {
    Choice::new(AppCommand::Help, Key::Function(1), "help")
        .ranked(Rank::Help)
        .by_touch(ByTouch::UnderMore)
}

pub(crate) fn more() -> Choice {
    Choice::new(AppCommand::More, Key::Function(2), "more").ranked(Rank::More)
}

pub(crate) fn language() -> Choice {
    Choice::new(AppCommand::Language, Key::Char('L'), "other-language").ranked(Rank::Language)
}

pub(crate) fn mute(settings: &Settings) -> Choice {
    let label = if settings.sound.muted { "unmute" } else { "mute" };
    let mut choice = Choice::keyless(AppCommand::Mute, label);
    choice.set_players_keys(mute_keys_in_menus(settings));
    choice
}

pub(crate) fn open_tab(tab: Tab) -> Choice {
    Choice::new(AppCommand::OpenTab(tab), tab.key, tab.label)
}

/// Whether a press is one that a screen which waits for "any key" must leave to the app.
pub(crate) fn is_the_apps(press: Press) -> bool {
    chosen(&[help(), more(), language()], press).is_some()
}

/// The footer of a page that stands under no tab.
pub(crate) fn between_back_and_help(choices: Vec<Choice>) -> Vec<Choice> {
    [vec![back()], choices, vec![help()]].concat()
}
