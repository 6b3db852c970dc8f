//! What a key means on the settings screen, and the hints that say so.

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use super::command::SettingsCommand;
use super::items::Item;
use crate::app_command::{self, AppCommand};
use crate::choice::{ByTouch, Choice};
use crate::command::Command;
use crate::controls::control::{Control, Press};
use crate::view::form::Edit;

/// What the next press is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Browsing,
    /// It will be bound to the row in focus.
    Listening,
    Typing,
    /// It goes to the test board.
    Trying,
}

pub fn try_it() -> Choice {
    Choice::new(SettingsCommand::Try, Key::Char('T'), "try").on_pad(PadButton::West)
}

pub fn stop_trying() -> Choice {
    app_command::back().labelled("done").on_pad(PadButton::Start)
}

fn edit(edit: Edit, key: Key, label: &'static str) -> Choice {
    Choice::new(SettingsCommand::Edit(edit), key, label).by_touch(ByTouch::OnThePage)
}

/// What can be done now, with the focus on `item`.
pub fn choices(mode: Mode, item: Item) -> Vec<Choice> {
    match (mode, item) {
        (Mode::Trying, _) => vec![stop_trying()],
        (Mode::Listening, _) => {
            vec![app_command::back().labelled("cancel").on_pad(PadButton::Start)]
        }
        (Mode::Typing, _) => vec![app_command::back().labelled("done").on(Key::Enter)],
        (Mode::Browsing, Item::Key(_) | Item::PadButton(_)) => vec![
            edit(Edit::Enter, Key::Enter, "add-key"),
            edit(Edit::Remove, Key::Backspace, "remove-key").on_pad(PadButton::North),
        ],
        (Mode::Browsing, Item::Slider(_, _, scale)) if scale.is_of_time() => {
            vec![
                edit(Edit::Step(1), Key::Right, "change"),
                edit(Edit::Enter, Key::Enter, "type-a-time"),
            ]
        }
        (Mode::Browsing, Item::Link(_)) => vec![edit(Edit::Enter, Key::Enter, "choose")],
        (Mode::Browsing, Item::Pages) => vec![edit(Edit::Step(1), Key::Right, "next-page")],
        (Mode::Browsing, _) => vec![edit(Edit::Step(1), Key::Right, "change")],
    }
}

/// Whether a press returns to browsing. A pad's B does not, since it can be bound and played with.
pub fn is_way_out(press: Press) -> bool {
    press.control == Control::Key(Key::Escape) || press.pad_button() == Some(PadButton::Start)
}

/// A pad spells a name: Right adds a letter, Up and Down change it, and Left takes it away.
pub fn while_typing(press: Press) -> Option<Command> {
    let edit = match (press.key(), press.is_from_pad()) {
        (Key::Enter | Key::Escape, _) => return Some(AppCommand::Back.into()),
        (Key::Backspace, _) | (Key::Left, true) => Edit::Remove,
        (Key::Right, true) => Edit::Step(0),
        (Key::Up, true) => Edit::Step(1),
        (Key::Down, true) => Edit::Step(-1),
        _ => return None,
    };
    Some(SettingsCommand::Edit(edit).into())
}
