//! The commands that are shown beside a game.

use fangkuai_engine::{EscapeKey, Flow, Key};
use fangkuai_library::settings::PadButton;

use super::command::PlayCommand;
use super::dialog::{QUIT_KEY, after_resume};
use super::stage::Stage;
use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, Reserved, with_players_keys};
use crate::controls::keymap::{Action, Keymap};
use crate::device::Device;
use crate::front::Front;

/// The keys that stop play. A click on Quit asks first, whatever its key does.
pub fn exits(keymap: &Keymap, flow: Flow) -> Vec<Choice> {
    let pause = Choice::keyless(AppCommand::Pause, "pause").on_pad(PadButton::Start);
    if flow.escape == EscapeKey::Pause {
        return vec![pause.on(Key::Escape)];
    }
    let mut exits = Vec::from_iter(keymap.keys_for(Action::Pause).next().map(|key| pause.on(key)));
    exits.push(Choice::new(PlayCommand::AskToQuit, Key::Escape, "quit"));
    exits
}

/// The commands of a pause that has no menu.
pub fn while_still(keymap: &Keymap, flow: Flow) -> Vec<Choice> {
    // Losing focus pauses even a game whose pause has no key, so there must be one to resume with.
    let resume_key = keymap.keys_for(Action::Pause).next().unwrap_or(Key::Enter);
    let quit_key = if flow.escape == EscapeKey::Pause { QUIT_KEY } else { Key::Escape };
    let mut choices = with_players_keys(after_resume(quit_key), keymap, Reserved::AllGameKeys);
    choices
        .insert(0, Choice::new(PlayCommand::Resume, resume_key, "resume").on_pad(PadButton::Start));
    choices
}

/// A dialog or a banner lists its own.
pub fn commands(
    stage: &Stage,
    keymap: &Keymap,
    flow: Flow,
    front: Front,
    device: Device,
) -> Vec<Choice> {
    let mut choices = match stage {
        Stage::Opening | Stage::Dialog(_) | Stage::LastLook { .. } => Vec::new(),
        Stage::Still => while_still(keymap, flow),
        // A finger has the page's Pause button.
        Stage::Dealing { .. } | Stage::Countdown(_) | Stage::Running if device == Device::Touch => {
            Vec::new()
        }
        Stage::Dealing { .. } | Stage::Countdown(_) | Stage::Running => {
            while_playing(keymap, flow, front)
        }
    };
    if device == Device::Pad {
        // A pad's other buttons are all for playing.
        choices.retain(|choice| choice.pad.is_some());
        if matches!(stage, Stage::Still) {
            choices.push(app_command::more());
        }
    }
    choices
}

fn while_playing(keymap: &Keymap, flow: Flow, front: Front) -> Vec<Choice> {
    let mut choices = exits(keymap, flow);
    if let Some(key) = keymap.keys_for(Action::Retry).next() {
        let retry = Choice::new(PlayCommand::AskToRetry, key, front.retry_label(flow.retry));
        choices.push(retry.on_pad(PadButton::Select));
    }
    choices.push(app_command::help());
    choices
}
