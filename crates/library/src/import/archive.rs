//! Merging an exported archive into what the player has. Nothing is taken away, and merging the
//! same archive again changes nothing.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Record, Source, Ticks};
use jiff::Timestamp;

use super::answers::Clash;
use super::outcome::{Differences, Doubt, Imported, Merged, Setback};
use super::own_files::{in_its_folder, same_file};
use crate::archive::{Archive, Member, Part};
use crate::files::{Files, date_of, fault, stem};
use crate::records::GameId;
use crate::records::Library;
use crate::records::Notes;
use crate::records::Standing;
use crate::records::{old_scores, suspended};
use crate::settings::Settings;

/// Of rule files, themes and their media. Each is looked for among all the others.
const MOST_OWN_FILES: usize = 1000;

pub(super) fn merge(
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
        && let Some(differences) = to_ask_about(files, &mut archive, &members)
    {
        return Err(Setback::Doubt(Doubt::Differs(differences)));
    }
    let mut merger = Merger::new(files, clash == Clash::Replace, merged);
    for member in &members {
        let taken = archive.read(member).and_then(|bytes| merger.take(member, &bytes));
        merger.merged.problems.extend(taken.err());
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
        let cause = format!(
            "has {own_files} rule files and themes, and only {MOST_OWN_FILES} are taken; \
             unzip it to get the others"
        );
        problems.push(fault(archive, cause));
    }
}

/// All of the player's that Replace would change. There is nothing to ask if the archive's
/// version of each has already been kept beside it.
fn to_ask_about(
    files: &Files,
    archive: &mut Archive<'_>,
    members: &[Member],
) -> Option<Differences> {
    let mut differences = Differences { is_export: true, ..Differences::default() };
    let mut has_news = false;
    for member in members {
        if !matches!(member.part, Part::Settings | Part::Themes | Part::Rules) {
            continue;
        }
        let Some(here) = in_its_folder(files, &member.place) else { continue };
        let Ok(bytes) = archive.read(member) else { continue };
        if member.part == Part::Settings {
            differences.has_settings = settings_differ(files, member, &bytes);
            continue;
        }
        let same = same_file(files, &here, &bytes);
        has_news |= same.is_none();
        if same.as_ref() != Some(&here) {
            differences.files.push(here);
        }
    }
    (has_news || differences.has_settings).then_some(differences)
}

fn settings_differ(files: &Files, member: &Member, bytes: &[u8]) -> bool {
    let ours = Settings::load(files, &mut Vec::new());
    let theirs = text(member, bytes).and_then(|text| Settings::read(text, &mut Vec::new()));
    theirs.is_ok_and(|theirs| ours.merged(&theirs, true) != ours.merged(&theirs, false))
}

fn text(member: &Member, bytes: &[u8]) -> Result<Source, FileError> {
    Source::decode(member.name.display().to_string(), bytes)
}

struct Merger<'a> {
    files: &'a Files,
    replaces: bool,
    /// As it was before the merge.
    library: Library,
    /// The file of each record that is here, by its game and date, and whether it is the player's.
    kept: HashMap<(GameId, Timestamp), (PathBuf, bool)>,
    /// The games that the archive's own records have ended.
    ended: HashSet<GameId>,
    /// How far each game that is put aside here has got.
    put_aside: HashMap<GameId, Ticks>,
    /// From a record's name in the archive to its file here, which its notes must follow.
    records: BTreeMap<String, PathBuf>,
    merged: Merged,
}

impl<'a> Merger<'a> {
    fn new(files: &'a Files, replaces: bool, merged: Merged) -> Self {
        // The player's own faulty files are reported at every launch already.
        let library = Library::load(files, &mut Vec::new());
        let kept = library.games().filter_map(|entry| {
            let is_own = entry.standing != Standing::Imported;
            Some(((entry.id?, entry.date), (entry.record.clone()?, is_own)))
        });
        let mut put_aside = HashMap::new();
        for game in suspended::list(files, &mut Vec::new()) {
            put_aside.insert(GameId::of(&game.record), game.record.outcome().ticks);
        }
        Self {
            files,
            replaces,
            kept: kept.collect(),
            library,
            ended: HashSet::new(),
            put_aside,
            records: BTreeMap::new(),
            merged,
        }
    }

    fn take(&mut self, member: &Member, bytes: &[u8]) -> Result<(), FileError> {
        match member.part {
            Part::Settings => self.take_settings(text(member, bytes)?),
            Part::OldScores => {
                let (scores, _) = old_scores::parse(text(member, bytes)?)?;
                self.merged.games += old_scores::merge(self.files, &scores)?;
                Ok(())
            }
            Part::Themes | Part::Rules => self.take_own_file(&member.place, bytes),
            Part::Notes => self.take_notes(member, bytes),
            Part::Records | Part::Suspended | Part::Imported | Part::Arena => {
                self.take_game(member, text(member, bytes)?)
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

    /// It is not checked, since a file that the player is in the middle of writing is theirs too.
    fn take_own_file(&mut self, place: &Path, bytes: &[u8]) -> Result<(), FileError> {
        let here = in_its_folder(self.files, place);
        let same = same_file(self.files, place, bytes);
        match here {
            Some(here) if self.replaces && same.as_ref() != Some(&here) => {
                self.files.replace(&here, bytes)?
            }
            _ if same.is_some() => return Ok(()),
            Some(here) => self.merged.renamed.push(self.files.add(&here, bytes)?.0),
            None => _ = self.files.add(place, bytes)?,
        }
        self.merged.own_files += 1;
        Ok(())
    }

    fn take_game(&mut self, member: &Member, source: Source) -> Result<(), FileError> {
        let record = Record::read(source.clone())?;
        let key = (GameId::of(&record), date_of(&record, &member.name)?);
        let here = match (member.part, self.kept.get(&key)) {
            (Part::Suspended, _) if self.has_gone_further(&record) => return Ok(()),
            (Part::Imported, Some(_)) => return Ok(()),
            (Part::Records, Some((path, true))) => path.clone(),
            _ => {
                let (path, is_new) = self.files.add(&member.place, source.text())?;
                self.merged.games += usize::from(is_new);
                path
            }
        };
        if member.part == Part::Records {
            if record.outcome().ending.is_some() {
                self.ended.insert(key.0);
            }
            self.kept.insert(key, (here.clone(), true));
            self.records.insert(stem(&member.place), here);
        }
        Ok(())
    }

    /// Whether a game that was put aside has since ended, or is here at least as far on.
    fn has_gone_further(&self, record: &Record) -> bool {
        let id = GameId::of(record);
        let is_further = |&ticks: &Ticks| ticks >= record.outcome().ticks;
        self.library.has_ended(record)
            || self.ended.contains(&id)
            || self.put_aside.get(&id).is_some_and(is_further)
    }

    fn take_notes(&mut self, member: &Member, bytes: &[u8]) -> Result<(), FileError> {
        // Notes that are damaged, or have no record, are of no use to anyone.
        let Some(record) = self.records.get(&stem(&member.place)) else { return Ok(()) };
        let Ok(notes) = text(member, bytes).and_then(Notes::parse) else { return Ok(()) };
        self.library.notes.add(self.files, record, notes)
    }
}
