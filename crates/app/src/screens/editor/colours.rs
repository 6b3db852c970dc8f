//! The colours that the editor offers for a piece.

use fangkuai_library::theme::{Colour, Palette};

/// Each with the id of its name. The first seven are those of the usual pieces.
pub const COLOURS: [(u32, &str); 8] = [
    (0x3cc8e6, "colour-cyan"),
    (0xf5cf45, "colour-yellow"),
    (0xb071f0, "colour-purple"),
    (0x5ad17a, "colour-green"),
    (0xf2596b, "colour-red"),
    (0x4f83f5, "colour-blue"),
    (0xf79541, "colour-orange"),
    (0xff8ad1, "colour-pink"),
];

/// A colour as a rule file has it.
pub fn written(place: usize) -> String {
    format!("#{:06x}", COLOURS[place].0)
}

pub fn place_of(colour: Colour) -> Option<usize> {
    COLOURS.iter().position(|&(number, _)| Colour::hex(number) == colour)
}

/// The colour that fewest of the pieces have.
pub fn rarest(palette: &Palette, letters: &[char]) -> usize {
    let uses = |place: &usize| {
        letters.iter().filter(|&&letter| place_of(palette.of(letter)) == Some(*place)).count()
    };
    (0..COLOURS.len()).rev().min_by_key(uses).unwrap_or(0)
}
