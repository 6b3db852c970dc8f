//! The rows for keys and pad buttons.

use fangkuai_engine::{Button, Key, RuleSet};

use super::Setup;
use super::items::Item;
use crate::catalogue::title;
use crate::controls::Control;
use crate::controls::keymap::{Action, LayoutKeys, family, pad_buttons};
use crate::desk::Desk;
use crate::{Field, Keymap, PadButton, Row, Text};

/// A new key pushes out the oldest beyond these.
const MOST_KEYS: usize = 4;
const TITLES_NAMED: usize = 2;

fn with_added<T: PartialEq>(mut bound: Vec<T>, new: T) -> Vec<T> {
    bound.retain(|old| *old != new);
    bound.push(new);
    bound.split_off(bound.len().saturating_sub(MOST_KEYS))
}

/// `clashes` are the other things that one of the caps does.
fn row(
    label: String,
    caps: Vec<String>,
    clashes: Vec<String>,
    prompt: Option<&str>,
    text: &Text,
) -> Row {
    let warning = match &clashes[..] {
        _ if caps.is_empty() => Some(text.get("no-key")),
        [] => None,
        _ => Some(text.fill("key-clash", &[("others", &clashes.join(", "))])),
    };
    let field = prompt.map_or(Field::Keys(caps), |id| Field::Prompt(text.get(id)));
    Row { warning, note: text.get("key-note"), ..Row::new(label, field) }
}

impl Setup {
    /// One of the family whose keys are in view.
    pub(super) fn rule_set(&self) -> &RuleSet {
        &self.families[self.family][0]
    }

    pub(super) fn family_title(&self, text: &Text) -> String {
        let kin = &self.families[self.family];
        let titles: Vec<_> =
            kin.iter().take(TITLES_NAMED).map(|own| title(own, text.language())).collect();
        titles.join(" · ") + if kin.len() > TITLES_NAMED { " …" } else { "" }
    }

    fn keys_of(&self, action: Action, desk: &Desk) -> Vec<Key> {
        let lines = Keymap::new(self.rule_set(), &desk.settings).keys;
        lines.into_iter().find(|line| line.0 == action).map(|line| line.1).unwrap_or_default()
    }

    fn action_name(&self, action: Action, text: &Text) -> String {
        let rules = self.rule_set().rules();
        match action {
            Action::Button { player, button } if rules.players() == 2 && player != self.player => {
                format!("{} · {}", text.player(player), text.button(button, rules))
            }
            Action::Button { button, .. } => text.button(button, rules),
            Action::Pause => text.get("pause"),
            Action::Retry => text.get("retry"),
            Action::Mute => text.get("mute"),
        }
    }

    pub(super) fn key_row(&self, action: Action, listening: bool, desk: &Desk) -> Row {
        let (text, keys) = (&desk.text, self.keys_of(action, desk));
        let lines = Keymap::new(self.rule_set(), &desk.settings).keys.into_iter();
        let clashes = lines
            .filter(|(other, own)| *other != action && own.iter().any(|key| keys.contains(key)));
        let clashes = clashes.map(|(other, _)| self.action_name(other, text)).collect();
        let caps = keys.iter().map(|&key| text.key(key)).collect();
        row(self.action_name(action, text), caps, clashes, listening.then_some("press-a-key"), text)
    }

    pub(super) fn pad_row(&self, button: Button, listening: bool, desk: &Desk) -> Row {
        let (text, bound) = (&desk.text, |button| pad_buttons(&desk.settings, self.player, button));
        let (own, name) = (bound(button), |button: Button| text.button_of(button, true));
        let clashes = Button::ALL
            .iter()
            .filter(|&&other| other != button && bound(other).iter().any(|b| own.contains(b)));
        let caps = own.iter().map(|own| crate::controls::pads::cap(*own).to_owned()).collect();
        row(
            name(button),
            caps,
            clashes.map(|&other| name(other)).collect(),
            listening.then_some("press-a-button"),
            text,
        )
    }

    /// Gives the row in focus a key or a button. Absent if that cannot have it, and listening goes on.
    pub(super) fn bind(&self, control: Control, desk: &mut Desk) -> Option<()> {
        match (self.focused(desk), control) {
            (Item::Key(action), Control::Key(key)) if !Key::RESERVED.contains(&key) => {
                self.set_keys(action, with_added(self.keys_of(action, desk), key), desk);
            }
            (Item::PadButton(button), Control::Pad { button: new, .. })
                if new != PadButton::Select =>
            {
                let bound = with_added(pad_buttons(&desk.settings, self.player, button), new);
                desk.settings.player_mut(self.player).pad.insert(button, bound);
            }
            _ => return None,
        }
        Some(())
    }

    /// Takes the last one away.
    pub(super) fn unbind(&self, item: Item, desk: &mut Desk) {
        if let Item::Key(action) = item {
            let mut keys = self.keys_of(action, desk);
            keys.pop();
            self.set_keys(action, keys, desk);
        } else if let Item::PadButton(button) = item {
            let mut bound = pad_buttons(&desk.settings, self.player, button);
            bound.pop();
            desk.settings.player_mut(self.player).pad.insert(button, bound);
        }
    }

    fn set_keys(&self, action: Action, keys: Vec<Key>, desk: &mut Desk) {
        desk.settings.keys.entry(family(self.rule_set()).to_owned()).or_default().set(action, keys);
    }
}
