//! Checksums of a match, and the seal of a file. Both are FNV-1a over bytes that are spelt out
//! here, so that neither the platform nor a library's version can change them.

use std::hash::Hasher;

use fnv::FnvHasher;
use toml::{Table, Value};

use crate::Match;

fn write(hasher: &mut FnvHasher, number: impl Into<i128>) {
    hasher.write(&(number.into() as u64).to_le_bytes());
}

/// Covers only what a player can see, which leaves the engine free to change its insides.
pub(super) fn checksum(state: &Match) -> u32 {
    let hasher = &mut FnvHasher::default();
    write(hasher, state.now().0);
    for well in state.games().iter().map(|game| game.well()) {
        let tally = well.tally();
        let incoming = well.stack().incoming() as u64;
        for total in [tally.score, tally.lines.into(), tally.pieces.into(), incoming] {
            write(hasher, total);
        }
        let pieces = well.piece().into_iter().chain(well.held()).chain(well.previews());
        let loose = pieces.flat_map(|piece| piece.cells().map(move |cell| (cell, piece.letter())));
        for (cell, letter) in well.board().cells().chain(loose) {
            hasher.write(&[cell.x as u8, cell.y as u8, letter as u8]);
        }
    }
    let hash = hasher.finish();
    (hash >> 32) as u32 ^ hash as u32
}

/// Shows damage and casual edits without replaying the game. It is no defence against forgery.
pub(super) fn seal(table: &Table) -> String {
    let hasher = &mut FnvHasher::default();
    write_table(hasher, table);
    format!("{:016x}", hasher.finish())
}

fn write_table(hasher: &mut FnvHasher, table: &Table) {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|&(key, _)| key);
    write(hasher, entries.len() as u64);
    for (key, value) in entries {
        write_text(hasher, key);
        write_value(hasher, value);
    }
}

fn write_value(hasher: &mut FnvHasher, value: &Value) {
    match value {
        Value::Table(table) => write_table(hasher, table),
        Value::Array(items) => {
            write(hasher, items.len() as u64);
            items.iter().for_each(|item| write_value(hasher, item));
        }
        Value::String(text) => write_text(hasher, text),
        Value::Integer(number) => write(hasher, *number),
        Value::Boolean(truth) => write(hasher, *truth),
        // No key of a record takes these, so a file that has one is refused anyway.
        Value::Float(_) | Value::Datetime(_) => {}
    }
}

/// Goes line by line, so that a change of line endings on the way to a friend does no harm.
fn write_text(hasher: &mut FnvHasher, text: &str) {
    write(hasher, text.lines().count() as u64);
    for line in text.lines() {
        hasher.write(line.as_bytes());
        hasher.write(b"\n");
    }
}
