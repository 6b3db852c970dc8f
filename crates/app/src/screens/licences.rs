//! The licences of the game, its fonts, and the crates that are in it.

use fangkuai_engine::Key;

use super::list::List;
use crate::menu::{Command, chosen};
use crate::text::Text;

const TEXTS: [&str; 3] = [
    include_str!("../../../../LICENSE-MIT"),
    include_str!("../../../window/assets/fonts/OFL.txt"),
    include_str!("../../../../THIRD-PARTY-NOTICES.txt"),
];
/// As many characters as the smallest terminal and a phone can show on a line.
const COLUMNS: usize = 54;
/// Scrolling stops while so many of the last lines are in view.
const LAST_LINES: usize = 10;

pub struct Licences {
    lines: Vec<String>,
    top: usize,
}

impl Licences {
    pub(crate) fn new() -> Self {
        let mut lines = Vec::new();
        for paragraph in paragraphs(&TEXTS.join("\n\n")) {
            lines.extend(textwrap::wrap(&paragraph, COLUMNS).into_iter().map(String::from));
        }
        Self { lines, top: 0 }
    }

    pub fn list(&self, text: &Text) -> List<'_> {
        let page = |place, key, label| Command::Focus(place).choice().on(key).labelled(label);
        let mut list = List {
            title: text.get("licences"),
            note: text.get("licences-about"),
            rows: &self.lines,
            focus: self.top,
            click: None,
            choices: vec![Command::Back.choice().labelled("close")],
        };
        for (key, label) in [(Key::PageUp, "page-back"), (Key::PageDown, "page-on")] {
            if let Some(Command::Focus(place)) = list.moved_by(key) {
                list.choices.push(page(place, key, label));
            }
        }
        list
    }

    pub(crate) fn scroll_to(&mut self, line: usize) {
        self.top = line.min(self.lines.len().saturating_sub(LAST_LINES));
    }

    pub(crate) fn command_for(&self, key: Key, text: &Text) -> Option<Command> {
        let list = self.list(text);
        list.moved_by(key).or(chosen(list.choices, key))
    }
}

/// The texts are wrapped for a wider page, so each long line is joined to the one that follows it.
fn paragraphs(text: &str) -> Vec<String> {
    const LONG_LINE: usize = 56;
    let mut paragraphs: Vec<String> = Vec::new();
    let mut goes_on = false;
    for line in text.lines().map(str::trim) {
        let is_prose = line.contains(char::is_alphanumeric);
        match paragraphs.last_mut() {
            Some(last) if goes_on && is_prose && !line.starts_with("* ") => {
                *last += &format!(" {line}")
            }
            // A rule under a heading is cut to the page, where words would be wrapped.
            _ if !is_prose => paragraphs.push(line.chars().take(COLUMNS / 2).collect()),
            _ => paragraphs.push(line.to_owned()),
        }
        goes_on = is_prose && line.len() >= LONG_LINE;
    }
    paragraphs
}
