//! From keys and pad buttons to a game's inputs.

use std::time::Duration;

use fangkuai_engine::{Button, Input, Key, Match, Rules};

use crate::controls::control::{Control, Press};
use crate::controls::keymap::{Action, Keymap, MOST_HANDS};
use crate::text::Text;
use crate::view::game::{TouchAction, TouchControl};
use crate::view::widgets::KeyLine;

/// An input, and whose field it is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerInput {
    pub player: usize,
    pub input: Input,
}

/// It only works out inputs. Whether they reach the game is for its owner to say, so keys that go
/// down during a countdown or a pause are still known when play starts.
#[derive(Clone)]
pub struct Controller {
    keymap: Keymap,
    /// The player whom each hand steers. Any further hands steer nobody.
    players: Vec<usize>,
    /// The oldest first.
    held: Vec<Held>,
    /// Whether each hand's last press came from a pad, so that its hints name the pad's buttons.
    on_pad: [bool; MOST_HANDS],
}

#[derive(Clone, Copy, Debug)]
struct Held {
    control: Control,
    player: usize,
    button: Button,
    since: Duration,
}

impl Controller {
    /// `players` are those whom the people at this machine steer, in the order of their hands.
    pub fn new(keymap: Keymap, players: impl IntoIterator<Item = usize>) -> Self {
        let players = players.into_iter().collect();
        Self { keymap, players, held: Vec::new(), on_pad: [false; MOST_HANDS] }
    }

    pub(crate) fn with_pads(self, on_pad: [bool; MOST_HANDS]) -> Self {
        Self { on_pad, ..self }
    }

    pub(crate) fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    pub(crate) fn set_keymap(&mut self, keymap: Keymap) {
        self.keymap = keymap;
    }

    /// Takes over what is held in the game before, as for a retry.
    pub(crate) fn inherit(&mut self, before: Self) {
        self.held = before.held;
        self.on_pad = before.on_pad;
    }

    /// What a press is bound to. The keys of a hand that steers nobody are bound to nothing.
    pub(crate) fn action(&self, press: Press) -> Option<Action> {
        match self.keymap.action(press)? {
            Action::Button { hand, .. } if hand >= self.players.len() => None,
            action => Some(action),
        }
    }

    pub(crate) fn steers_with(&self, press: Press) -> bool {
        matches!(self.action(press), Some(Action::Button { .. }))
    }

    pub(crate) fn has_bound(&self, key: Key) -> bool {
        self.action(Press::of_key(key)).is_some()
    }

    pub fn press(&mut self, press: Press, now: Duration) -> Vec<PlayerInput> {
        let Some(Action::Button { hand, button }) = self.action(press) else { return Vec::new() };
        self.on_pad[hand] = press.is_from_pad();
        self.hold(press.control, self.players[hand], button, now)
    }

    /// A finger presses a button itself, whichever keys that has.
    pub(crate) fn touch(&mut self, hand: usize, button: Button, now: Duration) -> Vec<PlayerInput> {
        let Some(&player) = self.players.get(hand) else { return Vec::new() };
        self.hold(Control::Touch { hand, button }, player, button, now)
    }

    fn hold(
        &mut self,
        control: Control,
        player: usize,
        button: Button,
        now: Duration,
    ) -> Vec<PlayerInput> {
        let mut inputs = Vec::new();
        // A second key for a button that is down is a fresh press of it.
        if self.holds(player, button) {
            inputs.push(PlayerInput { player, input: Input::Release(button) });
        }
        inputs.push(PlayerInput { player, input: Input::Press(button) });
        self.held.push(Held { control, player, button, since: now });
        inputs
    }

    /// A button comes up with the last of its keys.
    pub fn release(&mut self, control: Control) -> Option<PlayerInput> {
        let index = self.held.iter().position(|held| held.control == control)?;
        let Held { player, button, .. } = self.held.remove(index);
        if self.holds(player, button) {
            return None;
        }
        Some(PlayerInput { player, input: Input::Release(button) })
    }

    /// For a key whose release will never be reported.
    pub fn tap(&self, key: Key) -> Option<PlayerInput> {
        let Action::Button { hand, button } = self.action(Press::of_key(key))? else { return None };
        Some(PlayerInput { player: self.players[hand], input: Input::Tap(button) })
    }

    /// Tells a game that is about to stand still that nothing is held. The keys are still known.
    pub(crate) fn releases(&self) -> Vec<PlayerInput> {
        let release =
            |held: &Held| PlayerInput { player: held.player, input: Input::Release(held.button) };
        self.held.iter().map(release).collect()
    }

    /// Tells a game that starts to run at `start` of the keys that were down before. A direction has
    /// been charging meanwhile, and one that has not charged fully counts as pressed now.
    pub(crate) fn carried_into(&self, state: &Match, start: Duration) -> Vec<PlayerInput> {
        let mut inputs = Vec::new();
        for &Held { player, button, since, .. } in &self.held {
            let das = Duration::from_millis(state.handling(player).das_ms.into());
            let is_charging = matches!(button, Button::Left | Button::Right) && start < since + das;
            let input = if is_charging { Input::Press(button) } else { Input::Carry(button) };
            inputs.push(PlayerInput { player, input });
        }
        inputs
    }

    pub(crate) fn is_holding_any(&self) -> bool {
        !self.held.is_empty()
    }

    /// From now on, keys that are down count only once they are pressed again.
    pub(crate) fn forget_held(&mut self) {
        self.held.clear();
    }

    fn holds(&self, player: usize, button: Button) -> bool {
        self.held.iter().any(|held| held.player == player && held.button == button)
    }

    /// The keys that steer a player, or the buttons of the pad that they are using.
    pub(crate) fn key_lines(&self, player: usize, rules: &Rules, text: &Text) -> Vec<KeyLine> {
        match self.hand_of(player) {
            Some(hand) => self.keymap.lines(hand, self.on_pad[hand], rules, text),
            None => Vec::new(),
        }
    }

    /// A control for each button of each player who is steered here.
    pub(crate) fn touch_controls(&self, rules: &Rules, text: &Text) -> Vec<TouchControl> {
        let mut controls = Vec::new();
        for (hand, &player) in self.players.iter().enumerate() {
            if self.hand_of(player) != Some(hand) {
                continue;
            }
            for &button in Button::ALL.iter().filter(|&&button| rules.has(button)) {
                let action = TouchAction::Button { hand, button };
                controls.push(TouchControl { action, label: text.button(button, rules) });
            }
        }
        controls
    }

    /// The first hand that steers a player.
    fn hand_of(&self, player: usize) -> Option<usize> {
        self.players.iter().position(|&steered| steered == player)
    }
}
