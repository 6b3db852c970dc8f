//! Internal to Fangkuai: the window. It turns keys and clicks into the app's inputs, and draws
//! the app's state with egui's painter.

mod keys;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod pads;
mod paint;
mod pictures;
mod play;
mod screens;
mod view;

use fangkuai_app::theme::Media;
use fangkuai_engine::FileError;
pub use keys::key_at;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{WindowFailure, run};
pub use paint::fonts::definitions as fonts;
pub use view::View;

/// Whether a theme's picture and music can be decoded.
pub fn check_media(media: &Media) -> Result<(), FileError> {
    if let Some(picture) = &media.picture {
        pictures::decode(picture, usize::MAX)?;
    }
    media.music.iter().try_for_each(fangkuai_audio::check_music)
}
