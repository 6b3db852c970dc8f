//! The player's ways back into rooms, which outlive a reload or a restart.
//!
//! Each is a file of its own, so that two running copies never write over each other's.

use std::path::{Path, PathBuf};

use fangkuai_datafile::Document;
use fangkuai_engine::FileError;
use fangkuai_room::link::Link;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::files::access::Files;

const FORMAT: i64 = 1;
/// Nothing is written while a room is open, so a ticket cannot say when its seat was last held.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(12);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub link: Link,
    /// The secret that the room holds the seat by.
    pub token: u64,
    /// When the room was joined.
    pub date: Timestamp,
}

#[derive(Serialize, Deserialize)]
struct TicketFile {
    link: String,
    /// The token is text, because TOML's numbers stop at 2⁶³.
    token: String,
    date: Timestamp,
}

impl Ticket {
    /// The tickets that may still be good, the newest first. Those that are too old are removed.
    pub fn all(files: &Files, now: Timestamp) -> Vec<Self> {
        let mut tickets = Vec::new();
        for path in files.list(&files.tickets_folder(), "toml", &mut Vec::new()) {
            match read(files, &path) {
                Some(ticket) if now.duration_since(ticket.date) < KEPT_FOR => tickets.push(ticket),
                Some(_) => _ = files.remove(&path),
                // It may be a later release's. At worst, a seat is not taken back.
                None => {}
            }
        }
        tickets.sort_by_key(|ticket| std::cmp::Reverse(ticket.date));
        tickets
    }

    pub fn save(&self, files: &Files) -> Result<(), FileError> {
        let file = TicketFile {
            link: self.link.to_string(),
            token: self.token.to_string(),
            date: self.date,
        };
        let keys = toml::to_string(&file).expect("a ticket is only text");
        files.replace(&path_of(files, self.token), format!("format = {FORMAT}\n{keys}"))
    }

    /// One that cannot be removed only offers a way back that leads nowhere.
    pub fn remove(files: &Files, token: u64) {
        _ = files.remove(&path_of(files, token));
    }
}

fn path_of(files: &Files, token: u64) -> PathBuf {
    files.tickets_folder().join(format!("{token:016x}.toml"))
}

fn read(files: &Files, path: &Path) -> Option<Ticket> {
    let file: TicketFile = Document::parse(files.text(path).ok()?, FORMAT).ok()?.read().ok()?;
    Some(Ticket {
        link: Link::read(&file.link).ok()?,
        token: file.token.parse().ok()?,
        date: file.date,
    })
}
