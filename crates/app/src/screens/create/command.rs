//! What can be asked of the Create tab.

use std::path::PathBuf;

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use crate::choice::{ByTouch, Choice};
use crate::command::CommandEnum;

/// Most act on the card that has the focus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CreateCommand {
    Focus(usize),
    /// Edits one of the player's games, or starts a new one from any other card.
    Open,
    Play,
    Share,
    Host,
    Copy,
    AskForTitle,
    Rename(String),
    AskToDelete,
    Delete(PathBuf),
    /// The player has given some words that should have a code in them.
    Code(String),
}

impl CommandEnum for CreateCommand {}

pub fn open(label: &'static str) -> Choice {
    Choice::new(CreateCommand::Open, Key::Enter, label).by_touch(ByTouch::OnThePage)
}

/// What can be done with one of the player's games that works.
pub fn for_a_sound_game() -> Vec<Choice> {
    let under_more = |command, key, label| {
        Choice::new(command, Key::Char(key), label).by_touch(ByTouch::UnderMore)
    };
    vec![
        under_more(CreateCommand::Play, 'P', "play-it").on_pad(PadButton::West),
        under_more(CreateCommand::Share, 'S', "share-game").on_pad(PadButton::LeftTrigger),
        under_more(CreateCommand::Host, 'H', "host-a-room").on_pad(PadButton::RightTrigger),
        under_more(CreateCommand::AskForTitle, 'R', "rename-game"),
        under_more(CreateCommand::Copy, 'C', "copy-game"),
    ]
}

/// A Mac's keyboard has only Backspace for deleting.
pub fn delete() -> Choice {
    Choice::new(CreateCommand::AskToDelete, Key::Delete, "delete")
        .or(Key::Backspace)
        .by_touch(ByTouch::UnderMore)
}
