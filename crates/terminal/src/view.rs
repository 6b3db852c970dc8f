//! Painting one frame, and remembering what in it can be clicked.

use fangkuai_app::command::Command;
use fangkuai_app::view::{Frame, chrome};
use fangkuai_app::{App, Text};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use crate::colours::Depth;
use crate::geometry::fits;
use crate::screens::{frame, too_small};
use crate::sheet::{ClickTarget, Sheet};
use crate::sky;

/// Paints the app's frames for one terminal.
pub struct View {
    depth: Depth,
}

/// What the event loop must know of the last frame.
#[derive(Default)]
pub struct Drawn {
    /// Whether the frame did not fit, so that a request for more room was painted in its place.
    pub too_small: bool,
    targets: Vec<ClickTarget>,
}

impl Drawn {
    /// The commands that a click sends, in order.
    pub fn commands_at(&self, position: Position) -> Vec<Command> {
        match self.targets.iter().rfind(|target| target.area.contains(position)) {
            Some(uppermost) => uppermost.commands.clone(),
            None => Vec::new(),
        }
    }
}

impl View {
    pub fn new(depth: Depth) -> Self {
        Self { depth }
    }

    /// Paints what the app shows now, and pauses its game if there is no room to show it.
    pub fn draw(&self, buffer: &mut Buffer, app: &mut App) -> Drawn {
        // A terminal lists the cards one under another, and the arrow keys must follow that.
        app.set_columns(1);
        let drawn = self.paint(buffer, &app.frame(), app.text());
        if drawn.too_small {
            app.focus_lost(app.now());
        }
        drawn
    }

    /// Paints any frame, or asks for a larger terminal if it does not fit.
    pub fn paint(&self, buffer: &mut Buffer, frame: &Frame<'_>, text: &Text) -> Drawn {
        let needed = frame::smallest_size(frame);
        let too_small = !fits(needed, buffer.area.as_size());
        let mut sheet = self.blank_sheet(buffer);
        if too_small {
            too_small::paint(&mut sheet, frame, needed, text);
        } else {
            frame::paint(&mut sheet, frame, text);
        }
        let targets = sheet.targets;
        let landscape = frame.landscape_behind(&frame.page);
        // The nearest of 256 colours to a dim sky would be stripes of grey and harsh blue.
        if let Some(landscape) = landscape.filter(|_| self.depth == Depth::TrueColour) {
            sky::paint(buffer, landscape);
        }
        self.depth.apply(buffer);
        Drawn { too_small, targets }
    }

    fn blank_sheet<'a>(&self, buffer: &'a mut Buffer) -> Sheet<'a> {
        let is_monochrome = self.depth == Depth::None;
        let mut sheet = Sheet { buffer, is_monochrome, targets: Vec::new() };
        sheet.fill(sheet.area(), chrome::BACKGROUND);
        sheet
    }
}
