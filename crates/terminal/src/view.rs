//! One frame.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Command, Overlay, Screen};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::screens::{
    confirm, help, home, list, notice, options, records, results, settings, study,
};
use crate::sheet::{Sheet, centred, ink, row, wrap};
use crate::{Depth, play};

/// The least that the menus need.
const SMALLEST: Size = Size::new(60, 20);

pub struct View {
    depth: Depth,
}

/// What the event loop must know of the last frame.
#[derive(Default)]
pub struct Drawn {
    pub too_small: bool,
    targets: Vec<(Rect, Vec<Command>)>,
}

impl Drawn {
    pub fn commands_at(&self, position: Position) -> Vec<Command> {
        let hit = self.targets.iter().rev().find(|(rect, _)| rect.contains(position));
        hit.map(|(_, commands)| commands.clone()).unwrap_or_default()
    }
}

impl View {
    pub fn new(depth: Depth) -> Self {
        Self { depth }
    }

    /// Pauses the game if there is no room to show it.
    pub fn draw(&self, buffer: &mut Buffer, app: &mut App) -> Drawn {
        let area = buffer.area;
        let needed = app
            .scene()
            .map(play::smallest)
            .or_else(|| Some(play::smallest_study(app.study()?.scene)))
            .unwrap_or(SMALLEST);
        let needed =
            Size::new(needed.width.max(SMALLEST.width), needed.height.max(SMALLEST.height));
        let too_small = area.width < needed.width || area.height < needed.height;
        let mut sheet = Sheet { buffer, plain: self.depth == Depth::None, targets: Vec::new() };
        sheet.fill(area, chrome::BACKGROUND);
        app.set_columns(1);
        if too_small {
            app.focus_lost(app.now());
            ask_for_room(&mut sheet, app, needed);
        } else {
            screen(&mut sheet, app);
        }
        let targets = sheet.targets;
        self.depth.apply(buffer);
        Drawn { too_small, targets }
    }
}

fn screen(sheet: &mut Sheet<'_>, app: &App) {
    match app.screen() {
        Screen::Home => home::show(sheet, app),
        Screen::Play(game) => play::show(sheet, app, game.scene(app.now()), sheet.area()),
        Screen::Replay(shown) => play::transport::show(sheet, app, shown),
        Screen::Review(_) | Screen::Practice(_) => {
            app.study().iter().for_each(|shown| study::show(sheet, app, shown))
        }
        Screen::Results(shown) => results::show(sheet, app.text(), shown),
        Screen::Records(shown) => records::show(sheet, app, shown),
        Screen::Settings(shown) => settings::show(sheet, app, shown),
    }
    if let Some(overlay) = app.overlay() {
        sheet.targets.clear();
        match overlay {
            Overlay::Help(shown) => help::show(sheet, app.text(), shown),
            Overlay::Options(shown) => options::show(sheet, app, shown),
            Overlay::Confirm(shown) => confirm::show(sheet, app.text(), shown),
            Overlay::Picker(shown) => list::show(sheet, app.text(), &shown.list(app.text())),
            Overlay::ThemeFiles(shown) => list::show(sheet, app.text(), &shown.list(app.text())),
            Overlay::Licences(shown) => list::show(sheet, app.text(), &shown.list(app.text())),
        }
    }
    if let Some(shown) = app.notice() {
        notice::show(sheet, app, shown);
    }
}

fn ask_for_room(sheet: &mut Sheet<'_>, app: &App, needed: Size) {
    let area = sheet.area();
    let [needed, now] =
        [needed, area.as_size()].map(|size| format!("{}x{}", size.width, size.height));
    let id = app.way_back().map_or("terminal-too-small", |_| "terminal-too-small-for-this");
    let lines = wrap(&app.text().fill(id, &[("needed", &needed), ("now", &now)]), area.width);
    let block = centred(area, area.width, lines.len() as u16);
    for (line, index) in lines.iter().zip(0..) {
        sheet.write_centred(row(block, index), line, ink(chrome::WARNING));
    }
}
