//! The tabs over the menus.

use fangkuai_engine::Key;

/// A part of the program that a tab leads to. `app/tabs.rs` says which screen each opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab {
    /// The id of its name.
    pub(crate) label: &'static str,
    pub(crate) key: Key,
}

impl Tab {
    pub const PLAY: Self = Self::new("tab-play", '1');
    pub const VERSUS: Self = Self::new("tab-versus", '2');
    pub const ROOMS: Self = Self::new("rooms", '3');
    pub const ONLINE: Self = Self::new("online", '4');
    pub const LEARN: Self = Self::new("tab-learn", '5');
    pub const CREATE: Self = Self::new("tab-create", '6');
    pub const RECORDS: Self = Self::new("records", 'B');
    pub const SETTINGS: Self = Self::new("settings", 'S');

    pub(crate) const fn new(label: &'static str, key: char) -> Self {
        Self { label, key: Key::Char(key) }
    }

    /// The tab that is lit while this one is open. Rooms and Online have keys of their own, and
    /// otherwise are reached from Versus.
    pub(crate) fn shown_as(self) -> Self {
        if self == Self::ROOMS || self == Self::ONLINE { Self::VERSUS } else { self }
    }
}
