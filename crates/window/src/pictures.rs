//! Decoding pictures, and keeping them as textures.

use std::io::Cursor;

use egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};
use fangkuai_datafile::{FileError, error_in_file, words};
use fangkuai_library::files::Blob;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};

/// A file with a longer side, in pixels, is refused before it is decoded.
const LARGEST_SIDE: u32 = 8192;
/// No screen shows more of a picture than this.
const LARGEST_TEXTURE: usize = 4096;

/// Decodes a picture, and shrinks it if it has a side of more than `side` pixels.
pub fn decode(file: &Blob, side: usize) -> Result<ColorImage, FileError> {
    let refuse = |cause| error_in_file(&file.name, cause);
    let unreadable = |error| {
        refuse(words!(
            "cannot be shown as PNG or JPEG: {error}",
            "无法按 PNG 或 JPEG 显示：{error}"
        ))
    };
    let mut decoder = open(&file.bytes).map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LARGEST_SIDE {
        return Err(refuse(words!(
            "is {width} x {height}; the limit is {LARGEST_SIDE} x {LARGEST_SIDE}",
            "尺寸是 {width} x {height}，上限是 {LARGEST_SIDE} x {LARGEST_SIDE}"
        )));
    }
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    if width.max(height) as usize > side {
        picture = picture.thumbnail(side as u32, side as u32);
    }
    picture.apply_orientation(orientation);
    let size = [picture.width() as usize, picture.height() as usize];
    Ok(ColorImage::from_rgba_unmultiplied(size, &picture.into_rgba8()))
}

fn open(bytes: &[u8]) -> ImageResult<impl ImageDecoder> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()
}

/// The picture of the game in play.
#[derive(Default)]
pub struct Backdrop {
    file: Option<Blob>,
    texture: Option<TextureHandle>,
}

impl Backdrop {
    /// Makes `file` the picture. Each file is tried only once, so a broken one gives one error, and
    /// then no texture.
    pub fn follow(&mut self, context: &Context, file: Option<&Blob>) -> Result<(), FileError> {
        if file == self.file.as_ref() {
            return Ok(());
        }
        self.file = file.cloned();
        self.texture = None;
        if let Some(file) = file {
            let side = context.input(|input| input.max_texture_side).min(LARGEST_TEXTURE);
            let picture = decode(file, side)?;
            let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
            self.texture = Some(context.load_texture("backdrop", picture, smooth));
        }
        Ok(())
    }

    pub fn texture(&self) -> Option<&TextureHandle> {
        self.texture.as_ref()
    }
}
