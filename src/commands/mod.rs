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
use fangkuai_engine::FileError;
use fangkuai_library::files::{Files, Played};
use serde::Serialize;

use crate::arguments::Side;
use crate::failure::warn;

/// The verified game, and the player from 0. Any board that differs from its file is warned of.
fn open(files: &Files, Side { file, player }: &Side) -> Result<(Played, usize), FileError> {
    let played = files.played(file)?;
    let in_file = |cause: &str| FileError::new(file.display().to_string(), cause);
    if usize::from(*player) > played.players() {
        return Err(in_file("has only one player"));
    }
    if let Played::Tetrio(replay) = &played {
        for doubt in replay.doubts() {
            warn(in_file(&doubt));
        }
    }
    Ok((played, usize::from(*player) - 1))
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", printable_document(&serde_json::to_string(value)?))
}
