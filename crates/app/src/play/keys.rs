//! From keys and pad buttons to the game's buttons and commands.

use std::ops::ControlFlow;
use std::time::Duration;

use fangkuai_engine::{Button, Input, Key, RetryKey};

use super::{Play, Stage};
use crate::controls::Control;
use crate::controls::keymap::Action;
use crate::desk::Desk;
use crate::{Command, PadButton, Seat};

/// Long enough that a slip of the finger does not throw a game away.
const RETRY_HOLD: Duration = Duration::from_millis(300);
/// Where a key cannot be held, the second tap must come within this. A key's own repeat does.
const RETRY_TAPS: Duration = Duration::from_millis(800);
/// How long an ending ignores the keys that the player was just hammering.
const END_GUARD: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug)]
struct Held {
    control: Control,
    player: usize,
    button: Button,
    since: Duration,
}

#[derive(Debug, Default)]
pub(super) struct Keys {
    /// Oldest first.
    held: Vec<Held>,
    retry_held: Option<(Control, Duration)>,
    retry_tapped: Option<Duration>,
    /// Whether each player's last press came from a pad.
    pub on_pad: [bool; 2],
}

impl Keys {
    pub fn wants_retry(&self, now: Duration) -> bool {
        self.retry_progress(now).is_some_and(|progress| progress >= 1.0)
    }

    pub fn retry_progress(&self, now: Duration) -> Option<f32> {
        self.retry_held.map(|(_, since)| (now - since).div_duration_f32(RETRY_HOLD))
    }

    fn holds(&self, player: usize, button: Button) -> bool {
        self.held.iter().any(|held| (held.player, held.button) == (player, button))
    }
}

/// Whether a press should be ignored because it is for playing, and play has only just ended.
pub(crate) fn is_guarded(action: Option<Action>, since_end: Duration) -> bool {
    since_end < END_GUARD && matches!(action, Some(Action::Button { .. }))
}

impl Play {
    /// Nobody can press the computer's buttons.
    fn action(&self, control: Control, desk: &Desk) -> Option<Action> {
        let is_bots = |action: &Action| matches!(action, Action::Button { player, .. } if self.game().seats.of(*player) != Seat::Person);
        self.keymap.action(control, &desk.pads).filter(|action| !is_bots(action))
    }

    /// `anywhere` is the command that the control gives on every screen.
    pub(crate) fn press(
        &mut self,
        control: Control,
        anywhere: Option<Command>,
        desk: &mut Desk,
    ) -> Option<Command> {
        let (action, key) = (self.action(control, desk), control.key());
        let is_bound = matches!(action, Some(Action::Button { .. }));
        if let Some(Action::Button { player, button }) = action {
            self.hold(Held { control, player, button, since: desk.now }, desk);
        }
        let is_over = self.state().ending().is_some();
        match &self.stage {
            Stage::Dialog(dialog) if is_over && is_guarded(action, desk.now - dialog.opened) => {
                None
            }
            _ if action == Some(Action::Pause) && self.is_paused() => Some(Command::Resume),
            Stage::Dialog(dialog) => {
                dialog.command_for(key, anywhere).or(self.keymap.command_of(control))
            }
            Stage::LastLook { .. } if action == Some(Action::Retry) => Some(Command::Retry),
            Stage::LastLook { .. } => {
                let skips = [Command::Results.choice().key, Key::Enter, Key::Escape].contains(&key);
                (skips && !is_bound).then_some(Command::Results)
            }
            Stage::Opening if key == Key::Escape => Some(Command::Escape),
            Stage::Opening => anywhere.or(Some(Command::Resume)),
            // A pad's B is a turn, and must not end the game.
            Stage::Still => match control {
                Control::Key(Key::Escape) | Control::Pad { button: PadButton::Select, .. } => {
                    Some(Command::Escape)
                }
                _ => (control == Control::Key(self.resume_key())).then_some(Command::Resume),
            },
            Stage::Running { .. } | Stage::Countdown { .. } => match action {
                Some(Action::Button { .. }) => None,
                Some(Action::Pause) => Some(Command::Pause),
                Some(Action::Mute) => Some(Command::Mute),
                Some(Action::Retry) if self.flow().retry == RetryKey::Tap => Some(Command::Retry),
                Some(Action::Retry) => {
                    self.keys.retry_held = self.is_running().then_some((control, desk.now));
                    None
                }
                None if control == Control::Key(Key::Escape) => Some(Command::Escape),
                None => anywhere.filter(|&command| command == Command::Help),
            },
        }
    }

    fn hold(&mut self, held: Held, desk: &mut Desk) {
        let Held { control, player, button, .. } = held;
        if self.is_running() {
            // A second key for a button that is down is a fresh press of it.
            if self.keys.holds(player, button) {
                self.input(player, Input::Release(button), desk);
            }
            self.input(player, Input::Press(button), desk);
        }
        self.keys.on_pad[player] = matches!(control, Control::Pad { .. });
        self.keys.held.push(held);
    }

    /// Takes a key that has no release, if the running game has a use for it. Otherwise it is an
    /// ordinary press and release.
    pub(crate) fn tap(&mut self, key: Key, desk: &mut Desk) -> ControlFlow<Option<Command>> {
        let action = self.action(Control::Key(key), desk).filter(|_| self.is_running());
        let before = self.keys.retry_tapped.take();
        match action {
            Some(Action::Button { player, button }) => {
                self.input(player, Input::Tap(button), desk);
                ControlFlow::Break(None)
            }
            Some(Action::Retry) if before.is_some_and(|first| desk.now - first < RETRY_TAPS) => {
                ControlFlow::Break(Some(Command::Retry))
            }
            _ => {
                self.keys.retry_tapped = (action == Some(Action::Retry)).then_some(desk.now);
                ControlFlow::Continue(())
            }
        }
    }

    pub(crate) fn release(&mut self, control: Control, desk: &mut Desk) {
        self.keys.retry_held.take_if(|(held, _)| *held == control);
        let Some(index) = self.keys.held.iter().position(|held| held.control == control) else {
            return;
        };
        let Held { player, button, .. } = self.keys.held.remove(index);
        if self.is_running() && !self.keys.holds(player, button) {
            self.input(player, Input::Release(button), desk);
        }
    }

    /// Keeps the keys that are down from the game before, so that they count after a retry.
    pub(crate) fn inherit_keys(&mut self, before: Self, desk: &mut Desk) {
        (self.keys.held, self.keys.on_pad) = (before.keys.held, before.keys.on_pad);
        if self.is_running() {
            self.carry_held_keys(desk.now, desk);
        }
    }

    /// Nothing is held while play stands still.
    pub(super) fn release_buttons(&mut self, desk: &mut Desk) {
        self.keys.retry_held = None;
        if self.is_running() {
            for Held { player, button, .. } in self.keys.held.clone() {
                self.input(player, Input::Release(button), desk);
            }
        }
    }

    /// Tells the game of keys that were down before it ran. A direction has been charging
    /// meanwhile, and one that has not charged fully counts as pressed now.
    pub(super) fn carry_held_keys(&mut self, start: Duration, desk: &mut Desk) {
        for Held { player, button, since, .. } in self.keys.held.clone() {
            let das = Duration::from_millis(self.state().handling(player).das_ms.into());
            let charging = matches!(button, Button::Left | Button::Right) && start < since + das;
            let input = if charging { Input::Press(button) } else { Input::Carry(button) };
            self.input(player, input, desk);
        }
    }
}
