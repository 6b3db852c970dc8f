//! Reading the book.

use std::sync::LazyLock;

use fangkuai_engine::{Button, Rules};
use serde::Deserialize;

use super::diagram::Diagram;
use super::opener::Opener;
use super::shape::WIDTH;

/// Three bags are in the book, and the fourth may still owe them a piece.
pub const LONGEST_OPENER: u32 = 24;

/// The book as text. It is also a pack for the opener trainer, which reads more of its keys.
pub const OPENERS: &str = include_str!("openers.toml");

#[derive(Deserialize)]
struct BookFile {
    openers: Vec<OpenerFile>,
}

#[derive(Deserialize)]
struct OpenerFile {
    title: Opener,
    /// For each bag, its diagrams side by side.
    bags: Vec<String>,
}

pub struct Entry {
    pub opener: Opener,
    /// Every diagram, each followed by its mirror.
    pub diagrams: Vec<Diagram>,
}

pub static BOOK: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let file: BookFile = toml::from_str(OPENERS).expect("the book is valid");
    let mut entries = Vec::new();
    for OpenerFile { title, bags } in file.openers {
        let mut diagrams = Vec::new();
        for (text, bag) in bags.iter().zip(1..) {
            for diagram in Diagram::read_all(text, bag) {
                let mirror = diagram.mirrored();
                diagrams.extend([diagram, mirror]);
            }
        }
        entries.push(Entry { opener: title, diagrams });
    }
    entries
});

/// Whether some rules have what the book's openers are made for.
pub fn suits(rules: &Rules) -> bool {
    i32::from(rules.width()) == WIDTH
        && rules.letters().eq("IJLOSTZ".chars())
        && rules.has_spins()
        && rules.has(Button::Hold)
        && rules.mechanics().has_bag
        && !rules.mechanics().cascades
}
