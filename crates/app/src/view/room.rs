//! A room between matches: how to get in, who is there, and what they say.

use fangkuai_library::theme::Colour;

use super::qr_code::QrCode;
use super::widgets::{Mood, Offer};
use crate::command::Command;

pub struct RoomView<'a> {
    pub code_caption: String,
    pub code: String,
    pub link: String,
    /// Absent where a phone could not reach the room, or would find no game there.
    pub qr: Option<&'a QrCode>,
    /// How others get in.
    pub invitation: String,
    /// Absent while a line of chat is being typed, which takes every key.
    pub copy: Option<Offer>,

    pub rules_caption: String,
    pub rules: String,
    /// What the room is waiting for.
    pub status: (String, Mood),

    pub members_caption: String,
    pub members: Vec<MemberRow>,
    /// The member whom the keys act on.
    pub focus: usize,
    pub set_focus: fn(usize) -> Command,
    /// Opens the options of the member in focus.
    pub open_member: Command,

    pub chat_caption: String,
    /// The latest lines, the oldest first.
    pub chat: Vec<ChatRow>,
    pub entry: ChatEntry,

    /// The first is the one that Enter takes.
    pub buttons: Vec<Offer>,
}

pub struct MemberRow {
    /// The cells of a piece that stands for them, each as (column, row).
    pub emblem: [(u8, u8); 4],
    pub colour: Colour,
    pub name: String,
    /// What they play on, their team and their handicap.
    pub about: String,
    /// Each of these two is empty where there is nothing to say.
    pub wins: String,
    pub ping: String,
    pub state: (String, Mood),
}

pub struct ChatRow {
    pub name: String,
    pub colour: Colour,
    pub words: String,
}

/// The line that the player writes in.
pub struct ChatEntry {
    /// What has been typed, or else how to begin.
    pub words: String,
    pub is_typing: bool,
    pub click: Command,
}
