//! The panels in which a theme lists the keys and the commands itself.

use egui::vec2;
use fangkuai_app::view::game::KeyHelp;
use fangkuai_app::view::widgets::KeyLine;
use fangkuai_library::theme::Panel;

use super::panel_box::{self, PanelBox};
use super::side::Side;
use crate::paint::hints::{CAP_HEIGHT, Hint, hint_column};

pub fn keys(side: &Side<'_>, panel: &Panel, keys: &[KeyLine], help: &KeyHelp) {
    if !help.teaches_keys || side.canvas.is_touch() {
        return;
    }
    if panel.caps {
        with_caps(side, panel, &Hint::of_keys(keys));
    } else {
        let lines: Vec<&KeyLine> = keys.iter().chain(&help.exits).collect();
        as_plain_text(side, panel, &lines);
    }
}

pub fn commands(side: &Side<'_>, panel: &Panel, help: &KeyHelp) {
    // A standstill has more commands than the panel has room for, and they stand outside the stage.
    if help.standstill.is_none() {
        with_caps(side, panel, &Hint::of_offers(&help.commands));
    }
}

fn with_caps(side: &Side<'_>, panel: &Panel, hints: &[Hint<'_>]) {
    if panel.fill.is_none() && !hints.is_empty() {
        let height = panel.spacing.0 * (hints.len() - 1) as f32 + panel.text_size.0 * CAP_HEIGHT;
        let place = panel_box::place(side, panel);
        panel_box::plates(side, [place.with_max_y(place.top() + height)]);
    }
    let mut panel_box = PanelBox::open(side, panel);
    let first = panel_box.next_line(panel_box.pen.size * CAP_HEIGHT);
    hint_column(&side.canvas, first, panel.spacing.0, hints, panel_box.pen);
}

/// Writes the keys in as many columns as it takes to keep to the panel's number of lines.
fn as_plain_text(side: &Side<'_>, panel: &Panel, lines: &[&KeyLine]) {
    let mut panel_box = PanelBox::open(side, panel);
    let pen = panel_box.pen;
    let rows = panel.lines.map_or(lines.len(), usize::from).max(1);
    let columns = lines.len().div_ceil(rows).max(1);
    let column_width = panel_box.room.width() / columns as f32;

    // The labels of a column stand in line, after its widest keys.
    let mut widest_keys = vec![0.0_f32; columns];
    for (index, line) in lines.iter().enumerate() {
        let widest = &mut widest_keys[index % columns];
        *widest = widest.max(side.canvas.width_of(&line.keys.join(" "), pen));
    }
    for row in lines.chunks(columns) {
        let start = panel_box.next_line(pen.size);
        for (column, line) in row.iter().enumerate() {
            let at = start + vec2(column_width * column as f32, 0.0);
            let indent = widest_keys[column] + pen.size / 2.0;
            side.canvas.text(at, &line.keys.join(" "), pen);
            side.canvas.text(
                at + vec2(indent, 0.0),
                &line.label,
                pen.within(column_width - indent),
            );
        }
    }
}
