//! The tables of a theme file.

use std::collections::BTreeMap;

use fangkuai_engine::FileError;
use serde::Deserialize;

use super::colour::{Colour, Paint};
use super::length::Px;
use super::media::{Media, MediaPlaces, is_music_of_the_sky};
use super::panel::Panels;
use super::player_column::PlayerColumn;
use super::scenery::Scenery;
use super::tune::Tune;
use crate::files::access::Files;

/// The look of one player's share of the screen. Two players get it side by side.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub canvas: Canvas,
    pub scenery: Option<Scenery>,
    pub palette: Palette,
    pub well: Well,
    pub cells: Cells,
    #[serde(default)]
    pub panels: Panels,
    /// The panels when two play, on a canvas that then always loses most of its `trim`.
    pub(super) panels_for_two: Option<Panels>,
    pub dialog: Option<DialogLook>,
    #[serde(default)]
    pub sound: SoundLook,
    #[serde(skip)]
    pub dress: Dress,
    /// Where two share a field, the left one's column and the right one's. It is otherwise empty.
    #[serde(skip)]
    pub player_columns: Vec<PlayerColumn>,
    #[serde(skip)]
    pub(super) media: MediaPlaces,
}

impl Theme {
    /// Reads the picture and the music.
    pub fn media(&self, files: &Files) -> Result<Media, FileError> {
        self.media.read(files)
    }

    /// The scenery, unless the theme has a ground of its own, which it may have been given long before
    /// the theme that it extends had any scenery.
    pub fn scenery_in_view(&self) -> Option<&Scenery> {
        let Canvas { background, surround, picture, .. } = &self.canvas;
        let has_ground = background.is_some() || surround.is_some() || picture.is_some();
        self.scenery.as_ref().filter(|_| !has_ground)
    }

    /// The tune so many levels into a game, in a theme whose music follows its sky.
    pub fn tune_of_the_sky(&self, game: &str, levels: u32) -> Option<Tune> {
        let scenery = self.scenery.as_ref()?;
        let follows_the_sky = self.sound.music.as_deref().is_some_and(is_music_of_the_sky);
        follows_the_sky.then(|| scenery.tune(scenery.first_sky(game), levels))
    }

    /// The theme in the colours of each level in turn. It is empty if those never change.
    pub fn for_each_level(&self) -> Vec<Self> {
        let mut themes = Vec::new();
        for row in &self.palette.levels {
            let mut theme = self.clone();
            let Palette { pieces, others, .. } = &mut theme.palette;
            for colour in pieces.values_mut().chain(others) {
                if let Some(place) = self.palette.levels[0].iter().position(|first| first == colour)
                {
                    *colour = row[place];
                }
            }
            themes.push(theme);
        }
        themes
    }
}

/// The part of a look that no file gives. [`Theme::dressed`] fills it in from the settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dress {
    /// The strength of motion and flashes, from 0 to 1.
    pub motion: f32,
    /// Whether the ghost piece is shown, where the rules have one.
    pub ghost: bool,
    /// Whether each cell bears its piece's pattern.
    pub patterns: bool,
    /// Whether the canvas loses its sides even in a wide window.
    pub trimmed: bool,
    /// Whether the game is played over its scenery.
    pub scenic: bool,
    /// Whether a score goes on being counted past the cap of its rules.
    pub uncapped_score: bool,
}

/// The rectangle in which all else is placed.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Canvas {
    pub size: [Px; 2],
    /// How much of the canvas's left and right may be cut off in a narrow window.
    #[serde(default)]
    pub trim: [Px; 2],
    /// How much taller the canvas is in a match.
    #[serde(default)]
    pub(super) foot_for_two: Px,
    pub background: Option<Colour>,
    /// What fills the rest of the window.
    pub surround: Option<Colour>,
    pub text: Colour,
    #[serde(default)]
    pub font: Font,
    pub(super) picture: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Font {
    #[default]
    Sans,
    Pixel,
}

/// The colours of the pieces.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    #[serde(default)]
    pub(super) pieces: BTreeMap<String, Colour>,
    /// The colours for letters that `pieces` lacks. A checked theme has at least one.
    pub(super) others: Vec<Colour>,
    /// A row for each level from 0, round and round. Any piece with a colour of the first row takes the
    /// one below it in the level's row.
    #[serde(default)]
    pub(super) levels: Vec<Vec<Colour>>,
}

impl Palette {
    pub(crate) fn set(&mut self, letter: char, colour: Colour) {
        self.pieces.insert(letter.to_string(), colour);
    }

    /// The colour of a piece's letter.
    pub fn of(&self, letter: char) -> Colour {
        // This runs for every cell of every frame, so the key is made without allocating.
        let mut buffer = [0; 4];
        let key: &str = letter.encode_utf8(&mut buffer);
        match self.pieces.get(key) {
            Some(&colour) => colour,
            None => self.others[letter as usize % self.others.len()],
        }
    }
}

/// Where the field is, and what is drawn in and round it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Well {
    pub at: [Px; 2],
    /// The room for the field, whose cells grow or shrink to suit any rules.
    pub size: [Px; 2],
    /// The size of cell that the layers of [`Cells`] are measured for.
    pub cell: Px,
    /// How many rows show above the visible field.
    #[serde(default)]
    pub rows_above: u8,
    pub fill: Option<Colour>,
    pub grid: Option<Colour>,
    /// The layers that are drawn round the field.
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
    /// The layers of the walls and the floor, which are one cell thick if there are any.
    #[serde(default)]
    pub wall: Vec<Layer>,
}

impl Cells {
    /// The layers of a locked cell, which are a falling cell's unless the theme gives others.
    pub fn locked(&self) -> &[Layer] {
        self.locked.as_ref().unwrap_or(&self.falling)
    }

    /// The layers of the ghost piece, which is an outline unless the theme gives others.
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
    /// The edge is drawn just inside the rectangle.
    pub edge: Option<Paint>,
    /// The width of the edge, which is 1 when absent.
    pub width: Option<Px>,
}

/// Dialogs in the theme's own look, in place of the program's.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DialogLook {
    pub fill: Colour,
    pub edge: Colour,
    pub text: Colour,
    /// The colour of the heading and of the choice in focus.
    pub accent: Colour,
    #[serde(default)]
    pub radius: Px,
    pub text_size: Px,
    /// The middle of a dialog, which is that of the canvas when absent.
    pub centre: Option<[Px; 2]>,
}

/// How a theme sounds.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundLook {
    /// The volume of the effects, in percent.
    pub volume: u8,
    pub chime: bool,
    pub(super) music: Option<String>,
}

impl Default for SoundLook {
    fn default() -> Self {
        Self { volume: 100, chime: false, music: None }
    }
}
