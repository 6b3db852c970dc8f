//! Screens are drawn in true colour, and then brought down to what the terminal can show.

use std::collections::HashMap;
use std::env;

use fangkuai_app::view::chrome;
use fangkuai_library::theme::Colour;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

/// How many colours a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    TrueColour,
    /// The 256 colours of xterm.
    Indexed,
    /// The terminal's own two colours.
    None,
}

impl Depth {
    pub(crate) fn of_environment() -> Self {
        let wants_no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let claims_true_colour =
            matches!(env::var("COLORTERM").as_deref(), Ok("truecolor" | "24bit"));
        if wants_no_colour {
            Self::None
        } else if cfg!(windows) || claims_true_colour {
            Self::TrueColour
        } else {
            Self::Indexed
        }
    }

    /// Replaces each colour of a painted frame by one that the terminal has.
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        match self {
            Self::TrueColour => {}
            Self::Indexed => use_nearest_indexed(buffer),
            Self::None => remove_colours(buffer),
        }
    }
}

fn use_nearest_indexed(buffer: &mut Buffer) {
    // A frame has thousands of cells, but only a few dozen colours to search for.
    let mut found = HashMap::new();
    for cell in &mut buffer.content {
        for colour in [&mut cell.fg, &mut cell.bg] {
            if let Color::Rgb(red, green, blue) = *colour {
                *colour =
                    *found.entry(*colour).or_insert_with(|| nearest_indexed(red, green, blue));
            }
        }
    }
}

fn nearest_indexed(red: u8, green: u8, blue: u8) -> Color {
    let nearest = anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue));
    Color::Indexed(nearest.index())
}

fn remove_colours(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.fg = Color::Reset;
        cell.bg = Color::Reset;
    }
}

/// The colours of a box and its words.
#[derive(Clone, Copy)]
pub struct Skin {
    pub fill: Colour,
    pub edge: Colour,
    pub text: Colour,
    pub quiet: Colour,
    pub accent: Colour,
}

impl Skin {
    /// The program's own colours, for whatever no theme covers.
    pub const CHROME: Self = Self {
        fill: chrome::PANEL,
        edge: chrome::DOT,
        text: chrome::TEXT,
        quiet: chrome::QUIET,
        accent: chrome::FOCUS,
    };
}

/// A colour as ratatui has it. A terminal has no transparency, so that is dropped.
pub fn rgb(Colour([red, green, blue, _]): Colour) -> Color {
    Color::Rgb(red, green, blue)
}

/// The style of words in a colour, on whatever background is there already.
pub fn ink(colour: Colour) -> Style {
    Style::new().fg(rgb(colour))
}

/// What a colour looks like on `background` at an opacity from 0 to 255.
pub fn faded(colour: Colour, opacity: u8, background: Colour) -> Colour {
    let Colour([red, green, blue, _]) = colour;
    Colour([red, green, blue, opacity]).over(background)
}
