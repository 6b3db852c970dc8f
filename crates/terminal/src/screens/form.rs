//! Rows of things to set.

use fangkuai_app::theme::chrome;
use fangkuai_app::{Command, Edit, Field, Row, Text};
use ratatui::layout::Rect;

use crate::sheet::{Sheet, Skin, after, ink, width};

/// The columns of a slider's value, with its arrows.
const VALUE: u16 = 13;

pub fn row(
    sheet: &mut Sheet<'_>,
    rect: Rect,
    (index, row): (usize, &Row),
    focus: usize,
    text: &Text,
) {
    let edit = |edit| vec![Command::Focus(index), Command::Edit(edit)];
    let is_alone = matches!(row.field, Field::Button | Field::Remark);
    let label =
        Rect { width: if is_alone { rect.width } else { (rect.width / 2).min(24) }, ..rect };
    let (room, bold) = (after(rect, label.width + 1), ink(chrome::TEXT).bold());
    sheet.write(
        after(label, 1),
        &row.label,
        ink(if row.field == Field::Remark { chrome::QUIET } else { chrome::TEXT }),
    );
    if index == focus {
        sheet.highlight(label, Skin::PLAIN);
    }
    sheet.target(rect, edit(Edit::Enter));
    let between_arrows = |sheet: &mut Sheet<'_>, room: Rect, words: &str| {
        let ends = [(room, "<", -1), (after(room, room.width.saturating_sub(1)), ">", 1)];
        for (end, arrow, step) in ends {
            sheet.write(end, arrow, ink(chrome::QUIET));
            sheet.target(Rect { width: end.width.min(2), ..end }, edit(Edit::Step(step)));
        }
        sheet.write_centred(
            after(Rect { width: room.width.saturating_sub(1), ..room }, 1),
            words,
            bold,
        );
    };
    match &row.field {
        Field::Choice(words) => between_arrows(sheet, room, words),
        Field::Slider(words, share) => {
            let track = Rect { width: room.width.saturating_sub(VALUE + 1), ..room };
            sheet.slider(track, *share, |share| edit(Edit::Slide((share * 1000.0) as u16)));
            between_arrows(sheet, after(room, track.width + 1), words);
        }
        Field::Switch(true) => sheet.write_right(room, &text.get("on"), ink(chrome::GOOD).bold()),
        Field::Switch(false) => sheet.write_right(room, &text.get("off"), ink(chrome::QUIET)),
        Field::Keys(caps) => {
            let caps = caps.iter().map(|cap| format!("[{cap}]")).collect::<Vec<_>>().join(" ");
            let spare = Rect { width: room.width.saturating_sub(width(&caps) + 1), ..room };
            sheet.write(spare, row.warning.as_deref().unwrap_or_default(), ink(chrome::WARNING));
            sheet.write_right(room, &caps, bold);
        }
        Field::Text(words, typing) => {
            let rest = sheet.write(room, words, bold);
            sheet.write(
                rest,
                if *typing {
                    "█"
                } else if words.is_empty() {
                    "–"
                } else {
                    ""
                },
                ink(chrome::QUIET),
            );
        }
        Field::Prompt(words) => sheet.write_right(room, words, ink(chrome::FOCUS).bold()),
        Field::Pages(..) | Field::Button | Field::Remark => {}
    }
}
