//! What can be asked of the settings screen.

use std::path::PathBuf;

use crate::command::CommandEnum;
use crate::controls::control::Control;
use crate::view::form::Edit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsCommand {
    /// Moves the focus to a row, where 0 is the row of pages.
    Focus(usize),
    TurnTo(usize),
    /// Changes the row that has the focus.
    Edit(Edit),
    /// Gives the slider in focus the time that was typed for it.
    SetTime(String),
    /// Gives the row in focus a key or a pad's button, if it can have that one.
    Bind(Control),
    /// Gives the keys to the test board, or takes them back.
    Try,
    /// Restores the usual keys or buttons, as the row in focus says, once the player has agreed.
    Reset,
    DeleteThemeFile(PathBuf),
}

impl CommandEnum for SettingsCommand {}
