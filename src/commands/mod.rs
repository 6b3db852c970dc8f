//! One module for each command. Results go to `out`, and messages to standard error.

pub mod about;
pub mod arena;
pub mod bot;
mod command_line;
pub mod export;
pub mod fumen;
pub mod host;
pub mod import;
pub mod join;
pub mod lessons;
pub mod play;
pub mod review;
pub mod rules;
pub mod schema;
pub mod scores;
pub mod share;
pub mod sim;
pub mod verify;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fangkuai_datafile::printable_document;
use fangkuai_engine::FileError;
use fangkuai_library::files::{Files, Played};
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::arguments::Side;
use crate::failure::{Failure, warn};

/// The verified game, and the player from 0. Any board that differs from its file is warned of.
fn open(files: &Files, Side { file, player }: &Side) -> Result<(Played, usize), FileError> {
    let played = files.played(file)?;
    let in_file = |cause: &str| FileError::new(file.display().to_string(), cause);
    let player = match (player, &played) {
        (Some(number), _) => usize::from(*number) - 1,
        (None, Played::Room(room)) => room.replay.record.seat.unwrap_or(0),
        (None, Played::Record(_) | Played::Tetrio(_)) => 0,
    };
    match played.players() {
        1 if player > 0 => return Err(in_file("has only one player")),
        players if player >= players => {
            return Err(in_file(&format!("has only {players} players")));
        }
        _ => {}
    }
    if let Played::Tetrio(replay) = &played {
        for doubt in replay.doubts() {
            warn(in_file(&doubt));
        }
    }
    Ok((played, player))
}

/// Ctrl+C or the signal to end, for a command that has goodbyes to say first.
struct Interruption(Arc<AtomicBool>);

impl Interruption {
    fn watch() -> Result<Self, Failure> {
        let has_come = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, has_come.clone()).map_err(Failure::said)?;
        }
        // Closing the console is no signal on Windows.
        #[cfg(windows)]
        {
            let has_come = has_come.clone();
            fangkuai_platform::shutdown::watch(move || has_come.store(true, Ordering::Relaxed));
        }
        Ok(Self(has_come))
    }

    fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", printable_document(&serde_json::to_string(value)?))
}
