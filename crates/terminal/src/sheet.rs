//! Writing on the terminal's grid. Whatever falls outside it is dropped.

use fangkuai_app::Command;
use fangkuai_app::theme::{Colour, chrome};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::colours::rgb;

pub fn width(words: &str) -> u16 {
    words.width().min(u16::MAX.into()) as u16
}

pub fn ink(colour: Colour) -> Style {
    Style::new().fg(rgb(colour))
}

pub fn wrap(words: &str, columns: u16) -> Vec<String> {
    textwrap::wrap(words, usize::from(columns.max(2))).into_iter().map(String::from).collect()
}

/// A rectangle of this size in the middle of `area`, cut down to fit it.
pub fn centred(area: Rect, columns: u16, rows: u16) -> Rect {
    let (columns, rows) = (columns.min(area.width), rows.min(area.height));
    Rect::new(area.x + (area.width - columns) / 2, area.y + (area.height - rows) / 2, columns, rows)
}

/// One row of an area, which is empty if the area has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

/// What is left of an area under so many rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// What is left of an area after so many columns.
pub fn after(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// The colours of a box and its words.
#[derive(Clone, Copy)]
pub struct Skin {
    pub fill: Colour,
    pub edge: Colour,
    pub text: Colour,
    pub quiet: Colour,
    pub accent: Colour,
}

impl Skin {
    pub const PLAIN: Self = Self {
        fill: chrome::PANEL,
        edge: chrome::DOT,
        text: chrome::TEXT,
        quiet: chrome::QUIET,
        accent: chrome::FOCUS,
    };
}

pub struct Sheet<'a> {
    pub buffer: &'a mut Buffer,
    /// Without colour, shape and weight must tell things apart.
    pub plain: bool,
    /// What a click does where, the uppermost last.
    pub targets: Vec<(Rect, Vec<Command>)>,
}

impl Sheet<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let rect = rect.intersection(self.area());
        // A wide character that straddles the left edge would swallow the first column.
        for y in (rect.top()..rect.bottom()).filter(|_| rect.x > 0) {
            if width(self.buffer[(rect.x - 1, y)].symbol()) > 1 {
                self.buffer[(rect.x - 1, y)].set_symbol(" ");
            }
        }
        Clear.render(rect, self.buffer);
        self.buffer.set_style(rect, Style::new().bg(rgb(colour)));
    }

    /// A filled, framed box. Gives the room inside, less a column at each side.
    pub fn frame(&mut self, rect: Rect, skin: Skin) -> Rect {
        self.fill(rect, skin.fill);
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(ink(skin.edge));
        block.render(rect.intersection(self.area()), self.buffer);
        rect.inner(ratatui::layout::Margin::new(2, 1))
    }

    /// From the left of a row. Gives what is left of the row.
    pub fn write(&mut self, row: Rect, words: &str, style: Style) -> Rect {
        let room = row.intersection(self.area());
        if !room.is_empty() {
            let (end, _) = self.buffer.set_stringn(room.x, room.y, words, room.width.into(), style);
            if width(words) > room.width {
                let last = end.saturating_sub(2).max(room.x);
                let whole = if last > room.x && width(self.buffer[(last - 1, room.y)].symbol()) > 1
                {
                    last + 1
                } else {
                    last
                };
                self.buffer.set_stringn(whole, room.y, "… ", (end - whole.min(end)).into(), style);
            }
        }
        after(row, width(words))
    }

    pub fn write_right(&mut self, row: Rect, words: &str, style: Style) {
        self.write(after(row, row.width.saturating_sub(width(words))), words, style);
    }

    pub fn write_centred(&mut self, row: Rect, words: &str, style: Style) {
        self.write(after(row, row.width.saturating_sub(width(words)) / 2), words, style);
    }

    /// Lines from the top of an area.
    pub fn write_lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (line, index) in lines.iter().zip(0..area.height) {
            self.write(row(area, index), line, style);
        }
    }

    pub fn target(&mut self, rect: Rect, commands: impl Into<Vec<Command>>) {
        self.targets.push((rect, commands.into()));
    }
}
