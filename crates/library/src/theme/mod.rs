//! Looks, as theme files give them. `docs/themes.md` explains each key.

pub(crate) mod built_in;
mod check;
mod colour;
pub(crate) mod definition;
mod dress;
mod length;
pub(crate) mod load;
mod media;
mod panel;
mod pattern;

pub use colour::{Colour, Paint};
pub use definition::{
    Canvas, Cells, DialogLook, Dress, Font, Layer, Palette, SoundLook, Theme, Well,
};
pub use length::Px;
pub use media::{Media, Music, Tune};
pub use panel::{Align, Figure, Panel, Panels};
pub use pattern::Pattern;
