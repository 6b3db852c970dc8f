//! A shared game: what it is and its buttons, beside its QR code or its trial.

use fangkuai_app::Text;
use fangkuai_app::view::chrome;
use fangkuai_app::view::create::SharingView;
use ratatui::layout::Rect;

use super::trial;
use crate::colours::{Skin, ink};
use crate::geometry::{after, below, leftmost, narrowed, take_bottom};
use crate::sheet::Sheet;
use crate::widgets::buttons;
use crate::widgets::piece_row::PieceRow;
use crate::widgets::qr_code::{paint_qr_code, qr_rows, qr_side};
use crate::words::wrap;

const TRIAL_WIDTH: u16 = 22;
/// A QR code is left out if it would leave the words less than this.
const NARROWEST_WORDS: u16 = 36;
const WIDEST_BUTTON: u16 = 30;

pub fn paint(sheet: &mut Sheet<'_>, mut room: Rect, view: &SharingView<'_>, text: &Text) {
    let mut remark = None;
    if let Some(shown) = &view.trial {
        trial::paint(sheet, after(room, room.width - TRIAL_WIDTH), shown, view.theme);
        room = narrowed(room, TRIAL_WIDTH + 1);
    } else if let Some(code) = view.qr_code {
        if qr_rows(code) <= room.height && qr_side(code) + NARROWEST_WORDS <= room.width {
            paint_qr_code(sheet, after(room, room.width - qr_side(code)), code);
            room = narrowed(room, qr_side(code) + 1);
        } else {
            remark = Some(text.get("qr-code-needs-room"));
        }
    }
    let menu = take_bottom(&mut room, view.menu.buttons.len() as u16);
    buttons::paint_column(sheet, leftmost(menu, WIDEST_BUTTON), &view.menu, Skin::CHROME);

    // There is no box round the words, so that the code can be selected by hand and copied.
    room = sheet.write_paragraph(room, &view.caption.to_uppercase(), ink(chrome::QUIET).bold());
    room = sheet.write_paragraph(room, &view.title, ink(chrome::FOCUS).bold());
    for (line, mood) in &view.lines {
        room = sheet.write_paragraph(room, line, ink(mood.colour()));
    }
    if let Some(remark) = remark {
        room = sheet.write_paragraph(room, &remark, ink(chrome::QUIET));
    }
    let pieces = PieceRow::new(view.theme, &view.pieces);
    pieces.paint(sheet, room, 0);
    room = below(room, pieces.slot.height + 1);
    // Part of a code would be of no use.
    let lines = view.code.as_ref().map(|code| wrap(code, room.width)).unwrap_or_default();
    if lines.len() <= room.height.into() {
        sheet.write_lines(room, &lines, ink(chrome::QUIET));
    }
}
