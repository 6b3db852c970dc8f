//! One file on its way in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fangkuai_datafile::{with_context, words};
use fangkuai_engine::{FileError, Record, Source};
use fangkuai_tetrio::Replay;
use jiff::Timestamp;

use super::answers::{Answers, Clash};
use super::kind::{Kind, size_limit, without_added_txt};
use super::merge::merge_archive;
use super::outcome::{Doubt, Imported, Setback};
use super::own_files::{add_media, add_pack, add_rules, add_shared_game, add_theme};
use super::tris;
use super::versions::file_with_same_content;
use crate::files::access::Files;
use crate::files::errors::file_error;
use crate::files::limits::check_size;
use crate::files::match_files::{Played, tetrio_text};
use crate::files::names::{record_name, room_record_name, stem};
use crate::records::entry::{Entry, date_of};
use crate::records::notebook::Notebook;
use crate::records::old_scores::{self, OldScore};

/// A file of so many bytes is not looked through for being blank, which spares decoding a large one.
const TOO_LONG_TO_BE_BLANK: usize = 1024;

/// A file that has been read, to be imported. It is kept whole, so that the import can be tried
/// again once the player has answered a [`Doubt`].
#[derive(Clone, Debug)]
pub struct Incoming {
    /// The file's name. Its bytes are not read from there again.
    path: PathBuf,
    bytes: Vec<u8>,
    /// The limit of whatever read the file, which holds as well as that of its kind.
    readers_limit: usize,
}

impl Incoming {
    /// Reads a file, within the limit of its kind.
    pub fn read(files: &Files, path: &Path) -> Result<Self, FileError> {
        let bytes = files.bytes_within(path, |start| size_limit(path, start))?;
        Ok(Self { path: path.to_owned(), bytes, readers_limit: usize::MAX })
    }

    /// A file that a browser has read. The page stops one byte past the largest record, whatever
    /// the file is, so anything longer has been cut short and is refused.
    pub fn from_browser(path: PathBuf, bytes: Vec<u8>) -> Self {
        Self { path, bytes, readers_limit: Record::LARGEST }
    }

    /// Whether the file can name others, and so may fail only until those have been imported.
    pub fn may_need_others(&self) -> bool {
        matches!(Kind::of(&self.path, &self.bytes), Kind::Rules | Kind::Theme)
    }

    /// Puts the file where its kind belongs. `date` is given to scores, which come with none.
    pub fn import(
        &self,
        files: &Files,
        answers: Answers,
        date: Timestamp,
    ) -> Result<Imported, Setback> {
        let limit = size_limit(&self.path, &self.bytes).min(self.readers_limit);
        check_size(&self.path, self.bytes.len() as u64, limit)?;
        let kind = Kind::of(&self.path, &self.bytes);
        // A blank score file is one with no scores yet.
        if kind != Kind::Scores && self.is_blank() {
            return Err(file_error(&self.path, words!("the file is empty", "文件是空的"))
                .on_line(1)
                .into());
        }
        let name = stem(&without_added_txt(&self.path));
        match kind {
            Kind::Archive => merge_archive(files, &self.path, &self.bytes, answers.clash),
            Kind::Media => add_media(files, &self.path, &self.bytes, answers.clash),
            Kind::Theme => add_theme(files, &name, self.text()?, answers.clash),
            Kind::Rules => add_rules(files, &name, self.text()?, answers.clash),
            Kind::GameCode => add_shared_game(files, &self.text()?),
            Kind::Pack => add_pack(files, &name, self.text()?, answers.clash),
            Kind::Shapes => add_rules(files, &name, self.shapes_as_rules()?, answers.clash),
            Kind::Scores => add_scores(files, &tris::read_scores(&self.lossy_text())?, date),
            Kind::Record => self.add_record(files),
            Kind::Tetrio => self.add_match(files),
            Kind::OtherText => self.guess_from_numbers(files, answers, date),
        }
    }

    fn text(&self) -> Result<Source, FileError> {
        Source::decode(self.path.display().to_string(), &self.bytes)
    }

    /// The text in any encoding, as Tris's files need.
    fn lossy_text(&self) -> Source {
        tris::decode(self.path.display().to_string(), &self.bytes)
    }

    fn shapes_as_rules(&self) -> Result<Source, FileError> {
        let shapes = self.lossy_text();
        Ok(Source::new(shapes.name(), tris::rules_from_shapes(&shapes)?))
    }

    fn is_blank(&self) -> bool {
        self.bytes.len() < TOO_LONG_TO_BE_BLANK && self.lossy_text().text().trim().is_empty()
    }

    /// Takes a text file for one of Tris's by its numbers, if the player agrees.
    fn guess_from_numbers(
        &self,
        files: &Files,
        answers: Answers,
        date: Timestamp,
    ) -> Result<Imported, Setback> {
        let unknown = |error: FileError| {
            with_context(error, words!("not a file that Fangkuai knows", "方块不认识这种文件"))
        };
        let text = self.lossy_text();
        if tris::is_too_long_for_scores(&text) {
            let rules = self.shapes_as_rules().map_err(unknown)?;
            if !answers.may_guess {
                return Err(Setback::Doubt(Doubt::MaybeShapes));
            }
            return add_rules(files, &stem(&self.path), rules, answers.clash);
        }
        // Many a note begins with a number, so words are allowed only where the name vouches for it.
        if !tris::is_all_numbers(&text) {
            let cause = words!(
                "it has words; if it holds Tris's scores, name it scores.txt",
                "里面有文字；如果这是宽井的分数，请把它命名为 scores.txt"
            );
            return Err(unknown(file_error(&self.path, cause)).into());
        }
        let scores = tris::read_scores(&text).map_err(unknown)?;
        if !answers.may_guess && !scores.is_empty() {
            return Err(Setback::Doubt(Doubt::MaybeScores(scores)));
        }
        add_scores(files, &scores, date)
    }

    fn add_record(&self, files: &Files) -> Result<Imported, Setback> {
        let Ok(source) = self.text() else {
            let cause = words!(
                "is not a record, a rule file, a theme, an archive, shapes.txt or scores.txt",
                "不是对局记录、规则文件、主题、备份、shapes.txt 或 scores.txt"
            );
            return Err(file_error(&self.path, cause).into());
        };
        let played = Played::replay(source)?;
        // A record with no date could be saved, but never listed.
        let (entry, name, text) = match &played {
            Played::Record(record) => {
                let entry = Entry::of(record, date_of(record, &self.path)?);
                (entry, record_name(record), record.to_text())
            }
            Played::Room(room) => {
                let record = &room.replay.record;
                (Entry::of_room(record, &self.path)?, room_record_name(record), record.to_text())
            }
            Played::Tetrio(_) => return self.add_match(files),
        };
        let totals = entry.totals;
        match save_imported_record(files, &name, text) {
            Ok((path, new)) => {
                Ok(Imported::Record { path, new, score: totals.score, lines: totals.lines })
            }
            Err(error) => Err(Setback::NotKept(played, error)),
        }
    }

    fn add_match(&self, files: &Files) -> Result<Imported, Setback> {
        let text = tetrio_text(&self.path, &self.bytes)?;
        let replay = Arc::new(Replay::read(&text)?);
        let names = replay.names.clone();
        match files.add_match(&replay, &text) {
            Ok((path, true)) => {
                Notebook::outdate(files, &path)?;
                Ok(Imported::Match { path, new: true, names, doubts: replay.doubts() })
            }
            // The copy that was here already is the one that is shown, and may be the sounder.
            Ok((path, false)) => {
                let doubts = Replay::read(&files.tetrio_text(&path)?)?.doubts();
                Ok(Imported::Match { path, new: false, names, doubts })
            }
            Err(error) => Err(Setback::NotKept(Played::Tetrio(replay), error)),
        }
    }
}

/// Saves a record as someone else's, unless it is one of the player's own. Gives its path, and
/// false if it was there already.
fn save_imported_record(
    files: &Files,
    name: &str,
    text: String,
) -> Result<(PathBuf, bool), FileError> {
    let place_if_own = files.records_folder().join(name);
    if let Some(own) = file_with_same_content(files, &place_if_own, text.as_bytes()) {
        return Ok((own, false));
    }
    files.add(&files.imported_folder().join(name), text)
}

fn add_scores(files: &Files, scores: &[u32], date: Timestamp) -> Result<Imported, Setback> {
    let scores: Vec<_> = scores.iter().map(|&score| OldScore::new(score, date)).collect();
    Ok(Imported::Scores { added: old_scores::merge(files, &scores)? })
}

/// Imports a file with nobody to ask. Each doubt is settled in the way that loses nothing, and is
/// passed to `on_doubt`, to be said aloud. With `replaces`, the file takes the place of the
/// player's version of it.
pub fn import(
    files: &Files,
    path: &Path,
    replaces: bool,
    date: Timestamp,
    mut on_doubt: impl FnMut(&Doubt),
) -> Result<Imported, FileError> {
    let incoming = Incoming::read(files, path)?;
    let clash = if replaces { Clash::Replace } else { Clash::Ask };
    let mut answers = Answers { may_guess: false, clash };
    // A doubt that is settled does not come again, so the loop ends.
    loop {
        match incoming.import(files, answers, date) {
            Ok(imported) => return Ok(imported),
            Err(Setback::Failed(error) | Setback::NotKept(_, error)) => return Err(error),
            Err(Setback::Doubt(doubt)) => {
                on_doubt(&doubt);
                answers.settle(&doubt, Clash::KeepBoth);
            }
        }
    }
}
