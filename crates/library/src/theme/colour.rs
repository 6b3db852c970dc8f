//! Colours, and paints that may follow the piece.

use serde::Deserialize;

/// Red, green, blue and opacity, written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The solid colour that this makes on top of another.
    pub fn over(self, Self(under): Self) -> Self {
        let share = u16::from(self.0[3]);
        let mix = |at: usize| {
            (u16::from(self.0[at]) * share + u16::from(under[at]) * (255 - share)) / 255
        };
        Self([mix(0) as u8, mix(1) as u8, mix(2) as u8, 255])
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#').filter(|digits| !digits.starts_with('+'));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self::hex(rgb)),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!("`{text}` is not a colour such as \"#3cc8e6\"")),
        }
    }
}

/// A colour, or `piece` for that of the cell being drawn. `piece * 2/3` scales each channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Paint {
    Fixed(Colour),
    Piece { times: u8, over: u8 },
}

impl Paint {
    pub fn on(self, piece: Colour) -> Colour {
        let Colour([red, green, blue, opacity]) = piece;
        match self {
            Self::Fixed(colour) => colour,
            Self::Piece { times, over } => {
                let scale = |channel| u16::from(channel) * u16::from(times) / u16::from(over);
                let [red, green, blue] = [red, green, blue].map(|c| scale(c).min(255) as u8);
                Colour([red, green, blue, opacity])
            }
        }
    }
}

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let compact = text.to_ascii_lowercase().replace(' ', "");
        let scaled = || {
            let (times, over) = compact.strip_prefix("piece*")?.split_once('/')?;
            let over = over.parse().ok().filter(|&over| over > 0)?;
            Some(Self::Piece { times: times.parse().ok()?, over })
        };
        if compact == "piece" {
            return Ok(Self::Piece { times: 1, over: 1 });
        }
        scaled().map_or_else(
            || {
                Colour::try_from(text)
                    .map(Self::Fixed)
                    .map_err(|cause| cause + ", \"piece\" or \"piece * 2/3\"")
            },
            Ok,
        )
    }
}
