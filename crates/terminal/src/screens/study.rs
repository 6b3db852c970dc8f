//! The review and the practice room: a board, with words and buttons beside it.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, BUTTONS_A_ROW, Command, Study, Tally, Timeline};
use fangkuai_engine::Key;
use ratatui::layout::Rect;

use super::chart::EIGHTHS;
use super::frame;
use crate::play;
use crate::sheet::{Sheet, Skin, after, below, centred, ink, row, wrap};

const WORDS_WIDTH: u16 = 44;

pub fn show(sheet: &mut Sheet<'_>, app: &App, study: &Study<'_>) {
    let (page, text) = (frame::page(sheet), app.text());
    let page = centred(page, 100, if page.height < 30 { 24 } else { 28 });
    // Each arrow implies its opposite.
    let mut footer = app.footer();
    footer.retain(|choice| ![Key::Left, Key::Up].contains(&choice.key));
    sheet.fitting_hints(row(page, page.height - 1), &footer, text);
    let page = Rect { height: page.height - 1, ..page };
    let board = Rect { width: page.width.saturating_sub(WORDS_WIDTH).max(24), ..page };
    let mut room = after(page, play::study(sheet, app, study, board) + 2);

    let mut foot = |rows: u16| {
        room.height = room.height.saturating_sub(rows);
        Rect { y: room.bottom(), height: rows, ..room }
    };
    study.timeline.iter().for_each(|shown| timeline(sheet, foot(3), shown));
    study.tally.iter().for_each(|shown| tally(sheet, foot(5), shown));
    let buttons = foot(study.buttons.len().div_ceil(BUTTONS_A_ROW).max(1) as u16 + 1);
    let share = (buttons.width + 1) / BUTTONS_A_ROW as u16;
    // Two long ones take a row each.
    let a_row = if study.timeline.is_some() { 1 } else { BUTTONS_A_ROW };
    for (index, &choice) in study.buttons.iter().enumerate() {
        let corner = after(row(buttons, (index / a_row) as u16), (index % a_row) as u16 * share);
        let rect =
            Rect { width: if a_row == 1 { corner.width.min(30) } else { share - 1 }, ..corner };
        sheet.button(rect, choice, study.focus == Some(index), text, Skin::PLAIN);
    }

    sheet.write(row(room, 0), &study.caption.to_uppercase(), ink(chrome::QUIET));
    sheet.write(row(room, 2), &study.heading, ink(study.mood.colour()).bold());
    let lines = study.lines.iter().enumerate().map(|(index, line)| {
        (line.clone(), ink(if index == 0 { chrome::TEXT } else { chrome::QUIET }))
    });
    let presses = (!study.presses.is_empty()).then(|| study.presses.join(" > "));
    let bold = presses
        .into_iter()
        .chain(study.entry.map(|typed| format!("{typed}█")))
        .map(|words| (words, ink(chrome::TEXT).bold()));
    lines.chain(bold).fold(below(room, 3), |room, (words, style)| {
        let lines = wrap(&words, room.width);
        sheet.write_lines(room, &lines, style);
        below(room, lines.len() as u16)
    });
}

fn tally(sheet: &mut Sheet<'_>, room: Rect, Tally { caption, figure, bars }: &Tally) {
    let rest = sheet.write(row(room, 1), &figure.join(" "), ink(chrome::TEXT).bold());
    sheet.write_right(after(rest, 1), &caption.to_uppercase(), ink(chrome::QUIET));
    let (all, length) =
        (bars.iter().map(|bar| bar.1).sum::<usize>().max(1), room.width.saturating_sub(21));
    for ((label, count, mood), y) in bars.iter().zip(2..) {
        sheet.write(row(room, y), label, ink(chrome::TEXT));
        sheet.write(
            after(row(room, y), 15),
            &"━".repeat((count * usize::from(length)).div_ceil(all)),
            ink(mood.colour()),
        );
        sheet.write_right(row(room, y), &count.to_string(), ink(chrome::TEXT).bold());
    }
}

/// Each column shows the worst of its pieces.
fn timeline(sheet: &mut Sheet<'_>, room: Rect, Timeline { points, pieces, rounds, at }: &Timeline) {
    let each = pieces.div_ceil(room.width.max(1).into());
    for ((run, first), x) in points.chunks(each).zip((0..).step_by(each)).zip(0..) {
        let worst = run
            .iter()
            .enumerate()
            .min_by_key(|(_, (form, fault))| (fault.is_none(), form.to_bits()));
        let Some((index, &(form, mood))) = worst else { continue };
        let column = Rect { width: 1, ..after(room, x) };
        sheet.write(
            row(column, 1),
            EIGHTHS[1 + (form * 7.0) as usize],
            ink(mood.map_or(chrome::DOT, |mood| mood.colour())),
        );
        sheet.target(column, [Command::Moment(first + index)]);
    }
    let under = |place: usize| after(row(room, 2), (place / each) as u16);
    rounds.iter().for_each(|&first| _ = sheet.write(under(first), "|", ink(chrome::QUIET)));
    sheet.write(under(*at), "^", ink(chrome::TEXT).bold());
}
