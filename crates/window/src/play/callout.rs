//! The name of a clear beside the well, with its chain and its combo.

use egui::{Color32, Pos2, Rect, vec2};
use fangkuai_app::view::field::Charge;
use fangkuai_app::view::reward::Callout;
use fangkuai_library::theme::Panel;

use super::look::area;
use super::panel_box::PanelBox;
use super::side::Side;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{WARNING, themed};
use crate::paint::light::{self, SHADE};
use crate::paint::pen::Pen;

/// The shares of a callout's time for which it slides in, and fades out.
const ARRIVAL: f32 = 0.1;
const DEPARTURE: f32 = 0.2;

/// One line of words, and the size that it has beside the panel's own.
struct Line {
    words: String,
    size: f32,
    colour: Color32,
    /// A smaller word that follows it.
    unit: Option<String>,
}

impl Line {
    fn new(words: String, size: f32, colour: Color32) -> Self {
        Self { words, size, colour, unit: None }
    }
}

/// It must be painted before the well and the panels, which its wash runs under.
pub fn show(side: &Side<'_>) {
    let Some(panel) = &side.game.theme.panels.clears else { return };
    let field = side.field;
    if field.charge.is_none() && field.callout.is_none() {
        return;
    }
    let PanelBox { room, pen, .. } = PanelBox::open_at(side, panel, area(panel.at, panel.size));
    let room = widened(side, panel, room);
    let pen = pen.within(room.width());
    if let Some(charge) = &field.charge {
        write(side, &side.canvas, room, pen, &[charge_line(charge)], 0.0);
    }
    let Some(callout) = &field.callout else { return };
    let motion = side.game.theme.dress.motion;
    let arrival = (1.0 - callout.age / ARRIVAL).max(0.0);
    let room = room.translate(vec2(-18.0 * arrival * arrival * motion, panel.spacing.0 + 6.0));
    let canvas = side.canvas.faded(((1.0 - callout.age) / DEPARTURE).min(1.0));
    let lines = if motion > 0.0 {
        large_lines(side, callout, pen)
    } else {
        plain_lines(side, callout, pen)
    };
    write(side, &canvas, room, pen, &lines, motion);
}

/// A name may reach past a side that is trimmed, as long as nothing else stands there.
fn widened(side: &Side<'_>, panel: &Panel, room: Rect) -> Rect {
    if side.canvas.is_phone() || side.game.fields.len() > 2 || panel.pinned || panel.fill.is_some()
    {
        return room;
    }
    let left = panel.at[0].0.max(side.canvas.window().left() + 10.0);
    room.with_min_x(room.left().min(left))
}

/// A surge that is ready is larger.
fn charge_line(charge: &Charge) -> Line {
    let size = if charge.is_ready { 1.1 } else { 0.85 };
    Line::new(charge.words.clone(), size, lightened(themed(charge.colour())))
}

/// The colour of a piece is too dark to be read on the scenery.
fn lightened(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, 0.35)
}

fn piece_colour(side: &Side<'_>, callout: &Callout) -> Option<Color32> {
    Some(lightened(themed(side.theme().palette.of(callout.letter?))))
}

fn large_lines(side: &Side<'_>, callout: &Callout, pen: Pen) -> Vec<Line> {
    let mut lines = Vec::new();
    let piece_colour = piece_colour(side, callout);
    if let Some(spin) = &callout.spin {
        lines.push(Line::new(spin.to_uppercase(), 1.05, piece_colour.unwrap_or(pen.colour)));
    }
    if !callout.clear.is_empty() {
        let size = if piece_colour.is_some() { 1.75 } else { 1.0 };
        let colour = piece_colour.filter(|_| callout.spin.is_none()).unwrap_or(pen.colour);
        lines.push(Line::new(callout.clear.to_uppercase(), size, colour));
    }
    if let (Some(chain), None) = (&callout.chain, &side.field.charge) {
        lines.push(Line::new(chain.clone(), 0.78, WARNING));
    }
    if let Some(combo) = &callout.combo {
        let size = (1.4 + 0.2 * combo.count as f32).min(2.4);
        let count = Line::new(combo.count.to_string(), size, pen.colour);
        lines.push(Line { unit: Some(combo.word.clone()), ..count });
    }
    lines
}

/// With no motion there is no moment to name a perfect clear, so it is named here.
fn plain_lines(side: &Side<'_>, callout: &Callout, pen: Pen) -> Vec<Line> {
    let colour = piece_colour(side, callout).unwrap_or(pen.colour);
    let mut lines = vec![Line::new(callout.name(), 1.0, colour)];
    if let (Some(chain), None) = (&callout.chain, &side.field.charge) {
        lines.push(Line::new(chain.clone(), 0.62, WARNING));
    }
    if let Some(combo) = &callout.combo {
        lines.push(Line::new(format!("{} {}", combo.count, combo.word), 0.62, pen.colour));
    }
    if let Some(perfect) = &callout.perfect {
        lines.push(Line::new(perfect.clone(), 0.62, pen.colour));
    }
    lines
}

/// Writes lines from the top of `room`, on a wash of ink if there is scenery behind them.
fn write(side: &Side<'_>, canvas: &Canvas<'_>, room: Rect, pen: Pen, lines: &[Line], glow: f32) {
    let unit_pen = pen.sized(pen.size * 0.75);
    let mut places: Vec<(Pos2, Pen, f32)> = Vec::new();
    let mut bounds = Rect::NOTHING;
    let mut top = room.top();
    for line in lines {
        let line_pen = Pen { align: egui::Align::Min, ..pen.sized(pen.size * line.size) };
        let words_width = canvas.width_of(&line.words, line_pen);
        let unit_width =
            line.unit.as_ref().map_or(0.0, |unit| canvas.width_of(unit, unit_pen) + 6.0);
        let size = vec2(words_width + unit_width, line_pen.size * 1.12 + 2.0);
        let left = room.left() + (room.width() - size.x) * pen.align.to_factor();
        let rect = Rect::from_min_size(Pos2::new(left, top), size);
        places.push((rect.left_center(), line_pen.coloured(line.colour), words_width));
        bounds = bounds.union(rect);
        top += size.y;
    }
    if side.game.theme.dress.scenic && bounds.is_positive() {
        light::wash(canvas, bounds.shrink2(vec2(16.0, 14.0)), vec2(120.0, 100.0), SHADE);
    }
    for (line, (at, line_pen, words_width)) in lines.iter().zip(places) {
        light::lit_text(canvas, at, &line.words, line_pen, line.colour.gamma_multiply(0.13 * glow));
        if let Some(unit) = &line.unit {
            let at = at + vec2(words_width + 6.0, (line_pen.size - unit_pen.size) * 0.36);
            canvas.text(at, unit, Pen { align: egui::Align::Min, ..unit_pen });
        }
    }
}
