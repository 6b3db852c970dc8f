//! Hints, buttons, sliders and the like.

use std::cmp::Ordering;

use fangkuai_app::theme::chrome;
use fangkuai_app::{Choice, Command, KeyLine, Menu, Text};
use ratatui::layout::Rect;

use crate::colours::rgb;
use crate::sheet::{Sheet, Skin, after, ink, row, width};

impl Sheet<'_> {
    /// Choices side by side, each as its key and label. Gives what is left of the row.
    pub fn hints(&mut self, mut row: Rect, choices: &[Choice], text: &Text, skin: Skin) -> Rect {
        for choice in choices {
            let rest = self.write(row, &text.cap(*choice), ink(skin.text).bold());
            let rest = self.write(after(rest, 1), &text.get(choice.label), ink(skin.quiet));
            self.target(Rect { width: rest.x - row.x, ..row }, [choice.command]);
            row = after(rest, 2);
        }
        row
    }

    /// As many of some choices as fit in a row, and in their order. Help always stays.
    pub fn fitting_hints(&mut self, row: Rect, choices: &[Choice], text: &Text) {
        let mut shown = choices.to_vec();
        while hints_width(&shown, text) > row.width
            && let Some(last) = shown.iter().rposition(|choice| choice.command != Command::Help)
        {
            shown.remove(last);
        }
        self.hints(row, &shown, text, Skin::PLAIN);
    }

    /// The views of a page, side by side. A click on one sends [`Command::View`].
    pub fn pills(&mut self, mut row: Rect, names: &[String], current: usize, focused: bool) {
        for (index, name) in names.iter().enumerate() {
            let pill = Rect { width: (width(name) + 2).min(row.width), ..row };
            let style = if index == current {
                ink(chrome::TEXT).bold().underlined()
            } else {
                ink(chrome::QUIET)
            };
            self.write(after(pill, 1), name, style);
            if focused && index == current {
                self.highlight(pill, Skin::PLAIN);
            }
            self.target(pill, [Command::View(index)]);
            row = after(row, pill.width);
        }
    }

    /// A track that is filled as far as `share`. A click on it sends what `to` makes of its place.
    pub fn slider(&mut self, row: Rect, share: f32, to: impl Fn(f32) -> Vec<Command>) {
        let last = f32::from(row.width.max(2) - 1);
        let knob = (share * last).round() as u16;
        for column in 0..row.width {
            let (symbol, colour) = match column.cmp(&knob) {
                Ordering::Less => ("━", chrome::FOCUS),
                Ordering::Equal => ("█", chrome::TEXT),
                Ordering::Greater => ("─", chrome::DOT),
            };
            let cell = Rect { width: 1, ..after(row, column) };
            self.write(cell, symbol, ink(colour));
            self.target(cell, to(f32::from(column) / last));
        }
    }

    /// A framed box with a caption in its top edge. Gives the room inside.
    pub fn titled(&mut self, rect: Rect, caption: &str) -> Rect {
        let inner = self.frame(rect, Skin::PLAIN);
        self.write(
            Rect { y: rect.y, height: 1, ..inner },
            &format!(" {} ", caption.to_uppercase()),
            ink(chrome::QUIET),
        );
        inner
    }

    /// Keys one under another, with their labels in line.
    pub fn key_lines(&mut self, area: Rect, lines: &[KeyLine], skin: Skin) {
        let indent = lines.iter().map(|line| width(&line.keys.join(" "))).max().unwrap_or(0) + 1;
        for (line, index) in lines.iter().zip(0..) {
            self.write(row(area, index), &line.keys.join(" "), ink(skin.text).bold());
            self.write(after(row(area, index), indent), &line.label, ink(skin.quiet));
        }
    }

    /// Marks the thing in focus, in a way that shows without colour too.
    pub fn highlight(&mut self, rect: Rect, skin: Skin) {
        let style = ink(skin.accent).bg(rgb(skin.fill)).reversed().bold();
        self.buffer.set_style(rect, style);
    }

    /// A menu's buttons, each in the row that `place` gives for its number.
    pub fn buttons(
        &mut self,
        menu: &Menu,
        text: &Text,
        skin: Skin,
        mut place: impl FnMut(usize) -> Rect,
    ) {
        for (index, &choice) in menu.choices().iter().enumerate() {
            self.button(place(index), choice, index == menu.focus(), text, skin);
        }
    }

    pub fn button(&mut self, rect: Rect, choice: Choice, focused: bool, text: &Text, skin: Skin) {
        self.write(after(rect, 1), &text.get(choice.label), ink(skin.text).bold());
        self.write_right(rect, &format!("[{}] ", text.cap(choice)), ink(skin.quiet));
        if focused {
            self.highlight(rect, skin);
        }
        self.target(rect, [choice.command]);
    }
}

pub fn hints_width(choices: &[Choice], text: &Text) -> u16 {
    let each = |choice: &Choice| width(&text.cap(*choice)) + width(&text.get(choice.label)) + 3;
    choices.iter().map(each).sum::<u16>().saturating_sub(2)
}

pub fn key_lines_width(lines: &[KeyLine]) -> u16 {
    let widest = |part: fn(&KeyLine) -> u16| lines.iter().map(part).max().unwrap_or(0);
    widest(|line| width(&line.keys.join(" "))) + 1 + widest(|line| width(&line.label))
}

pub fn button_width(choice: Choice, text: &Text) -> u16 {
    width(&text.get(choice.label)) + width(&text.cap(choice)) + 5
}
