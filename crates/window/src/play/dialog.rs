//! What lies over the field: dialogs, the countdown and banners.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::theme::{DialogLook, Theme};
use fangkuai_app::{App, Menu, Message, Scene, Text};

use super::{area, pen, vector};
use crate::paint::colours::{FOCUS, TEXT, VEIL, themed};
use crate::paint::widgets::Skin;
use crate::paint::{Canvas, Pen};

/// `stage` is the whole picture, in the theme's pixels on `canvas`.
pub fn show(window: &Canvas<'_>, canvas: &Canvas<'_>, stage: Rect, app: &App, scene: Scene<'_>) {
    let (theme, text) = (scene.theme(), app.text());
    let well = area(theme.well.at, theme.well.size);
    let players = scene.rules().players();
    let middle = if players == 1 { well.center() } else { stage.center() };
    if let Some(count) = scene.count() {
        let figure = pen(theme, well.width() * 0.4, None, true).centred();
        for player in 0..players {
            let shift = vec2(stage.width() / 2.0 * player as f32, -well.height() * 0.1);
            canvas.text(well.center() + shift, &count.to_string(), figure);
        }
    }
    if let Some(progress) = scene.play.and_then(|play| play.retry_progress(app.now())) {
        let top = window.window().with_max_y(5.0);
        window.fill(top.split_left_right_at_fraction(progress.min(1.0)).0, 0.0, FOCUS);
    }
    let Some(message) = &scene.message(text) else { return };
    let skin = &theme.dialog.map_or(Skin::PLAIN, |look| skin(theme, look));
    match (message.click, theme.dialog) {
        (Some(command), _) => {
            boxed(canvas, message, stage, middle, skin, text);
            canvas.button(stage, &text.get("continue"), command);
        }
        (None, _) if message.menu.is_none() => boxed(canvas, message, stage, middle, skin, text),
        (None, Some(look)) => {
            let own = look.centre.filter(|_| message.flat && !window.is_narrow());
            boxed(
                canvas,
                message,
                stage,
                own.map_or(stage.center(), |at| vector(at).to_pos2()),
                skin,
                text,
            );
        }
        (None, None) => {
            window.fill(window.window(), 0.0, VEIL);
            boxed(window, message, window.window(), window.window().center(), skin, text);
        }
    }
}

fn skin(theme: &Theme, look: DialogLook) -> Skin {
    let [fill, edge, words, accent] = [look.fill, look.edge, look.text, look.accent].map(themed);
    let (pen, radius) = (pen(theme, look.text_size.0, Some(words), false), look.radius.0);
    Skin { fill, edge, accent, on_accent: fill, quiet: words, radius, pen, roomy: false }
}

/// Every measure is a multiple of the size of the skin's text.
fn boxed(
    canvas: &Canvas<'_>,
    message: &Message<'_>,
    bounds: Rect,
    middle: Pos2,
    skin: &Skin,
    text: &Text,
) {
    let unit = skin.pen.size;
    let (margin, heading) = match (skin.roomy, message.menu) {
        (true, _) => (unit * 1.5, Pen::bold(unit * 1.5, TEXT)),
        (false, Some(_)) => (unit, Pen { size: unit * 1.25, ..skin.pen.coloured(skin.accent) }),
        (false, None) => (unit, skin.pen.coloured(skin.accent)),
    };
    let widest = bounds.width() - 2.0 * margin - unit;
    let (heading, body) = (heading.centred().within(widest), skin.pen.centred().within(widest));
    let buttons = Buttons::new(canvas, message, widest, skin, text);
    let lines = message.lines.iter().map(|line| canvas.width_of(line, body));
    let width =
        lines.fold(canvas.width_of(&message.heading, heading).max(buttons.size.x), f32::max);
    let below_line = |lines: f32| heading.size * 1.2 + unit * 1.6 * lines;
    let words = below_line(message.lines.len() as f32);

    let inner = Rect::from_center_size(middle, vec2(width.min(widest), words + buttons.size.y));
    let inner = inner.translate(vec2(0.0, (bounds.bottom() - margin - inner.bottom()).min(0.0)));
    canvas.fill(inner.expand(margin), skin.radius, skin.fill);
    canvas.edge(inner.expand(margin), skin.radius, unit / 16.0, skin.edge);
    canvas.text(inner.center_top() + vec2(0.0, heading.size * 0.6), &message.heading, heading);
    for (line, index) in message.lines.iter().zip(0u8..) {
        canvas.text(
            inner.center_top() + vec2(0.0, below_line(f32::from(index) + 0.62)),
            line,
            body,
        );
    }
    if let Some(menu) = message.menu {
        let room = inner.with_min_y(inner.top() + words);
        skin.buttons(canvas, menu, text, |index| buttons.place(index, room));
    }
}

/// A menu's buttons: side by side if they fit, and otherwise one under another.
struct Buttons {
    widths: Vec<f32>,
    height: f32,
    gap: f32,
    in_a_row: bool,
    /// Of them all, with the space over them.
    size: Vec2,
}

impl Buttons {
    fn new(
        canvas: &Canvas<'_>,
        message: &Message<'_>,
        widest: f32,
        skin: &Skin,
        text: &Text,
    ) -> Self {
        let (unit, choices) = (skin.pen.size, message.menu.map_or(&[][..], Menu::choices));
        let widths: Vec<f32> =
            choices.iter().map(|&one| skin.button_width(canvas, one, text)).collect();
        // A narrow window is likely to be worked by thumbs.
        let height = unit * if skin.roomy || canvas.is_narrow() { 3.0 } else { 2.1 };
        let gap = unit * 0.55;
        let across = widths.iter().map(|width| width + gap).sum::<f32>() - gap;
        let in_a_row = message.flat && !skin.roomy && across <= widest;
        let size = match widths.iter().copied().reduce(f32::max) {
            None => Vec2::ZERO,
            Some(_) if in_a_row => vec2(across, 2.0 * gap + height),
            Some(longest) => vec2(longest + unit * 7.0, gap + (height + gap) * widths.len() as f32),
        };
        Self { widths, height, gap, in_a_row, size }
    }

    fn place(&self, index: usize, room: Rect) -> Rect {
        let top = room.top() + 2.0 * self.gap;
        if self.in_a_row {
            let before: f32 = self.widths[..index].iter().map(|width| width + self.gap).sum();
            let left = room.center().x - self.size.x / 2.0 + before;
            Rect::from_min_size(pos2(left, top), vec2(self.widths[index], self.height))
        } else {
            let top = top + (self.height + self.gap) * index as f32;
            Rect::from_min_size(pos2(room.left(), top), vec2(room.width(), self.height))
        }
    }
}
