//! A game as a code, a link and a QR code, ready to be sent.

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::share::{self, Outgoing};

use crate::app_command;
use crate::card::sharing::sharing_view;
use crate::choice::{Choice, Menu};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::front::Request;
use crate::host::Host;
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::screen::{Screen, Transition, Update};
use crate::text::Text;
use crate::topic::Topic;
use crate::view::create::SharingView;
use crate::view::frame::View;
use crate::view::qr_code::QrCode;
use crate::view::widgets::Mood;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareCommand {
    Focus(usize),
    CopyCode,
    CopyLink,
    Host,
}

impl CommandEnum for ShareCommand {}

pub struct ShareScreen {
    game: Playable,
    outgoing: Outgoing,
    /// Absent where the program knows of no page that a link could open.
    link: Option<String>,
    /// Of the link, or else of the code. Absent if that is too long for one.
    qr_code: Option<QrCode>,
    menu: Menu,
    host: Host,
}

impl ShareScreen {
    /// `site` is the address of a page that runs the game.
    pub(crate) fn new(game: Playable, outgoing: Outgoing, site: Option<&str>, host: Host) -> Self {
        let link = site.map(|site| share::link_to(&outgoing.code, site));
        let qr_code = QrCode::of(link.as_ref().unwrap_or(&outgoing.code));
        let mut choices = choices(link.is_some());
        choices.push(app_command::back());
        let menu = Menu::new(choices, |choice| ShareCommand::Focus(choice).into());
        Self { game, outgoing, link, qr_code, menu, host }
    }

    fn copy(&self, words: &str, heading: &'static str, text: &Text, outbox: &mut Outbox) {
        outbox.request(Request::Copy(words.to_owned()));
        match self.host.save_copied(words, &self.host.files.copied_code_file(), text) {
            Some(whereabouts) => outbox.post(Notice::news(heading, whereabouts)),
            None => outbox.post(Notice::brief(heading)),
        }
    }
}

fn choices(has_link: bool) -> Vec<Choice> {
    let mut choices = vec![Choice::new(ShareCommand::CopyCode, Key::Char('C'), "copy-game-code")];
    if has_link {
        choices.push(Choice::new(ShareCommand::CopyLink, Key::Char('K'), "copy-link"));
    }
    choices.push(Choice::new(ShareCommand::Host, Key::Char('H'), "host-a-room"));
    choices
}

impl Update for ShareScreen {
    type Command = ShareCommand;

    fn update(
        &mut self,
        command: ShareCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match (command, &self.link) {
            (ShareCommand::Focus(choice), _) => {
                self.menu.set_focus(choice);
                outbox.play(Cue::Menu);
            }
            (ShareCommand::CopyLink, Some(link)) => {
                self.copy(link, "notice-link-copied", text, outbox)
            }
            (ShareCommand::CopyCode | ShareCommand::CopyLink, _) => {
                self.copy(&self.outgoing.code, "notice-game-code-copied", text, outbox)
            }
            (ShareCommand::Host, _) => {
                return Transition::Open(Destination::Host(Box::new(self.game.clone())));
            }
        }
        Transition::Stay
    }
}

impl Screen for ShareScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let mut view = sharing_view(&self.game, "share-game", &self.menu, text);
        let how = if self.link.is_some() { "share-with-link" } else { "share-without-link" };
        view.lines.push((text.get(how), Mood::Plain));
        if self.qr_code.is_none() {
            view.lines.push((text.get("share-no-qr-code"), Mood::Doubtful));
        }
        if self.outgoing.leaves_media_behind {
            view.lines.push((text.get("share-no-media"), Mood::Doubtful));
        }
        let code = Some(self.outgoing.code.clone());
        View::Sharing(SharingView { code, qr_code: self.qr_code.as_ref(), ..view })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        self.menu.command_for(press)
    }

    fn footer(&self) -> Vec<Choice> {
        vec![app_command::back()]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "share-game", choices: choices(self.link.is_some()) })
    }
}
