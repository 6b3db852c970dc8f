//! The positions of the practice room that are kept, so that leaving it loses nothing.

use fangkuai_datafile::{Document, Source};
use fangkuai_engine::FileError;
use serde::{Deserialize, Serialize};

use crate::files::access::Files;

const FORMAT: i64 = 1;
/// So many of the positions that a player has set up in one room are kept. The oldest go first.
const MOST_SET_UPS_A_ROOM: usize = 10;
/// The oldest positions of any room go while the file is larger. A browser has little room.
const MOST_BYTES: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPosition {
    /// The kind of practice and the name of its rules.
    pub room: String,
    pub origin: Origin,
    /// The rows as letters or dots, the highest first.
    pub field: Vec<String>,
    pub hold: Option<char>,
    /// Whether hold has been used for the falling piece.
    pub hold_used: bool,
    /// The falling piece, and all that are known to follow it.
    pub queue: String,
    /// The fumen that the position came from, and the page of it from 0.
    pub fumen: Option<(String, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// The player painted it, typed its pieces or pasted it.
    SetUp,
    Dealt,
    /// It was reached by playing on from the position before.
    Played,
}

#[derive(Default, Serialize, Deserialize)]
struct PracticeFile {
    /// The oldest first.
    #[serde(default)]
    positions: Vec<SavedPosition>,
}

impl PracticeFile {
    fn read(files: &Files) -> Result<Self, FileError> {
        let path = files.practice_file();
        if !files.exists(&path) {
            return Ok(Self::default());
        }
        Self::parse(files.text(&path)?)
    }

    fn parse(source: Source) -> Result<Self, FileError> {
        Document::parse(source, FORMAT)?.read()
    }

    fn to_text(&self) -> String {
        let body = toml::to_string(self).expect("positions are only words and numbers");
        format!("format = {FORMAT}\n\n{body}")
    }

    fn write(mut self, files: &Files) -> Result<(), FileError> {
        let mut oldest_first = std::mem::take(&mut self.positions);
        while let Some(position) = oldest_first.pop() {
            let is_rival = |later: &&SavedPosition| {
                later.room == position.room && later.origin == Origin::SetUp
            };
            if self.positions.iter().filter(is_rival).count() < MOST_SET_UPS_A_ROOM {
                self.positions.insert(0, position);
            }
        }
        while self.to_text().len() > MOST_BYTES {
            self.positions.remove(0);
        }
        files.replace(&files.practice_file(), self.to_text())
    }
}

/// The positions of one room. The last is the one that it was left at.
pub fn load(files: &Files, room: &str) -> Result<Vec<SavedPosition>, FileError> {
    let mut positions = PracticeFile::read(files)?.positions;
    positions.retain(|position| position.room == room);
    Ok(positions)
}

/// Makes these the latest positions of their room. Those that were set up before stay behind them,
/// also if it was in another running copy. A file that cannot be read is left alone.
pub fn save(files: &Files, latest: Vec<SavedPosition>) -> Result<(), FileError> {
    let mut file = PracticeFile::read(files)?;
    file.positions.retain(|old| {
        let is_of_the_room = latest.iter().any(|new| new.room == old.room);
        !is_of_the_room || (old.origin == Origin::SetUp && !latest.contains(old))
    });
    file.positions.extend(latest);
    file.write(files)
}

/// Adds the positions that were set up in another copy, behind the player's own.
pub(crate) fn merge(files: &Files, source: Source) -> Result<(), FileError> {
    let mut theirs = PracticeFile::parse(source)?;
    let ours = PracticeFile::read(files)?.positions;
    theirs
        .positions
        .retain(|position| position.origin == Origin::SetUp && !ours.contains(position));
    if theirs.positions.is_empty() {
        return Ok(());
    }
    theirs.positions.extend(ours);
    theirs.write(files)
}
