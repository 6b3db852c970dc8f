//! A notice, over any screen. A click dismisses it.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Command, Notice, Screen, Tone};
use ratatui::layout::Rect;

use crate::sheet::{Sheet, centred, ink, row, wrap};

pub fn show(sheet: &mut Sheet<'_>, app: &App, notice: &Notice) {
    let area = sheet.area();
    let colour = if notice.tone == Tone::Trouble { chrome::WARNING } else { chrome::GOOD };
    let heading = wrap(&app.text().get(notice.heading), area.width - 2);
    let detail = if notice.detail.is_empty() || app.is_playing() {
        Vec::new()
    } else {
        wrap(&notice.detail, area.width - 2)
    };
    let rows = ((heading.len() + detail.len()) as u16).min(area.height / 2);
    // It keeps clear of the keys at the foot of a menu, and of the top of a field.
    let y = if let Screen::Play(_) = app.screen() { area.bottom() - rows } else { 0 };
    let rect = Rect { y, height: rows, ..area };
    sheet.fill(rect, chrome::RAISED);
    let styled = heading.iter().map(|line| (line, ink(colour).bold()));
    for ((line, style), index) in
        styled.chain(detail.iter().map(|line| (line, ink(chrome::TEXT)))).zip(0..)
    {
        sheet.write_centred(row(centred(rect, area.width - 2, rows), index), line, style);
    }
    sheet.target(rect, [Command::DismissNotice]);
}
