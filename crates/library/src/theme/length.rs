//! Lengths in a theme.

use fangkuai_datafile::{ValueError, out_of_range};
use serde::Deserialize;

/// A length in the theme's own pixels, which scale with the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Px(pub f32);

impl TryFrom<f32> for Px {
    type Error = ValueError;

    fn try_from(length: f32) -> Result<Self, ValueError> {
        if (-4096.0..=4096.0).contains(&length) {
            Ok(Self(length))
        } else {
            Err(ValueError(out_of_range(&length, &-4096, &4096)))
        }
    }
}
