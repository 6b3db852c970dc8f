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

/// The newest game that can be read. Older ones get their turn once it is finished.
pub(crate) fn newest(files: &Files, problems: &mut Vec<FileError>) -> Option<Suspended> {
    let listed = files.list(&files.suspended_folder(), RECORD_EXTENSION);
    listed.map_err(|error| problems.push(error)).ok()?.into_iter().rev().find_map(|path| {
        let read = files.record(&path).and_then(Record::read);
        Some(Suspended { record: read.map_err(|error| problems.push(error)).ok()?, path })
    })
}
