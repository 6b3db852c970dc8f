//! What each record was found to hold, so that a launch need not read them all again.
//!
//! It is only a cache. If it is missing, damaged or from another version, it is made afresh.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Entry, Files};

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
    /// The file's [stamp](crate::Storage::stamp) when it was read.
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
        let index = serde_json::from_slice::<Self>(&bytes).ok();
        index.filter(|index| index.version == VERSION).unwrap_or_else(Self::new)
    }

    /// Failing costs only time, at the next launch.
    pub fn save(&self, files: &Files) {
        if let Ok(text) = serde_json::to_string(self) {
            _ = files.replace(&files.index_file(), &text);
        }
    }
}
