//! What each record was found to hold, so that a launch need not read them all again.
//!
//! It is only a cache. If it is missing, damaged, edited or from another version, it is made afresh.

use std::collections::BTreeMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::table::Entry;
use crate::files::Files;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LARGEST: usize = 256 << 20;

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Index {
    version: String,
    /// By file name.
    pub records: BTreeMap<String, Indexed>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Indexed {
    /// The file's [stamp](crate::storage::Storage::stamp) when it was read.
    pub stamp: String,
    /// Games with the same number share a table, so only one of them must be read for its rules.
    pub table: usize,
    pub entry: Entry,
}

impl Index {
    pub fn new() -> Self {
        Self { version: VERSION.into(), records: BTreeMap::new() }
    }

    pub fn load(files: &Files) -> Self {
        let bytes = files.bytes(&files.index_file(), LARGEST).unwrap_or_default();
        Self::unseal(&bytes).filter(|index| index.version == VERSION).unwrap_or_else(Self::new)
    }

    fn unseal(bytes: &[u8]) -> Option<Self> {
        let sealed: Sealed<'_> = serde_json::from_slice(bytes).ok()?;
        if sealed.seal != seal(sealed.index) {
            return None;
        }
        serde_json::from_str(sealed.index.get()).ok()
    }

    /// Failing costs only time, at the next launch.
    pub fn save(&self, files: &Files) {
        let Ok(index) = serde_json::value::to_raw_value(self) else { return };
        if let Ok(text) = serde_json::to_string(&Sealed { seal: seal(&index), index: &index }) {
            _ = files.replace(&files.index_file(), text);
        }
    }
}

/// The file. Tables trust the index in place of the records, so it has a seal as they have.
#[derive(Serialize, Deserialize)]
struct Sealed<'a> {
    seal: String,
    #[serde(borrow)]
    index: &'a RawValue,
}

fn seal(index: &RawValue) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(index.get().as_bytes());
    format!("{:016x}", hasher.finish())
}
