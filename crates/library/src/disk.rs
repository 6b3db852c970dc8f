//! Storage in the file system.
//!
//! No file is ever written in place, since a crash or a loss of power would leave half of it. A
//! save writes all of its bytes to a hidden scratch file in the same folder, waits until they are
//! on the disk, and then renames that file. A rename within a folder is atomic, so whoever reads
//! the name gets the old file or the new one, whole. Last, the folder is synced, so that the new
//! name is on the disk too. The worst that a crash leaves is a scratch file, which no listing
//! shows and [`Storage::tidy`] later removes.
//!
//! Several running copies may share the folders. A new file is renamed in a way that fails if the
//! name is taken, so two copies cannot overwrite each other's games. A game in play is guarded by a
//! lock, which the system lets go on any kind of exit. That is how another copy tells a live game
//! from one that crashed.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use directories::{ProjectDirs, UserDirs};
use fangkuai_datafile::{ValueError, words};
use tempfile::{NamedTempFile, TempPath};

use crate::files::access::Files;
use crate::files::names::{file_name, is_device_name};
use crate::storage::{Claim, Storage, Unguarded};

/// How the names of half-written files and of locks begin.
const SCRATCH_PREFIX: &str = ".fangkuai-";
/// No write takes this long, so an older scratch file is not another copy's work in hand.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// The [`Storage`] of every host but the browser.
pub struct Disk;

/// A locked file. Fields are dropped in order, so the file is removed while it is still locked.
struct Lock {
    _removed_on_drop: TempPath,
    _locked: File,
}

impl Claim for Lock {}

impl Disk {
    /// The player's files in the platform's config and data folders, or in `FANGKUAI_HOME`.
    pub fn files() -> io::Result<Files> {
        if let Some(home) = std::env::var_os("FANGKUAI_HOME")
            && !home.is_empty()
        {
            return Ok(Self::files_in(&std::path::absolute(home)?));
        }
        let Some(folders) = ProjectDirs::from("", "", "fangkuai") else {
            return Err(io::Error::other("there is no home folder; set FANGKUAI_HOME"));
        };
        let files = Files::new(Self, folders.config_dir().into(), folders.data_dir().into());
        match downloads_folder() {
            Some(downloads) => Ok(files.with_downloads(downloads)),
            None => Ok(files),
        }
    }

    /// The player's files, all in one folder.
    pub fn files_in(home: &Path) -> Files {
        Files::new(Self, home.into(), home.into())
    }
}

impl Storage for Disk {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        // The folder of a bare file name is empty, which the system does not take for ".".
        let readable = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let mut paths = Vec::new();
        for entry in fs::read_dir(readable)? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            // An entry knows its type without asking the disk, so only a link costs a call.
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
        refuse_a_device(path)?;
        Ok(Box::new(File::open(path)?))
    }

    fn stamp(&self, path: &Path) -> Option<String> {
        let metadata = fs::metadata(path).ok()?;
        let changed = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(format!("{} {}", metadata.len(), changed.as_nanos()))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write_scratch_file(path, bytes)?.persist_noclobber(path)?;
        sync_folder_of(path);
        Ok(())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Someone who links their settings from elsewhere keeps the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        // Renaming would take the place even of a device.
        if path.exists() && !path.is_file() {
            return Err(io::Error::other(ValueError(words!(
                "it is not a plain file",
                "不是普通文件"
            ))));
        }
        put_in_place(write_scratch_file(&path, bytes)?, &path)?;
        sync_folder_of(&path);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    /// The lock is on a hidden file beside the game's, since each save replaces the game's file.
    fn claim(&self, path: &Path) -> Option<Box<dyn Claim>> {
        let lock_name = format!("{SCRATCH_PREFIX}{}.lock", path.file_name()?.display());
        let lock_path = path.with_file_name(lock_name);
        let opened = File::options().write(true).create(true).truncate(false).open(&lock_path);
        let Ok(file) = opened else {
            // Where there can be no lock, play goes on without one.
            return Some(Box::new(Unguarded));
        };
        // The last holder removes the file, and may have done so since it was opened here. A lock
        // on a removed file would keep nobody out.
        if !try_lock(&file) || !lock_path.exists() {
            return None;
        }
        let removed_on_drop = TempPath::try_from_path(lock_path).ok()?;
        Some(Box::new(Lock { _removed_on_drop: removed_on_drop, _locked: file }))
    }

    fn tidy(&self, folder: &Path) {
        let Ok(entries) = fs::read_dir(folder) else { return };
        for entry in entries.flatten() {
            let is_scratch = entry.file_name().to_string_lossy().starts_with(SCRATCH_PREFIX);
            if is_scratch && is_abandoned(&entry.path()) {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// The user's Downloads folder, or their home folder if they have none.
fn downloads_folder() -> Option<PathBuf> {
    let user = UserDirs::new()?;
    match user.download_dir() {
        Some(downloads) if downloads.is_dir() => Some(downloads.into()),
        _ => Some(user.home_dir().into()),
    }
}

/// Locks a file until it is closed, and fails only if someone else holds the lock. A file system
/// that has no locks must not keep anyone from playing.
fn try_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Whether a scratch file is old, and is not the lock of a long game that is still in play.
fn is_abandoned(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    age(&file).is_some_and(|age| age > ABANDONED_AFTER) && try_lock(&file)
}

fn age(file: &File) -> Option<Duration> {
    let changed = file.metadata().ok()?.modified().ok()?;
    changed.elapsed().ok()
}

/// Puts the whole file on the disk, under a hidden name in the folder of `path`.
fn write_scratch_file(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    refuse_a_device(path)?;
    let folder = path.parent().unwrap_or(Path::new("."));
    match fs::create_dir_all(folder) {
        Ok(()) => {}
        // A file stands where the folder should. Callers would take `AlreadyExists` to mean that
        // the name of their file is taken, and try other names for ever.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            return Err(ErrorKind::NotADirectory.into());
        }
        Err(error) => return Err(error),
    }
    let mut file = NamedTempFile::with_prefix_in(SCRATCH_PREFIX, folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Windows will not replace a file while another program, such as a virus scanner, has it open. That
/// is usually over in a moment.
fn put_in_place(mut scratch: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut tries_left = if cfg!(windows) { 20 } else { 0 };
    while let Err(refusal) = scratch.persist(path) {
        if tries_left == 0 {
            return Err(refusal.error);
        }
        tries_left -= 1;
        scratch = refusal.file;
        thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}

/// On Windows, to read `con.toml` is to wait for the keyboard. Such a name may come from another system.
fn refuse_a_device(path: &Path) -> io::Result<()> {
    if cfg!(windows) && is_device_name(&file_name(path)) {
        return Err(io::Error::other(ValueError(words!(
            "Windows does not allow this name",
            "Windows 不允许使用这个名字"
        ))));
    }
    Ok(())
}

/// Makes a file's new name outlast a loss of power, on systems that can open a folder.
fn sync_folder_of(path: &Path) {
    if let Some(folder) = path.parent()
        && let Ok(folder) = File::open(folder)
    {
        _ = folder.sync_all();
    }
}
