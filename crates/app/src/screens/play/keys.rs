//! What a key means at each stage of a game, other than steering.

use std::time::Duration;

use fangkuai_engine::{Flow, Key, RetryKey};
use fangkuai_library::settings::PadButton;

use super::command::PlayCommand;
use super::hints;
use super::stage::Stage;
use crate::app_command::{self, AppCommand};
use crate::choice::{MENU_KEYS, chosen};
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
        if action == Some(Action::Mute) && !is_menu_key(press.key(), stage) {
            return Some(AppCommand::Mute.into());
        }
        match stage {
            Stage::Opening if press.key() == Key::Escape => Some(PlayCommand::Escape.into()),
            Stage::Opening if app_command::is_the_apps(press) && !steers => None,
            Stage::Opening => Some(PlayCommand::Resume.into()),
            Stage::Dealing { .. } | Stage::Countdown(_) | Stage::Running => {
                self.in_play(press, action)
            }
            Stage::Still => self.standing_still(press, action),
            Stage::Dialog(dialog) if self.is_over && steers && now - dialog.opened < END_GUARD => {
                None
            }
            // Start is a pad's Enter in other menus, but it must not take whichever choice has the focus.
            Stage::Dialog(_) if press.pad_button() == Some(PadButton::Start) && !self.is_over => {
                Some(PlayCommand::Resume.into())
            }
            Stage::Dialog(dialog) => dialog.command_for(press),
            Stage::LastLook { .. } if action == Some(Action::Retry) => {
                Some(PlayCommand::Retry.into())
            }
            // The player may still be hammering the keys of the game.
            Stage::LastLook { since, .. } if steers && now - *since < END_GUARD => None,
            Stage::LastLook { .. } => Some(PlayCommand::Results.into()),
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
            None => chosen(&[app_command::help()], press),
        }
    }

    /// A pad's B stands for Esc in menus. Here it is a turn, and must not end the game.
    fn standing_still(&self, press: Press, action: Option<Action>) -> Option<Command> {
        if action == Some(Action::Pause) {
            return Some(PlayCommand::Resume.into());
        }
        if press.is_from_pad() {
            return None;
        }
        if press.key() == Key::Escape {
            return Some(PlayCommand::Escape.into());
        }
        chosen(&hints::while_still(self.controller.keymap(), self.flow), press)
    }
}

/// Whether a key is one that the dialog in view needs for moving about and choosing.
fn is_menu_key(key: Key, stage: &Stage) -> bool {
    matches!(stage, Stage::Dialog(_)) && MENU_KEYS.contains(&key)
}
