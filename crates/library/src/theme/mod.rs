//! Looks, as theme files give them. `docs/themes.md` explains each key.

mod colour;
mod dress;
mod load;
mod panel;

use std::collections::BTreeMap;

pub use colour::{Colour, Paint};
pub use dress::Pattern;
pub use load::{DEFAULT, is_theme};
pub use load::{Media, Music, Tune};
pub use panel::{Align, Figure, Panel, Panels};
use serde::Deserialize;

/// A length in the theme's own pixels, which scale with the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Px(pub f32);

impl TryFrom<f32> for Px {
    type Error = String;

    fn try_from(length: f32) -> Result<Self, String> {
        let allowed = (-4096.0..=4096.0).contains(&length);
        allowed.then_some(Self(length)).ok_or(format!("must be from -4096 to 4096, not {length}"))
    }
}

/// One player's share of the screen. Two players get it side by side.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub canvas: Canvas,
    pub palette: Palette,
    pub well: Well,
    pub cells: Cells,
    #[serde(default)]
    pub panels: Panels,
    /// In place of `panels` when two play, on a canvas that then always loses most of its `trim`.
    panels_for_two: Option<Panels>,
    pub dialog: Option<DialogLook>,
    #[serde(default)]
    pub sound: SoundLook,
    #[serde(skip)]
    pub dress: dress::Dress,
    #[serde(skip)]
    media: load::MediaPlaces,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Canvas {
    pub size: [Px; 2],
    /// How much of its left and right may be cut off in a narrow window.
    #[serde(default)]
    pub trim: [Px; 2],
    pub background: Option<Colour>,
    /// What fills the rest of the window.
    pub surround: Option<Colour>,
    pub text: Colour,
    #[serde(default)]
    pub font: Font,
    picture: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Font {
    #[default]
    Sans,
    Pixel,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    #[serde(default)]
    pieces: BTreeMap<String, Colour>,
    /// For letters that have no colour of their own; never empty.
    others: Vec<Colour>,
}

impl Palette {
    pub fn of(&self, letter: char) -> Colour {
        let own = self.pieces.get(letter.encode_utf8(&mut [0; 4]) as &str);
        *own.unwrap_or(&self.others[letter as usize % self.others.len()])
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Well {
    pub at: [Px; 2],
    /// The room for the field, whose cells grow or shrink to suit any rules.
    pub size: [Px; 2],
    /// The size of cell that the layers of [`Cells`] are measured for.
    pub cell: Px,
    /// Rows that show above the visible field.
    #[serde(default)]
    pub rows_above: u8,
    pub fill: Option<Colour>,
    pub grid: Option<Colour>,
    /// Layers round the field.
    #[serde(default)]
    pub frame: Vec<Layer>,
    /// The colour of lines along the walls and floor, which warm when the stack is near the top.
    pub rails: Option<Colour>,
    /// The colour of the band that marks full rows while a clear pauses play.
    pub hatch: Option<Colour>,
    /// The colour of the bar that shows waiting garbage.
    pub garbage: Option<Colour>,
    /// The colour of the line that marks the last row to clear.
    pub finish: Option<Colour>,
    /// Whether drops, locks and clears have motion.
    #[serde(default)]
    pub effects: bool,
}

/// How each sort of cell is painted, from the bottom layer up.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cells {
    pub falling: Vec<Layer>,
    locked: Option<Vec<Layer>>,
    ghost: Option<Vec<Layer>>,
    #[serde(default)]
    pub empty: Vec<Layer>,
    /// Makes walls and a floor one cell thick.
    #[serde(default)]
    pub wall: Vec<Layer>,
}

impl Cells {
    pub fn locked(&self) -> &[Layer] {
        self.locked.as_ref().unwrap_or(&self.falling)
    }

    pub fn ghost(&self) -> &[Layer] {
        const OUTLINE: Layer = Layer {
            inset: Px(2.0),
            sides: [Px(0.0); 4],
            radius: Px(0.0),
            fill: None,
            edge: Some(Paint::Piece { times: 1, over: 1 }),
            width: None,
        };
        self.ghost.as_deref().unwrap_or(&[OUTLINE])
    }
}

/// A rectangle, filled or edged or both.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub inset: Px,
    /// More inset for the left, top, right and bottom.
    pub sides: [Px; 4],
    pub radius: Px,
    pub fill: Option<Paint>,
    /// Drawn just inside the rectangle.
    pub edge: Option<Paint>,
    /// Of the edge; 1 when absent.
    pub width: Option<Px>,
}

/// Dialogs in the theme's own look, in place of the program's.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DialogLook {
    pub fill: Colour,
    pub edge: Colour,
    pub text: Colour,
    /// The heading and the choice in focus.
    pub accent: Colour,
    #[serde(default)]
    pub radius: Px,
    pub text_size: Px,
    /// Its middle; that of the canvas when absent.
    pub centre: Option<[Px; 2]>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundLook {
    /// Of the effects, in percent.
    pub volume: u8,
    pub chime: bool,
    music: Option<String>,
}

impl Default for SoundLook {
    fn default() -> Self {
        Self { volume: 100, chime: false, music: None }
    }
}
