//! The Tetris Bot Protocol, both ways: [`serve`] is our bot speaking it, and [`Outsider`] is
//! another program that does.

mod client;
mod messages;
mod process;
mod server;
mod state;

pub use client::Outsider;
use fangkuai_engine::{Button, Rules};
pub use server::serve;

/// The longest line of either side, in bytes.
const LONGEST_LINE: u64 = 1 << 20;

/// Whether the protocol can describe a game under these rules.
pub fn suits(rules: &Rules) -> bool {
    let is_usual = |piece| messages::Location::of(piece).is_some();
    (rules.width(), rules.height()) == (10, 20)
        && rules.has(Button::Hold)
        && rules.previews() > 0
        && rules.spawns().all(is_usual)
}

/// A line without its end, or nothing at the end of the input. One that is too long is an error.
fn read_line(input: &mut impl std::io::BufRead) -> Result<Option<Vec<u8>>, String> {
    use std::io::{BufRead, Read};
    let mut line = Vec::new();
    let read = input
        .take(LONGEST_LINE + 1)
        .read_until(b'\n', &mut line)
        .map_err(|error| error.to_string())?;
    if line.pop_if(|last| *last == b'\n').is_none() && read as u64 > LONGEST_LINE {
        return Err("a line is longer than the limit of 1 MiB".into());
    }
    Ok((read > 0).then_some(line))
}
