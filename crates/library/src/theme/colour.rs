//! Colours, and paints that may follow the piece.

use ecolor::Hsva;
use fangkuai_datafile::{ValueError, words};
use serde::Deserialize;

/// Red, green, blue and opacity, written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// The solid colour `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        Self(((rgb << 8) | 0xff).to_be_bytes())
    }

    /// The solid colour that this makes on top of another.
    pub fn over(self, Self(under): Self) -> Self {
        let Self(above) = self;
        let opacity = u16::from(above[3]);
        let mix = |channel: usize| {
            let from_above = u16::from(above[channel]) * opacity;
            let from_under = u16::from(under[channel]) * (255 - opacity);
            ((from_above + from_under) / 255) as u8
        };
        Self([mix(0), mix(1), mix(2), 255])
    }

    /// So far, from 0 to 1, on the way to another colour.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            (from + (to - from) * share).round() as u8
        }))
    }

    /// As [`Colour::mixed`], but round the circle of hues, as a sky changes. Straight from orange to teal
    /// is by way of grey. It goes by purple and blue, and never by yellow-green.
    pub fn turned(self, other: Self, share: f32) -> Self {
        const YELLOW_GREEN: f32 = 0.2;
        let [from, to] =
            [self, other].map(|Self([red, green, blue, _])| Hsva::from_srgb([red, green, blue]));
        let between = |from: f32, to: f32| from + (to - from) * share;
        let past_yellow_green = |hue: f32| if hue < YELLOW_GREEN { hue + 1.0 } else { hue };
        let hue = between(past_yellow_green(from.h), past_yellow_green(to.h)).fract();
        let turned = Hsva::new(hue, between(from.s, to.s), between(from.v, to.v), 1.0);
        let [red, green, blue] = turned.to_srgb();
        Self([red, green, blue, self.mixed(other, share).0[3]])
    }

    /// How bright it is to the eye, from 0 to 1, as the W3C's guidelines on contrast define that.
    pub fn luminance(self) -> f32 {
        let [red, green, blue, _] = self.0.map(|channel| {
            let share = f32::from(channel) / 255.0;
            if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The same hue, darkened as far as it takes to keep within a luminance.
    pub fn no_brighter_than(mut self, luminance: f32) -> Self {
        while self.luminance() > luminance {
            let [red, green, blue, opacity] = self.0;
            let darker = |channel: u8| (u16::from(channel) * 15 / 16) as u8;
            self = Self([darker(red), darker(green), darker(blue), opacity]);
        }
        self
    }
}

impl TryFrom<String> for Colour {
    type Error = ValueError;

    fn try_from(text: String) -> Result<Self, ValueError> {
        parse_colour(&text).ok_or_else(|| {
            ValueError(words!(
                "`{text}` is not a colour such as \"#3cc8e6\"",
                "`{text}` 不是颜色，应写成 \"#3cc8e6\""
            ))
        })
    }
}

fn parse_colour(text: &str) -> Option<Colour> {
    let digits = text.trim().strip_prefix('#')?;
    // `from_str_radix` would take a sign.
    if digits.starts_with('+') {
        return None;
    }
    let number = u32::from_str_radix(digits, 16).ok()?;
    match digits.len() {
        6 => Some(Colour::hex(number)),
        8 => Some(Colour(number.to_be_bytes())),
        _ => None,
    }
}

/// A colour, or `piece` for that of the cell being drawn. `piece * 2/3` scales each channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Paint {
    Fixed(Colour),
    /// The piece's colour, with each channel scaled by `times / over`.
    Piece {
        times: u8,
        over: u8,
    },
}

impl Paint {
    /// The colour that the paint has on a piece of some colour.
    pub fn on(self, piece: Colour) -> Colour {
        match self {
            Self::Fixed(colour) => colour,
            Self::Piece { times, over } => {
                let scale = |channel: u8| {
                    let scaled = u16::from(channel) * u16::from(times) / u16::from(over);
                    scaled.min(255) as u8
                };
                let Colour([red, green, blue, opacity]) = piece;
                Colour([scale(red), scale(green), scale(blue), opacity])
            }
        }
    }
}

impl TryFrom<String> for Paint {
    type Error = ValueError;

    fn try_from(text: String) -> Result<Self, ValueError> {
        if let Some(paint) = parse_piece_paint(&text) {
            return Ok(paint);
        }
        match Colour::try_from(text) {
            Ok(colour) => Ok(Self::Fixed(colour)),
            Err(ValueError(cause)) => Err(ValueError(words!(
                "{cause}, \"piece\" or \"piece * 2/3\"",
                "{cause}、\"piece\" 或 \"piece * 2/3\"";
                cause
            ))),
        }
    }
}

fn parse_piece_paint(text: &str) -> Option<Paint> {
    let compact = text.to_ascii_lowercase().replace(' ', "");
    if compact == "piece" {
        return Some(Paint::Piece { times: 1, over: 1 });
    }
    let (times, over) = compact.strip_prefix("piece*")?.split_once('/')?;
    let times = times.parse().ok()?;
    let over = over.parse().ok()?;
    if over == 0 {
        return None;
    }
    Some(Paint::Piece { times, over })
}
