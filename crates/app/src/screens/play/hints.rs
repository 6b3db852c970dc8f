//! The commands that are shown beside a game.

use fangkuai_engine::{EscapeKey, Flow, Key};
use fangkuai_library::settings::PadButton;

use super::command::PlayCommand;
use super::stage::Stage;
use crate::app_command;
use crate::choice::Choice;
use crate::controls::keymap::{Action, Keymap};
use crate::front::Front;

/// The keys that stop play.
pub fn exits(keymap: &Keymap, flow: Flow) -> Vec<Choice> {
    let escape = Choice::new(PlayCommand::Escape, Key::Escape, "quit");
    if flow.escape == EscapeKey::Pause {
        return vec![escape.labelled("pause").on_pad(PadButton::Start)];
    }
    let mut exits = Vec::new();
    if let Some(key) = keymap.keys_for(Action::Pause).next() {
        exits.push(app_command::pause().on(key).on_pad(PadButton::Start));
    }
    exits.push(escape);
    exits
}

/// Losing focus pauses even a game whose pause has no key, so there must be one to resume with.
pub fn resume_key(keymap: &Keymap) -> Key {
    keymap.keys_for(Action::Pause).next().unwrap_or(Key::Enter)
}

/// A dialog or a banner lists its own.
pub fn commands(
    stage: &Stage,
    keymap: &Keymap,
    flow: Flow,
    front: Front,
    for_pad: bool,
) -> Vec<Choice> {
    match stage {
        Stage::Opening | Stage::Dialog(_) | Stage::LastLook { .. } => Vec::new(),
        Stage::Still => {
            let resume = Choice::new(PlayCommand::Resume, resume_key(keymap), "resume");
            let mut choices = vec![resume.on_pad(PadButton::Start)];
            if flow.escape != EscapeKey::Pause {
                let quit = Choice::new(PlayCommand::Escape, Key::Escape, "quit");
                choices.push(quit.on_pad(PadButton::Select));
            }
            choices
        }
        Stage::Countdown(_) | Stage::Running => {
            let mut choices = exits(keymap, flow);
            if let Some(key) = keymap.keys_for(Action::Retry).next() {
                let retry = Choice::new(PlayCommand::Retry, key, front.retry_label(flow.retry));
                choices.push(retry.on_pad(PadButton::Select));
            }
            choices.push(app_command::help());
            // A pad's other buttons are all for playing.
            choices.retain(|choice| !for_pad || choice.pad.is_some());
            choices
        }
    }
}
