//! Colours, and paints that may follow the piece.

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
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        parse_colour(&text).ok_or_else(|| format!("`{text}` is not a colour such as \"#3cc8e6\""))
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
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let Some(paint) = parse_piece_paint(&text) {
            return Ok(paint);
        }
        match Colour::try_from(text) {
            Ok(colour) => Ok(Self::Fixed(colour)),
            Err(cause) => Err(format!("{cause}, \"piece\" or \"piece * 2/3\"")),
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
