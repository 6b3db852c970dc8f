//! What each of the lobby's commands does.

use std::time::Duration;

use fangkuai_room::wire::lobby::{Empty, Saying};
use fangkuai_room::wire::to_host::Request;

use super::command::LobbyCommand;
use super::lobby::{Lobby, listed};
use super::readiness;
use crate::cue::Cue;
use crate::device::Device;
use crate::front;
use crate::host::Host;
use crate::notice::Notice;
use crate::online::connection::copy_link;
use crate::outbox::Outbox;
use crate::screen::Transition;
use crate::screens::line;
use crate::screens::room_member::MemberScreen;
use crate::screens::room_rules::RoomRulesScreen;
use crate::stores::catalogue::Catalogue;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::visit::Visit;

pub struct LobbyCommands<'a> {
    pub lobby: &'a mut Lobby,
    pub visit: &'a Shared<Visit>,
    pub settings: &'a Shared<SettingsStore>,
    pub catalogue: &'a Shared<Catalogue>,
    pub host: &'a Host,
}

impl LobbyCommands<'_> {
    pub fn obey(
        self,
        command: LobbyCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            LobbyCommand::Focus(row) => {
                self.lobby.focus = row;
                self.lobby.follow(&self.visit.borrow());
                outbox.play(Cue::Menu);
            }
            LobbyCommand::OpenMember => return self.open_member(),
            LobbyCommand::Remove(removal) => {
                self.visit.borrow_mut().client.request_as_owner(Request::Remove(removal))
            }
            LobbyCommand::Unready => self.visit.borrow_mut().client.request(Request::Ready(false)),
            LobbyCommand::StartNow => {
                self.visit.borrow_mut().client.request_as_owner(Request::Start(Empty {}))
            }
            LobbyCommand::TakeASeat => {
                if self.has_a_free_seat(text, outbox) {
                    self.visit.borrow_mut().send_profile(&self.settings.borrow().values, false);
                }
            }
            LobbyCommand::ChangeRules => {
                if let Some(screen) =
                    RoomRulesScreen::new(self.visit.clone(), self.catalogue.borrow().games())
                {
                    return Transition::Overlay(Box::new(screen));
                }
            }
            LobbyCommand::AddComputer => {
                if self.visit.borrow().client.lobby().has_enough_computers {
                    outbox.post(Notice::news("notice-no-computer", text.get("no-computer-about")));
                } else if self.has_a_free_seat(text, outbox) {
                    let level = self.settings.borrow().values.opponent.level;
                    self.visit
                        .borrow_mut()
                        .client
                        .request_as_owner(Request::AddComputer(level.into()));
                    outbox.play(Cue::Menu);
                }
            }
            LobbyCommand::CopyLink => copy_link(&self.visit.borrow().link_for_others(), outbox),
            LobbyCommand::AskForName => {
                let question = line::for_name(&self.settings.borrow().values, |name| {
                    LobbyCommand::Rename(name).into()
                });
                return line::ask(question, self.host.front(), text, outbox);
            }
            LobbyCommand::Rename(name) => {
                let mut settings = self.settings.borrow_mut();
                settings.rename(&name, now);
                let mut visit = self.visit.borrow_mut();
                let is_watcher = visit.is_watcher();
                visit.send_profile(&settings.values, is_watcher);
                visit.rename_on_server(name);
            }
            LobbyCommand::StartTyping => {
                self.lobby.is_typing = true;
                if self.host.front().transfers_files() && text.device != Device::Pad {
                    outbox.request(front::Request::AskText {
                        question: text.get("ask-chat"),
                        text: String::new(),
                    });
                }
            }
            LobbyCommand::EditChat(edit) => self.lobby.chat.edit(edit),
            LobbyCommand::SendChat => {
                self.lobby.is_typing = false;
                let words = std::mem::take(&mut self.lobby.chat.words);
                self.visit.borrow_mut().client.say(Saying { words, phrase: None });
            }
        }
        Transition::Stay
    }

    fn open_member(&self) -> Transition {
        let member = listed(&self.visit.borrow().client).get(self.lobby.focus).copied().cloned();
        let Some(member) = member else { return Transition::Stay };
        let client = &self.visit.borrow().client;
        // In a rated match, players have nothing to set for themselves.
        if client.lobby().is_rated && member.id == client.welcome().member {
            return Transition::Stay;
        }
        let remove = |removal| LobbyCommand::Remove(removal).into();
        Transition::Overlay(Box::new(MemberScreen::new(
            member,
            remove,
            self.visit.clone(),
            self.settings.clone(),
        )))
    }

    /// If there is none, the player is told.
    fn has_a_free_seat(&self, text: &Text, outbox: &mut Outbox) -> bool {
        let client = &self.visit.borrow().client;
        let seats = client.lobby().terms.seats;
        let has_one = readiness::players(client).count() < seats as usize;
        if !has_one {
            outbox.post(Notice::news("notice-no-seat", text.count("no-seat-about", seats.into())));
        }
        has_one
    }
}
