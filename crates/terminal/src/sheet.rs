//! Writing on the terminal's grid. Whatever falls outside it is dropped.

use fangkuai_app::command::Command;
use fangkuai_app::view::chrome;
use fangkuai_library::theme::Colour;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::colours::{Skin, ink, rgb};
use crate::geometry::{after, below, row};
use crate::words::{width, wrap};

/// A place that can be clicked, and the commands that a click there sends, in order.
pub struct ClickTarget {
    pub area: Rect,
    pub commands: Vec<Command>,
}

/// A frame while it is being painted.
pub struct Sheet<'a> {
    pub buffer: &'a mut Buffer,
    /// Whether the colours will be removed, so that shape and weight must tell things apart.
    pub is_monochrome: bool,
    /// What can be clicked so far, the uppermost last.
    pub targets: Vec<ClickTarget>,
}

impl Sheet<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.intersection(self.area());
        // A wide character that straddles the left edge would swallow the first column.
        if area.x > self.area().x {
            for y in area.top()..area.bottom() {
                if self.is_wide(area.x - 1, y) {
                    self.buffer[(area.x - 1, y)].set_symbol(" ");
                }
            }
        }
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, Style::new().bg(rgb(colour)));
    }

    /// Paints a filled box with a border. Gives the room inside, less a column at each side.
    pub fn bordered_box(&mut self, area: Rect, skin: Skin) -> Rect {
        self.fill(area, skin.fill);
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(ink(skin.edge));
        block.render(area.intersection(self.area()), self.buffer);
        area.inner(Margin::new(2, 1))
    }

    /// Paints a box with a caption in its top edge. Gives the room inside.
    pub fn captioned_box(&mut self, area: Rect, caption: &str) -> Rect {
        let inside = self.bordered_box(area, Skin::CHROME);
        let top_edge = Rect { y: area.y, height: 1, ..inside };
        self.write(top_edge, &format!(" {} ", caption.to_uppercase()), ink(chrome::QUIET));
        inside
    }

    /// Marks the thing in focus, in a way that shows without colour too.
    pub fn highlight(&mut self, area: Rect, skin: Skin) {
        let style = ink(skin.accent).bg(rgb(skin.fill)).reversed().bold();
        self.buffer.set_style(area, style);
    }

    /// Writes from the left of a row, and gives what is left of the row. Words that are too long
    /// for it end in an ellipsis.
    pub fn write(&mut self, row: Rect, words: &str, style: Style) -> Rect {
        let room = row.intersection(self.area());
        let needed = width(words);
        if !room.is_empty() {
            let (end, _) = self.buffer.set_stringn(room.x, room.y, words, room.width.into(), style);
            if needed > room.width {
                self.write_ellipsis(room, end, style);
            }
        }
        after(row, needed)
    }

    /// Writes over the last two columns before `end`, or the last one if a wide character would be
    /// cut in half.
    fn write_ellipsis(&mut self, room: Rect, end: u16, style: Style) {
        let mut start = end.saturating_sub(2).max(room.x);
        if start > room.x && self.is_wide(start - 1, room.y) {
            start += 1;
        }
        let columns = end.saturating_sub(start);
        self.buffer.set_stringn(start, room.y, "… ", columns.into(), style);
    }

    fn is_wide(&self, x: u16, y: u16) -> bool {
        width(self.buffer[(x, y)].symbol()) > 1
    }

    pub fn write_right(&mut self, row: Rect, words: &str, style: Style) {
        let spare = row.width.saturating_sub(width(words));
        self.write(after(row, spare), words, style);
    }

    pub fn write_centred(&mut self, row: Rect, words: &str, style: Style) {
        let spare = row.width.saturating_sub(width(words));
        self.write(after(row, spare / 2), words, style);
    }

    /// Writes as many lines as fit, from the top of an area.
    pub fn write_lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (line, y) in lines.iter().zip(0..area.height) {
            self.write(row(area, y), line, style);
        }
    }

    /// Wraps words from the top of an area, and gives the room under them.
    pub fn write_paragraph(&mut self, area: Rect, words: &str, style: Style) -> Rect {
        let lines = wrap(words, area.width);
        self.write_lines(area, &lines, style);
        below(area, lines.len() as u16)
    }

    /// Writes as many lines as fit from the top of an area, each in the middle of its row.
    pub fn write_centred_lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (line, y) in lines.iter().zip(0..area.height) {
            self.write_centred(row(area, y), line, style);
        }
    }

    /// Makes a click in an area send some commands, in place of any that it sent before.
    pub fn on_click(&mut self, area: Rect, commands: impl Into<Vec<Command>>) {
        self.targets.push(ClickTarget { area, commands: commands.into() });
    }
}
