//! The colours of the scenery, as bands behind whatever has been painted.

use fangkuai_app::view::chrome;
use fangkuai_library::theme::{Colour, Landscape, SkyColours};
use ratatui::buffer::Buffer;

use crate::colours::rgb;

/// Puts the sky wherever the plain background shows. It is dimmed, as words stand straight on it.
pub fn paint(buffer: &mut Buffer, landscape: Landscape) {
    let colours = landscape.colours.dimmed();
    let plain = rgb(chrome::BACKGROUND);
    let area = buffer.area;
    for y in area.top()..area.bottom() {
        let sky = rgb(colour_at(colours, f32::from(y - area.top()) / f32::from(area.height)));
        for x in area.left()..area.right() {
            let cell = &mut buffer[(x, y)];
            // A half block has the background as its ink, where the piece is in its other half.
            for colour in [&mut cell.fg, &mut cell.bg] {
                if *colour == plain {
                    *colour = sky;
                }
            }
        }
    }
}

/// `depth` is a share of the screen, from its top.
fn colour_at(colours: SkyColours, depth: f32) -> Colour {
    let bands = [colours.top, colours.middle, colours.horizon, colours.far, colours.near];
    let place = depth * (bands.len() - 1) as f32;
    let band = place as usize;
    bands[band].mixed(bands[band + 1], place.fract())
}
