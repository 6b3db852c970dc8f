//! A rule file's keys, with the player's own in their place.

use fangkuai_engine::{Button, Key, RuleSet, Rules};

use super::Control;
use super::pads::{PadButton, Pads};
use crate::{Choice, Command, Settings, Text};
use fangkuai_library::settings::Layout;

/// What a key can do in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Button { player: usize, button: Button },
    Pause,
    Retry,
    Mute,
}

/// The keys for one thing, as their caps read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLine {
    pub keys: Vec<String>,
    pub label: String,
}

/// Where a key has two actions, the one that is listed first wins.
#[derive(Clone, Debug)]
pub struct Keymap {
    pub(crate) keys: Vec<(Action, Vec<Key>)>,
    /// For each of the two players that a pad can belong to.
    pads: [Vec<(Button, Vec<PadButton>)>; 2],
    pub(crate) players: usize,
}

/// The name that a rule set's keys are kept under.
pub(crate) fn family(rule_set: &RuleSet) -> &str {
    rule_set.presentation().family.as_deref().unwrap_or(rule_set.name())
}

pub(crate) fn pad_buttons(settings: &Settings, player: usize, button: Button) -> Vec<PadButton> {
    let own = settings.players()[player].pad.get(&button);
    own.map_or(super::pads::usual_for(button), Vec::as_slice).to_vec()
}

pub(crate) trait LayoutKeys {
    fn get(&self, action: Action) -> Option<&Vec<Key>>;
    fn set(&mut self, action: Action, keys: Vec<Key>);
}

impl LayoutKeys for Layout {
    fn get(&self, action: Action) -> Option<&Vec<Key>> {
        match action {
            Action::Button { player: 0, button } => self.player1.get(&button),
            Action::Button { button, .. } => self.player2.get(&button),
            Action::Pause => self.pause.as_ref(),
            Action::Retry => self.retry.as_ref(),
            Action::Mute => self.mute.as_ref(),
        }
    }

    fn set(&mut self, action: Action, keys: Vec<Key>) {
        match action {
            Action::Button { player: 0, button } => _ = self.player1.insert(button, keys),
            Action::Button { button, .. } => _ = self.player2.insert(button, keys),
            Action::Pause => self.pause = Some(keys),
            Action::Retry => self.retry = Some(keys),
            Action::Mute => self.mute = Some(keys),
        }
    }
}

impl Keymap {
    pub(crate) fn new(rule_set: &RuleSet, settings: &Settings) -> Self {
        let (presentation, rules) = (rule_set.presentation(), rule_set.rules());
        let mut keys: Vec<(Action, Vec<Key>)> = (presentation.bindings)
            .chunk_by(|a, b| (a.player, a.button) == (b.player, b.button))
            .map(|same| {
                let action = Action::Button { player: same[0].player, button: same[0].button };
                (action, same.iter().map(|binding| binding.key).collect())
            })
            .collect();
        let usual = |command: Command| vec![command.choice().key];
        let mut pause = [presentation.pause_keys.clone(), usual(Command::Pause)].concat();
        pause.dedup();
        keys.push((Action::Pause, pause));
        keys.extend([(Action::Retry, usual(Command::Retry)), (Action::Mute, usual(Command::Mute))]);
        for (action, keys) in &mut keys {
            if let Some(own) = settings.keys.get(family(rule_set)).and_then(|own| own.get(*action))
            {
                *keys = own.iter().copied().filter(|key| !Key::RESERVED.contains(key)).collect();
            }
        }
        let pad = |player| {
            let line =
                |&button| Some((stand_in(button, rules)?, pad_buttons(settings, player, button)));
            Button::ALL.iter().filter_map(line).collect()
        };
        Self { keys, pads: [0, 1].map(pad), players: rules.players() }
    }

    pub(crate) fn action(&self, control: Control, pads: &Pads) -> Option<Action> {
        match control {
            Control::Key(key) => self.action_of(key),
            Control::Pad { button: PadButton::Start, .. } => Some(Action::Pause),
            Control::Pad { button: PadButton::Select, .. } => Some(Action::Retry),
            Control::Pad { pad, button } => {
                let owner = pads.get(pad)?.player;
                let &(button, _) =
                    self.pads[owner].iter().find(|(_, own)| own.contains(&button))?;
                Some(Action::Button { player: owner.min(self.players - 1), button })
            }
        }
    }

    /// Retry and mute keep the player's own keys in dialogs and results.
    pub(crate) fn command_of(&self, control: Control) -> Option<Command> {
        let Control::Key(key) = control else { return None };
        match self.action_of(key)? {
            Action::Retry => Some(Command::Retry),
            Action::Mute => Some(Command::Mute),
            _ => None,
        }
    }

    /// A command on the first key that does its action, if any does.
    pub(crate) fn choice(&self, action: Action, choice: Choice) -> Option<Choice> {
        self.keys_for(action).next().map(|key| choice.on(key))
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        self.keys.iter().find(|(_, keys)| keys.contains(&key)).map(|&(action, _)| action)
    }

    /// The keys that really do an action.
    pub(crate) fn keys_for(&self, action: Action) -> impl Iterator<Item = Key> {
        let listed = self.keys.iter().filter(move |line| line.0 == action).flat_map(|line| &line.1);
        listed.copied().filter(move |&key| self.action_of(key) == Some(action))
    }

    /// Each button that has a key, with its player and the first of its keys.
    pub fn buttons(&self) -> impl Iterator<Item = (usize, Button, Key)> {
        self.keys.iter().filter_map(|&(action, _)| match action {
            Action::Button { player, button } => {
                Some((player, button, self.keys_for(action).next()?))
            }
            _ => None,
        })
    }

    /// One line for each of a player's buttons, on the keyboard or on their pad.
    pub(crate) fn lines(
        &self,
        player: usize,
        on_pad: bool,
        rules: &Rules,
        text: &Text,
    ) -> Vec<KeyLine> {
        let line = |&button: &Button| {
            let keys: Vec<String> = if on_pad {
                let own = self.pads[player].iter().filter(|line| line.0 == button);
                own.flat_map(|line| &line.1)
                    .take(2)
                    .map(|own| super::pads::cap(*own).to_owned())
                    .collect()
            } else {
                self.keys_for(Action::Button { player, button }).map(|key| text.key(key)).collect()
            };
            (!keys.is_empty()).then(|| KeyLine { keys, label: text.button(button, rules) })
        };
        Button::ALL.iter().filter_map(line).collect()
    }
}

/// Under rules with only one turn, every face button makes it.
fn stand_in(button: Button, rules: &Rules) -> Option<Button> {
    let is_turn =
        matches!(button, Button::RotateBack | Button::Flip) && !rules.has(Button::RotateBack);
    Some(if is_turn && !rules.has(button) { Button::Rotate } else { button })
        .filter(|&own| rules.has(own))
}
