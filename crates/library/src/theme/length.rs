//! Lengths in a theme.

use serde::Deserialize;

/// A length in the theme's own pixels, which scale with the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Px(pub f32);

impl TryFrom<f32> for Px {
    type Error = String;

    fn try_from(length: f32) -> Result<Self, String> {
        if (-4096.0..=4096.0).contains(&length) {
            Ok(Self(length))
        } else {
            Err(format!("must be from -4096 to 4096, not {length}"))
        }
    }
}
