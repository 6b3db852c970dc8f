//! What reaches a game from outside.

use serde::{Deserialize, Serialize};

use crate::handling::Handling;
use crate::piece::{Side, Turn};

/// A control, whichever key, pad or bot works it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Button {
    /// Shift left.
    Left,
    /// Shift right.
    Right,
    /// Soft drop, in whichever way the rules give.
    Down,
    /// Fall to the floor and lock.
    HardDrop,
    /// [`Turn::Forward`].
    Rotate,
    /// [`Turn::Back`].
    RotateBack,
    /// [`Turn::Flip`].
    Flip,
    /// Swap with the held piece.
    Hold,
}

impl Button {
    /// Every button, in the order that help lists them.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::Down,
        Self::HardDrop,
        Self::Rotate,
        Self::RotateBack,
        Self::Flip,
        Self::Hold,
    ];

    /// The button's name in rule files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Down => "down",
            Self::HardDrop => "hard_drop",
            Self::Rotate => "rotate",
            Self::RotateBack => "rotate_back",
            Self::Flip => "flip",
            Self::Hold => "hold",
        }
    }

    /// The direction that the button shifts in, if it is Left or Right.
    pub(crate) fn side(self) -> Option<Side> {
        match self {
            Self::Left => Some(Side::Left),
            Self::Right => Some(Side::Right),
            _ => None,
        }
    }
}

impl From<Side> for Button {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }
}

impl From<Turn> for Button {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Forward => Self::Rotate,
            Turn::Back => Self::RotateBack,
            Turn::Flip => Self::Flip,
        }
    }
}

/// A set of buttons, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Buttons(u16);

impl Buttons {
    fn bit(button: Button) -> u16 {
        1 << button as u8
    }

    pub fn contains(self, button: Button) -> bool {
        self.0 & Self::bit(button) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn insert(&mut self, button: Button) {
        self.0 |= Self::bit(button);
    }

    pub fn remove(&mut self, button: Button) {
        self.0 &= !Self::bit(button);
    }

    pub fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.iter().copied().filter(move |&button| self.contains(button))
    }

    /// The turn that these buttons ask for. Forward beats back, and back beats a flip.
    pub fn turn(self) -> Option<Turn> {
        Turn::ALL.into_iter().find(|&turn| self.contains(turn.into()))
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        let mut set = Self::default();
        for button in buttons {
            set.insert(button);
        }
        set
    }
}

/// One thing that happens to a game at a given tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A button goes down. Pressing one that is already down does nothing.
    Press(Button),
    /// A button comes up.
    Release(Button),
    /// A button was already down when play began or resumed: it repeats with no wait, and is not
    /// a fresh press.
    Carry(Button),
    /// A press from a device that reports no releases. It never repeats, and Down moves one row
    /// under any rules.
    Tap(Button),
    /// Rows of garbage arrive. The receiving game draws their holes.
    Garbage(u8),
    /// The player has changed their handling, as in a pause.
    Handling(Handling),
    /// The player ends the game.
    Quit,
}
