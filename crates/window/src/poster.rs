//! The picture of a finished game that a player shares: its result, beside its last board.

use std::cell::RefCell;

use egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::Picture;
use fangkuai_app::view::results::PosterView;
use image::ImageEncoder;
use image::codecs::png::PngEncoder;

use crate::paint::canvas::Canvas;
use crate::paint::colours::{GOOD, QUIET, TEXT};
use crate::paint::landscape::Painting;
use crate::paint::pen::Pen;
use crate::paint::{light, widgets};
use crate::play::miniature;
use crate::raster::Offscreen;

/// The size that chat programs show whole, in pixels. They are the units here too.
const SIZE: [usize; 2] = [1200, 630];
const WORDS: Rect = Rect::from_min_max(pos2(44.0, 44.0), pos2(690.0, 586.0));
const BOARDS: Rect = Rect::from_min_max(pos2(714.0, 30.0), pos2(1170.0, 586.0));
const MOST_BOARDS: usize = 2;
const DETAILS_A_ROW: usize = 3;
const MOST_DETAILS: usize = 6;

pub fn paint(poster: &PosterView<'_>) -> Picture {
    let image = Offscreen::new(SIZE, 1.0).frame(|ui| {
        let commands = RefCell::default();
        let window = Canvas::new(ui, &commands, false).without_mouse();
        show(&window.within(pos2(0.0, 0.0), 1.0 / window.scale()), poster);
    });
    let rgba = Vec::from_iter(
        image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b(), 255]),
    );
    let [width, height] = SIZE.map(|side| side as u32);
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&rgba, width, height, image::ExtendedColorType::Rgba8)
        .expect("the pixels are as many as the size says, and memory takes any write");
    Picture { size: SIZE, rgba, png }
}

fn show(canvas: &Canvas<'_>, poster: &PosterView<'_>) {
    match poster.results.landscape {
        Some(landscape) => Painting::still(landscape).show(canvas, canvas.window()),
        None => widgets::background(canvas),
    }
    light::plate(canvas, WORDS, 22.0);
    words(canvas, WORDS.shrink(40.0), poster);
    let game = &poster.game;
    let fields =
        &game.fields[..if game.is_crowd() { 1 } else { game.fields.len().min(MOST_BOARDS) }];
    let width = BOARDS.width() / fields.len() as f32;
    for (place, field) in fields.iter().enumerate() {
        let corner = BOARDS.min + vec2(width * place as f32, 0.0);
        let room = Rect::from_min_size(corner, vec2(width, BOARDS.height()));
        miniature::show_unnamed(canvas, game.theme_of(field), field, room);
    }
}

fn words(canvas: &Canvas<'_>, room: Rect, poster: &PosterView<'_>) {
    let results = &poster.results;
    let line = |depth: f32| room.min + vec2(0.0, depth);
    widgets::logo(canvas, Rect::from_min_size(room.min, Vec2::splat(44.0)));
    canvas.text(line(22.0) + vec2(58.0, 0.0), &poster.name, Pen::bold(27.0, TEXT));
    canvas.text(room.right_top() + vec2(0.0, 22.0), &poster.date, Pen::new(17.0, QUIET).right());
    canvas.text(line(104.0), &results.heading, Pen::CAPTION.sized(17.0).within(room.width()));
    canvas.text(line(172.0), &results.headline, Pen::bold(96.0, TEXT).within(room.width()));
    if let Some(verdict) = &results.verdict {
        let pen = Pen::bold(24.0, if verdict.good { GOOD } else { QUIET });
        canvas.text(line(246.0), &verdict.words, pen.within(room.width()));
    }
    let step = vec2(room.width() / DETAILS_A_ROW as f32, 80.0);
    for (index, detail) in results.details.iter().take(MOST_DETAILS).enumerate() {
        let at = line(324.0) + step * widgets::column_and_row(index, DETAILS_A_ROW);
        let values = &detail.values[..detail.values.len().min(MOST_BOARDS)];
        canvas.text(at, &detail.caption, Pen::CAPTION.sized(13.0).within(step.x - 14.0));
        canvas.text(
            at + vec2(0.0, 31.0),
            &values.join(" : "),
            Pen::bold(32.0, TEXT).within(step.x - 14.0),
        );
    }
}
