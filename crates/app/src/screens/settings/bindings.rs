//! The rows for keys and pad buttons.

use fangkuai_engine::{Button, Key, RuleSet};
use fangkuai_library::settings::{PadButton, Settings};

use crate::controls::keymap::{Action, Keymap, bind_keys, family, pad_buttons};
use crate::controls::pads;
use crate::text::Text;
use crate::view::form::{Row, Value};

/// A new key pushes out the oldest beyond these.
const MOST_KEYS: usize = 4;

/// The keys that one hand has in one family of games, and the buttons of its pad.
#[derive(Clone, Copy)]
pub struct Bindings<'a> {
    pub rule_set: &'a RuleSet,
    pub hand: usize,
}

impl Bindings<'_> {
    /// Whether the games have a set of keys for each of several people.
    pub fn has_several_hands(self) -> bool {
        self.rule_set.rules().players() > 1
    }

    /// What this hand can have keys for, with pause, retry and mute.
    pub fn actions(self, settings: &Settings) -> Vec<Action> {
        let keymap = Keymap::new(self.rule_set, settings);
        let all = keymap.keys.iter().map(|&(action, _)| action);
        all.filter(|&action| self.other_hand(action).is_none()).collect()
    }

    /// The hand that an action belongs to, if that is not this one.
    fn other_hand(self, action: Action) -> Option<usize> {
        let Action::Button { hand, .. } = action else { return None };
        (self.has_several_hands() && hand != self.hand).then_some(hand)
    }

    fn action_name(self, action: Action, text: &Text) -> String {
        let name = match action {
            Action::Button { button, .. } => text.button(button, self.rule_set.rules()),
            Action::Pause => text.get("pause"),
            Action::Retry => text.get("retry"),
            Action::Mute => text.get("mute"),
        };
        match self.other_hand(action) {
            Some(hand) => format!("{} · {name}", text.player(hand)),
            None => name,
        }
    }

    pub fn key_row(self, action: Action, settings: &Settings, text: &Text) -> Row {
        let keymap = Keymap::new(self.rule_set, settings);
        let keys = keymap.listed_for(action);
        let mut clashes = Vec::new();
        for (other, other_keys) in &keymap.keys {
            if *other != action && other_keys.iter().any(|key| keys.contains(key)) {
                clashes.push(self.action_name(*other, text));
            }
        }
        let caps = keys.iter().map(|&key| text.key(key)).collect();
        row(self.action_name(action, text), caps, &clashes, text)
    }

    pub fn pad_row(self, button: Button, settings: &Settings, text: &Text) -> Row {
        let bound = pad_buttons(settings, self.hand, button);
        let mut clashes = Vec::new();
        for &other in Button::ALL {
            let other_bound = pad_buttons(settings, self.hand, other);
            if other != button && other_bound.iter().any(|shared| bound.contains(shared)) {
                clashes.push(text.button_of(other, true));
            }
        }
        let caps = bound.iter().map(|&pad_button| pads::cap(pad_button).to_owned()).collect();
        row(text.button_of(button, true), caps, &clashes, text)
    }

    pub fn add_key(self, action: Action, key: Key, settings: &mut Settings) {
        self.change_keys(action, settings, |keys| add(keys, key));
    }

    pub fn remove_last_key(self, action: Action, settings: &mut Settings) {
        self.change_keys(action, settings, |keys| {
            keys.pop();
        });
    }

    fn change_keys(
        self,
        action: Action,
        settings: &mut Settings,
        change: impl FnOnce(&mut Vec<Key>),
    ) {
        let mut keys = Keymap::new(self.rule_set, settings).listed_for(action).to_vec();
        change(&mut keys);
        let layout = settings.keys.entry(family(self.rule_set).to_owned()).or_default();
        bind_keys(layout, action, keys);
    }

    pub fn reset_keys(self, settings: &mut Settings) {
        settings.keys.remove(family(self.rule_set));
    }

    pub fn add_pad_button(self, button: Button, new: PadButton, settings: &mut Settings) {
        let mut bound = pad_buttons(settings, self.hand, button);
        add(&mut bound, new);
        settings.player_mut(self.hand).pad.insert(button, bound);
    }

    pub fn remove_last_pad_button(self, button: Button, settings: &mut Settings) {
        let mut bound = pad_buttons(settings, self.hand, button);
        bound.pop();
        settings.player_mut(self.hand).pad.insert(button, bound);
    }
}

fn add<T: PartialEq>(bound: &mut Vec<T>, new: T) {
    bound.retain(|old| *old != new);
    bound.push(new);
    bound.drain(..bound.len().saturating_sub(MOST_KEYS));
}

/// `clashes` are the other things that one of the caps does.
fn row(label: String, caps: Vec<String>, clashes: &[String], text: &Text) -> Row {
    let warning = if caps.is_empty() {
        Some(text.get("no-key"))
    } else if clashes.is_empty() {
        None
    } else {
        Some(text.fill("key-clash", &[("others", &clashes.join(", "))]))
    };
    Row { warning, ..Row::new(label, Value::Keys(caps)) }
}
