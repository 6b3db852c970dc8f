//! A notice, in a band across any screen. A click dismisses it.

use fangkuai_app::view::{NoticeView, View, chrome};
use ratatui::layout::Margin;

use crate::colours::ink;
use crate::geometry::{below, topmost};
use crate::sheet::Sheet;
use crate::words::wrap;

pub fn paint(sheet: &mut Sheet<'_>, notice: &NoticeView, page: &View<'_>) {
    let screen = sheet.area();
    let heading = wrap(&notice.heading, screen.width - 2);
    let detail =
        if notice.detail.is_empty() { Vec::new() } else { wrap(&notice.detail, screen.width - 2) };
    let rows = (heading.len() + detail.len()).min(usize::from(screen.height / 2)) as u16;
    // The band keeps clear of the top of a field, and of the keys at the foot of a menu.
    let band = match page {
        View::Game(_) => below(screen, screen.height - rows),
        _ => topmost(screen, rows),
    };
    sheet.fill(band, chrome::RAISED);

    let inside = band.inner(Margin::new(1, 0));
    let colour = if notice.is_trouble { chrome::WARNING } else { chrome::GOOD };
    sheet.write_centred_lines(inside, &heading, ink(colour).bold());
    sheet.write_centred_lines(below(inside, heading.len() as u16), &detail, ink(chrome::TEXT));
    sheet.on_click(band, [notice.dismiss.clone()]);
}
