//! Reading an archive, which may be damaged or may come from a stranger.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use fangkuai_datafile::{Document, words};
use fangkuai_engine::{FileError, Source};
use zip::ZipArchive;
use zip::result::ZipError;

use super::format::{FORMAT, LARGEST_ARCHIVE, MANIFEST};
use super::part::Part;
use crate::files::access::Files;
use crate::files::errors::file_error;
use crate::files::limits::{LARGEST_TEXT, check_size};
use crate::files::names::{file_name, has_extension};

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// An archive that is being read.
pub(crate) struct Archive<'a> {
    /// What errors call the archive.
    path: &'a Path,
    zip: Zip<'a>,
    /// The folder that holds the manifest. It is empty unless someone has unpacked the archive and
    /// zipped its folder again.
    root: String,
}

/// One file in an archive.
pub(crate) struct Member {
    pub part: Part,
    /// Where the file belongs among the player's.
    pub place: PathBuf,
    /// What errors call the file.
    pub name: PathBuf,
    /// The file's number in the zip file.
    index: usize,
    /// The most bytes that the file may unpack to.
    limit: usize,
}

impl Member {
    fn is_media(&self) -> bool {
        self.part.holds_own_files() && !has_extension(&self.place, "toml")
    }
}

impl<'a> Archive<'a> {
    /// Checks the size and the manifest of the archive in `bytes`. Nothing is read from `path`.
    pub fn open(path: &'a Path, bytes: &'a [u8]) -> Result<Self, FileError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| {
            file_error(path, words!("is damaged or cut short: {error}", "已损坏或不完整：{error}"))
        })?;
        if stated_size(&mut zip) > LARGEST_ARCHIVE as u64 {
            let cause =
                words!("unpacks to more than the limit of 1 GiB", "解压后超过了 1 GiB 的上限");
            return Err(file_error(path, cause));
        }
        let Some((root, index)) = find_manifest(&zip) else {
            let cause = words!(
                "is not an export of Fangkuai: it has no {MANIFEST}",
                "不是方块导出的文件：里面没有 {MANIFEST}"
            );
            return Err(file_error(path, cause));
        };
        let mut archive = Self { path, zip, root };
        let name = path.join(MANIFEST);
        let manifest = archive.unpack(index, &name, LARGEST_TEXT)?;
        // Parsing refuses an archive of a later format.
        Document::parse(Source::decode(name.display().to_string(), &manifest)?, FORMAT)?;
        Ok(archive)
    }

    /// The files that have a place among the player's, in the order in which to merge them. Each
    /// of the others is added to `problems`.
    pub fn members(&self, files: &Files, problems: &mut Vec<FileError>) -> Vec<Member> {
        let mut members = Vec::new();
        for (index, full_name) in names(&self.zip).iter().enumerate() {
            let name = full_name.strip_prefix(&self.root).unwrap_or(full_name);
            // Folders, and what file managers hide in a zip file, are nobody's data.
            let is_folder = full_name.ends_with('/');
            let is_hidden = file_name(Path::new(name)).starts_with('.');
            if name == MANIFEST || is_folder || is_hidden {
                continue;
            }
            match self.member(files, index, name) {
                Ok(member) => members.push(member),
                Err(error) => problems.push(error),
            }
        }
        // Where room is short, pictures and music must not take that of the games.
        members.sort_by_key(|member| (member.is_media(), member.part));
        members
    }

    fn member(&self, files: &Files, index: usize, name: &str) -> Result<Member, FileError> {
        let name_in_errors = self.path.join(name.trim_start_matches('/'));
        if let Some((part, place)) = Part::locate(files, name)
            && let Some(limit) = part.limit_for(&place)
        {
            return Ok(Member { part, place, name: name_in_errors, index, limit });
        }
        Err(file_error(
            &name_in_errors,
            words!("is not one of a player's files, and was left out", "不是玩家的文件，已跳过"),
        ))
    }

    pub fn read(&mut self, member: &Member) -> Result<Vec<u8>, FileError> {
        self.unpack(member.index, &member.name, member.limit)
    }

    fn unpack(&mut self, index: usize, name: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
        let damaged = |error: ZipError| {
            file_error(name, words!("cannot be unpacked: {error}", "无法解压：{error}"))
        };
        let file = self.zip.by_index(index).map_err(damaged)?;
        let size = file.size();
        check_size(name, size, limit)?;
        // The limits were checked against the sizes that the archive states, so no file may unpack
        // to more than it states.
        let mut bytes = Vec::new();
        file.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
        if bytes.len() as u64 != size {
            let cause = words!(
                "cannot be unpacked: it is not of the size that it states",
                "无法解压：实际大小与标明的不符"
            );
            return Err(file_error(name, cause));
        }
        Ok(bytes)
    }
}

/// How many bytes a zip file says that it unpacks to.
fn stated_size(zip: &mut Zip<'_>) -> u64 {
    let mut total = 0u64;
    for index in 0..zip.len() {
        if let Ok(file) = zip.by_index_raw(index) {
            total = total.saturating_add(file.size());
        }
    }
    total
}

/// The folder and the number of the manifest that is nearest to the top of a zip file.
fn find_manifest(zip: &Zip<'_>) -> Option<(String, usize)> {
    let mut manifests = Vec::new();
    for (index, name) in names(zip).iter().enumerate() {
        if let Some(folder) = name.strip_suffix(MANIFEST)
            && (folder.is_empty() || folder.ends_with('/'))
        {
            manifests.push((folder.to_owned(), index));
        }
    }
    manifests.into_iter().min_by_key(|(folder, _)| folder.len())
}

/// The names in a zip file, in the order of their numbers. Some programs on Windows write
/// backslashes between folders.
fn names(zip: &Zip<'_>) -> Vec<String> {
    zip.file_names().map(|name| name.unwrap_or_default().replace('\\', "/")).collect()
}
