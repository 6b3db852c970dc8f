//! What can be asked of a game in progress.

use crate::command::CommandEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    /// Moves the focus to a choice of the dialog.
    Focus(usize),
    Resume,
    /// Does what Esc does under the rules in play.
    Escape,
    /// Goes on to the next message of an ending.
    Acknowledge,
    /// These three end a game that is not over yet, and score it.
    Retry,
    Results,
    Home,
}

impl CommandEnum for PlayCommand {}
