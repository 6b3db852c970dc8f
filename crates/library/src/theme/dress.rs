//! A theme as the player's settings change it.

use super::{Colour, Theme};
use crate::settings::{Colours, Look};

const LETTERS: [&str; 7] = ["I", "O", "T", "S", "Z", "J", "L"];
/// Okabe and Ito's set, with their reddish purple for the T.
const RED_GREEN: [u32; 7] = [0x56b4e9, 0xf0e442, 0xcc79a7, 0x009e73, 0xd55e00, 0x0072b2, 0xf4f4f4];
/// Reds against cyans, in steps of lightness.
const BLUE_YELLOW: [u32; 7] =
    [0x5fe6e6, 0xf4f4f4, 0x9a3fb0, 0x1f9e89, 0xe5263c, 0x2b55c4, 0xff9db4];

/// What only the settings decide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dress {
    /// The strength of motion and flashes, from 0 to 1.
    pub motion: f32,
    pub ghost: bool,
    pub patterns: bool,
    /// Whether the canvas loses its sides even in a wide window.
    pub trimmed: bool,
}

impl Theme {
    pub fn dressed(&self, look: Look, players: usize) -> Self {
        let mut theme = self.clone();
        let for_two = theme.panels_for_two.take().filter(|_| players == 2);
        let moves = theme.well.effects && !look.reduced_motion;
        theme.dress = Dress {
            motion: if moves { f32::from(look.effects) / 100.0 } else { 0.0 },
            ghost: look.ghost,
            patterns: look.patterns,
            trimmed: for_two.is_some(),
        };
        theme.panels = for_two.unwrap_or(theme.panels);
        theme.well.grid = theme.well.grid.filter(|_| look.grid);
        let colours = match look.palette {
            Colours::Theme => return theme,
            Colours::RedGreen => RED_GREEN.map(Colour::hex),
            Colours::BlueYellow => BLUE_YELLOW.map(Colour::hex),
        };
        theme.palette.pieces.retain(|letter, _| letter == "G");
        theme.palette.pieces.extend(LETTERS.map(String::from).into_iter().zip(colours));
        theme.palette.others = colours.into();
        theme
    }
}

/// A mark of three rows by three that tells a letter's cells apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(u16);

/// An octal digit a row.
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

impl Pattern {
    pub fn of(letter: char) -> Self {
        let clearest = CLEAREST.iter().find(|&&(own, _)| own == letter).map(|&(_, bits)| bits);
        // None of the clearest has six squares, and there are 84 that do.
        let mut others = (0..0o777u16).filter(|bits| bits.count_ones() == 6);
        let index = (letter as usize).saturating_sub('A' as usize) * 37 % 84;
        Self(clearest.or_else(|| others.nth(index)).unwrap_or_default())
    }

    /// As (column, row) from the top left.
    pub fn squares(self) -> impl Iterator<Item = (u8, u8)> {
        (0..9).filter(move |square| self.0 >> (8 - square) & 1 == 1).map(|at| (at % 3, at / 3))
    }

    /// What to draw it in on a cell of some colour.
    pub fn ink(Colour([red, green, blue, _]): Colour) -> Colour {
        let light = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
        Colour(if light > 1150 { [0, 0, 0, 190] } else { [255, 255, 255, 210] })
    }
}
