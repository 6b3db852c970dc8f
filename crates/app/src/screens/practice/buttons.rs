//! The buttons beside the field, the most needed first.

use fangkuai_engine::{Cell, Key};
use fangkuai_library::settings::PadButton;

use super::command::{PracticeCommand, Tool};
use super::history::Cause;
use super::mode::Mode;
use super::pages::FumenPage;
use super::puzzles::Puzzles;
use super::training::{Trainer, Training};
use crate::app_command;
use crate::choice::{ByTouch, Choice, Reserved, make_puzzle, with_players_keys};
use crate::controls::keymap::Action;
use crate::drill::Drill;
use crate::view::field::Dab;

fn button(tool: Tool, key: Key, label: &'static str) -> Choice {
    Choice::new(PracticeCommand::Use(tool), key, label)
}

/// Gives the keys to the buttons.
pub fn tools() -> Choice {
    button(Tool::Choose, Key::Tab, "tools").on_pad(PadButton::Start).by_touch(ByTouch::OnThePage)
}

/// A button gives up its key if the player steers with that.
pub(super) fn offered(mode: &Mode, training: &Training) -> Vec<Choice> {
    let buttons = match (mode, &training.trainer) {
        (Mode::Typing(_), _) => {
            return vec![
                button(Tool::Submit, Key::Enter, "done"),
                app_command::back().labelled("cancel"),
            ];
        }
        (&Mode::Painting(cursor), _) => return for_painting(cursor, training),
        (_, Trainer::Mistakes(puzzles)) => for_puzzles(puzzles, training),
        (Mode::Playing | Mode::Choosing(_), _) => for_playing(mode, training),
    };
    with_players_keys(buttons, training.board.field.controller.keymap(), Reserved::AllGameKeys)
}

fn undo() -> Choice {
    button(Tool::Undo, Key::Char('U'), "undo").on_pad(PadButton::LeftTrigger)
}

fn redo() -> Choice {
    button(Tool::Redo, Key::Char('Y'), "redo").on_pad(PadButton::RightTrigger)
}

fn hint() -> Choice {
    button(Tool::Hint, Key::Char('H'), "hint")
}

fn next_position() -> Choice {
    button(Tool::Deal, Key::Char('N'), "next-position")
}

fn copy() -> Choice {
    Choice::new(PracticeCommand::CopyPosition, Key::Char('F'), "copy-fumen")
}

fn for_painting(cursor: Cell, training: &Training) -> Vec<Choice> {
    let toggle = Tool::Set(Dab::new(cursor, !training.board.well().board().is_solid(cursor)));
    vec![
        button(toggle, Key::Space, "paint-cell")
            .or(Key::Enter)
            .on_pad(PadButton::South)
            .by_touch(ByTouch::OnThePage),
        button(Tool::Colour, Key::Tab, "next-colour"),
        undo(),
        redo(),
        button(Tool::Wipe, Key::Delete, "wipe").or(Key::Backspace).on_pad(PadButton::North),
        button(Tool::Paint, Key::Char('E'), "done").or(Key::Escape).on_pad(PadButton::East),
    ]
}

fn for_puzzles(puzzles: &Puzzles, training: &Training) -> Vec<Choice> {
    if !puzzles.is_posed() {
        return Vec::new();
    }
    if !puzzles.is_open() {
        return vec![
            next_position().or(Key::Enter).on_pad(PadButton::South),
            undo().labelled("try-again"),
            copy(),
        ];
    }
    let mut buttons = vec![hint(), next_position(), copy()];
    if training.board.history.present().cause == Cause::Held {
        buttons.push(undo());
    }
    buttons
}

fn for_playing(mode: &Mode, training: &Training) -> Vec<Choice> {
    let mut buttons = Vec::new();
    if training.board.history.page().is_some_and(FumenPage::has_others) {
        // The triggers, which stand for these keys, undo and redo here.
        buttons.push(button(Tool::Page(-1), Key::PageUp, "page-back").off_pad(true));
        buttons.push(button(Tool::Page(1), Key::PageDown, "page-on").off_pad(true));
    }
    buttons.extend([undo(), redo(), hint()]);
    let paint = button(Tool::Paint, Key::Char('E'), "paint");
    let restart = Choice::for_action(PracticeCommand::Use(Tool::Restart), Action::Retry, "restart");
    if training.drill() == Drill::PerfectClear {
        buttons.extend([next_position(), restart, paint]);
    } else {
        buttons.extend([paint, restart, next_position().labelled("deal")]);
        buttons.push(button(Tool::NewGame, Key::Delete, "new-game"));
    }
    let gravity = if training.board.field.has_gravity { "gravity-off" } else { "gravity-on" };
    buttons.extend([
        button(Tool::Gravity, Key::Char('G'), gravity),
        button(Tool::Pieces, Key::Char('Q'), "set-pieces"),
        button(Tool::Paste, Key::Char('V'), "paste-fumen"),
        copy(),
        Choice::new(PracticeCommand::CopyAll, Key::Char('K'), "copy-all"),
        make_puzzle(PracticeCommand::MakePuzzle).by_touch(ByTouch::Button),
    ]);
    // With the keys on the buttons, Esc only hands them back, so leaving needs a button too.
    if matches!(mode, Mode::Choosing(_)) {
        buttons.push(Choice::keyless(PracticeCommand::Leave, "back"));
    }
    buttons
}
