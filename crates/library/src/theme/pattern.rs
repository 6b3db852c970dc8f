//! Marks that tell pieces apart without colour.

use super::colour::Colour;

/// A mark of three rows by three squares. Its highest bit of nine is the top left square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(u16);

/// The clearest marks go to the usual seven pieces and to garbage. Each octal digit is a row.
const CLEAREST: [(char, u16); 8] = [
    ('I', 0o070),
    ('O', 0o757),
    ('T', 0o272),
    ('S', 0o124),
    ('Z', 0o421),
    ('J', 0o222),
    ('L', 0o020),
    ('G', 0o505),
];
/// Any other letter gets a mark of six squares, which none of the clearest has. There are so many.
const MARKS_OF_SIX: usize = 84;
/// How far apart in those marks two neighbouring letters are. It shares no factor with their
/// number, so no two letters get the same mark.
const STRIDE: usize = 37;
/// A cell that is lighter than this, out of 2,550, takes dark ink.
const LIGHT_CELL: u32 = 1150;

impl Pattern {
    /// The mark of a piece's letter.
    pub fn of(letter: char) -> Self {
        if let Some(&(_, bits)) = CLEAREST.iter().find(|&&(known, _)| known == letter) {
            return Self(bits);
        }
        let place_in_alphabet = (letter as usize).saturating_sub('A' as usize);
        let mut marks_of_six = (0..0o777u16).filter(|bits| bits.count_ones() == 6);
        Self(marks_of_six.nth(place_in_alphabet * STRIDE % MARKS_OF_SIX).unwrap_or_default())
    }

    /// The squares of the mark, as (column, row) from the top left.
    pub fn squares(self) -> impl Iterator<Item = (u8, u8)> {
        let is_marked = move |square: &u8| (self.0 >> (8 - square)) & 1 == 1;
        (0..9).filter(is_marked).map(|square| (square % 3, square / 3))
    }

    /// The colour that a mark can be seen in, on a cell of some colour.
    pub fn ink(Colour([red, green, blue, _]): Colour) -> Colour {
        // The eye is most sensitive to green, and least to blue.
        let lightness = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
        if lightness > LIGHT_CELL { Colour([0, 0, 0, 190]) } else { Colour([255, 255, 255, 210]) }
    }
}
