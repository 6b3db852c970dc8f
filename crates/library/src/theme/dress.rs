//! A theme as the player's settings change it.

use super::colour::Colour;
use super::definition::{Dress, Palette, Theme};
use crate::settings::values::{Colours, Look, SceneryChoice};

/// The pieces that the colours below are for, in order.
const LETTERS: [&str; 7] = ["I", "O", "T", "S", "Z", "J", "L"];
/// For red-green colour blindness: Okabe and Ito's set, with their reddish purple for the T.
const RED_GREEN: [u32; 7] = [0x56b4e9, 0xf0e442, 0xcc79a7, 0x009e73, 0xd55e00, 0x0072b2, 0xf4f4f4];
/// For blue-yellow colour blindness: reds against cyans, in steps of lightness.
const BLUE_YELLOW: [u32; 7] =
    [0x5fe6e6, 0xf4f4f4, 0x9a3fb0, 0x1f9e89, 0xe5263c, 0x2b55c4, 0xff9db4];

impl Theme {
    /// The theme to draw a game of so many players in, with the player's settings laid over it.
    pub fn dressed(&self, look: Look, players: usize) -> Self {
        let mut theme = self.clone();
        let has_motion = theme.well.effects && !look.reduced_motion;
        theme.dress = Dress {
            motion: if has_motion { f32::from(look.effects) / 100.0 } else { 0.0 },
            ghost: look.ghost,
            patterns: look.patterns,
            trimmed: false,
            scenic: look.scenery != SceneryChoice::Plain && self.scenery_in_view().is_some(),
            uncapped_score: look.uncapped_score,
        };
        theme.panels.chosen = look.figures.into();
        if let Some(panels) = theme.panels_for_two.take()
            && players > 1
        {
            theme.panels = panels;
            theme.panels.chosen = look.match_figures.into();
            theme.dress.trimmed = true;
        }
        if players > 1 {
            theme.canvas.size[1].0 += theme.canvas.foot_for_two.0;
        }
        if !look.grid {
            theme.well.grid = None;
        }
        match look.palette {
            Colours::Theme => {}
            Colours::RedGreen => recolour(&mut theme.palette, RED_GREEN),
            Colours::BlueYellow => recolour(&mut theme.palette, BLUE_YELLOW),
        }
        theme
    }
}

/// Gives every piece one of these colours. Only garbage keeps the theme's.
fn recolour(palette: &mut Palette, colours: [u32; 7]) {
    let colours = colours.map(Colour::hex);
    palette.pieces.retain(|letter, _| letter == "G");
    for (letter, colour) in LETTERS.into_iter().zip(colours) {
        palette.pieces.insert(letter.to_owned(), colour);
    }
    palette.others = colours.into();
}
