//! Screens are drawn in true colour, and then brought down to what the terminal can show.

use std::collections::HashMap;
use std::env;

use fangkuai_app::theme::Colour;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    TrueColour,
    Indexed,
    /// The terminal's own two colours.
    None,
}

impl Depth {
    pub(crate) fn of_environment() -> Self {
        let is =
            |name, values: &[&str]| env::var(name).is_ok_and(|value| values.contains(&&value[..]));
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if cfg!(windows) || is("COLORTERM", &["truecolor", "24bit"]) {
            Self::TrueColour
        } else {
            Self::Indexed
        }
    }

    pub(crate) fn apply(self, buffer: &mut Buffer) {
        // A frame has thousands of cells, but only a few dozen colours to search for.
        let mut nearest = HashMap::new();
        for colour in buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
            *colour = match (self, *colour) {
                (Self::None, _) => Color::Reset,
                (Self::Indexed, Color::Rgb(red, green, blue)) => {
                    *nearest.entry(*colour).or_insert_with(|| {
                        Color::Indexed(
                            anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0,
                        )
                    })
                }
                (_, unchanged) => unchanged,
            };
        }
    }
}

pub fn rgb(Colour([red, green, blue, _]): Colour) -> Color {
    Color::Rgb(red, green, blue)
}
