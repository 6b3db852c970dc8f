//! Reading and keeping TETR.IO's replays, and opening a game of any kind.
//!
//! A replay is about a megabyte of JSON, and a browser has room for five. So it is kept as it came,
//! but gzipped, which leaves about a twentieth.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fangkuai_datafile::words;
use fangkuai_engine::{FileError, Record, Recording, RuleSet, Source};
use fangkuai_room::record::{RoomReplay, is_room_record};
use fangkuai_tetrio::Replay;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::access::Files;
use super::errors::file_error;
use super::limits::check_size;
use super::names::{PACKED_EXTENSION, has_extension, match_name};
use super::room_files::RoomMatch;

/// A game that has been played again and checked, so that it is safe to work on.
#[derive(Clone, Debug)]
pub enum Played {
    Record(Arc<Record>),
    Room(Arc<RoomMatch>),
    Tetrio(Arc<Replay>),
}

impl Played {
    /// For a TETR.IO match, these are the nearest rules of our own.
    pub fn rule_set(&self) -> &RuleSet {
        match self {
            Self::Record(record) => record.rule_set(),
            Self::Room(room) => &room.rule_set,
            Self::Tetrio(replay) => &replay.rule_set,
        }
    }

    pub fn players(&self) -> usize {
        match self {
            Self::Room(room) => room.replay.record.results.len(),
            Self::Record(_) | Self::Tetrio(_) => self.rule_set().rules().players(),
        }
    }

    /// Whether it takes more than one round to win it.
    pub fn has_rounds(&self) -> bool {
        match self {
            Self::Room(room) => room.replay.record.table.rounds > 1,
            Self::Record(_) | Self::Tetrio(_) => self.rule_set().rules().rounds() > 1,
        }
    }

    /// Plays the text of a record again, whether it is of a game or of a room's match.
    pub fn replay(source: Source) -> Result<Self, FileError> {
        if is_room_record(&source) {
            return Ok(Self::Room(Arc::new(RoomMatch::new(RoomReplay::read(source)?))));
        }
        let (record, _) = Recording::replay(source, |_| {})?;
        Ok(record.into())
    }
}

impl From<Record> for Played {
    fn from(record: Record) -> Self {
        Self::Record(Arc::new(record))
    }
}

/// Whether a file is meant as a TETR.IO replay. That is JSON, and no file of our own begins as JSON does.
pub(crate) fn is_tetrio(path: &Path, bytes: &[u8]) -> bool {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let unpacked =
        if has_extension(path, PACKED_EXTENSION) { path.with_extension("") } else { path.into() };
    ["ttrm", "ttr"].iter().any(|extension| has_extension(&unpacked, extension))
        || text.trim_ascii_start().starts_with(b"{")
}

/// The text of a replay, from a file that may be gzipped.
pub(crate) fn tetrio_text(path: &Path, bytes: &[u8]) -> Result<Source, FileError> {
    let name = path.display().to_string();
    if !has_extension(path, PACKED_EXTENSION) {
        return Source::decode(name, bytes);
    }
    let mut unpacked = Vec::new();
    let read = GzDecoder::new(bytes).take(Replay::LARGEST as u64 + 1).read_to_end(&mut unpacked);
    read.map_err(|error| {
        file_error(path, words!("cannot be unpacked: {error}", "无法解压：{error}"))
    })?;
    check_size(path, unpacked.len() as u64, Replay::LARGEST)?;
    Source::decode(name, &unpacked)
}

impl Files {
    /// Opens a record or a TETR.IO replay.
    pub fn played(&self, path: &Path) -> Result<Played, FileError> {
        let bytes = self.bytes(path, Record::LARGEST.max(Replay::LARGEST))?;
        if is_tetrio(path, &bytes) {
            return Ok(Played::Tetrio(Arc::new(Replay::read(&tetrio_text(path, &bytes)?)?)));
        }
        Played::replay(Source::decode(path.display().to_string(), &bytes)?)
    }

    /// The text of a TETR.IO replay, not yet parsed.
    pub fn tetrio_text(&self, path: &Path) -> Result<Source, FileError> {
        tetrio_text(path, &self.bytes(path, Replay::LARGEST)?)
    }

    /// Keeps a replay among the imported games. Gives its path, and false if it was there already.
    pub(crate) fn add_match(
        &self,
        replay: &Replay,
        text: &Source,
    ) -> Result<(PathBuf, bool), FileError> {
        // The name has the match's date and seed, so the same match saved another way is known again.
        let path = self.imported_folder().join(match_name(replay));
        let sound_boards = |replay: &Replay| 2 * replay.rounds.len() - replay.doubts().len();
        let kept = self.tetrio_text(&path).and_then(|kept| Replay::read(&kept));
        if kept.is_ok_and(|kept| sound_boards(&kept) >= sound_boards(replay)) {
            return Ok((path, false));
        }
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        let packed = packer.write_all(text.text().as_bytes()).and_then(|()| packer.finish());
        self.replace(&path, packed.expect("writing to memory does not fail"))?;
        Ok((path, true))
    }
}
