//! Keys one under another, with their labels in line.

use fangkuai_app::view::widgets::KeyLine;
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, row};
use crate::sheet::Sheet;
use crate::words;

pub fn width(lines: &[KeyLine]) -> u16 {
    label_indent(lines) + words::widest(lines.iter().map(|line| &line.label))
}

pub fn paint(sheet: &mut Sheet<'_>, area: Rect, lines: &[KeyLine], skin: Skin) {
    let indent = label_indent(lines);
    for (line, y) in lines.iter().zip(0..) {
        sheet.write(row(area, y), &caps(line), ink(skin.text).bold());
        sheet.write(after(row(area, y), indent), &line.label, ink(skin.quiet));
    }
}

fn caps(line: &KeyLine) -> String {
    line.keys.join(" ")
}

fn label_indent(lines: &[KeyLine]) -> u16 {
    let widest_caps = lines.iter().map(|line| words::width(&caps(line))).max().unwrap_or(0);
    widest_caps + 1
}
