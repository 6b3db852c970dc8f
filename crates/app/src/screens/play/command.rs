//! What can be asked of a game in progress.

use crate::command::CommandEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    /// Moves the focus to a choice of the dialog.
    Focus(usize),
    Resume,
    /// Does what Esc does under the rules in play.
    Escape,
    /// Asks before a game that has been played in is given up for another.
    AskToRetry,
    /// Asks before a game that has been played in is left.
    AskToQuit,
    /// Goes on to the next message of an ending.
    Acknowledge,
    /// Ends and scores the game if it is not over, and starts another.
    Retry,
    /// Ends and scores the game if it is not over, and shows its results.
    Results,
    /// Ends and scores the game if it is not over, and leaves.
    Home,
}

impl CommandEnum for PlayCommand {}
