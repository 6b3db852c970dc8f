//! Checksums of a match, and the seal of a file. Both are FNV-1a over bytes that are spelt out
//! here, so that neither the platform nor a library's version can change them.

use std::hash::Hasher;

use fnv::FnvHasher;
use toml::{Table, Value};

use crate::contest::Match;
use crate::piece::Cell;
use crate::well::Well;

/// A checksum covers only what a player can see, so the engine is free to change its insides.
pub(crate) fn checksum(state: &Match) -> u32 {
    let mut hasher = FnvHasher::default();
    write_number(&mut hasher, state.now().0);
    for game in state.games() {
        write_well(&mut hasher, game.well());
    }
    let hash = hasher.finish();
    let high_half = (hash >> 32) as u32;
    high_half ^ hash as u32
}

fn write_well(hasher: &mut FnvHasher, well: &Well) {
    let tally = well.tally();
    write_number(hasher, tally.score);
    write_number(hasher, tally.lines.into());
    write_number(hasher, tally.pieces.into());
    write_number(hasher, well.stack().incoming() as u64);
    for (cell, letter) in well.board().cells() {
        write_cell(hasher, cell, letter);
    }
    let loose_pieces = well.piece().into_iter().chain(well.held()).chain(well.previews());
    for piece in loose_pieces {
        for cell in piece.cells() {
            write_cell(hasher, cell, piece.letter());
        }
    }
}

fn write_cell(hasher: &mut FnvHasher, cell: Cell, letter: char) {
    hasher.write(&[cell.x as u8, cell.y as u8, letter as u8]);
}

/// The hasher's own `write_u64` would follow the machine's order of bytes.
fn write_number(hasher: &mut FnvHasher, number: u64) {
    hasher.write(&number.to_le_bytes());
}

/// A seal shows damage and casual edits without replaying the game. It is no defence against
/// forgery.
pub(crate) fn seal(table: &Table) -> String {
    let mut hasher = FnvHasher::default();
    write_table(&mut hasher, table);
    format!("{:016x}", hasher.finish())
}

/// Keys go in sorted order, so that the layout of the file makes no difference.
fn write_table(hasher: &mut FnvHasher, table: &Table) {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|&(key, _)| key);
    write_number(hasher, entries.len() as u64);
    for (key, value) in entries {
        write_text(hasher, key);
        write_value(hasher, value);
    }
}

fn write_value(hasher: &mut FnvHasher, value: &Value) {
    match value {
        Value::Table(table) => write_table(hasher, table),
        Value::Array(items) => {
            write_number(hasher, items.len() as u64);
            for item in items {
                write_value(hasher, item);
            }
        }
        Value::String(text) => write_text(hasher, text),
        Value::Integer(number) => write_number(hasher, *number as u64),
        Value::Boolean(truth) => write_number(hasher, u64::from(*truth)),
        // No key of a record takes these, so a file that has one is refused anyway.
        Value::Float(_) | Value::Datetime(_) => {}
    }
}

/// Text goes line by line, so that a change of line endings on the way to a friend does no harm.
fn write_text(hasher: &mut FnvHasher, text: &str) {
    write_number(hasher, text.lines().count() as u64);
    for line in text.lines() {
        hasher.write(line.as_bytes());
        hasher.write(b"\n");
    }
}
