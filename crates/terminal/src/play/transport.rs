//! A replay, over the keys as they were pressed, the seek bar and the controls.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Command, Replay, Transport};
use ratatui::layout::{Margin, Rect};

use super::Measures;
use crate::cells::Scale;
use crate::sheet::{Sheet, Skin, after, below, centred, ink, row, width};

pub const ROWS: u16 = 3;
const COLUMN: u16 = 18;

pub fn show(sheet: &mut Sheet<'_>, app: &App, replay: &Replay) {
    let (area, text, scene) = (sheet.area(), app.text(), replay.scene(app.now()));
    // One field keeps its size in a low terminal, with the keys and controls beside it.
    let (players, whole) =
        (scene.rules().players() as u16, Measures::new(scene, Scale::WHOLE).whole(scene));
    let beside = players == 1
        && (1..ROWS).contains(&area.height.saturating_sub(whole.height))
        && area.width >= whole.width + COLUMN;
    let (rows, column) = if beside { (1, COLUMN) } else { (ROWS, 0) };
    let game = Rect { width: area.width - column, height: area.height - rows, ..area };
    super::show(sheet, app, scene, game);
    sheet.fill(below(area, game.height), chrome::PANEL);
    let strip = centred(below(area, game.height).inner(Margin::new(1, 0)), 120, rows);
    if beside {
        let column = after(Rect { height: game.height, ..area }, game.width);
        let (buttons, hints) = (replay.buttons(0, text), app.footer());
        sheet.fill(column, chrome::PANEL);
        buttons.chunks(1).zip(1..).for_each(|(button, y)| keys(sheet, row(column, y), button));
        for (hint, y) in hints.chunks(1).zip(column.height.saturating_sub(hints.len() as u16 + 1)..)
        {
            sheet.hints(after(row(column, y), 1), hint, text, Skin::PLAIN);
        }
    } else {
        for player in 0..players {
            let room = after(row(strip, 0), strip.width / players * player);
            keys(
                sheet,
                Rect { width: strip.width / players, ..room },
                &replay.buttons(player.into(), text),
            );
        }
        sheet.fitting_hints(row(strip, 2), &app.footer(), text);
    }
    let [time, piece, speed] = replay.status(text);
    let rest = after(sheet.write(row(strip, rows / 2), &time, ink(chrome::TEXT).bold()), 1);
    let status = format!("{piece:>18} {speed:>5}");
    sheet.write_right(rest, &status, ink(chrome::QUIET));
    let seek = |share: f32| {
        vec![Command::Transport(Transport::Seek((share * f32::from(Transport::WHOLE_BAR)) as u16))]
    };
    sheet.slider(
        Rect { width: rest.width.saturating_sub(width(&status) + 1), ..rest },
        replay.share(),
        seek,
    );
}

/// Where there is no room for every name, only those of the buttons that are down show.
fn keys(sheet: &mut Sheet<'_>, room: Rect, buttons: &[(String, bool)]) {
    let needed: u16 = buttons.iter().map(|(name, _)| width(name) + 2).sum();
    let mut rest = centred(room, needed, 1);
    for (name, down) in buttons.iter().filter(|(_, down)| *down || needed <= room.width) {
        let key = Rect { width: (width(name) + 2).min(rest.width), ..rest };
        sheet.write(after(key, 1), name, ink(chrome::QUIET));
        if *down {
            sheet.highlight(key, Skin::PLAIN);
        }
        rest = after(rest, key.width);
    }
}
