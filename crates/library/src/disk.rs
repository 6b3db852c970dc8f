//! Storage in the file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use directories::{ProjectDirs, UserDirs};
use tempfile::{NamedTempFile, TempPath};

use crate::files::Files;
use crate::storage::{Claim, Storage, Unguarded};

/// How the names of half-written files and of locks begin.
const SCRATCH: &str = ".fangkuai-";
/// No write takes this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

pub struct Disk;

/// The system lets go of the lock on any kind of exit.
struct Lock {
    /// Removes the lock's file, before the lock itself is let go.
    _path: TempPath,
    _file: File,
}

impl Claim for Lock {}

impl Disk {
    /// The platform's config and data folders, or `FANGKUAI_HOME` for both.
    pub fn files() -> io::Result<Files> {
        if let Some(home) = std::env::var_os("FANGKUAI_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::files_in(&std::path::absolute(home)?));
        }
        let folders = ProjectDirs::from("", "", "fangkuai")
            .ok_or_else(|| io::Error::other("there is no home folder; set FANGKUAI_HOME"))?;
        let files = Files::new(Self, folders.config_dir().into(), folders.data_dir().into());
        let Some(user) = UserDirs::new() else { return Ok(files) };
        let downloads = user.download_dir().filter(|folder| folder.is_dir());
        Ok(files.with_downloads(downloads.unwrap_or(user.home_dir()).into()))
    }

    pub fn files_in(home: &Path) -> Files {
        Files::new(Self, home.into(), home.into())
    }
}

impl Storage for Disk {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        // The folder of a bare file name is empty, which the system does not take for ".".
        let real = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let mut paths = Vec::new();
        for entry in fs::read_dir(real)? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            // The entry knows without asking the disk, unless it is a link.
            if entry.file_type().is_ok_and(|kind| kind.is_file()) || path.is_file() {
                paths.push(path);
            }
        }
        Ok(paths)
    }

    fn list_folders(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
        Ok(paths.filter(|path| path.is_dir()).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn stamp(&self, path: &Path) -> Option<String> {
        let metadata = fs::metadata(path).ok()?;
        let changed = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(format!("{} {}", metadata.len(), changed.as_nanos()))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        staged(path, bytes)?.persist_noclobber(path)?;
        settle(path);
        Ok(())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Someone who links their settings from elsewhere keeps the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        // Renaming would take the place even of a device.
        if path.exists() && !path.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        staged(&path, bytes)?.persist(&path)?;
        settle(&path);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    /// The lock is on a file of its own, since each save replaces the other.
    fn claim(&self, path: &Path) -> Option<Box<dyn Claim>> {
        let path = path.with_file_name(format!("{SCRATCH}{}.lock", path.file_name()?.display()));
        // Where there can be no lock, play goes on without one.
        let Ok(file) = File::options().write(true).create(true).truncate(false).open(&path) else {
            return Some(Box::new(Unguarded));
        };
        // Whoever held it last removes it, and may have done so just now.
        if is_taken(&file) || !path.exists() {
            return None;
        }
        Some(Box::new(Lock { _path: TempPath::try_from_path(path).ok()?, _file: file }))
    }

    fn tidy(&self, folder: &Path) {
        let is_abandoned = |path: &Path| {
            let file = File::open(path).ok()?;
            let age = file.metadata().ok()?.modified().ok()?.elapsed().ok()?;
            Some(age > ABANDONED_AFTER && !is_taken(&file))
        };
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(SCRATCH)
                && is_abandoned(&entry.path()) == Some(true)
            {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Takes the lock, if it is free.
fn is_taken(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Makes a file's new name outlast a loss of power, on systems that can open a folder.
fn settle(path: &Path) {
    _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}

/// The whole file, on disk under a hidden name beside its place. Renaming it is atomic.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        // A file stands where the folder should; callers take this kind to mean their own file.
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    let mut file = NamedTempFile::with_prefix_in(SCRATCH, folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
