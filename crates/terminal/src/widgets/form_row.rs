//! One row of a form: a label, and a value that a click can change.

use fangkuai_app::Text;
use fangkuai_app::command::Command;
use fangkuai_app::view::chrome;
use fangkuai_app::view::form::{Edit, Form, Value};
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, leftmost, narrowed};
use crate::sheet::Sheet;
use crate::widgets::slider;
use crate::words::width;

const WIDEST_LABEL: u16 = 24;
/// The columns of a slider's value, with its arrows.
const SLIDER_VALUE_WIDTH: u16 = 13;

/// A row, by its place in its form.
#[derive(Clone, Copy)]
struct RowInForm<'a> {
    form: &'a Form,
    index: usize,
}

impl RowInForm<'_> {
    /// An edit acts on the row in focus, so a click moves the focus first.
    fn commands(self, edit: Edit) -> Vec<Command> {
        vec![(self.form.set_focus)(self.index), (self.form.edit)(edit)]
    }
}

pub fn paint(sheet: &mut Sheet<'_>, area: Rect, form: &Form, index: usize, text: &Text) {
    let row = &form.rows[index];
    let label_area = match row.value {
        Value::Button | Value::Remark => area,
        _ => leftmost(area, (area.width / 2).min(WIDEST_LABEL)),
    };
    let colour = if row.value == Value::Remark { chrome::QUIET } else { chrome::TEXT };
    sheet.write(after(label_area, 1), &row.label, ink(colour));
    if form.focus == Some(index) {
        sheet.highlight(label_area, Skin::CHROME);
    }
    let place = RowInForm { form, index };
    sheet.on_click(area, place.commands(Edit::Enter));
    paint_value(sheet, after(area, label_area.width + 1), place, text);
}

fn paint_value(sheet: &mut Sheet<'_>, area: Rect, place: RowInForm<'_>, text: &Text) {
    let row = &place.form.rows[place.index];
    match &row.value {
        Value::Choice(words) => paint_between_arrows(sheet, area, words, place),
        Value::Slider(words, share) => {
            let track = narrowed(area, SLIDER_VALUE_WIDTH + 1);
            let slide_to = |share: f32| place.commands(Edit::Slide((share * 1000.0) as u16));
            slider::paint(sheet, track, *share, slide_to);
            paint_between_arrows(sheet, after(area, track.width + 1), words, place);
        }
        Value::Switch(true) => sheet.write_right(area, &text.get("on"), ink(chrome::GOOD).bold()),
        Value::Switch(false) => sheet.write_right(area, &text.get("off"), ink(chrome::QUIET)),
        Value::Keys(caps) => paint_keys(sheet, area, caps, row.warning.as_deref()),
        Value::Text(words, is_typing) => paint_text_field(sheet, area, words, *is_typing),
        Value::Prompt(words) => sheet.write_right(area, words, ink(chrome::FOCUS).bold()),
        Value::Button | Value::Remark => {}
    }
}

fn paint_between_arrows(sheet: &mut Sheet<'_>, area: Rect, words: &str, place: RowInForm<'_>) {
    sheet.write(area, "<", ink(chrome::QUIET));
    sheet.on_click(leftmost(area, 2), place.commands(Edit::Step(-1)));

    let last_column = after(area, area.width.saturating_sub(1));
    sheet.write(last_column, ">", ink(chrome::QUIET));
    sheet.on_click(last_column, place.commands(Edit::Step(1)));

    let between = after(narrowed(area, 1), 1);
    sheet.write_centred(between, words, ink(chrome::TEXT).bold());
}

fn paint_keys(sheet: &mut Sheet<'_>, area: Rect, caps: &[String], warning: Option<&str>) {
    let bracketed: Vec<String> = caps.iter().map(|cap| format!("[{cap}]")).collect();
    let keys = bracketed.join(" ");
    if let Some(warning) = warning {
        sheet.write(narrowed(area, width(&keys) + 1), warning, ink(chrome::WARNING));
    }
    sheet.write_right(area, &keys, ink(chrome::TEXT).bold());
}

fn paint_text_field(sheet: &mut Sheet<'_>, area: Rect, words: &str, is_typing: bool) {
    let rest = sheet.write(area, words, ink(chrome::TEXT).bold());
    if is_typing {
        sheet.write(rest, "█", ink(chrome::QUIET));
    } else if words.is_empty() {
        sheet.write(rest, "–", ink(chrome::QUIET));
    }
}
