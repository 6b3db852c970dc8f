//! Games that were put aside by closing the program.

use std::path::PathBuf;

use fangkuai_engine::{FileError, Record};

use super::files::RECORD_EXTENSION;
use crate::Files;

#[derive(Clone, Debug)]
pub(crate) struct Suspended {
    pub path: PathBuf,
    pub record: Record,
}

/// Those that can be read, the newest first.
pub(crate) fn list(files: &Files, problems: &mut Vec<FileError>) -> Vec<Suspended> {
    let listed = files.list(&files.suspended_folder(), RECORD_EXTENSION);
    let paths = listed.map_err(|error| problems.push(error)).unwrap_or_default();
    let read = |path: PathBuf| {
        let read = files.record(&path).and_then(Record::read);
        Some(Suspended { record: read.map_err(|error| problems.push(error)).ok()?, path })
    };
    paths.into_iter().rev().filter_map(read).collect()
}
