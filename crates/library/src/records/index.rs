//! What each record was found to hold, so that a launch need not read them all again.
//!
//! Tables are derived from the records, and parsing thousands of those would take seconds. The
//! index keeps each record's [`Entry`] with the stamp that its file had: its size and time of
//! change. A file whose stamp is the same is not opened again. Rules are too large to keep here, so
//! the index only numbers the tables, and one record of each is read for its rules.
//!
//! The index is only a cache. If it is missing, damaged or from another version, it is made afresh,
//! and so two running copies may overwrite each other's freely. Tables trust it in place of the
//! sealed records, so it has a seal too: an edited score breaks that, and the index is dropped.

use std::collections::BTreeMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::entry::Entry;
use crate::files::access::Files;
use crate::files::limits::MIB;

/// Another release may judge a record differently, so an index serves only the one that wrote it.
const VERSION: &str = env!("CARGO_PKG_VERSION");
const LARGEST_INDEX: usize = 256 * MIB;

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Index {
    version: String,
    /// Each record by its file's name, which for an imported one begins with `imported/`.
    pub records: BTreeMap<String, Indexed>,
}

/// What the index knows of one record.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Indexed {
    /// The file's [stamp](crate::storage::Storage::stamp) when it was read.
    pub stamp: String,
    /// Records with the same number share a table. A number means nothing outside its index.
    pub table: usize,
    pub entry: Entry,
}

/// The file's layout. The index is kept as raw text, so that the seal is of exactly those bytes.
#[derive(Serialize, Deserialize)]
struct Sealed<'a> {
    seal: String,
    #[serde(borrow)]
    index: &'a RawValue,
}

impl Index {
    pub fn empty() -> Self {
        Self { version: VERSION.into(), records: BTreeMap::new() }
    }

    /// The saved index, or an empty one if that cannot be trusted.
    pub fn load(files: &Files) -> Self {
        if let Ok(bytes) = files.bytes(&files.index_file(), LARGEST_INDEX)
            && let Some(index) = Self::unseal(&bytes)
            && index.version == VERSION
        {
            return index;
        }
        Self::empty()
    }

    fn unseal(bytes: &[u8]) -> Option<Self> {
        let sealed: Sealed<'_> = serde_json::from_slice(bytes).ok()?;
        if sealed.seal != seal(sealed.index) {
            return None;
        }
        serde_json::from_str(sealed.index.get()).ok()
    }

    /// What is known of a record, if its file has not changed since it was read.
    pub fn get(&self, name: &str, stamp: Option<&str>) -> Option<&Indexed> {
        let indexed = self.records.get(name)?;
        if indexed.stamp == stamp? { Some(indexed) } else { None }
    }

    /// A failure is not reported, since it costs only time at the next launch.
    pub fn save(&self, files: &Files) {
        let Ok(index) = serde_json::value::to_raw_value(self) else { return };
        let sealed = Sealed { seal: seal(&index), index: &index };
        if let Ok(text) = serde_json::to_string(&sealed) {
            _ = files.replace(&files.index_file(), text);
        }
    }
}

fn seal(index: &RawValue) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(index.get().as_bytes());
    format!("{:016x}", hasher.finish())
}
