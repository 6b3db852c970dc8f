//! Commands with their keys and labels, alone and in menus.

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use crate::command::Command;
use crate::controls::control::Press;
use crate::controls::keymap::{Action, Keymap};
use crate::controls::pads;
use crate::device::Device;
use crate::text::Text;
use crate::view::widgets::{KeyLine, MenuView, Offer, Rank};

/// Every menu needs these for moving about, whatever else they are bound to.
pub const MENU_KEYS: [Key; 7] =
    [Key::Enter, Key::Escape, Key::Tab, Key::Left, Key::Right, Key::Up, Key::Down];

/// A command as a screen offers it. The same value answers its key and becomes its hint or button,
/// so what is shown cannot differ from what works.
#[derive(Clone)]
pub struct Choice {
    pub command: Command,
    /// The first is the one that is shown. With none, only a menu or a click leads to it.
    pub keys: Vec<Key>,
    /// The id of its words.
    pub label: &'static str,
    /// Its keys before the player's bindings changed them. A pad's buttons go on standing for these.
    usual_keys: Option<Vec<Key>>,
    /// Its button on a pad, if that is not the one that stands for its key.
    pub pad: Option<PadButton>,
    /// Whether the button that stands for its key has another use, and must not be shown.
    is_off_pad: bool,
    pub by_touch: ByTouch,
    /// The action whose keys it takes, in [`Choice::rebind`].
    action: Option<Action>,
    rank: Rank,
}

/// How a finger gets to a choice of the footer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByTouch {
    /// It is a button, as long as there is room for one.
    Button,
    /// It is seldom needed, and is only listed under More.
    UnderMore,
    /// The page itself has something to tap for it.
    OnThePage,
}

impl Choice {
    pub fn new(command: impl Into<Command>, key: Key, label: &'static str) -> Self {
        Self::keyless(command, label).on(key)
    }

    pub fn keyless(command: impl Into<Command>, label: &'static str) -> Self {
        Self {
            command: command.into(),
            keys: Vec::new(),
            label,
            usual_keys: None,
            pad: None,
            is_off_pad: false,
            by_touch: ByTouch::Button,
            action: None,
            rank: Rank::Usual,
        }
    }

    /// A choice whose keys are the player's own for an action. It has none until it is rebound.
    pub fn for_action(command: impl Into<Command>, action: Action, label: &'static str) -> Self {
        Self { action: Some(action), ..Self::keyless(command, label) }
    }

    pub fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub fn on(self, key: Key) -> Self {
        Self { keys: vec![key], ..self }
    }

    /// Adds a key that works too.
    pub fn or(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    pub fn on_pad(self, button: PadButton) -> Self {
        Self { pad: Some(button), ..self }
    }

    pub fn off_pad(self, is_off_pad: bool) -> Self {
        Self { is_off_pad, ..self }
    }

    pub fn ranked(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    pub fn by_touch(self, by_touch: ByTouch) -> Self {
        Self { by_touch, ..self }
    }

    /// Follows the player's bindings, so that no key means one thing in play and another here. The
    /// choice takes the keys of its own action, and gives up those that are `reserved`.
    pub fn rebind(&mut self, keymap: &Keymap, reserved: Reserved) {
        let mut keys = self.keys.clone();
        keys.retain(|&key| MENU_KEYS.contains(&key) || !reserved.has(keymap.action_of(key)));
        if let Some(action) = self.action {
            keys.extend(keymap.keys_for(action).filter(|key| !MENU_KEYS.contains(key)));
        }
        self.set_players_keys(keys);
    }

    /// Changes its keys on the keyboard, and leaves the pad as it is.
    pub fn set_players_keys(&mut self, keys: Vec<Key>) {
        let before = std::mem::replace(&mut self.keys, keys);
        self.usual_keys.get_or_insert(before);
    }

    fn keys_for_pads(&self) -> &[Key] {
        self.usual_keys.as_ref().unwrap_or(&self.keys)
    }

    /// What its key or button is called on the device in use. A finger needs neither.
    pub fn cap(&self, text: &Text) -> Option<String> {
        match text.device {
            Device::Keys => Some(text.key(*self.keys.first()?)),
            Device::Pad if self.is_off_pad => None,
            Device::Pad => {
                let button =
                    self.pad.or_else(|| pads::standing_for(*self.keys_for_pads().first()?))?;
                Some(pads::cap(button).to_owned())
            }
            Device::Touch => None,
        }
    }

    pub fn offer(&self, text: &Text) -> Offer {
        Offer {
            label: text.get(self.label),
            cap: self.cap(text),
            command: self.command.clone(),
            rank: self.rank,
        }
    }
}

/// The offer to race a game as a ghost, which has the same key wherever it is made.
pub fn race_ghost(command: impl Into<Command>) -> Choice {
    Choice::new(command, Key::Char('H'), "race-ghost")
}

/// The offer to make a puzzle of the position in view.
pub fn make_puzzle(command: impl Into<Command>) -> Choice {
    Choice::new(command, Key::Char('J'), "make-puzzle").by_touch(ByTouch::UnderMore)
}

/// Which of the player's keys a menu must leave to their actions.
#[derive(Clone, Copy)]
pub enum Reserved {
    /// A piece is in play, and the player's fingers are still on its keys.
    AllGameKeys,
    /// The game is over.
    RetryKey,
}

impl Reserved {
    fn has(self, action: Option<Action>) -> bool {
        match self {
            Self::AllGameKeys => action.is_some(),
            Self::RetryKey => action == Some(Action::Retry),
        }
    }
}

pub fn with_players_keys(
    mut choices: Vec<Choice>,
    keymap: &Keymap,
    reserved: Reserved,
) -> Vec<Choice> {
    for choice in &mut choices {
        choice.rebind(keymap, reserved);
    }
    choices
}

/// A finger is not offered what it does on the page itself.
pub fn offers(choices: &[Choice], text: &Text) -> Vec<Offer> {
    let is_needed =
        |choice: &&Choice| text.device != Device::Touch || choice.by_touch != ByTouch::OnThePage;
    choices.iter().filter(is_needed).map(|choice| choice.offer(text)).collect()
}

/// A line for each choice that the device in use has a key or a button for.
pub fn key_lines(choices: &[Choice], text: &Text) -> Vec<KeyLine> {
    let with_caps = choices.iter().filter(|choice| choice.cap(text).is_some());
    with_caps.map(|choice| choice.offer(text).key_line()).collect()
}

/// The command of the first choice that a press takes. A pad's button that is no choice's own
/// stands for a key.
pub fn chosen(choices: &[Choice], press: Press) -> Option<Command> {
    let has_button = |choice: &&Choice| press.is_from_pad() && choice.pad == press.pad_button();
    let has_key = |choice: &&Choice| {
        let keys = if press.is_from_pad() { choice.keys_for_pads() } else { &choice.keys };
        keys.contains(&press.key())
    };
    let choice = choices.iter().find(has_button).or(choices.iter().find(has_key))?;
    Some(choice.command.clone())
}

/// Choices, one of which has the focus. Enter takes that one, and each also has a key of its own.
pub struct Menu {
    /// Never empty.
    choices: Vec<Choice>,
    focus: usize,
    /// Makes the screen's own command for moving the focus.
    set_focus: fn(usize) -> Command,
}

impl Menu {
    pub fn new(choices: Vec<Choice>, set_focus: fn(usize) -> Command) -> Self {
        Self { choices, focus: 0, set_focus }
    }

    /// Puts other choices in place of these, and keeps the focus.
    pub fn set_choices(&mut self, choices: Vec<Choice>) {
        self.choices = choices;
        self.set_focus(self.focus);
    }

    pub fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.choices.len() - 1);
    }

    /// The choice that a press takes.
    pub fn chosen(&self, press: Press) -> Option<Command> {
        if press.key() == Key::Enter {
            return Some(self.choices[self.focus].command.clone());
        }
        chosen(&self.choices, press)
    }

    /// The choice that a press takes, or the move of the focus that it makes.
    pub fn command_for(&self, press: Press) -> Option<Command> {
        let step = match press.key() {
            Key::Left | Key::Up => -1,
            Key::Right | Key::Down | Key::Tab => 1,
            _ => return self.chosen(press),
        };
        Some((self.set_focus)(wrapped(self.focus, step, self.choices.len())))
    }

    pub fn view(&self, text: &Text) -> MenuView {
        let buttons = offers(&self.choices, text);
        MenuView { buttons, focus: self.focus, set_focus: self.set_focus }
    }
}

/// So many steps on, in a list that wraps round.
pub fn wrapped(index: usize, step: i8, count: usize) -> usize {
    (index as isize + isize::from(step)).rem_euclid(count as isize) as usize
}
