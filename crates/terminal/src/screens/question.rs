//! A question in a box, with a button for each answer.

use fangkuai_app::view::chrome;
use fangkuai_app::view::dialogs::QuestionView;

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, last_row, leftmost, shortened};
use crate::sheet::Sheet;
use crate::widgets::buttons;
use crate::words::wrap;

const BOX_WIDTH: u16 = 58;
/// The rows of the buttons, with the blank one over them.
const BUTTON_ROWS: u16 = 2;

pub fn paint(sheet: &mut Sheet<'_>, question: &QuestionView) {
    let heading = wrap(&question.heading, BOX_WIDTH - 4);
    let words = wrap(&question.words, BOX_WIDTH - 4);
    let words_top = heading.len() as u16 + 1;
    let box_height = words_top + words.len() as u16 + BUTTON_ROWS + 2;
    let inside = sheet.bordered_box(centred(sheet.area(), BOX_WIDTH, box_height), Skin::CHROME);

    let above_buttons = shortened(inside, BUTTON_ROWS);
    sheet.write_lines(above_buttons, &heading, ink(chrome::FOCUS).bold());
    sheet.write_lines(below(above_buttons, words_top), &words, ink(chrome::TEXT));

    // The box does not grow to suit its buttons, so a long one is cut to keep it off the border.
    let mut rest = last_row(inside);
    for (index, offer) in question.menu.buttons.iter().enumerate() {
        let place = leftmost(rest, buttons::width(offer));
        buttons::paint(sheet, place, offer, index == question.menu.focus, Skin::CHROME);
        rest = after(rest, place.width + 1);
    }
}
