//! What lies over the field: dialogs, the countdown and banners.

use eframe::egui::{Pos2, Rect, pos2, vec2};
use fangkuai_app::theme::{DialogLook, Theme};
use fangkuai_app::{App, Command, Menu, Play, Question, Stage, Text};

use super::{area, pen, vector};
use crate::paint::colours::{FOCUS, TEXT, VEIL, themed};
use crate::paint::widgets::Skin;
use crate::paint::{Canvas, Pen};

/// A box of words, with buttons if it has a menu.
struct Message<'a> {
    heading: String,
    lines: Vec<String>,
    menu: Option<&'a Menu>,
    /// Whether the buttons may stand side by side.
    flat: bool,
}

/// `stage` is the whole picture, in the theme's pixels on `canvas`.
pub fn show(window: &Canvas<'_>, canvas: &Canvas<'_>, stage: Rect, app: &App, play: &Play) {
    let (theme, text) = (&*play.game().theme, app.text());
    let well = area(theme.well.at, theme.well.size);
    let middle = if play.rules().players() == 1 { well.center() } else { stage.center() };
    let banner = |heading, command| {
        let skin = theme.dialog.map_or(Skin::PLAIN, |look| skin(theme, look));
        Message { heading, lines: Vec::new(), menu: None, flat: true }
            .show(canvas, stage, middle, &skin, text);
        canvas.button(stage, &text.get("continue"), command);
    };
    match play.stage() {
        Stage::Opening => banner(text.get("any-key-starts"), Command::Resume),
        Stage::LastLook { .. } => banner(play.verdict(text), Command::Results),
        Stage::Countdown { count, .. } => {
            let figure = pen(theme, well.width() * 0.4, None, true).centred();
            canvas.text(middle - vec2(0.0, well.height() * 0.1), &count.to_string(), figure);
        }
        Stage::Dialog(dialog) => {
            let (heading, lines) = play.words(dialog.question(), text);
            let flat = dialog.question() != Question::Paused;
            let message = Message { heading, lines, menu: Some(dialog.menu()), flat };
            if let Some(look) = theme.dialog {
                let centre = look
                    .centre
                    .filter(|_| flat && !window.is_narrow())
                    .map_or(stage.center(), |at| vector(at).to_pos2());
                message.show(canvas, stage, centre, &skin(theme, look), text);
            } else {
                let whole = window.window();
                window.fill(whole, 0.0, VEIL);
                message.show(window, whole, whole.center(), &Skin::PLAIN, text);
            }
        }
        Stage::Running { .. } | Stage::Still => {}
    }
    if let Some(progress) = play.retry_progress(app.now()) {
        let top = window.window().with_max_y(5.0);
        window.fill(top.split_left_right_at_fraction(progress.min(1.0)).0, 0.0, FOCUS);
    }
}

fn skin(theme: &Theme, look: DialogLook) -> Skin {
    let [fill, edge, words, accent] = [look.fill, look.edge, look.text, look.accent].map(themed);
    let pen = pen(theme, look.text_size.0, Some(words), false);
    Skin {
        fill,
        edge,
        accent,
        on_accent: fill,
        quiet: words,
        radius: look.radius.0,
        pen,
        roomy: false,
    }
}

impl Message<'_> {
    /// Every measure is a multiple of the size of the skin's text.
    fn show(&self, canvas: &Canvas<'_>, bounds: Rect, middle: Pos2, skin: &Skin, text: &Text) {
        let (unit, roomy) = (skin.pen.size, skin.roomy);
        let (margin, gap, line_height) =
            (unit * if roomy { 1.5 } else { 1.0 }, unit * 0.55, unit * 1.6);
        // A narrow window is likely to be worked by thumbs.
        let button_height = unit * if roomy || canvas.is_narrow() { 3.0 } else { 2.1 };
        let widest = bounds.width() - 2.0 * margin - unit;
        let heading = match roomy {
            true => Pen::bold(unit * 1.5, TEXT),
            false => Pen {
                size: unit * if self.menu.is_some() { 1.25 } else { 1.0 },
                ..skin.pen.coloured(skin.accent)
            },
        };
        let (heading, body) = (heading.centred().within(widest), skin.pen.centred().within(widest));

        let choices = self.menu.map_or(&[][..], Menu::choices);
        let widths: Vec<f32> =
            choices.iter().map(|&choice| skin.button_width(canvas, choice, text)).collect();
        let row = widths.iter().map(|width| width + gap).sum::<f32>() - gap;
        let in_a_row = self.flat && !roomy && row <= widest;
        let buttons = if in_a_row {
            row
        } else {
            widths.iter().fold(0.0, |widest: f32, w| widest.max(w + unit * 7.0))
        };
        let lines = self.lines.iter().map(|line| canvas.width_of(line, body));
        let width =
            lines.fold(canvas.width_of(&self.heading, heading).max(buttons), f32::max).min(widest);
        let rows = if in_a_row { choices.len().min(1) } else { choices.len() };
        let words = heading.size * 1.2 + line_height * self.lines.len() as f32;
        let below = if rows == 0 { 0.0 } else { gap + (button_height + gap) * rows as f32 };

        let rect = Rect::from_center_size(middle, vec2(width, words + below)).expand(margin);
        let rect = rect.translate(vec2(0.0, (bounds.bottom() - rect.bottom()).min(0.0)));
        canvas.fill(rect, skin.radius, skin.fill);
        canvas.edge(rect, skin.radius, unit / 16.0, skin.edge);
        let inner = rect.shrink(margin);
        canvas.text(inner.center_top() + vec2(0.0, heading.size * 0.6), &self.heading, heading);
        for (line, index) in self.lines.iter().zip(0u8..) {
            let y = heading.size * 1.2 + line_height * (f32::from(index) + 0.62);
            canvas.text(inner.center_top() + vec2(0.0, y), line, body);
        }
        let mut next = pos2(
            if in_a_row { inner.center().x - row / 2.0 } else { inner.left() },
            inner.top() + words + 2.0 * gap,
        );
        let place = |index: usize| {
            let rect = Rect::from_min_size(
                next,
                vec2(if in_a_row { widths[index] } else { width }, button_height),
            );
            next = if in_a_row {
                rect.right_top() + vec2(gap, 0.0)
            } else {
                rect.left_bottom() + vec2(0.0, gap)
            };
            rect
        };
        if let Some(menu) = self.menu {
            skin.buttons(canvas, menu, text, place);
        }
    }
}
