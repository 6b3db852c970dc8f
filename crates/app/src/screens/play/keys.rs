//! What a key means at each stage of a game, other than steering.

use std::time::Duration;

use fangkuai_engine::{Flow, Key, RetryKey};
use fangkuai_library::settings::PadButton;

use super::command::PlayCommand;
use super::dialog::RESULTS_KEY;
use super::hints::resume_key;
use super::stage::Stage;
use crate::app_command::{self, AppCommand};
use crate::command::Command;
use crate::controls::control::{Control, END_GUARD, Press};
use crate::controls::keymap::Action;
use crate::session::controller::Controller;

pub struct Keys<'a> {
    pub controller: &'a Controller,
    pub flow: Flow,
    pub is_over: bool,
}

impl Keys<'_> {
    pub fn command_for(&self, press: Press, stage: &Stage, now: Duration) -> Option<Command> {
        let action = self.controller.action(press);
        let steers = self.controller.steers_with(press);
        match stage {
            Stage::Opening if press.key() == Key::Escape => Some(PlayCommand::Escape.into()),
            Stage::Opening => {
                app_command::anywhere(press.key()).or(Some(PlayCommand::Resume.into()))
            }
            Stage::Countdown(_) | Stage::Running => self.in_play(press, action),
            Stage::Still | Stage::Dialog(_) if action == Some(Action::Pause) && !self.is_over => {
                Some(PlayCommand::Resume.into())
            }
            Stage::Still => self.standing_still(press.control).map(Command::from),
            Stage::Dialog(dialog) if self.is_over && steers && now - dialog.opened < END_GUARD => {
                None
            }
            Stage::Dialog(dialog) => dialog.command_for(press.key()).or(in_dialog(press, action)),
            Stage::LastLook { .. } if action == Some(Action::Retry) => {
                Some(PlayCommand::Retry.into())
            }
            Stage::LastLook { .. } => {
                let skips = [RESULTS_KEY, Key::Enter, Key::Escape].contains(&press.key());
                (skips && !steers).then(|| PlayCommand::Results.into())
            }
        }
    }

    fn in_play(&self, press: Press, action: Option<Action>) -> Option<Command> {
        match action {
            Some(Action::Button { .. }) => None,
            Some(Action::Pause) => Some(AppCommand::Pause.into()),
            Some(Action::Mute) => Some(AppCommand::Mute.into()),
            // Under other rules the key must be held, which the screen times.
            Some(Action::Retry) => {
                (self.flow.retry == RetryKey::Tap).then(|| PlayCommand::Retry.into())
            }
            None if press.control == Control::Key(Key::Escape) => Some(PlayCommand::Escape.into()),
            None => (press.key() == app_command::help().key).then(|| AppCommand::Help.into()),
        }
    }

    /// A pad's B stands for Esc in menus. Here it is a turn, and must not end the game.
    fn standing_still(&self, control: Control) -> Option<PlayCommand> {
        match control {
            Control::Key(Key::Escape) | Control::Pad { button: PadButton::Select, .. } => {
                Some(PlayCommand::Escape)
            }
            Control::Key(key) if key == resume_key(self.controller.keymap()) => {
                Some(PlayCommand::Resume)
            }
            Control::Key(_) | Control::Pad { .. } => None,
        }
    }
}

/// Retry and mute keep the player's own keys in a dialog.
fn in_dialog(press: Press, action: Option<Action>) -> Option<Command> {
    match action.filter(|_| !press.is_from_pad())? {
        Action::Retry => Some(PlayCommand::Retry.into()),
        Action::Mute => Some(AppCommand::Mute.into()),
        Action::Button { .. } | Action::Pause => None,
    }
}
