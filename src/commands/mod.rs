//! One module for each command. Results go to `out`, and messages to standard error.

pub mod about;
pub mod arena;
pub mod bot;
mod command_line;
pub mod export;
pub mod fumen;
pub mod import;
pub mod play;
pub mod review;
pub mod rules;
pub mod scores;
pub mod sim;
pub mod verify;

use std::io::{self, Write};

use fangkuai_datafile::printable_document;
use fangkuai_engine::{FileError, Record};
use fangkuai_library::files::Files;
use serde::Serialize;

use crate::arguments::Side;

/// The verified record, and the player from 0.
fn open(files: &Files, Side { file, player }: &Side) -> Result<(Record, usize), FileError> {
    let record = files.verified(file)?;
    if usize::from(*player) > record.outcome().players.len() {
        return Err(FileError::new(file.display().to_string(), "has only one player"));
    }
    Ok((record, usize::from(*player) - 1))
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", printable_document(&serde_json::to_string(value)?))
}
