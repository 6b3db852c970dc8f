//! A replay, over the keys as they were pressed, the seek bar and the controls.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Command, Replay, Transport};
use ratatui::layout::{Margin, Rect};

use crate::sheet::{Sheet, Skin, after, below, centred, ink, row, width};

pub const ROWS: u16 = 3;

pub fn show(sheet: &mut Sheet<'_>, app: &App, replay: &Replay) {
    let (area, text, scene) = (sheet.area(), app.text(), replay.scene(app.now()));
    super::show(sheet, app, scene, Rect { height: area.height - ROWS, ..area });
    let strip = below(area, area.height - ROWS);
    sheet.fill(strip, chrome::PANEL);
    let strip = centred(strip.inner(Margin::new(1, 0)), 120, ROWS);

    let players = scene.rules().players() as u16;
    for player in 0..players {
        let room = Rect {
            width: strip.width / players,
            ..after(row(strip, 0), strip.width / players * player)
        };
        keys(sheet, room, &replay.buttons(player.into(), text));
    }
    let [time, piece, speed] = replay.status(text);
    let rest = after(sheet.write(row(strip, 1), &time, ink(chrome::TEXT).bold()), 1);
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
    sheet.fitting_hints(row(strip, 2), &app.footer(), text);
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
