//! Packing the player's files into an archive, and saving it.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::{FileError, Record, Source};
use zip::ZipWriter;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;

use super::format::{FORMAT, LARGEST_ARCHIVE, MANIFEST};
use super::part::Part;
use super::reader::Archive;
use crate::files::access::Files;
use crate::files::errors::file_error;
use crate::files::names::{file_name, record_name};
use crate::records::old_scores;

/// An archive that has been made, and is not yet saved.
pub struct Export {
    /// The zip file.
    pub bytes: Vec<u8>,
    /// How many records and imported scores it holds.
    pub games: usize,
    /// The files that could not be read, and are not in it.
    pub problems: Vec<FileError>,
}

impl Export {
    /// Packs all of the player's files. `unsaved` are finished games that the storage has had no
    /// room for, which are packed as if they had been saved.
    pub fn of(files: &Files, unsaved: &[Record]) -> Result<Self, FileError> {
        let mut packer = Packer::new()?;
        let mut games = 0;
        let mut problems = Vec::new();
        for part in Part::ALL {
            for (name, path) in files_of(part, files, &mut problems) {
                let Some(limit) = part.limit_for(&path) else { continue };
                match files.bytes(&path, limit) {
                    Ok(bytes) => {
                        packer.add(&name, &bytes)?;
                        games += count_games(part, &bytes);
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
        Ok(Self { bytes: packer.finish()?, games, problems })
    }

    /// Saves the archive, replacing nothing but an earlier one. Unless `may_lose`, that must have
    /// nothing that this one lacks, since on a new machine it may be the only copy of the player's
    /// games.
    pub fn save_as(&self, files: &Files, path: &Path, may_lose: bool) -> Result<(), FileError> {
        if files.has_content(path) {
            let lost = self.count_lost_by_replacing(files, path)?;
            if lost > 0 && !may_lose {
                let cause = words!(
                    "is an export with files that are not here ({lost}), and was left as it is; \
                     import it first, or give --replace",
                    "这份导出里有 {lost} 个这里没有的文件，已原样保留；请先导入它，或加上 --replace"
                );
                return Err(file_error(path, cause));
            }
        }
        files.replace(path, &self.bytes)
    }

    /// Fails if the file at `path` is not an archive.
    fn count_lost_by_replacing(&self, files: &Files, path: &Path) -> Result<usize, FileError> {
        let earlier_bytes = files.bytes(path, LARGEST_ARCHIVE).unwrap_or_default();
        let Ok(earlier) = Archive::open(path, &earlier_bytes) else {
            let cause = words!(
                "already holds something else, and was left as it is",
                "里面已有别的内容，已原样保留"
            );
            return Err(file_error(path, cause));
        };
        let ours = Archive::open(path, &self.bytes)?;
        let kept = irreplaceable_files(&ours, files);
        Ok(irreplaceable_files(&earlier, files).difference(&kept).count())
    }
}

/// The files of an archive that cannot be made again: finished games, rule files and themes.
fn irreplaceable_files(archive: &Archive<'_>, files: &Files) -> HashSet<PathBuf> {
    let mut places = HashSet::new();
    for member in archive.members(files, &mut Vec::new()) {
        if member.part == Part::Records || member.part.holds_own_files() {
            places.insert(member.place);
        }
    }
    places
}

/// The player's files of one part, each after its name in an archive.
fn files_of(part: Part, files: &Files, problems: &mut Vec<FileError>) -> Vec<(String, PathBuf)> {
    let place = part.place(files);
    let part_name = file_name(&place);
    let mut found = Vec::new();
    if part.is_folder() {
        match files.list_all(&place) {
            Ok(paths) => {
                for path in paths {
                    found.push((format!("{part_name}/{}", file_name(&path)), path));
                }
            }
            Err(error) => problems.push(error),
        }
    } else if files.exists(&place) {
        found.push((part_name, place));
    }
    found
}

/// Counts the games in one file as the Records screen does, where an imported score is a game too.
fn count_games(part: Part, bytes: &[u8]) -> usize {
    if part.holds_records() {
        1
    } else if part == Part::OldScores {
        let scores = Source::decode("", bytes).and_then(old_scores::parse);
        scores.map_or(0, |scores| scores.len())
    } else {
        0
    }
}

/// A zip file that is being written, and that never grows past what can be imported again.
struct Packer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    unpacked_size: usize,
}

impl Packer {
    /// Starts an archive with its manifest.
    fn new() -> Result<Self, FileError> {
        let mut packer = Self { zip: ZipWriter::new(Cursor::default()), unpacked_size: 0 };
        let manifest =
            format!("# A player's files. `fangkuai import` merges them.\nformat = {FORMAT}\n");
        packer.add(MANIFEST, manifest.as_bytes())?;
        Ok(packer)
    }

    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.unpacked_size += bytes.len();
        if self.unpacked_size > LARGEST_ARCHIVE {
            let cause = words!(
                "there is more than the 1 GiB that an archive holds",
                "内容超过了备份的上限 1 GiB"
            );
            return Err(error_in_file("", cause));
        }
        self.zip.start_file(name, SimpleFileOptions::default()).map_err(packing_error)?;
        self.zip.write_all(bytes).map_err(|error| packing_error(error.into()))
    }

    fn finish(self) -> Result<Vec<u8>, FileError> {
        let written = self.zip.finish().map_err(packing_error)?;
        Ok(written.into_inner())
    }
}

fn packing_error(error: ZipError) -> FileError {
    error_in_file("", words!("the archive cannot be made: {error}", "无法生成备份：{error}"))
}

/// Packing a real gibibyte would be slow, and only a unit test can start from a packer that is
/// nearly full.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_never_grows_past_what_can_be_imported() {
        let mut packer = Packer::new().unwrap();
        packer.unpacked_size = LARGEST_ARCHIVE - 3;
        packer.add("rules/a.toml", b"abc").unwrap();
        let error = packer.add("rules/b.toml", b"d").unwrap_err();
        assert!(error.to_string().contains("more than the 1 GiB"), "{error}");
    }
}
