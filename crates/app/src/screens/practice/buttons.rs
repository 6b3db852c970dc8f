//! The buttons beside the field. None has a key that a built-in game plays with.

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use super::command::{PracticeCommand, Tool};
use super::mode::Mode;
use super::pages::Pages;
use super::training::{Trainer, Training};
use crate::app_command;
use crate::choice::Choice;

fn button(tool: Tool, key: Key, label: &'static str) -> Choice {
    Choice::new(PracticeCommand::Use(tool), key, label)
}

/// Gives the keys to the buttons.
pub fn tools() -> Choice {
    button(Tool::Choose, Key::Tab, "tools").on_pad(PadButton::Start)
}

pub(super) fn offered(mode: &Mode, training: &Training, pages: Option<&Pages>) -> Vec<Choice> {
    let undo = button(Tool::Undo, Key::Char('U'), "undo").on_pad(PadButton::LeftTrigger);
    let hint = button(Tool::Hint, Key::Char('H'), "hint");
    let paint = button(Tool::Paint, Key::Char('E'), "paint");
    let copy = Choice::new(PracticeCommand::CopyPosition, Key::Char('F'), "copy-fumen");
    let has_positions = matches!(training.trainer, Trainer::PerfectClear(_) | Trainer::Mistakes(_));
    let deal =
        button(Tool::Deal, Key::Char('N'), if has_positions { "next-position" } else { "deal" });
    match (mode, &training.trainer) {
        (Mode::Typing(_), _) => {
            vec![button(Tool::Submit, Key::Enter, "done"), app_command::back().labelled("cancel")]
        }
        (&Mode::Painting(cursor), _) => {
            let set = Tool::Set(cursor, !training.board.well().board().is_solid(cursor));
            vec![
                button(set, Key::Space, "paint-cell").on_pad(PadButton::South),
                button(Tool::Wipe, Key::Delete, "wipe"),
                undo,
                paint.labelled("done").on_pad(PadButton::East),
            ]
        }
        (_, Trainer::Mistakes(puzzles)) if !puzzles.is_posed() => Vec::new(),
        (_, Trainer::Mistakes(puzzles)) if puzzles.is_open() => vec![hint, deal, copy],
        (_, Trainer::Mistakes(_)) => vec![deal, undo.labelled("try-again"), copy],
        (Mode::Playing | Mode::Choosing(_), _) => {
            let gravity = if training.board.has_gravity { "gravity-off" } else { "gravity-on" };
            let mut buttons = vec![
                undo,
                button(Tool::Redo, Key::Char('Y'), "redo").on_pad(PadButton::RightTrigger),
                hint,
                button(Tool::Gravity, Key::Char('G'), gravity),
                button(Tool::Restart, Key::Char('R'), "restart").on_pad(PadButton::Select),
                deal,
                paint,
                button(Tool::Pieces, Key::Char('Q'), "set-pieces"),
                button(Tool::Paste, Key::Char('V'), "paste-fumen"),
                copy,
                Choice::new(PracticeCommand::CopyAll, Key::Char('K'), "copy-all"),
                Choice::new(PracticeCommand::Leave, Key::Escape, "back"),
            ];
            if pages.is_some_and(Pages::are_several) {
                buttons.push(button(Tool::Page(-1), Key::PageUp, "page-back"));
                buttons.push(button(Tool::Page(1), Key::PageDown, "page-on"));
            }
            buttons
        }
    }
}
