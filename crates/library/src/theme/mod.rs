//! Looks, as theme files give them. `docs/themes.md` explains each key.

pub(crate) mod built_in;
mod check;
pub(crate) mod colour;
pub(crate) mod definition;
mod dress;
mod length;
pub(crate) mod load;
mod media;
mod panel;
mod pattern;
mod player_column;
pub(crate) mod portable;
mod scenery;
mod shared_field;
mod tune;

pub use colour::{Colour, Paint};
pub use definition::{
    Canvas, Cells, DialogLook, Dress, Font, Layer, Palette, SoundLook, Theme, Well,
};
pub use length::Px;
pub use media::{Media, Music};
pub use panel::{Align, Panel, Panels};
pub use pattern::Pattern;
pub use scenery::{Landscape, Scenery, SkyColours};
pub use tune::Tune;

pub use crate::figure::Figure;
pub use player_column::PlayerColumn;
