//! What a host must provide for files to be kept: a disk, or a browser's storage.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// One running copy's right to play on from a file. It lasts until it is dropped.
pub trait Claim: Send {
    /// Whether another copy has taken the file over. A browser cannot tell a tab that is open from
    /// one that has gone, so there the last tab to ask has the file.
    fn is_lost(&self) -> bool {
        false
    }
}

/// The claim of a storage that cannot keep other copies away.
pub(crate) struct Unguarded;

impl Claim for Unguarded {}

/// Somewhere to keep files. Writes must be atomic, and make any folder that is missing. One that
/// finds no room fails with [`io::ErrorKind::StorageFull`].
pub trait Storage: Send + Sync {
    /// The files directly in a folder.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The folders directly in a folder, where the player can look through them for a file.
    fn list_folders(&self, _folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }

    /// Fails with [`io::ErrorKind::NotFound`] if there is no such file.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Something that changes whenever a file does, or any file in a folder is added, replaced or
    /// removed, if that is quicker to get than by reading.
    fn stamp(&self, _path: &Path) -> Option<String> {
        None
    }

    /// Saves a new file. Fails with [`io::ErrorKind::AlreadyExists`] rather than replace one.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Saves a file, in the place of any that is there.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Moves a file, and like [`Storage::create`] replaces none. A crash may leave both.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.open(from)?.read_to_end(&mut bytes)?;
        self.create(to, &bytes)?;
        // The file is safe in its new place, which is what the caller must know.
        _ = self.remove(from);
        Ok(())
    }

    /// Takes the right to play on from a file. There is none to be had while another running copy
    /// has the file and will not give it up.
    fn claim(&self, _path: &Path) -> Option<Box<dyn Claim>> {
        Some(Box::new(Unguarded))
    }

    /// Whether [`Storage::claim`] would succeed. Asking takes nothing from another copy.
    fn can_claim(&self, path: &Path) -> bool {
        self.claim(path).is_some()
    }

    /// Removes what crashes have left in a folder.
    fn tidy(&self, _folder: &Path) {}

    /// How much of a small, fixed room is taken, in percent. A disk does not say.
    fn percent_used(&self) -> Option<u8> {
        None
    }
}
