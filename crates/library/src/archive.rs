//! All that the player has, as one zip file whose folders are named as their own are.

use std::collections::HashSet;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use fangkuai_datafile::Document;
use fangkuai_engine::{FileError, Record, Source};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::{
    Files, LARGEST_MEDIA, LARGEST_TEXT, RECORD_EXTENSION, fault, file_name, has_extension,
    record_name,
};
use crate::lookup::is_file_name;
use crate::records::old_scores;

const FORMAT: i64 = 1;
/// The file that marks a zip file as one of ours, and gives its format.
const MANIFEST: &str = "fangkuai.toml";
/// In bytes, both packed and unpacked.
pub const LARGEST: usize = 1 << 30;

/// The places that an archive holds, in the order in which they are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Settings,
    OldScores,
    Themes,
    Rules,
    Records,
    Notes,
    Suspended,
    Imported,
    Arena,
}

impl Part {
    const ALL: [Self; 9] = [
        Self::Settings,
        Self::OldScores,
        Self::Themes,
        Self::Rules,
        Self::Records,
        Self::Notes,
        Self::Suspended,
        Self::Imported,
        Self::Arena,
    ];

    /// Its file or folder, whose own name it has in an archive.
    fn place(self, files: &Files) -> PathBuf {
        match self {
            Self::Settings => files.settings_file(),
            Self::OldScores => files.old_scores_file(),
            Self::Themes => files.themes_folder(),
            Self::Rules => files.rules_folder(),
            Self::Records => files.records_folder(),
            Self::Notes => files.notes_folder(),
            Self::Suspended => files.suspended_folder(),
            Self::Imported => files.imported_folder(),
            Self::Arena => files.arena_folder(),
        }
    }

    fn is_folder(self) -> bool {
        !matches!(self, Self::Settings | Self::OldScores)
    }

    pub fn holds_own_files(self) -> bool {
        matches!(self, Self::Themes | Self::Rules)
    }

    fn holds_games(self) -> bool {
        matches!(self, Self::Records | Self::Suspended | Self::Imported | Self::Arena)
    }

    /// As Records lists them, where an imported score is a game too.
    fn games_in(self, file: &[u8]) -> usize {
        if self != Self::OldScores {
            return usize::from(self.holds_games());
        }
        let parsed = Source::decode("", file).and_then(old_scores::parse);
        parsed.map_or(0, |(scores, _)| scores.len())
    }

    /// The most bytes that a file may have there. Absent for one that does not belong.
    fn limit_for(self, path: &Path) -> Option<usize> {
        if self.holds_games() {
            has_extension(path, RECORD_EXTENSION).then_some(Record::LARGEST)
        } else if has_extension(path, "toml") {
            Some(LARGEST_TEXT)
        } else {
            // A theme's picture and music may have any name, and it may stand beside its rules.
            self.holds_own_files().then_some(LARGEST_MEDIA)
        }
    }
}

pub fn is_archive(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

/// An archive that has been made.
pub struct Export {
    pub bytes: Vec<u8>,
    pub games: usize,
    /// The files that could not be read, and are not in it.
    pub problems: Vec<FileError>,
}

impl Export {
    /// `unsaved` are finished games that the storage has had no room for.
    pub fn of(files: &Files, unsaved: &[Record]) -> Result<Self, FileError> {
        let mut packer = Packer { zip: ZipWriter::new(Cursor::default()), unpacked: 0 };
        let mut games = 0;
        let mut problems = Vec::new();
        let manifest =
            format!("# A player's files. `fangkuai import` merges them.\nformat = {FORMAT}\n");
        packer.add(MANIFEST, manifest.as_bytes())?;
        for part in Part::ALL {
            for (name, path) in contents(files, part, &mut problems) {
                let Some(limit) = part.limit_for(&path) else { continue };
                match files.bytes(&path, limit) {
                    Ok(bytes) => {
                        packer.add(&name, &bytes)?;
                        games += part.games_in(&bytes);
                    }
                    Err(error) => problems.push(error),
                }
            }
        }
        for (record, number) in unsaved.iter().zip(1..) {
            let name = format!("records/unsaved-{number}-{}", record_name(record));
            packer.add(&name, record.to_text().as_bytes())?;
            games += 1;
        }
        Ok(Self { bytes: packer.zip.finish().map_err(not_packed)?.into_inner(), games, problems })
    }

    /// Replaces nothing but an earlier archive. Unless `may_lose`, that must have nothing that this
    /// one lacks, since on a new machine it may be the only copy of the player's games.
    pub fn save_as(&self, files: &Files, path: &Path, may_lose: bool) -> Result<(), FileError> {
        if files.exists(path) && !files.holds(path, b"") {
            let bytes = files.bytes(path, LARGEST).unwrap_or_default();
            let Ok(earlier) = Archive::open(path, &bytes) else {
                return Err(fault(path, "already holds something else, and was left as it is"));
            };
            let ours = Archive::open(path, &self.bytes)?.lasting_files(files);
            let lost = earlier.lasting_files(files).difference(&ours).count();
            if lost > 0 && !may_lose {
                let cause = format!(
                    "is an export with files that are not here ({lost}), and was left as it is; \
                     import it first, or give --replace"
                );
                return Err(fault(path, cause));
            }
        }
        files.replace(path, &self.bytes)
    }
}

/// The files of a part, each with its name in an archive.
fn contents(files: &Files, part: Part, problems: &mut Vec<FileError>) -> Vec<(String, PathBuf)> {
    let place = part.place(files);
    if !part.is_folder() {
        return Vec::from_iter(files.exists(&place).then(|| (file_name(&place), place)));
    }
    let paths = files.list_all(&place).map_err(|error| problems.push(error)).unwrap_or_default();
    let named = |path: PathBuf| (format!("{}/{}", file_name(&place), file_name(&path)), path);
    paths.into_iter().map(named).collect()
}

struct Packer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    unpacked: usize,
}

impl Packer {
    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.unpacked += bytes.len();
        if self.unpacked > LARGEST {
            return Err(FileError::new("", "there is more than the 1 GiB that an archive holds"));
        }
        self.zip.start_file(name, SimpleFileOptions::default()).map_err(not_packed)?;
        self.zip.write_all(bytes).map_err(|error| not_packed(error.into()))
    }
}

fn not_packed(error: ZipError) -> FileError {
    FileError::new("", format!("the archive cannot be made: {error}"))
}

/// An archive that is being read.
pub struct Archive<'a> {
    path: &'a Path,
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The folder that holds the manifest, for an archive that was unpacked and zipped again.
    root: String,
}

/// One file in an archive.
pub struct Member {
    pub part: Part,
    /// Where it belongs among the player's files.
    pub place: PathBuf,
    /// How errors name it.
    pub name: PathBuf,
    index: usize,
    limit: usize,
}

impl Member {
    fn is_media(&self) -> bool {
        self.part.holds_own_files() && !has_extension(&self.place, "toml")
    }
}

impl<'a> Archive<'a> {
    /// `path` only names it.
    pub fn open(path: &'a Path, bytes: &'a [u8]) -> Result<Self, FileError> {
        let zip = ZipArchive::new(Cursor::new(bytes));
        let mut zip =
            zip.map_err(|error| fault(path, format!("is damaged or cut short: {error}")))?;
        let mut unpacked = 0u64;
        for index in 0..zip.len() {
            unpacked =
                unpacked.saturating_add(zip.by_index_raw(index).map_or(0, |file| file.size()));
        }
        if unpacked > LARGEST as u64 {
            return Err(fault(path, "unpacks to more than the limit of 1 GiB"));
        }
        let manifests = names(&zip).into_iter().enumerate().filter_map(|(index, name)| {
            let root = name.strip_suffix(MANIFEST)?;
            (root.is_empty() || root.ends_with('/')).then(|| (root.to_owned(), index))
        });
        let Some((root, index)) = manifests.min_by_key(|(root, _)| root.len()) else {
            return Err(fault(path, format!("is not an export of Fangkuai: it has no {MANIFEST}")));
        };
        let mut archive = Self { path, zip, root };
        let name = path.join(MANIFEST);
        let manifest = archive.unpack(index, &name, LARGEST_TEXT)?;
        Document::parse(Source::decode(name.display().to_string(), &manifest)?, FORMAT)?;
        Ok(archive)
    }

    /// The files that belong somewhere, in the order of their parts. No name can lead anywhere else.
    pub fn members(&self, files: &Files, problems: &mut Vec<FileError>) -> Vec<Member> {
        let mut members = Vec::new();
        for (index, name) in names(&self.zip).iter().enumerate() {
            let inner = name.strip_prefix(&self.root).unwrap_or(name);
            // Folders, and what file managers hide in a zip file, are nobody's data.
            let is_hidden = file_name(Path::new(inner)).starts_with('.');
            if inner == MANIFEST || name.ends_with('/') || is_hidden {
                continue;
            }
            let name = self.path.join(inner.trim_start_matches('/'));
            let found = locate(files, inner).and_then(|(part, place)| {
                Some(Member {
                    limit: part.limit_for(&place)?,
                    part,
                    place,
                    name: name.clone(),
                    index,
                })
            });
            match found {
                Some(member) => members.push(member),
                None => {
                    problems.push(fault(&name, "is not one of a player's files, and was left out"))
                }
            }
        }
        // Where room is short, pictures and music must not take that of the games.
        members.sort_by_key(|member| (member.is_media(), member.part));
        members
    }

    /// The files that cannot be made again: finished games, rule files and themes.
    fn lasting_files(&self, files: &Files) -> HashSet<PathBuf> {
        let mut members = self.members(files, &mut Vec::new());
        members.retain(|member| member.part == Part::Records || member.part.holds_own_files());
        members.into_iter().map(|member| member.place).collect()
    }

    pub fn read(&mut self, member: &Member) -> Result<Vec<u8>, FileError> {
        self.unpack(member.index, &member.name, member.limit)
    }

    fn unpack(&mut self, index: usize, name: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
        let damaged = |error: ZipError| fault(name, format!("cannot be unpacked: {error}"));
        let file = self.zip.by_index(index).map_err(damaged)?;
        let size = file.size();
        if size > limit as u64 {
            return Err(fault(name, format!("is larger than the limit of {} MiB", limit >> 20)));
        }
        // The sizes were added up as the archive states them, so none may be exceeded.
        let mut bytes = Vec::new();
        file.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
        if bytes.len() as u64 != size {
            return Err(fault(name, "cannot be unpacked: it is not of the size that it states"));
        }
        Ok(bytes)
    }
}

/// In the order of their indexes. Some programs on Windows write backslashes.
fn names(zip: &ZipArchive<Cursor<&[u8]>>) -> Vec<String> {
    zip.file_names().map(|name| name.unwrap_or_default().replace('\\', "/")).collect()
}

fn locate(files: &Files, name: &str) -> Option<(Part, PathBuf)> {
    let (first, inner) = name.split_once('/').map_or((name, None), |(a, b)| (a, Some(b)));
    let part = Part::ALL.into_iter().find(|part| file_name(&part.place(files)) == first)?;
    match inner {
        None if !part.is_folder() => Some((part, part.place(files))),
        Some(inner) if part.is_folder() && is_file_name(inner) => {
            Some((part, part.place(files).join(inner)))
        }
        _ => None,
    }
}
