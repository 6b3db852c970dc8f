//! The page between matches: what it keeps, what it offers, and what its keys do.

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;
use fangkuai_room::client::Client;
use fangkuai_room::limits::LONGEST_CHAT;
use fangkuai_room::wire::lobby::Member;

use super::command::{LobbyCommand, RoomCommand};
use super::readiness::{self, Readiness};
use crate::app_command;
use crate::choice::{ByTouch, Choice, chosen};
use crate::command::Command;
use crate::controls::control::Press;
use crate::line_editor::{LETTERS, LineEditor};
use crate::list_keys::{PAGE, row_after};
use crate::tab::Tab;
use crate::view::qr_code::QrCode;
use crate::view::widgets::Rank;
use crate::visit::Visit;

pub const CHAT_KEY: Key = Key::Char('T');

pub struct Lobby {
    /// The member in focus, by their place in the list.
    pub focus: usize,
    pub chat: LineEditor,
    pub is_typing: bool,
    /// The link that was last shown, with its code for a phone.
    pub qr: Option<(String, QrCode)>,
}

pub fn chat_editor() -> LineEditor {
    LineEditor::new(String::new(), LONGEST_CHAT, LETTERS)
}

/// The members as they are listed: the players, and then the watchers.
pub fn listed(client: &Client) -> Vec<&Member> {
    let mut members = Vec::from_iter(&client.lobby().members);
    members.sort_by_key(|member| member.is_watcher);
    members
}

impl Lobby {
    pub fn new() -> Self {
        Self { focus: 0, chat: chat_editor(), is_typing: false, qr: None }
    }

    pub fn follow(&mut self, visit: &Visit) {
        self.focus = self.focus.min(visit.client.lobby().members.len().saturating_sub(1));
        self.is_typing &= !visit.client.lobby().terms.is_phrases_only;
        let link = visit.link_for_others();
        let is_worth_scanning = visit.client.welcome().has_site && !link.address.is_loopback();
        let link = link.to_string();
        if is_worth_scanning && self.qr.as_ref().is_none_or(|(shown, _)| *shown != link) {
            self.qr = QrCode::of(&link).map(|code| (link, code));
        }
    }

    /// The large buttons.
    pub fn buttons(&self, client: &Client) -> Vec<Choice> {
        if self.is_typing {
            let send = Choice::new(LobbyCommand::SendChat, Key::Enter, "send");
            return vec![send, app_command::back().labelled("cancel")];
        }
        let mut buttons = Vec::from_iter(first_button(client));
        if client.is_owner() {
            buttons.push(Choice::new(LobbyCommand::ChangeRules, Key::Char('O'), "change-rules"));
            let add = Choice::new(LobbyCommand::AddComputer, Key::Char('B'), "add-computer");
            buttons.push(add.on_pad(PadButton::RightTrigger));
        }
        buttons.push(Choice::new(RoomCommand::AskToLeave, Key::Escape, "leave").ranked(Rank::Back));
        buttons
    }

    pub fn copy() -> Choice {
        Choice::new(LobbyCommand::CopyLink, Key::Char('C'), "copy-link")
    }

    pub fn footer(&self, client: &Client, has_results: bool) -> Vec<Choice> {
        if self.is_typing || client.me().is_none() {
            return Vec::new();
        }
        // The player has just been called from a game, and may still be pressing its keys.
        if client.time_to_accept().is_some() {
            return vec![phrases(), app_command::help()];
        }
        let mut choices = Vec::new();
        if has_results {
            choices.push(Choice::new(RoomCommand::ShowResults, Key::Char('V'), "results"));
        }
        if !client.lobby().terms.is_phrases_only {
            let chat = Choice::new(LobbyCommand::StartTyping, CHAT_KEY, "chat");
            choices.push(chat.by_touch(ByTouch::UnderMore));
        }
        let member = Choice::new(LobbyCommand::OpenMember, Key::Space, "player-options");
        choices.extend([
            phrases(),
            member.or(Key::Right).on_pad(PadButton::Right).by_touch(ByTouch::OnThePage),
            Choice::new(LobbyCommand::AskForName, Key::Char('N'), "your-name"),
            app_command::open_tab(Tab::SETTINGS).by_touch(ByTouch::UnderMore),
            app_command::help(),
        ]);
        choices
    }

    pub fn key(&self, press: Press, client: &Client) -> Option<Command> {
        if let Some(command) = chosen(&self.buttons(client), press) {
            return Some(command);
        }
        if self.is_typing {
            return Some(LobbyCommand::EditChat(LineEditor::edit_for(press)?).into());
        }
        if client.time_to_accept().is_some() {
            return None;
        }
        if let Some(command) = chosen(&[Self::copy()], press) {
            return Some(command);
        }
        // A pad's triggers stand for Page Up and Page Down, and have other uses here.
        let is_trigger =
            matches!(press.pad_button(), Some(PadButton::LeftTrigger | PadButton::RightTrigger));
        let row = row_after(press.key(), self.focus, PAGE).filter(|_| !is_trigger)?;
        Some(LobbyCommand::Focus(row).into())
    }
}

pub fn phrases() -> Choice {
    Choice::new(RoomCommand::ChoosePhrase, Key::Char('Y'), "phrases").on_pad(PadButton::LeftTrigger)
}

/// The one thing that the player is likeliest to want next.
fn first_button(client: &Client) -> Option<Choice> {
    let me = client.me()?;
    let is_waiting_for_some = matches!(Readiness::of(client), Readiness::WaitingFor(_));
    let may_start = client.is_owner() && readiness::could_start(client);
    let (command, label): (Command, _) = if client.lobby().is_in_match {
        (RoomCommand::ShowMatch.into(), "watch-the-match")
    } else if client.lobby().is_rated {
        return first_button_when_rated(client, me);
    } else if may_start && (me.is_watcher || (me.is_ready && is_waiting_for_some)) {
        (
            LobbyCommand::StartNow.into(),
            if is_waiting_for_some { "start-without-them" } else { "start" },
        )
    } else if me.is_watcher {
        (LobbyCommand::TakeASeat.into(), "take-a-seat")
    } else if me.is_ready {
        (LobbyCommand::Unready.into(), "not-ready")
    } else {
        (RoomCommand::GetReady.into(), if client.is_owner() { "start" } else { "ready" })
    };
    Some(Choice::new(command, Key::Enter, label))
}

fn first_button_when_rated(client: &Client, me: &Member) -> Option<Choice> {
    let (command, label) = match client.time_to_accept() {
        _ if me.is_watcher => return None,
        Some(_) if me.is_ready => return None,
        Some(_) => (RoomCommand::GetReady, "accept"),
        None => (RoomCommand::NextQuickMatch, "next-match"),
    };
    Some(Choice::new(command, Key::Enter, label))
}
