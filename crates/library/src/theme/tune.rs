//! The names of the built-in music.

use fangkuai_datafile::{ValueError, phrase, unknown};
use serde::Deserialize;

/// A piece of music that the game composes itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Tune {
    Melody,
    Lanterns,
    Rapids,
    Cartridge,
    Bamboo,
    Cranes,
    Sparks,
    Drums,
}

impl Tune {
    /// Each with its name in a theme.
    pub const ALL: [(&str, Self); 8] = [
        ("melody", Self::Melody),
        ("lanterns", Self::Lanterns),
        ("rapids", Self::Rapids),
        ("cartridge", Self::Cartridge),
        ("bamboo", Self::Bamboo),
        ("cranes", Self::Cranes),
        ("sparks", Self::Sparks),
        ("drums", Self::Drums),
    ];
}

impl TryFrom<String> for Tune {
    type Error = ValueError;

    fn try_from(name: String) -> Result<Self, ValueError> {
        match Self::ALL.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            Some(&(_, tune)) => Ok(tune),
            None => Err(ValueError(unknown(
                phrase("tune", "曲子"),
                &name,
                Self::ALL.map(|(known, _)| known),
            ))),
        }
    }
}
