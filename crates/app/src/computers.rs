//! The ten computers as characters: an animal for each level, with its seal and its way of playing.

use fangkuai_library::achievements::Measure;
use fangkuai_library::records::Library;
use fangkuai_library::seat::STRONGEST_COMPUTER;
use fangkuai_library::theme::Colour;

use crate::text::Text;
use crate::view::shelves::Seal;

/// From the weakest to the strongest, the colour of each one's seal.
const COLOURS: [u32; STRONGEST_COMPUTER as usize] = [
    0x7fc98a, 0xd9e2f2, 0xf79541, 0xf2a9cf, 0xe0b184, 0x8fd3f0, 0xff8a70, 0xf5cf45, 0xf2596b,
    0x4fd6c0,
];

/// "Crane". Here and below, `level` counts from 1.
pub fn name(level: u8, text: &Text) -> String {
    // A room's record may give any number.
    text.get(&format!("computer-{}", level.clamp(1, STRONGEST_COMPUTER)))
}

/// "Crane · level 6".
pub fn full_name(level: u8, text: &Text) -> String {
    text.count_with("computer", level.into(), &[("name", &name(level, text))])
}

/// A line on how it plays.
pub fn manner(level: u8, text: &Text) -> String {
    text.get(&format!("computer-{level}-manner"))
}

pub fn seal(level: u8, text: &Text) -> Seal {
    let sign = text.get(&format!("computer-{level}-sign"));
    Seal { sign, colour: Colour::hex(COLOURS[usize::from(level) - 1]), is_lit: true }
}

/// The highest level that the player has beaten at a game, under any of its options, or 0.
pub fn strongest_beaten(library: &Library, game: &str) -> u8 {
    let mut strongest = 0;
    for table in library.tables().iter().filter(|table| table.rule_set().name() == game) {
        for entry in table.own_games() {
            strongest = strongest.max(Measure::ComputerBeaten.of(entry).unwrap_or(0));
        }
    }
    strongest as u8
}
