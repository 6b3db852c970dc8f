//! One member of a room: their team and handicap, muting them, and for the owner sending them out.

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::seat::STRONGEST_COMPUTER;
use fangkuai_library::settings::PadButton;
use fangkuai_room::limits::{LARGEST_HANDICAP, MOST_TEAMS};
use fangkuai_room::wire::lobby::Member;
use fangkuai_room::wire::to_host::{Removal, Request, Seating};

use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, chosen, offers};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::form_keys::{edit_for, focus_after, stepped};
use crate::outbox::Outbox;
use crate::roster::team_name;
use crate::screen::{Screen, Transition, Update};
use crate::screens::confirm::{ConfirmScreen, agree};
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::view::dialogs::OptionsView;
use crate::view::form::{Edit, Form, Row, Value};
use crate::view::frame::View;
use crate::visit::Visit;
use crate::wording::rooms;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MemberCommand {
    Focus(usize),
    Edit(Edit),
    Kick,
    Ban,
}

impl CommandEnum for MemberCommand {}

#[derive(Clone, Copy)]
enum Item {
    Role,
    Level,
    Team,
    Handicap,
    Mute,
}

pub struct MemberScreen {
    /// As they were when the box opened, with the changes that have been sent since.
    member: Member,
    items: Vec<Item>,
    focus: usize,
    may_remove: bool,
    /// Makes the page's command for sending someone out.
    remove: fn(Removal) -> Command,
    visit: Shared<Visit>,
    settings: Shared<SettingsStore>,
}

impl MemberScreen {
    pub(crate) fn new(
        member: Member,
        remove: fn(Removal) -> Command,
        visit: Shared<Visit>,
        settings: Shared<SettingsStore>,
    ) -> Self {
        let is_me = visit.borrow().client.welcome().member == member.id;
        let is_owner = visit.borrow().client.is_owner();
        let has_teams = visit.borrow().client.lobby().terms.has_teams;
        let may_seat = (is_me || is_owner) && !member.is_watcher;
        let on_offer = [
            (Item::Role, is_me),
            (Item::Level, is_owner && member.is_added),
            (Item::Team, may_seat && has_teams),
            (Item::Handicap, may_seat),
            (Item::Mute, !is_me && !member.is_added),
        ];
        let items = on_offer
            .into_iter()
            .filter(|&(_, is_offered)| is_offered)
            .map(|(item, _)| item)
            .collect();
        Self { member, items, focus: 0, may_remove: is_owner && !is_me, remove, visit, settings }
    }

    fn row(&self, item: Item, text: &Text) -> Row {
        let member = &self.member;
        let choice = |label, words| Row::new(text.get(label), Value::Choice(words));
        match item {
            Item::Role => choice("join-as", rooms::role(member.is_watcher, text)),
            Item::Level => choice("level", member.level.to_string()),
            Item::Team => choice("team", team_name(member.team, text)),
            Item::Handicap => choice("handicap", rooms::handicap(member.handicap, text)),
            Item::Mute => Row::new(
                text.get("mute-member"),
                Value::Switch(self.visit.borrow().muted.contains(&member.id)),
            ),
        }
    }

    fn edit(&mut self, edit: Edit, now: Duration) {
        let Some(&item) = self.items.get(self.focus) else { return };
        if !matches!(edit, Edit::Step(_) | Edit::Enter) {
            return;
        }
        let step = |value: u32, least: u32, most: u32| {
            let place = value.clamp(least, most) - least;
            least + stepped(edit, place as usize, (most - least + 1) as usize) as u32
        };
        let member = &mut self.member;
        let mut visit = self.visit.borrow_mut();
        let mut settings = self.settings.borrow_mut();
        match item {
            Item::Role => {
                member.is_watcher = !member.is_watcher;
                visit.send_profile(&settings.values, member.is_watcher);
                return;
            }
            Item::Mute => {
                if !visit.muted.remove(&member.id) {
                    visit.muted.insert(member.id);
                }
                return;
            }
            Item::Level => {
                member.level = step(member.level, 1, STRONGEST_COMPUTER.into());
                // The next computer that is added is of this level too.
                settings.values.opponent.level = member.level as u8;
                settings.save_soon(now);
            }
            Item::Team => member.team = step(member.team, 1, MOST_TEAMS),
            Item::Handicap => member.handicap = step(member.handicap, 0, LARGEST_HANDICAP),
        }
        let Member { id, team, handicap, level, .. } = *member;
        visit.client.request(Request::Seating(Seating { member: id, team, handicap, level }));
    }

    fn buttons(&self) -> Vec<Choice> {
        let mut buttons = vec![app_command::back().labelled("done").or(Key::Enter)];
        if self.may_remove {
            let label = if self.member.is_computer() { "remove" } else { "kick" };
            buttons.push(
                Choice::new(MemberCommand::Kick, Key::Char('K'), label).on_pad(PadButton::West),
            );
        }
        if self.may_remove && !self.member.is_added {
            buttons.push(
                Choice::new(MemberCommand::Ban, Key::Char('B'), "ban").on_pad(PadButton::North),
            );
        }
        buttons
    }

    fn remove(&self, is_ban: bool, text: &Text) -> Transition {
        let command = (self.remove)(Removal { member: self.member.id, is_ban });
        if self.member.is_computer() && !is_ban {
            return Transition::Answer(command);
        }
        let (question, about, label) = if is_ban {
            ("ask-ban", "ban-about", "ban")
        } else {
            ("ask-kick", "kick-about", "kick")
        };
        let heading = text.fill(question, &[("name", &rooms::member_name(&self.member, text))]);
        Transition::Overlay(Box::new(ConfirmScreen::new(
            heading,
            text.get(about),
            vec![agree(command, label)],
        )))
    }
}

impl Update for MemberScreen {
    type Command = MemberCommand;

    fn update(
        &mut self,
        command: MemberCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        outbox.play(Cue::Menu);
        match command {
            MemberCommand::Focus(row) => self.focus = row,
            MemberCommand::Edit(edit) => self.edit(edit, now),
            MemberCommand::Kick => return self.remove(false, text),
            MemberCommand::Ban => return self.remove(true, text),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &MemberCommand) -> bool {
        matches!(command, MemberCommand::Focus(_))
    }
}

impl Screen for MemberScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let about = match self.items.get(self.focus) {
            Some(Item::Role) => "join-as-note",
            Some(Item::Team) => "teams-note",
            Some(Item::Handicap) => "handicap-note",
            Some(Item::Mute) => "mute-note",
            Some(Item::Level) | None => "computer-note",
        };
        View::Options(OptionsView {
            title: rooms::member_name(&self.member, text),
            note: String::new(),
            has_best: false,
            about: text.get(about),
            form: Form {
                rows: self.items.iter().map(|&item| self.row(item, text)).collect(),
                focus: Some(self.focus),
                set_focus: |row| MemberCommand::Focus(row).into(),
                edit: |edit| MemberCommand::Edit(edit).into(),
            },
            buttons: offers(&self.buttons(), text),
            close: AppCommand::Back.into(),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        if let Some(command) = chosen(&self.buttons(), press) {
            return Some(command);
        }
        if let Some(row) = focus_after(press.key(), self.focus, self.items.len().max(1)) {
            return Some(MemberCommand::Focus(row).into());
        }
        Some(MemberCommand::Edit(edit_for(press.key())?).into())
    }

    fn tick(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        let visit = self.visit.borrow();
        let is_there = visit.is_connected() && visit.client.member(self.member.id).is_some();
        if is_there { Transition::Stay } else { Transition::Back }
    }
}
