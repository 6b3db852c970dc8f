//! What can be asked of the home screen.

use std::path::PathBuf;

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use crate::choice::{ByTouch, Choice, race_ghost};
use crate::command::CommandEnum;

/// Most act on the card that has the focus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HomeCommand {
    Focus(usize),
    /// Starts the game, after its options if two players must agree on them.
    Play,
    /// Starts the game from its options.
    PlayAsChosen,
    Options,
    /// Opens the options at a row, if the card with this name still has the focus.
    ReopenOptions(String, usize),
    /// The options have changed what the card is.
    Rebuild,
    Practise,
    WatchTheBot,
    /// Plays beside the ghost of the player's best game.
    RaceBest,
    /// Takes up the newest game that was put aside.
    Continue,
    /// Goes back into the room that the player was in when the program ended.
    Rejoin,
    /// Plays again the game that was left last.
    Retry,
    /// Shows the results of the game that was left last.
    Results,
    AskToDelete,
    DeleteRuleFile(PathBuf),
}

impl CommandEnum for HomeCommand {}

pub fn practise() -> Choice {
    Choice::new(HomeCommand::Practise, Key::Char('P'), "practise")
        .on_pad(PadButton::LeftTrigger)
        .by_touch(ByTouch::UnderMore)
}

pub fn watch_the_bot() -> Choice {
    let choice = Choice::new(HomeCommand::WatchTheBot, Key::Char('W'), "watch-the-bot");
    choice.on_pad(PadButton::RightTrigger).by_touch(ByTouch::UnderMore)
}

pub fn race_best() -> Choice {
    race_ghost(HomeCommand::RaceBest).labelled("race-your-best").by_touch(ByTouch::UnderMore)
}

/// A Mac's keyboard has only Backspace for deleting.
pub fn delete() -> Choice {
    Choice::new(HomeCommand::AskToDelete, Key::Delete, "delete")
        .or(Key::Backspace)
        .by_touch(ByTouch::UnderMore)
}
