//! Storage in the file system.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use directories::ProjectDirs;
use tempfile::NamedTempFile;

use crate::{Files, Storage};

pub struct Disk;

impl Disk {
    /// The platform's config and data folders, or `FANGKUAI_HOME` for both.
    pub fn files() -> io::Result<Files> {
        if let Some(home) = std::env::var_os("FANGKUAI_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::files_in(&std::path::absolute(home)?));
        }
        let folders = ProjectDirs::from("", "", "fangkuai")
            .ok_or_else(|| io::Error::other("there is no home folder; set FANGKUAI_HOME"))?;
        Ok(Files::new(Self, folders.config_dir().into(), folders.data_dir().into()))
    }

    pub fn files_in(home: &Path) -> Files {
        Files::new(Self, home.into(), home.into())
    }
}

impl Storage for Disk {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        // The folder of a bare file name is empty, which the system does not take for ".".
        let real = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let paths = fs::read_dir(real)?.map(|entry| Ok(folder.join(entry?.file_name())));
        paths.filter(|path| path.as_ref().map_or(true, |path: &PathBuf| path.is_file())).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn stamp(&self, path: &Path) -> Option<String> {
        let metadata = fs::metadata(path).ok()?;
        let changed = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(format!("{} {}", metadata.len(), changed.as_nanos()))
    }

    fn create(&self, path: &Path, text: &str) -> io::Result<()> {
        staged(path, text)?.persist_noclobber(path)?;
        Ok(())
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        // Someone who links their settings from elsewhere keeps the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        staged(&path, text)?.persist(&path)?;
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}

/// The whole file, on disk under a hidden name beside its place. Renaming it is atomic.
fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        // A file stands where the folder should; callers take this kind to mean their own file.
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}
