//! One module for each command. Results go to `out`, and messages to standard error.

pub mod about;
pub mod arena;
pub mod bot;
pub mod import;
pub mod play;
pub mod rules;
pub mod scores;
pub mod sim;
pub mod verify;

use std::io::{self, Write};

use serde::Serialize;

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}
