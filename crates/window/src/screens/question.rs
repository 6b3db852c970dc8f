//! A question, in a box over the page.

use egui::pos2;
use fangkuai_app::view::dialogs::QuestionView;

use crate::paint::canvas::Canvas;
use crate::paint::colours::TEXT;
use crate::paint::pen::Pen;
use crate::screens::dialog_box::{ButtonGrid, DialogBox, button_skin};
use crate::screens::scroll::Scroll;

const WIDEST: f32 = 560.0;

pub fn show(canvas: &Canvas<'_>, question: &QuestionView, scroll: &mut Scroll) {
    let dialog = DialogBox::new(canvas, WIDEST);
    let heading = Pen::bold(if canvas.is_phone() { 20.0 } else { 24.0 }, TEXT).within(dialog.width);
    let body = Pen::new(16.0, TEXT).within(dialog.width);
    let words_top = canvas.height_of(&question.heading, heading) + 14.0;
    let height = words_top + canvas.height_of(&question.words, body) + 6.0;
    let count = question.menu.buttons.len();
    let buttons = ButtonGrid::new(canvas, count, dialog.width, count);
    let rooms = dialog.open(canvas, height, buttons.height());
    scroll.column(canvas, rooms.body, 0, |page| {
        page.paragraph(pos2(0.0, 0.0), &question.heading, heading);
        page.paragraph(pos2(0.0, words_top), &question.words, body);
        height
    });
    button_skin(canvas).menu(canvas, &question.menu, |index| buttons.place(rooms.foot, index));
}
