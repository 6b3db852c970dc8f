//! The licences of the game, its fonts, and the crates that are in it.

use std::time::Duration;

use fangkuai_engine::Key;

use crate::app_command;
use crate::choice::{Choice, chosen, offers};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::list_keys::{PAGE, row_after};
use crate::outbox::Outbox;
use crate::screen::{Screen, Transition, Update};
use crate::text::Text;
use crate::view::dialogs::ListView;
use crate::view::frame::View;

const TEXTS: [&str; 3] = [
    include_str!("../../../../../LICENSE-MIT"),
    include_str!("../../../../window/assets/fonts/OFL.txt"),
    include_str!("../../../../../THIRD-PARTY-NOTICES.txt"),
];
/// As many characters as the smallest terminal and a phone can show on a line.
const COLUMNS: usize = 54;
/// Scrolling stops while so many of the last lines are in view.
const LAST_LINES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LicencesCommand {
    ScrollTo(usize),
}

impl CommandEnum for LicencesCommand {}

pub struct LicencesScreen {
    lines: Vec<String>,
    /// The first line in view.
    top: usize,
}

impl LicencesScreen {
    pub(crate) fn new() -> Self {
        let mut lines = Vec::new();
        for paragraph in paragraphs(&TEXTS.join("\n\n")) {
            lines.extend(textwrap::wrap(&paragraph, COLUMNS).into_iter().map(String::from));
        }
        Self { lines, top: 0 }
    }

    fn choices(&self) -> [Choice; 3] {
        let page_back = LicencesCommand::ScrollTo(self.top.saturating_sub(PAGE));
        let page_on = LicencesCommand::ScrollTo(self.top + PAGE);
        [
            app_command::back().labelled("close"),
            Choice::new(page_back, Key::PageUp, "page-back"),
            Choice::new(page_on, Key::PageDown, "page-on"),
        ]
    }
}

impl Update for LicencesScreen {
    type Command = LicencesCommand;

    fn update(
        &mut self,
        command: LicencesCommand,
        _: Duration,
        _: &Text,
        _: &mut Outbox,
    ) -> Transition {
        let LicencesCommand::ScrollTo(line) = command;
        self.top = line.min(self.lines.len().saturating_sub(LAST_LINES));
        Transition::Stay
    }

    fn repeats(&self, _: &LicencesCommand) -> bool {
        true
    }
}

impl Screen for LicencesScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        View::List(ListView {
            title: text.get("licences"),
            note: text.get("licences-about"),
            rows: &self.lines,
            focus: self.top,
            set_focus: |line| LicencesCommand::ScrollTo(line).into(),
            click: None,
            offers: offers(&self.choices(), text),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        match row_after(press.key(), self.top, PAGE) {
            Some(line) => Some(LicencesCommand::ScrollTo(line).into()),
            None => chosen(&self.choices(), press),
        }
    }
}

/// The texts are wrapped for a wider page, so each long line is joined to the one that follows it.
fn paragraphs(text: &str) -> Vec<String> {
    const LONG_LINE: usize = 56;
    let mut paragraphs: Vec<String> = Vec::new();
    let mut goes_on = false;
    for line in text.lines().map(str::trim) {
        let is_prose = line.contains(char::is_alphanumeric);
        if !is_prose {
            // A rule under a heading is cut to the page, where words would be wrapped.
            paragraphs.push(line.chars().take(COLUMNS / 2).collect());
        } else if let Some(last) = paragraphs.last_mut()
            && goes_on
            && !line.starts_with("* ")
        {
            last.push(' ');
            last.push_str(line);
        } else {
            paragraphs.push(line.to_owned());
        }
        goes_on = is_prose && line.len() >= LONG_LINE;
    }
    paragraphs
}
