//! A banner with good news: rays, a lit heading, and for the best news a fall of paper.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::game::Message;
use fangkuai_app::view::reward::Fanfare;
use fangkuai_library::theme::Theme;

use crate::paint::canvas::Canvas;
use crate::paint::colours::{TEXT, WARNING, themed};
use crate::paint::light::{self, scatter};
use crate::paint::pen::Pen;

const ARRIVAL_SECONDS: f32 = 0.3;
const RIBBON: Color32 = Color32::from_rgba_premultiplied(6, 6, 14, 226);

pub fn show(window: &Canvas<'_>, theme: &Theme, message: &Message, fanfare: Fanfare, middle: Pos2) {
    let arrived = (fanfare.age / ARRIVAL_SECONDS).min(1.0);
    let room = window.window().width() - 40.0;
    let size = (if fanfare.is_grand { 76.0_f32 } else { 44.0 }).min(room / 8.0);
    if fanfare.is_grand {
        let effects = &window.faded(arrived * theme.dress.motion);
        rays(effects, middle, size * 7.0, fanfare.age);
        confetti(effects, theme, fanfare.age);
    }
    let heading = Pen::bold(size, WARNING).centred().within(room);
    let body = Pen::bold(size * 0.6, TEXT).centred().within(room);
    let height = size * 1.3 + body.size * 1.3 * message.lines.len() as f32;
    let width = window.width_of(&message.heading, heading);
    let canvas = &window.faded(arrived);
    let ribbon = Rect::from_center_size(middle, vec2(width * arrived, height));
    light::wash(canvas, ribbon, vec2(size * 2.5, size * 0.4), RIBBON);
    let mut at = ribbon.center_top() + vec2(0.0, size * (0.65 + 0.4 * (1.0 - arrived).powi(2)));
    light::lit_text(canvas, at, &message.heading, heading, WARNING.gamma_multiply(0.18));
    at.y += size * 0.65 + body.size * 0.55;
    for line in &message.lines {
        canvas.text(at, line, body);
        at.y += body.size * 1.3;
    }
}

/// They turn so slowly that no place is lit and unlit more than once in a celebration.
fn rays(canvas: &Canvas<'_>, middle: Pos2, reach: f32, age: f32) {
    const RAYS: u8 = 14;
    let colour = WARNING.gamma_multiply(0.42);
    for ray in 0..RAYS {
        let angle = TAU * f32::from(ray) / f32::from(RAYS) + age * 0.12;
        let tip = |turn: f32| (middle + Vec2::angled(angle + turn) * reach, Color32::TRANSPARENT);
        canvas.blend(2, [(middle, colour), (middle, colour), tip(-0.09), tip(0.09)]);
    }
}

fn confetti(canvas: &Canvas<'_>, theme: &Theme, age: f32) {
    const SCRAPS: u32 = 90;
    let window = canvas.window();
    for (scrap, letter) in (0..SCRAPS).zip("IOTSZJL".chars().cycle()) {
        let fallen = age * (0.3 + 0.3 * scatter(scrap, 1)) - 0.5 * scatter(scrap, 2);
        let flutter = age * (3.0 + 3.0 * scatter(scrap, 3)) + scrap as f32;
        let x = window.left() + window.width() * scatter(scrap, 4) + 16.0 * flutter.sin();
        let at = pos2(x, window.top() + window.height() * fallen);
        let size =
            vec2(10.0 * flutter.cos().abs().max(0.25), 10.0) * (0.6 + 0.6 * scatter(scrap, 5));
        canvas.drifting(at, size, 1.5, themed(theme.palette.of(letter)));
    }
}
