//! Merging an exported archive into what the player has.
//!
//! Players trade archives back and forth between devices, so a merge takes nothing away, and merging
//! the same archive again changes nothing. It has two passes. The first only reads: it looks for
//! rule files, themes and settings that both sides have in different versions, and stops to ask if
//! there are any. The second takes the files one at a time, each with an atomic write. A file that
//! fails is reported and the rest go on, and a merge that is cut short can simply be run again.
//!
//! Games are matched by their identity and date, since one game may have a different file name on
//! each side. Records come before the parts that depend on them: notes follow their record to
//! whatever name it has here, and a game that was put aside is left out if either side has ended it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use fangkuai_datafile::words;
use fangkuai_engine::{FileError, Record, Source, Ticks};
use fangkuai_room::record::{RoomRecord, is_room_record};
use fangkuai_tetrio::Replay;
use jiff::Timestamp;

use super::answers::Clash;
use super::outcome::{Differences, Doubt, Imported, Merged, Setback};
use super::versions::{existing_file, file_with_same_content};
use crate::archive::part::Part;
use crate::archive::reader::{Archive, Member};
use crate::files::access::Files;
use crate::files::errors::file_error;
use crate::files::match_files::{is_tetrio, tetrio_text};
use crate::files::names::stem;
use crate::records::entry::{Entry, Standing, date_of};
use crate::records::identity::GameId;
use crate::records::library::Library;
use crate::records::notebook::Notebook;
use crate::records::notes::Notes;
use crate::records::{old_scores, suspended};
use crate::settings::values::Settings;
use crate::{learning, practice};

/// The limit on an archive's rule files, themes and media. Each is looked for among all the
/// others, so the time grows with the square of their number.
const MOST_OWN_FILES: usize = 1000;

/// Merges the archive in `bytes`. `path` only names it.
pub(super) fn merge_archive(
    files: &Files,
    path: &Path,
    bytes: &[u8],
    clash: Clash,
) -> Result<Imported, Setback> {
    let mut archive = Archive::open(path, bytes)?;
    let mut merged = Merged::default();
    let mut members = archive.members(files, &mut merged.problems);
    limit_own_files(&mut members, path, &mut merged.problems);
    if clash == Clash::Ask
        && let Some(differences) = differences_to_ask_about(files, &mut archive, &members)
    {
        return Err(Setback::Doubt(Doubt::Differs(differences)));
    }
    let mut merger = Merger::new(files, clash == Clash::Replace, merged);
    for member in &members {
        let taken = archive.read(member).and_then(|bytes| merger.take(member, &bytes));
        if let Err(error) = taken {
            merger.merged.problems.push(error);
        }
    }
    Ok(Imported::Archive(merger.merged))
}

fn limit_own_files(members: &mut Vec<Member>, archive: &Path, problems: &mut Vec<FileError>) {
    let mut own_files = 0;
    members.retain(|member| {
        if !member.part.holds_own_files() {
            return true;
        }
        own_files += 1;
        own_files <= MOST_OWN_FILES
    });
    if own_files > MOST_OWN_FILES {
        let cause = words!(
            "has {own_files} rule files and themes, and only {MOST_OWN_FILES} are taken; \
             unzip it to get the others",
            "有 {own_files} 个规则文件和主题，只导入了 {MOST_OWN_FILES} 个；其余的请解压后再导入"
        );
        problems.push(file_error(archive, cause));
    }
}

/// All of the player's that Replace would change. There is nothing to ask if the archive's
/// version of each has already been kept beside it.
fn differences_to_ask_about(
    files: &Files,
    archive: &mut Archive<'_>,
    members: &[Member],
) -> Option<Differences> {
    let mut differences = Differences { is_export: true, ..Differences::default() };
    let mut has_new_version = false;
    for member in members {
        if member.part != Part::Settings && !member.part.holds_own_files() {
            continue;
        }
        let Some(ours) = existing_file(files, &member.place) else { continue };
        // A member that cannot be read is reported by the second pass.
        let Ok(bytes) = archive.read(member) else { continue };
        if member.part == Part::Settings {
            differences.has_settings = settings_clash(files, member, &bytes);
            continue;
        }
        match file_with_same_content(files, &ours, &bytes) {
            Some(same) if same == ours => {}
            Some(_) => differences.files.push(ours),
            None => {
                has_new_version = true;
                differences.files.push(ours);
            }
        }
    }
    if has_new_version || differences.has_settings { Some(differences) } else { None }
}

/// Whether the player's answer would make any difference to the merged settings.
fn settings_clash(files: &Files, member: &Member, bytes: &[u8]) -> bool {
    let Ok(source) = decode(member, bytes) else { return false };
    let Ok(theirs) = Settings::read(source, &mut Vec::new()) else { return false };
    let ours = Settings::load(files, &mut Vec::new());
    ours.merged(&theirs, true) != ours.merged(&theirs, false)
}

fn decode(member: &Member, bytes: &[u8]) -> Result<Source, FileError> {
    Source::decode(member.name.display().to_string(), bytes)
}

/// What tells one record from all others. A game may have several, with different dates.
#[derive(PartialEq, Eq, Hash)]
struct RecordKey {
    game: GameId,
    date: Timestamp,
}

impl RecordKey {
    fn of(record: &Record, member: &Member) -> Result<Self, FileError> {
        Ok(Self { game: GameId::of(record), date: date_of(record, &member.name)? })
    }

    /// Reads a record of either kind. It is given too, unless it is of a room, which is never put aside.
    fn read(source: Source, member: &Member) -> Result<(Self, Option<Record>), FileError> {
        if is_room_record(&source) {
            let record = RoomRecord::read(source)?;
            let date = Entry::of_room(&record, &member.name)?.date;
            return Ok((Self { game: GameId::of_room(&record), date }, None));
        }
        let record = Record::read(source)?;
        Ok((Self::of(&record, member)?, Some(record)))
    }
}

/// Where the player has a record.
enum Held {
    /// The record is among the player's own, in this file.
    Own(PathBuf),
    Imported,
}

/// The second pass, which writes.
struct Merger<'a> {
    files: &'a Files,
    /// Whether the archive's version of a file or a setting takes the place of the player's.
    replaces: bool,
    /// The player's games as they were before the merge.
    library: Library,
    /// The records that are here, with those that the merge has added to the player's own.
    held: HashMap<RecordKey, Held>,
    /// The games that the archive's records have ended.
    ended_in_archive: HashSet<GameId>,
    /// How far each game that is put aside here has got.
    suspended_at: HashMap<GameId, Ticks>,
    /// Each record's file here, by its stem in the archive, which is also that of its notes.
    record_by_archived_name: BTreeMap<String, PathBuf>,
    merged: Merged,
}

impl<'a> Merger<'a> {
    fn new(files: &'a Files, replaces: bool, merged: Merged) -> Self {
        // The player's own faulty files are reported at every launch already.
        let library = Library::load(files, &mut Vec::new());
        let mut suspended_at = HashMap::new();
        for game in suspended::list(files, &mut Vec::new()) {
            suspended_at.insert(GameId::of(&game.record), game.record.outcome().ticks);
        }
        Self {
            files,
            replaces,
            held: held_records(&library),
            library,
            ended_in_archive: HashSet::new(),
            suspended_at,
            record_by_archived_name: BTreeMap::new(),
            merged,
        }
    }

    fn take(&mut self, member: &Member, bytes: &[u8]) -> Result<(), FileError> {
        match member.part {
            Part::Settings => self.take_settings(decode(member, bytes)?),
            Part::OldScores => self.take_old_scores(decode(member, bytes)?),
            Part::Themes | Part::Rules | Part::Packs => self.take_own_file(member, bytes),
            Part::Notes => self.take_notes(member, bytes),
            Part::Practice => practice::merge(self.files, decode(member, bytes)?),
            Part::Learning => self.take_progress(decode(member, bytes)?),
            Part::Records => self.take_own_record(member, decode(member, bytes)?),
            Part::Imported if is_tetrio(&member.place, bytes) => self.take_match(member, bytes),
            Part::Suspended | Part::Imported | Part::Arena => {
                self.take_other_record(member, decode(member, bytes)?)
            }
        }
    }

    fn take_settings(&mut self, source: Source) -> Result<(), FileError> {
        let theirs = Settings::read(source, &mut self.merged.problems)?;
        let ours = Settings::load(self.files, &mut Vec::new());
        let both = ours.merged(&theirs, self.replaces);
        if both != ours {
            both.save(self.files, &ours)?;
            self.merged.has_settings = true;
        }
        Ok(())
    }

    fn take_progress(&mut self, source: Source) -> Result<(), FileError> {
        self.merged.has_progress |= learning::merge(self.files, source)?;
        Ok(())
    }

    fn take_old_scores(&mut self, source: Source) -> Result<(), FileError> {
        let scores = old_scores::parse(source)?;
        self.merged.games += old_scores::merge(self.files, &scores)?;
        Ok(())
    }

    /// The file is not checked, since one that the player is in the middle of writing is theirs too.
    fn take_own_file(&mut self, member: &Member, bytes: &[u8]) -> Result<(), FileError> {
        let place = &member.place;
        let same = file_with_same_content(self.files, place, bytes);
        match existing_file(self.files, place) {
            Some(ours) if self.replaces && same.as_ref() != Some(&ours) => {
                self.files.replace(&ours, bytes)?;
            }
            _ if same.is_some() => return Ok(()),
            Some(ours) => {
                let (beside, _) = self.files.add(&ours, bytes)?;
                self.merged.renamed.push(beside);
            }
            None => {
                self.files.add(place, bytes)?;
            }
        }
        if member.part == Part::Packs {
            self.merged.packs += 1;
        } else {
            self.merged.own_files += 1;
        }
        Ok(())
    }

    /// Takes a record of `records/`. One that is here only as an imported game is added too, since
    /// the archive shows it to be the player's own.
    fn take_own_record(&mut self, member: &Member, source: Source) -> Result<(), FileError> {
        let (key, record) = RecordKey::read(source.clone(), member)?;
        let path = match self.held.get(&key) {
            Some(Held::Own(path)) => path.clone(),
            Some(Held::Imported) | None => self.save_record(member, &source)?,
        };
        if record.is_some_and(|record| record.outcome().ending.is_some()) {
            self.ended_in_archive.insert(key.game);
        }
        self.held.insert(key, Held::Own(path.clone()));
        self.record_by_archived_name.insert(stem(&member.place), path);
        Ok(())
    }

    /// Takes a game that was put aside, someone else's game, or a match of the arena.
    fn take_other_record(&mut self, member: &Member, source: Source) -> Result<(), FileError> {
        let (key, record) = RecordKey::read(source.clone(), member)?;
        let is_needless = match member.part {
            Part::Suspended => record.is_none_or(|record| self.has_gone_further(&record)),
            Part::Imported => self.held.contains_key(&key),
            _ => false,
        };
        if !is_needless {
            self.save_record(member, &source)?;
        }
        Ok(())
    }

    fn take_match(&mut self, member: &Member, bytes: &[u8]) -> Result<(), FileError> {
        let text = tetrio_text(&member.name, bytes)?;
        let (path, is_new) = self.files.add_match(&Replay::read(&text)?, &text)?;
        if is_new {
            self.merged.games += 1;
            Notebook::outdate(self.files, &path)?;
        }
        self.record_by_archived_name.insert(stem(&member.place), path);
        Ok(())
    }

    fn save_record(&mut self, member: &Member, source: &Source) -> Result<PathBuf, FileError> {
        let (path, is_new) = self.files.add(&member.place, source.text())?;
        if is_new {
            self.merged.games += 1;
        }
        Ok(path)
    }

    /// Whether a game that was put aside has since ended, or is here at least as far on.
    fn has_gone_further(&self, record: &Record) -> bool {
        let game = GameId::of(record);
        let has_ended = self.library.has_ended(record) || self.ended_in_archive.contains(&game);
        let ticks_here = self.suspended_at.get(&game);
        has_ended || ticks_here.is_some_and(|&ticks| ticks >= record.outcome().ticks)
    }

    /// Notes that are damaged, or have no record, are of no use to anyone and are not reported.
    fn take_notes(&mut self, member: &Member, bytes: &[u8]) -> Result<(), FileError> {
        let Some(record) = self.record_by_archived_name.get(&stem(&member.place)) else {
            return Ok(());
        };
        let Ok(notes) = decode(member, bytes).and_then(Notes::parse) else { return Ok(()) };
        self.library.notes.merge_in(self.files, record, notes)
    }
}

fn held_records(library: &Library) -> HashMap<RecordKey, Held> {
    let mut held = HashMap::new();
    for entry in library.games() {
        if let Some(game) = entry.id
            && let Some(path) = &entry.record
        {
            let place = match entry.standing {
                Standing::Imported => Held::Imported,
                _ => Held::Own(path.clone()),
            };
            held.insert(RecordKey { game, date: entry.date }, place);
        }
    }
    held
}
