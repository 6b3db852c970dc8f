//! The request for a larger terminal, which is painted in place of a frame that does not fit.

use fangkuai_app::Text;
use fangkuai_app::view::{Frame, chrome};
use ratatui::layout::Size;

use crate::colours::ink;
use crate::geometry::centred;
use crate::sheet::Sheet;
use crate::words::wrap;

pub fn paint(sheet: &mut Sheet<'_>, frame: &Frame<'_>, needed: Size, text: &Text) {
    // The second also says that Esc goes back, for a player who cannot make the terminal any larger.
    let message_id = match frame.exit_if_too_large {
        None => "terminal-too-small",
        Some(_) => "terminal-too-small-for-this",
    };
    let area = sheet.area();
    let needed = format!("{}x{}", needed.width, needed.height);
    let now = format!("{}x{}", area.width, area.height);
    let message = text.fill(message_id, &[("needed", &needed), ("now", &now)]);
    let lines = wrap(&message, area.width);
    let middle = centred(area, area.width, lines.len() as u16);
    sheet.write_centred_lines(middle, &lines, ink(chrome::WARNING));
}
