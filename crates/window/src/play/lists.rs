//! The panels that have a row for each piece, or for each section.

use egui::{Align, Rect, vec2};
use fangkuai_app::view::field::{PieceCounts, SectionTimes};
use fangkuai_library::theme::Panel;

use super::panel_box::PanelBox;
use super::side::Side;
use crate::paint::cells::{self, Alignment};
use crate::paint::colours::themed;
use crate::paint::pen::Pen;

pub fn piece_counts(side: &Side<'_>, panel: &Panel, list: &PieceCounts) {
    let mut panel_box = PanelBox::open(side, panel);
    panel_box.write_caption(&list.caption);
    let PanelBox { room, pen, .. } = panel_box;
    let step = panel.spacing.0.min(room.height() / list.counts.len() as f32);
    let cell = panel.cell.unwrap_or(side.theme().well.cell).0;
    for (index, (piece, count)) in list.counts.iter().enumerate() {
        let row = Rect::from_min_size(
            room.min + vec2(0.0, step * index as f32),
            vec2(room.width(), step),
        );
        let (picture, _) = row.split_left_right_at_fraction(0.5);
        cells::preview(
            &side.canvas,
            side.theme(),
            piece,
            picture.shrink(1.0),
            cell,
            Alignment::Centre,
        );
        side.canvas.text(
            row.right_center(),
            &count.to_string(),
            pen.right().within(row.width() / 2.0),
        );
    }
}

/// Where there is no room for every section, the latest are shown. Where there is none for a gap, its
/// time takes its colour.
pub fn sections(side: &Side<'_>, panel: &Panel, list: &SectionTimes) {
    let mut panel_box = PanelBox::open(side, panel);
    panel_box.write_caption(&list.caption);
    let size = panel_box.pen.size;
    let pen = Pen { align: Align::Min, ..panel_box.pen };
    let has_room_for_gaps = panel_box.room.width() > size * 11.0;
    let rows = (panel_box.room.height() / panel.spacing.0.max(1.0)) as usize;
    for section in &list.times[list.times.len().saturating_sub(rows)..] {
        let mut at = panel_box.next_line(size);
        at.x = panel_box.room.left();
        let tint = section.gap.as_ref().and_then(|gap| gap.tint);
        let tinted = tint.map_or(pen, |tint| pen.coloured(themed(tint.colour())));
        let quiet = panel.small_caption.map_or(pen, |colour| pen.coloured(themed(colour)));
        side.canvas.text(at, &section.level.to_string(), quiet);
        side.canvas.text(
            at + vec2(size * 2.8, 0.0),
            &section.time,
            if has_room_for_gaps { pen } else { tinted },
        );
        if let Some(gap) = section.gap.as_ref().filter(|_| has_room_for_gaps) {
            side.canvas.text(at + vec2(size * 7.6, 0.0), &gap.words, tinted);
        }
    }
}
