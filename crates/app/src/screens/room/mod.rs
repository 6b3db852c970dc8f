//! A room, from joining it to leaving it. It has three pages: the lobby, a match, and its results.
//!
//! The room goes on while another screen lies over this one, such as a review. So this screen keeps
//! up in [`Screen::keep_up`], and comes to the front when a round of the player's begins.

mod chat_news;
mod command;
mod figures;
mod leaving;
mod lobby;
mod lobby_commands;
mod lobby_view;
mod match_page;
mod match_view;
mod notices;
mod readiness;
mod results_page;
mod saver;

use std::time::Duration;

use fangkuai_engine::{Button, Key};
use fangkuai_library::catalogue::Playable;
use fangkuai_online::link::{ServerLink, Subject};
use fangkuai_room::client::{LiveMatch, Status as Connection};
use fangkuai_room::wire::lobby::{Empty, Phrase, Saying};
use fangkuai_room::wire::to_host::Request;

use self::chat_news::ChatNews;
use self::lobby::Lobby;
use self::lobby_commands::LobbyCommands;
use self::match_page::{MatchPage, is_steering, is_taking_part};
use self::notices::{RoomNotices, was_stood_up};
use self::readiness::Readiness;
use self::results_page::ResultsPage;
use self::saver::MatchSaver;
use crate::app_command;
use crate::choice::Choice;
use crate::command::Command;
use crate::controls::control::{Control, Press};
use crate::cue::{Cue, Soundtrack};
use crate::destination::Destination;
use crate::host::Host;
use crate::network::HostedRoom;
use crate::notice::Notice;
use crate::online::connection::copy_link;
use crate::online::server_visit::{ServerVisit, VisitPurpose};
use crate::outbox::Outbox;
use crate::past_games::PastGames;
use crate::picture;
use crate::place::Place;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::line::{self, Question};
use crate::screens::more::MoreScreen;
use crate::stores::catalogue::Catalogue;
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::{Shared, share};
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::game::{TouchAction, TouchControl};
use crate::view::results::ResultsView;
use crate::visit::{Invitation, Visit};
use crate::wording::rooms;

pub use self::command::{LobbyCommand, MatchCommand, ResultsCommand, RoomCommand};

/// How long the boards of a match that is over stay in view.
const LAST_LOOK: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Lobby,
    Match,
    Results,
}

/// The stores that a room's screen uses.
pub(crate) struct RoomStores {
    pub settings: Shared<SettingsStore>,
    pub scores: Shared<Scores>,
    pub catalogue: Shared<Catalogue>,
    pub past_games: Shared<PastGames>,
    /// Where a room that the player hosts is put, to go on without them.
    pub open_room: Shared<Option<Box<dyn HostedRoom>>>,
    pub host: Host,
}

pub struct RoomScreen {
    visit: Shared<Visit>,
    page: Page,
    lobby: Lobby,
    /// The page of the latest match that has begun.
    match_page: Option<MatchPage>,
    /// The page of the latest match that is over.
    results_page: Option<ResultsPage>,
    /// When the results take the place of the boards.
    results_due: Option<Duration>,
    chat_news: ChatNews,
    notices: RoomNotices,
    saver: MatchSaver,
    stores: RoomStores,
}

impl RoomScreen {
    pub(crate) fn new(invitation: Invitation, nodes: Vec<String>, stores: RoomStores) -> Self {
        let visit = Visit::new(invitation, nodes, &stores.settings.borrow().values, &stores.host);
        Self {
            visit: share(visit),
            page: Page::Lobby,
            lobby: Lobby::new(),
            match_page: None,
            results_page: None,
            results_due: None,
            chat_news: ChatNews::default(),
            notices: RoomNotices::default(),
            saver: MatchSaver::new(stores.scores.clone(), stores.host.clone()),
            stores,
        }
    }

    pub fn page(&self) -> Page {
        self.page
    }

    fn share_picture(&self, now: Duration, text: &Text, outbox: &mut Outbox) {
        let visit = self.visit.borrow();
        if let (Some(results_page), Some(match_page)) = (&self.results_page, &self.match_page)
            && let Some(game) = match_view::view(match_page, &visit, None, now, text)
        {
            let results = results_page.view(&visit.client, text);
            let results = ResultsView { landscape: game.landscape, ..results };
            picture::share(results, game, &self.stores.host, text, outbox);
        }
    }

    /// The page of the match, while that is the one in view.
    fn match_page(&self) -> Option<&MatchPage> {
        self.match_page.as_ref().filter(|_| self.page == Page::Match)
    }

    fn is_live(&self, test: fn(&LiveMatch) -> bool) -> bool {
        self.visit.borrow().client.live().is_some_and(test)
    }

    fn is_steering(&self) -> bool {
        self.match_page().is_some_and(|match_page| match_page.menu.is_none())
            && self.is_live(is_steering)
    }

    /// Does something with the player's keys, and has what comes of it heard at once.
    fn with_keys(
        &mut self,
        now: Duration,
        outbox: &mut Outbox,
        action: impl FnOnce(&mut MatchPage, &mut Visit),
    ) {
        if let Some(match_page) = &mut self.match_page {
            let visit = &mut self.visit.borrow_mut();
            action(match_page, visit);
            match_page.follow(&mut visit.client, now, self.page == Page::Match, outbox);
        }
    }

    /// Opens the page of a match that has begun, and says whether the player is in it.
    fn notice_new_match(&mut self, outbox: &mut Outbox) -> bool {
        let visit = self.visit.borrow();
        let Some(live) = visit.client.live().filter(|live| live.state().round().is_some()) else {
            return false;
        };
        let is_known = self
            .match_page
            .as_ref()
            .is_some_and(|match_page| match_page.match_number == live.number());
        if is_known || !visit.client.is_up_to_date() {
            return false;
        }
        let settings = &self.stores.settings.borrow().values;
        self.match_page = Some(MatchPage::new(live, settings, &self.stores.host.files, outbox));
        self.results_due = None;
        outbox.withdraw(&["notice-link-copied", "notice-alone"]);
        // Someone who is reading their results, or writing, is not taken away to watch others.
        let is_free = self.page != Page::Results && !self.lobby.is_typing;
        if !live.state().is_over() && (is_taking_part(live) || is_free) {
            self.page = Page::Match;
            self.lobby.is_typing = false;
        }
        is_taking_part(live)
    }

    fn notice_end_of_match(&mut self, now: Duration, outbox: &mut Outbox) {
        let visit = self.visit.borrow();
        let Some(live) = visit.client.live().filter(|live| live.state().is_over()) else { return };
        if self.has_results_of(live) {
            return;
        }
        let Some(match_page) =
            self.match_page.as_mut().filter(|match_page| match_page.match_number == live.number())
        else {
            return;
        };
        let record = self.saver.record_of(live);
        let file = self.saver.file_of(&record, outbox);
        let is_news = file.is_none() && record.seat.is_some();
        if self.page == Page::Match {
            self.results_due = Some(now + LAST_LOOK);
            match_page.menu = None;
            if record.seat.is_some_and(|seat| record.results[seat].has_won) {
                outbox.play(Cue::NewBest);
            }
        } else if is_news && !self.lobby.is_typing {
            self.results_due = Some(now);
        }
        let keymap = match_page.controller.keymap().clone();
        self.results_page = Some(ResultsPage::new(
            live.number(),
            record,
            file,
            &mut self.saver,
            keymap,
            self.stores.host.clone(),
        ));
    }

    /// Another node has the room now, and its log may stop short of what the pages have shown.
    fn notice_takeover(&mut self) {
        let client = &self.visit.borrow().client;
        let Some(live) = client.live().filter(|live| live.is_paused() && client.is_up_to_date())
        else {
            return;
        };
        if self.results_page.take_if(|page| page.match_number == live.number()).is_some() {
            self.match_page = None;
            self.page = Page::Lobby;
        }
    }

    fn next_quick_match(&self) -> Transition {
        let address = self.visit.borrow().link.address.clone();
        Transition::Open(Destination::Server(ServerVisit {
            address,
            purpose: VisitPurpose::QuickMatch,
        }))
    }

    fn show_results(&mut self, now: Duration) {
        self.results_due = None;
        if let Some(results_page) = &mut self.results_page {
            results_page.show(now);
            self.page = Page::Results;
        }
    }

    fn get_ready(&mut self, text: &Text, outbox: &mut Outbox) {
        self.page = Page::Lobby;
        let mut visit = self.visit.borrow_mut();
        let readiness = Readiness::of(&visit.client);
        if visit.client.is_owner() && readiness == Readiness::TooFewPlayers {
            outbox.post(Notice::news("notice-alone", text.get("alone-about")));
            return;
        }
        visit.client.request(Request::Ready(true));
        if readiness == Readiness::OthersAreReady {
            visit.client.request_as_owner(Request::Start(Empty {}));
        }
        outbox.play(Cue::Menu);
    }

    /// Saves the match, if the player has a part in it and it has no results yet.
    fn keep_unfinished_match(&mut self, outbox: &mut Outbox) {
        let visit = self.visit.borrow();
        if let Some(live) = visit.client.live().filter(|live| !self.has_results_of(live)) {
            self.saver.keep_so_far(live, outbox);
        }
    }

    /// A player who was away at the end of a match may come back only in the next.
    fn keep_replaced_match(&mut self, outbox: &mut Outbox) {
        let replaced = self.visit.borrow_mut().client.take_replaced_match();
        if let Some(live) = replaced.filter(|live| !self.has_results_of(live)) {
            self.saver.keep_so_far(&live, outbox);
            self.saver.note_saved();
        }
    }

    fn has_results_of(&self, live: &LiveMatch) -> bool {
        self.results_page
            .as_ref()
            .is_some_and(|results_page| results_page.match_number == live.number())
    }

    /// Keeps the match's page up to date, and says whether a round of the player's has just been dealt.
    fn follow_match(&mut self, now: Duration, is_in_view: bool, outbox: &mut Outbox) -> bool {
        let client = &mut self.visit.borrow_mut().client;
        let number = client.live().map(LiveMatch::number);
        let current =
            self.match_page.as_mut().filter(|match_page| Some(match_page.match_number) == number);
        let Some(match_page) = current else {
            if self.page == Page::Match {
                self.page = Page::Lobby;
            }
            return false;
        };
        let round_before = match_page.round;
        match_page.follow(client, now, is_in_view && self.page == Page::Match, outbox);
        match_page.round != round_before && client.live().is_some_and(is_steering)
    }

    /// The rules in play, or else those of the next match.
    fn playable(&self) -> Option<Playable> {
        let visit = self.visit.borrow();
        let rule_set = match (self.page, visit.client.live()) {
            (Page::Match | Page::Results, Some(live)) => live.table().rules_as_played(),
            _ => visit.client.rules()?.rule_set.clone(),
        };
        Some(Playable::from_a_room(&self.stores.host.files, &rule_set))
    }
}

impl Update for RoomScreen {
    type Command = RoomCommand;

    fn update(
        &mut self,
        command: RoomCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            RoomCommand::Lobby(command) => {
                let RoomStores { settings, catalogue, host, .. } = &self.stores;
                let commands = LobbyCommands {
                    lobby: &mut self.lobby,
                    visit: &self.visit,
                    settings,
                    catalogue,
                    host,
                };
                return commands.obey(command, now, text, outbox);
            }
            RoomCommand::Match(command) => {
                if let Some(match_page) = &mut self.match_page {
                    match_page.obey(command, &mut self.visit.borrow_mut().client, outbox);
                }
            }
            RoomCommand::Results(command) => {
                return self
                    .results_page
                    .as_mut()
                    .map_or(Transition::Stay, |results_page| results_page.obey(command, outbox));
            }
            RoomCommand::Picture => self.share_picture(now, text, outbox),
            RoomCommand::ShowLobby => {
                self.page = Page::Lobby;
                if let Some(match_page) = &mut self.match_page {
                    match_page.menu = None;
                }
            }
            RoomCommand::ShowMatch if self.match_page.is_some() => self.page = Page::Match,
            RoomCommand::ShowMatch => {}
            RoomCommand::ShowResults => self.show_results(now),
            RoomCommand::GetReady => self.get_ready(text, outbox),
            RoomCommand::AskForChat => {
                let answer = |words| RoomCommand::Say(words).into();
                let question = Question {
                    title: "chat",
                    about: "ask-chat",
                    label: "say",
                    editor: lobby::chat_editor(),
                    answer,
                };
                return line::ask(question, self.stores.host.front(), text, outbox);
            }
            RoomCommand::ChoosePhrase => {
                let say = |phrase| {
                    Choice::keyless(RoomCommand::SayPhrase(phrase), rooms::phrase_label(phrase))
                };
                return Transition::Overlay(Box::new(MoreScreen::titled(
                    "phrases",
                    &Phrase::ALL.map(say),
                    text,
                )));
            }
            RoomCommand::Say(words) => {
                self.visit.borrow_mut().client.say(Saying { words, phrase: None })
            }
            RoomCommand::SayPhrase(phrase) => {
                self.visit
                    .borrow_mut()
                    .client
                    .say(Saying { words: String::new(), phrase: Some(phrase.into()) });
            }
            RoomCommand::NextQuickMatch => return self.next_quick_match(),
            RoomCommand::CopyMatchLink(id) => {
                let address = self.visit.borrow().link_for_others().address;
                copy_link(&ServerLink { address, subject: Subject::Match, id }, outbox);
            }
            RoomCommand::AskToStop => return leaving::ask_to_stop(text),
            RoomCommand::AskToLeave => return leaving::ask(&self.visit.borrow(), text),
            RoomCommand::Leave => {
                self.visit.borrow_mut().close_hosted_room();
                return Transition::Back;
            }
            RoomCommand::LeaveOpen => return Transition::Back,
        }
        Transition::Stay
    }

    fn repeats(&self, command: &RoomCommand) -> bool {
        matches!(
            command,
            RoomCommand::Lobby(
                LobbyCommand::Focus(_) | LobbyCommand::EditChat(_) | LobbyCommand::AddComputer
            ) | RoomCommand::Results(ResultsCommand::Scroll(_))
        )
    }
}

impl Screen for RoomScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let visit = self.visit.borrow();
        if let Some(match_page) = self.match_page()
            && let Some(game) = match_view::view(
                match_page,
                &visit,
                self.chat_news.recent(&visit, now, text),
                now,
                text,
            )
        {
            return View::Game(game);
        }
        match self.results_page.as_ref().filter(|_| self.page == Page::Results) {
            Some(results_page) => View::Results(results_page.view(&visit.client, text)),
            None => View::Room(lobby_view::view(&self.lobby, &visit, text)),
        }
    }

    fn keep_up(
        &mut self,
        now: Duration,
        text: &Text,
        is_in_view: bool,
        outbox: &mut Outbox,
    ) -> bool {
        self.visit.borrow_mut().update(now);
        self.keep_replaced_match(outbox);
        self.lobby.follow(&self.visit.borrow());
        self.notice_takeover();
        let has_new_match = self.notice_new_match(outbox);
        let has_new_round = self.follow_match(now, is_in_view, outbox);
        self.notice_end_of_match(now, outbox);
        if let Some(results_page) = &mut self.results_page {
            results_page.follow(&self.visit.borrow(), &self.saver, &self.stores.past_games, outbox);
        }
        if self.results_due.is_some_and(|due| due <= now) {
            self.show_results(now);
        }
        if self.chat_news.follow(&self.visit.borrow(), now) && self.page == Page::Lobby {
            outbox.play(Cue::Menu);
        }
        self.notices.follow(&mut self.visit.borrow_mut(), text, outbox);
        has_new_match || has_new_round
    }

    /// A room that has gone is left, once its last results have been seen.
    fn tick(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        if was_stood_up(&self.visit.borrow()) {
            return self.next_quick_match();
        }
        let has_results_to_show = self.page == Page::Results || self.results_due.is_some();
        let has_gone = self.visit.borrow().parting().is_some();
        if has_gone && !has_results_to_show { Transition::Back } else { Transition::Stay }
    }

    fn key(&self, press: Press, now: Duration) -> Option<Command> {
        let client = &self.visit.borrow().client;
        match self.page {
            Page::Lobby => self.lobby.key(press, client),
            Page::Match => self.match_page.as_ref()?.key(press, client),
            Page::Results => self.results_page.as_ref()?.key(press, now),
        }
    }

    fn footer(&self) -> Vec<Choice> {
        match self.page {
            Page::Lobby => {
                self.lobby.footer(&self.visit.borrow().client, self.results_page.is_some())
            }
            Page::Match | Page::Results => Vec::new(),
        }
    }

    fn other_commands(&self) -> Vec<Choice> {
        if self.page != Page::Lobby {
            return Vec::new();
        }
        let client = &self.visit.borrow().client;
        let mut choices = self.lobby.buttons(client);
        if client.time_to_accept().is_none() {
            choices.push(Lobby::copy());
        }
        choices
    }

    fn status(&self) -> Status {
        let visit = self.visit.borrow();
        let client = &visit.client;
        let is_busy =
            visit.is_busy() || self.results_page.as_ref().is_some_and(ResultsPage::is_busy);
        let wait_ms = match client.status() {
            _ if is_busy => 10,
            _ if self.results_due.is_some() || client.lobby().is_in_match => 50,
            _ if client.time_to_accept().is_some() => 250,
            Connection::Connecting | Connection::Reconnecting => 250,
            // Whatever arrives wakes the app. This is only to notice that nothing does.
            Connection::Joined | Connection::Parted(_) => 4000,
        };
        let is_typing = self.page == Page::Lobby && self.lobby.is_typing;
        Status {
            is_moving: self.page == Page::Match,
            is_playing: self.is_steering(),
            holds_game: true,
            is_typing,
            takes_every_key: is_typing || self.page == Page::Match,
            // Back first asks, or returns to the lobby.
            is_midway: true,
            looks_again_in: Some(Duration::from_millis(wait_ms)),
            ..Status::default()
        }
    }

    fn back(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        if std::mem::take(&mut self.lobby.is_typing) {
            return Transition::Stay;
        }
        Transition::Send(match self.match_page() {
            Some(match_page) if match_page.menu.is_some() => MatchCommand::CloseMenu.into(),
            Some(_) => MatchCommand::OpenMenu.into(),
            None if self.page == Page::Results => RoomCommand::ShowLobby.into(),
            None => RoomCommand::AskToLeave.into(),
        })
    }

    fn help(&self) -> Option<Topic> {
        if self.page != Page::Lobby {
            let client = &self.visit.borrow().client;
            let mut commands = Vec::new();
            if let (Page::Match, Some(page), Some(live)) =
                (self.page, &self.match_page, client.live())
            {
                commands = page.commands(client, live);
            }
            return Some(Topic::RoomMatch(self.playable()?, commands));
        }
        let mut choices = [self.other_commands(), self.footer()].concat();
        choices.retain(|choice| choice.command != app_command::help().command);
        Some(Topic::Screen { name: "room", choices })
    }

    fn game_in_view(&self) -> Option<Playable> {
        self.playable()
    }

    fn place(&self) -> Option<Place> {
        let visit = self.visit.borrow();
        Some(Place::Room(visit.link.to_string(), visit.is_watcher()))
    }

    fn title(&self, text: &Text) -> Option<String> {
        let visit = self.visit.borrow();
        let room = text.fill("room-title", &[("code", &visit.link.code.to_string())]);
        Some(match self.page {
            Page::Lobby if visit.is_connected() && visit.client.time_to_accept().is_some() => {
                format!("{} · {room}", text.get("match-found"))
            }
            Page::Lobby if visit.is_connected() => room,
            Page::Lobby => format!("{} · {room}", text.get("connecting")),
            Page::Match => format!("{} · {room}", text.get("in-a-match")),
            Page::Results => {
                let rating = figures::new_rating(&visit.client, text);
                format!("{} · {}", text.get("results"), rating.map_or(room, |rating| rating.words))
            }
        })
    }

    fn typed(&mut self, words: &str, _: Duration, _: &mut Outbox) {
        if self.lobby.is_typing {
            self.lobby.chat.append(words);
        }
    }

    fn answered(&mut self, words: Option<&str>, _: Duration, _: &mut Outbox) -> Transition {
        let was_asked = std::mem::take(&mut self.lobby.is_typing);
        match words.filter(|_| was_asked) {
            Some(words) => Transition::Send(RoomCommand::Say(words.to_owned()).into()),
            None => Transition::Stay,
        }
    }

    /// A key that goes down in a countdown is noted too, and counts once play begins.
    fn steer(&mut self, press: Press, now: Duration, outbox: &mut Outbox) -> bool {
        let steers = self.is_steering()
            && self.match_page().is_some_and(|match_page| match_page.controller.steers_with(press));
        if steers {
            self.with_keys(now, outbox, |match_page, visit| {
                let inputs = match_page.controller.press(press, now);
                match_page.steer(inputs, &mut visit.client);
            });
        }
        steers
    }

    fn release(&mut self, control: Control, now: Duration, outbox: &mut Outbox) {
        self.with_keys(now, outbox, |match_page, visit| {
            let input = match_page.controller.release(control);
            match_page.steer(input, &mut visit.client);
        });
    }

    fn tap(&mut self, key: Key, now: Duration, outbox: &mut Outbox) -> Option<Transition> {
        let input = self.match_page()?.controller.tap(key).filter(|_| self.is_steering())?;
        self.with_keys(now, outbox, |match_page, visit| {
            match_page.steer([input], &mut visit.client)
        });
        Some(Transition::Stay)
    }

    fn touch(&mut self, hand: usize, button: Button, now: Duration, outbox: &mut Outbox) {
        self.with_keys(now, outbox, |match_page, visit| {
            let inputs = match_page.controller.touch(hand, button, now);
            match_page.steer(inputs, &mut visit.client);
        });
    }

    fn touch_controls(&self, text: &Text) -> Vec<TouchControl> {
        let Some(match_page) = self.match_page().filter(|_| self.is_steering()) else {
            return Vec::new();
        };
        let mut controls = match_page.controller.touch_controls(match_page.scene.rules(), text);
        controls.push(TouchControl { action: TouchAction::Pause, label: text.get("match-menu") });
        controls
    }

    fn has_bound(&self, key: Key) -> bool {
        self.match_page().is_some_and(|match_page| match_page.controller.has_bound(key))
    }

    fn pause(&mut self, now: Duration, outbox: &mut Outbox) {
        self.with_keys(now, outbox, |match_page, visit| match_page.let_go(&mut visit.client));
    }

    fn ask_to_pause(&mut self, _: Duration, outbox: &mut Outbox) {
        if let Some(match_page) = self.match_page.as_mut().filter(|_| self.page == Page::Match) {
            match_page.obey(MatchCommand::OpenMenu, &mut self.visit.borrow_mut().client, outbox);
        }
    }

    fn music(&self) -> Option<Soundtrack> {
        self.match_page()?.soundtrack(self.visit.borrow().client.live()?)
    }

    fn revealed(&mut self, now: Duration, outbox: &mut Outbox) {
        self.settings_reloaded(now, outbox);
    }

    fn settings_reloaded(&mut self, _: Duration, _: &mut Outbox) {
        let settings = &self.stores.settings.borrow().values;
        let mut visit = self.visit.borrow_mut();
        let is_watcher = visit.is_watcher();
        visit.send_profile(settings, is_watcher);
        if let Some(match_page) = &mut self.match_page {
            match_page.follow_settings(settings);
        }
    }

    fn put_aside(&mut self, _: Duration, outbox: &mut Outbox) {
        self.keep_unfinished_match(outbox);
    }

    /// A player in a match keeps their seat, in case they start the program again.
    fn close(&mut self) {
        let is_in_match = self.is_live(is_taking_part);
        let mut visit = self.visit.borrow_mut();
        visit.close_hosted_room();
        if is_in_match {
            visit.hold_seat();
        }
    }

    fn leave(&mut self, outbox: &mut Outbox) {
        if self.visit.borrow().is_seat_held() {
            return;
        }
        self.visit.borrow_mut().leave();
        self.keep_unfinished_match(outbox);
        self.saver.note_saved();
        if let Some(room) = self.visit.borrow_mut().hosted.take() {
            self.stores.open_room.replace(Some(room));
        }
    }
}
