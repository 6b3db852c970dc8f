//! The box of one of a theme's panels, and writing in it line by line.

use egui::{Align, Pos2, Rect, pos2, vec2};
use fangkuai_app::view::field::Caption;
use fangkuai_library::theme::{self, Panel};

use super::look::{area, bold_pen, pen};
use super::side::Side;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{or_clear, themed};
use crate::paint::pen::Pen;

/// In points.
const SMALLEST_CAPTION: f32 = 10.0;

/// A panel whose box has been painted.
pub struct PanelBox<'a> {
    canvas: &'a Canvas<'a>,
    panel: &'a Panel,
    /// The room that is left to write in.
    pub room: Rect,
    /// The panel's own pen.
    pub pen: Pen,
}

impl<'a> PanelBox<'a> {
    /// Paints a panel's box where the theme has it.
    pub fn open(side: &'a Side<'a>, panel: &'a Panel) -> Self {
        let mut rect = area(panel.at, panel.size);
        if panel.pinned {
            rect = rect.translate(vec2(side.canvas.window().left(), 0.0));
        }
        Self::open_at(side, panel, rect)
    }

    /// Paints a panel's box in `rect`, made narrower if the side is trimmed through it.
    pub fn open_at(side: &'a Side<'a>, panel: &'a Panel, mut rect: Rect) -> Self {
        if !panel.pinned {
            let in_view = side.kept.x_range().shrink(4.0).intersection(rect.x_range());
            rect = Rect::from_x_y_ranges(in_view, rect.y_range());
        }
        side.canvas.fill(rect, panel.radius.0, or_clear(panel.fill));
        side.canvas.edge(rect, panel.radius.0, 1.0, or_clear(panel.edge));

        let theme = side.game.theme;
        let colour = themed(panel.colour.unwrap_or(theme.canvas.text));
        let size = panel.text_size.0;
        let pen = if panel.bold { bold_pen(theme, size, colour) } else { pen(theme, size, colour) };
        let align = match panel.align {
            theme::Align::Left => Align::Min,
            theme::Align::Centre => Align::Center,
            theme::Align::Right => Align::Max,
        };
        let room = rect.shrink(panel.padding.0);
        Self { canvas: &side.canvas, panel, room, pen: Pen { align, ..pen.within(room.width()) } }
    }

    /// Uses up the next line, and gives the place for something of this height on it.
    pub fn next_line(&mut self, height: f32) -> Pos2 {
        let x = self.room.left() + self.room.width() * self.pen.align.to_factor();
        let at = pos2(x, self.room.top() + height / 2.0);
        self.room.min.y += self.panel.spacing.0;
        at
    }

    pub fn write(&mut self, words: &str, pen: Pen) {
        let at = self.next_line(pen.size);
        self.canvas.text(at, words, pen);
    }

    /// Writes a caption, unless the theme has none. An empty one takes no line.
    pub fn write_caption(&mut self, caption: &Caption) {
        if caption.themed.is_empty() {
            return;
        }
        let Some(colour) = self.panel.small_caption else {
            self.write(&caption.themed, self.pen);
            return;
        };
        // On a phone it would be too small to read, so it grows, upwards and away from its figure.
        let usual = Pen::CAPTION.size;
        let is_small = self.canvas.is_phone() || self.canvas.is_touch();
        let size = if is_small {
            (SMALLEST_CAPTION / self.canvas.points(1.0)).clamp(usual, 1.7 * usual)
        } else {
            usual
        };
        let at = self.next_line(usual) - vec2(0.0, (size - usual) / 2.0);
        self.canvas.text(
            at,
            &caption.themed,
            Pen { size, capitals: true, colour: themed(colour), ..self.pen },
        );
    }
}
