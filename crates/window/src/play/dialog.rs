//! What lies over the fields: dialogs, the countdown and banners.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::game::{GameView, Message};
use fangkuai_library::theme::Theme;

use super::fanfare;
use super::look::{bold_pen, pen, vector, well_area};
use super::stage::Stage;
use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, TEXT, VEIL, themed};
use crate::paint::pen::Pen;
use crate::paint::widgets::column_and_row;

/// Paints whatever lies over a stage that has so many fields on it.
pub fn show(window: &Canvas<'_>, stage: &Stage<'_>, game: &GameView<'_>, fields: usize) {
    if let Some(count) = game.count {
        countdown(stage, game.theme, count, fields);
    }
    if let Some(progress) = game.retry_progress {
        let track = window.window().with_max_y(5.0);
        let (done, _) = track.split_left_right_at_fraction(progress.min(1.0));
        window.fill(done, 0.0, FOCUS);
    }
    let Some(message) = &game.message else { return };
    if let Some(shown) = message.fanfare {
        let middle = stage.rect.center() - vec2(0.0, stage.rect.height() * 0.04);
        fanfare::show(window, game.theme, message, shown, middle);
        return;
    }
    let skin = &skin(game.theme);
    let bounds = stage.bounds();
    let is_banner = message.menu.is_none() || message.click.is_some();
    if window.is_phone() || window.is_touch() {
        // The stage may be far too small for a finger's buttons, so the box has the window's units.
        if !is_banner && skin.is_roomy {
            window.fill(window.window(), 0.0, VEIL);
        }
        let skin = &Skin { pen: skin.pen.sized(16.0), ..*skin };
        message_box(window, message, skin, window.window(), stage.rect.center());
    } else if is_banner {
        let middle = if fields == 1 { well_area(game.theme).center() } else { bounds.center() };
        message_box(&stage.canvas, message, skin, bounds, middle);
    } else if let Some(look) = game.theme.dialog {
        // The theme's place suits only a low box, and a narrow window may have trimmed it off.
        let middle = match look.centre {
            Some(centre) if message.flat && !window.is_upright() => vector(centre).to_pos2(),
            _ => bounds.center(),
        };
        message_box(&stage.canvas, message, skin, bounds, middle);
    } else {
        window.fill(window.window(), 0.0, VEIL);
        message_box(window, message, skin, window.window(), window.window().center());
    }
}

fn countdown(stage: &Stage<'_>, theme: &Theme, count: u32, fields: usize) {
    let well = well_area(theme);
    let pen = bold_pen(theme, well.width() * 0.4, themed(theme.canvas.text)).centred();
    let step = stage.bounds().width() / fields as f32;
    for place in 0..fields {
        let at = well.center() + vec2(step * place as f32, -well.height() * 0.1);
        stage.canvas.text(at, &count.to_string(), pen);
    }
}

/// The theme's own skin for dialogs, or the program's.
fn skin(theme: &Theme) -> Skin {
    let Some(look) = theme.dialog else { return Skin::PLAIN };
    Skin {
        fill: themed(look.fill),
        edge: themed(look.edge),
        accent: themed(look.accent),
        on_accent: themed(look.fill),
        quiet: themed(look.text),
        radius: look.radius.0,
        pen: pen(theme, look.text_size.0, themed(look.text)),
        is_roomy: false,
    }
}

fn heading_pen(message: &Message, skin: &Skin) -> Pen {
    if skin.is_roomy {
        Pen::bold(skin.pen.size * 1.5, TEXT)
    } else if message.menu.is_some() {
        skin.pen.coloured(skin.accent).sized(skin.pen.size * 1.25)
    } else {
        skin.pen.coloured(skin.accent)
    }
}

/// Paints a message round `middle`, moved up if it would leave `bounds`. Every measure is a
/// multiple of the size of the skin's text, so that the box suits a theme of any size.
fn message_box(canvas: &Canvas<'_>, message: &Message, skin: &Skin, bounds: Rect, middle: Pos2) {
    let unit = skin.pen.size;
    let margin = if skin.is_roomy { unit * 1.5 } else { unit };
    let widest = bounds.width() - 2.0 * margin - unit;
    let heading = heading_pen(message, skin).centred().within(widest);
    let body = skin.pen.centred().within(widest);
    let depth_after = |lines: f32| heading.size * 1.2 + unit * 1.6 * lines;
    let words_height = depth_after(message.lines.len() as f32);
    let room = vec2(widest, bounds.height() - 2.0 * margin - words_height);
    let buttons = ButtonLayout::new(canvas, message, room, skin);

    let mut width = canvas.width_of(&message.heading, heading).max(buttons.size.x);
    for line in &message.lines {
        width = width.max(canvas.width_of(line, body));
    }
    let size = vec2(width.min(widest), words_height + buttons.size.y);
    let centred = Rect::from_center_size(middle, size);
    let lift = (bounds.bottom() - margin - centred.bottom()).min(0.0);
    let shift = (bounds.left() + margin - centred.left()).max(0.0)
        + (bounds.right() - margin - centred.right()).min(0.0);
    let inner = centred.translate(vec2(shift, lift.max(bounds.top() + margin - centred.top())));

    canvas.fill(inner.expand(margin), skin.radius, skin.fill);
    canvas.edge(inner.expand(margin), skin.radius, unit / 16.0, skin.edge);
    canvas.text(inner.center_top() + vec2(0.0, heading.size * 0.6), &message.heading, heading);
    for (index, line) in message.lines.iter().enumerate() {
        let depth = depth_after(index as f32 + 0.62);
        canvas.text(inner.center_top() + vec2(0.0, depth), line, body);
    }
    if let Some(menu) = &message.menu {
        let room = inner.with_min_y(inner.top() + words_height);
        skin.menu(canvas, menu, |index| buttons.place(index, room));
    }
}

/// Where a message's buttons go: side by side if they fit, and otherwise in as few columns as
/// the height allows.
struct ButtonLayout {
    widths: Vec<f32>,
    height: f32,
    gap: f32,
    in_a_row: bool,
    columns: usize,
    /// The size of all the buttons together, with the space over them.
    size: Vec2,
}

impl ButtonLayout {
    fn new(canvas: &Canvas<'_>, message: &Message, room: Vec2, skin: &Skin) -> Self {
        let unit = skin.pen.size;
        let widths: Vec<f32> = match &message.menu {
            Some(menu) => {
                menu.buttons.iter().map(|offer| skin.button_width(canvas, offer)).collect()
            }
            None => Vec::new(),
        };
        let height = if skin.is_roomy || canvas.is_phone() || canvas.is_touch() {
            unit * 3.0
        } else {
            unit * 2.1
        };
        let gap = unit * 0.55;
        let row_width = widths.iter().map(|width| width + gap).sum::<f32>() - gap;
        let in_a_row = message.flat && !skin.is_roomy && row_width <= room.x;
        let most_rows = ((room.y - gap) / (height + gap)).max(1.0) as usize;
        let columns = widths.len().div_ceil(most_rows).max(1);
        let size = if widths.is_empty() {
            Vec2::ZERO
        } else if in_a_row {
            vec2(row_width, 2.0 * gap + height)
        } else {
            let longest = widths.iter().copied().fold(0.0, f32::max);
            let width = (longest + gap) * columns as f32 + unit * 7.0;
            vec2(width, gap + (height + gap) * widths.len().div_ceil(columns) as f32)
        };
        Self { widths, height, gap, in_a_row, columns, size }
    }

    fn place(&self, index: usize, room: Rect) -> Rect {
        let top = room.top() + 2.0 * self.gap;
        if self.in_a_row {
            let before: f32 = self.widths[..index].iter().map(|width| width + self.gap).sum();
            let left = room.center().x - self.size.x / 2.0 + before;
            Rect::from_min_size(pos2(left, top), vec2(self.widths[index], self.height))
        } else {
            let step =
                vec2((room.width() + self.gap) / self.columns as f32, self.height + self.gap);
            let corner = pos2(room.left(), top) + step * column_and_row(index, self.columns);
            Rect::from_min_size(corner, step - Vec2::splat(self.gap))
        }
    }
}
