//! The box of one of a theme's panels, and writing in it line by line.

use egui::{Align, Pos2, Rect, pos2, vec2};
use fangkuai_app::view::chrome;
use fangkuai_app::view::field::Caption;
use fangkuai_library::theme::{self, Panel};

use super::look::{area, bold_pen, pen};
use super::side::Side;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{or_clear, themed};
use crate::paint::light;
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

/// Where a panel is on a side, as far as it is in view.
pub fn place(side: &Side<'_>, panel: &Panel) -> Rect {
    in_view(side, panel, unclipped_place(side, panel))
}

fn unclipped_place(side: &Side<'_>, panel: &Panel) -> Rect {
    let shift = if panel.pinned { side.canvas.window().left() } else { 0.0 };
    area(panel.at, panel.size).translate(vec2(shift, 0.0))
}

/// A panel with no box of its own leaves room for the plate that it may get.
fn in_view(side: &Side<'_>, panel: &Panel, rect: Rect) -> Rect {
    if panel.pinned {
        return rect;
    }
    let margin = if panel.fill.is_none() && side.canvas.is_scenic() { 10.0 } else { 4.0 };
    Rect::from_x_y_ranges(
        side.kept.x_range().shrink(margin).intersection(rect.x_range()),
        rect.y_range(),
    )
}

/// Gives words that would stand straight on the scenery a plate. Neighbours share one.
pub fn plates(side: &Side<'_>, places: impl IntoIterator<Item = Rect>) {
    if !side.canvas.is_scenic() {
        return;
    }
    let mut plates: Vec<Rect> = Vec::new();
    for place in places {
        let mut plate = place.expand2(vec2(12.0, 11.0));
        if side.kept.x_range().contains(place.left()) {
            plate = Rect::from_x_y_ranges(
                side.kept.x_range().shrink(4.0).intersection(plate.x_range()),
                plate.y_range(),
            );
        }
        while let Some(neighbour) = plates.iter().position(|other| other.intersects(plate)) {
            plate = plate.union(plates.swap_remove(neighbour));
        }
        plates.push(plate);
    }
    for plate in plates {
        light::plate(&side.canvas, plate, 12.0);
    }
}

impl<'a> PanelBox<'a> {
    /// Paints a panel's box where the theme has it.
    pub fn open(side: &'a Side<'a>, panel: &'a Panel) -> Self {
        Self::open_at(side, panel, unclipped_place(side, panel))
    }

    /// Paints a panel's box in `rect`, made narrower if the side is trimmed through it.
    pub fn open_at(side: &'a Side<'a>, panel: &'a Panel, rect: Rect) -> Self {
        let rect = in_view(side, panel, rect);
        // A box in any colour but the program's own is the theme's choice, and its words may need it.
        if panel.fill == Some(chrome::PANEL) && side.canvas.is_scenic() {
            light::plate(&side.canvas, rect, panel.radius.0);
        } else {
            side.canvas.fill(rect, panel.radius.0, or_clear(panel.fill));
            side.canvas.edge(rect, panel.radius.0, 1.0, or_clear(panel.edge));
        }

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
