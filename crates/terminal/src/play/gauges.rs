//! Fields that have no room to be drawn, each as a name and a bar as high as its stack.

use fangkuai_app::view::chrome;
use fangkuai_app::view::field::FieldView;
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, leftmost};
use crate::sheet::Sheet;
use crate::words::shortened_name;

/// The columns that one takes, with the gap after it.
pub const WIDTH: u16 = 13;
const NAME_WIDTH: u16 = 8;
const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Paints as many as fit, and gives how many that was.
pub fn paint(sheet: &mut Sheet<'_>, area: Rect, fields: &[&FieldView], skin: Skin) -> usize {
    let columns = (area.width + 1) / WIDTH;
    let shown = fields.len().min(usize::from(columns * area.height));
    for (field, index) in fields[..shown].iter().zip(0..) {
        let place =
            Rect::new(area.x + index % columns * WIDTH, area.y + index / columns, WIDTH - 1, 1);
        let colour = match (&field.out, &field.badge) {
            (Some(_), _) => chrome::QUIET,
            (None, Some(badge)) => badge.mood.colour(),
            (None, None) => skin.text,
        };
        sheet.write(
            leftmost(place, NAME_WIDTH),
            &shortened_name(&field.name, NAME_WIDTH),
            ink(colour),
        );
        let figure = after(place, NAME_WIDTH + 1);
        match &field.out {
            Some(place) => sheet.write(figure, place, ink(colour)),
            None => sheet.write(
                figure,
                &bar(field).repeat(2),
                ink(if field.danger > 0.0 { chrome::DANGER } else { colour }),
            ),
        };
        if let Some(click) = &field.click {
            sheet.on_click(place, [click.clone()]);
        }
    }
    shown
}

fn bar(field: &FieldView) -> &'static str {
    let stack = field.stack.last().map_or(0, |(cell, _)| cell.y as usize + 1);
    BARS[((stack + field.garbage) * BARS.len() / usize::from(field.rows)).min(BARS.len() - 1)]
}
