//! Internal to Fangkuai: the window. It turns keys and clicks into the app's inputs, and paints
//! the app's views with egui's painter.

mod detail;
mod keys;
mod layer;
mod paint;
mod pictures;
mod play;
mod poster;
mod raster;
mod scenery;
mod screens;
mod view;

use fangkuai_engine::FileError;
use fangkuai_library::theme::Media;
pub use keys::key_at;
pub use paint::fonts::definitions as fonts;
pub use poster::paint as paint_poster;
pub use raster::Offscreen;
pub use view::View;

/// Checks that a theme's picture and music can be decoded.
pub fn check_media(media: &Media) -> Result<(), FileError> {
    if let Some(picture) = &media.picture {
        pictures::decode(picture, usize::MAX)?;
    }
    if let Some(music) = &media.music {
        fangkuai_audio::check_music(music)?;
    }
    Ok(())
}
