//! From keys to buttons and commands, during a game.

use std::ops::ControlFlow;
use std::time::Duration;

use fangkuai_engine::{Binding, Button, EscapeKey, Input, Key, RuleSet};

use super::{Play, Stage};
use crate::desk::Desk;
use crate::menu::chosen;
use crate::{Choice, Command, Front};

/// Long enough that a slip of the finger does not throw a game away.
const RETRY_HOLD: Duration = Duration::from_millis(300);
/// Where a key cannot be held, the second tap must come within this. A key's own repeat does.
const RETRY_TAPS: Duration = Duration::from_millis(800);
/// How long an ending ignores the keys that the player was just hammering.
const END_GUARD: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub(super) struct Keys {
    /// The play keys that are down, oldest first, each with when it was pressed.
    held: Vec<(Binding, Duration)>,
    retry_since: Option<Duration>,
    retry_tapped: Option<Duration>,
}

impl Keys {
    pub fn wants_retry(&self, now: Duration) -> bool {
        self.retry_progress(now).is_some_and(|progress| progress >= 1.0)
    }

    fn retry_progress(&self, now: Duration) -> Option<f32> {
        self.retry_since.map(|since| (now - since).div_duration_f32(RETRY_HOLD))
    }

    fn holds(&self, player: usize, button: Button) -> bool {
        self.held.iter().any(|(held, _)| (held.player, held.button) == (player, button))
    }
}

fn binding(rule_set: &RuleSet, key: Key) -> Option<Binding> {
    rule_set.presentation().bindings.iter().copied().find(|binding| binding.key == key)
}

/// Whether a key should be ignored because it is a play key, and play ended too short a time ago.
pub(crate) fn is_guarded(rule_set: &RuleSet, key: Key, since_end: Duration) -> bool {
    since_end < END_GUARD && binding(rule_set, key).is_some()
}

impl Play {
    /// The keys that stop play.
    pub fn exits(&self) -> Vec<Choice> {
        let own = self.game.rule_set.presentation().pause_keys.first();
        let pause = Command::Pause.choice();
        let (pause, escape) = (own.map_or(pause, |&key| pause.on(key)), Command::Escape.choice());
        match self.flow().escape {
            EscapeKey::Pause => vec![escape.labelled("pause")],
            _ => vec![pause, escape],
        }
    }

    /// The commands to show beside the game. A rule file may take a letter for itself, and that
    /// command is then left to the pause menu.
    pub fn commands(&self, front: Front) -> Vec<Choice> {
        let mut choices = self.exits();
        match self.stage {
            Stage::Dialog(_) | Stage::LastLook { .. } | Stage::Opening => choices.clear(),
            Stage::Still => choices[0] = Command::Resume.choice().on(choices[0].key),
            Stage::Running { .. } | Stage::Countdown { .. } => {
                choices.extend([front.retry(), Command::Help.choice()]);
            }
        }
        choices.retain(|choice| binding(&self.game.rule_set, choice.key).is_none());
        choices
    }

    /// How far along, from 0 to 1, the player is in holding the retry key.
    pub fn retry_progress(&self, now: Duration) -> Option<f32> {
        self.keys.retry_progress(now)
    }

    /// `anywhere` is the command that the key gives on every screen.
    pub(crate) fn key_down(
        &mut self,
        key: Key,
        anywhere: Option<Command>,
        desk: &mut Desk,
    ) -> Option<Command> {
        let bound = binding(&self.game.rule_set, key);
        if let (Some(Binding { player, button, .. }), Stage::Running { .. }) = (bound, &self.stage)
        {
            // A second key for a button that is down is a fresh press of it.
            if self.keys.holds(player, button) {
                self.input(player, Input::Release(button), desk);
            }
            self.input(player, Input::Press(button), desk);
            self.keys.held.extend(bound.map(|binding| (binding, desk.now)));
            return None;
        }
        self.keys.held.extend(bound.map(|binding| (binding, desk.now)));
        let pauses = self.game.rule_set.presentation().pause_keys.contains(&key)
            || (key == Command::Pause.choice().key && bound.is_none());
        match &self.stage {
            Stage::Dialog(_) | Stage::Still if pauses && self.is_paused() => Some(Command::Resume),
            Stage::Dialog(dialog) => {
                let over = self.state().ending().is_some();
                let hammering =
                    over && is_guarded(&self.game.rule_set, key, desk.now - dialog.opened);
                dialog.command_for(key, anywhere).filter(|_| !hammering)
            }
            Stage::LastLook { .. } => {
                let results = Command::Results.choice();
                let skips = [results, results.on(Key::Enter), results.on(Key::Escape)];
                chosen(skips.into_iter().chain([Command::Retry.choice()]), key)
                    .filter(|_| bound.is_none())
            }
            _ if key == Key::Escape => Some(Command::Escape),
            Stage::Opening => anywhere.or(Some(Command::Resume)),
            Stage::Still => None,
            _ if bound.is_some() => None,
            _ if pauses => Some(Command::Pause),
            Stage::Running { .. } if key == Command::Retry.choice().key => {
                self.keys.retry_since = Some(desk.now);
                None
            }
            _ => anywhere.filter(|&command| command != Command::Language),
        }
    }

    /// Takes a key that has no release, if the running game has a use for it. Otherwise it is an
    /// ordinary press and release.
    pub(crate) fn tap(&mut self, key: Key, desk: &mut Desk) -> ControlFlow<Option<Command>> {
        if !matches!(self.stage, Stage::Running { .. }) {
            return ControlFlow::Continue(());
        }
        if let Some(Binding { player, button, .. }) = binding(&self.game.rule_set, key) {
            self.input(player, Input::Tap(button), desk);
            return ControlFlow::Break(None);
        }
        let is_retry = key == Command::Retry.choice().key;
        let before = std::mem::replace(&mut self.keys.retry_tapped, is_retry.then_some(desk.now));
        match before {
            Some(first) if is_retry && desk.now - first < RETRY_TAPS => {
                ControlFlow::Break(Some(Command::Retry))
            }
            _ => ControlFlow::Continue(()),
        }
    }

    pub(crate) fn key_up(&mut self, key: Key, desk: &mut Desk) {
        if key == Command::Retry.choice().key {
            self.keys.retry_since = None;
        }
        let Some(index) = self.keys.held.iter().position(|(held, _)| held.key == key) else {
            return;
        };
        let (Binding { player, button, .. }, _) = self.keys.held.remove(index);
        if matches!(self.stage, Stage::Running { .. }) && !self.keys.holds(player, button) {
            self.input(player, Input::Release(button), desk);
        }
    }

    /// Keeps the keys that are down from the game before, so that they count after a retry.
    pub(crate) fn inherit_keys(&mut self, before: Self, desk: &mut Desk) {
        self.keys.held = before.keys.held;
        if matches!(self.stage, Stage::Running { .. }) {
            self.carry_held_keys(desk.now, desk);
        }
    }

    /// Nothing is held while play stands still.
    pub(super) fn release_buttons(&mut self, desk: &mut Desk) {
        self.keys.retry_since = None;
        if matches!(self.stage, Stage::Running { .. }) {
            for (Binding { player, button, .. }, _) in self.keys.held.clone() {
                self.input(player, Input::Release(button), desk);
            }
        }
    }

    /// Tells the game of keys that were down before it ran. A direction has been charging
    /// meanwhile, and one that has not charged fully counts as pressed now.
    pub(super) fn carry_held_keys(&mut self, start: Duration, desk: &mut Desk) {
        let das = Duration::from_millis(desk.settings.handling.das_ms.into());
        for (Binding { player, button, .. }, pressed) in self.keys.held.clone() {
            let charging = matches!(button, Button::Left | Button::Right) && start < pressed + das;
            let input = if charging { Input::Press(button) } else { Input::Carry(button) };
            self.input(player, input, desk);
        }
    }
}
