//! The home screen: what to do next, and a card for every game. It is behind every other screen, and has two
//! tabs, Play for games alone and Versus for the rest.

mod challenge;
pub(crate) mod command;
mod deck;
mod leads;
mod shelves;

use std::path::Path;
use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::catalogue::{Playable, title};
use fangkuai_library::seat::{STRONGEST_COMPUTER, Seat, Seats};
use fangkuai_library::settings::PadButton;
use fangkuai_library::tickets::Ticket;
use fangkuai_online::link::ServerLink;
use fangkuai_room::link::Link;

use self::deck::{Deck, suspended_for};
use self::leads::LeadKind;
use crate::activity::Activity;
use crate::app_command::{self, AppCommand};
use crate::card::Card;
use crate::card::source::{CardKind, OPPONENTS_GAME};
use crate::choice::{ByTouch, Choice, Reserved, chosen, offers, with_players_keys};
use crate::command::Command;
use crate::controls::control::Press;
use crate::controls::keymap::{Action, Keymap};
use crate::cue::Cue;
use crate::destination::{Destination, Load};
use crate::drill::Drill;
use crate::fumen;
use crate::host::Host;
use crate::outbox::Outbox;
use crate::past_games::PastGames;
use crate::place::Place;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::confirm::ask_to_delete;
use crate::screens::options::{OPTIONS_KEY, OptionsScreen, PageCommands};
use crate::screens::practice::PracticeScreen;
use crate::stores::catalogue::Catalogue;
use crate::stores::learning::Learning;
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::shelves::{Reminder, ShelvesView, USUAL_COLUMNS};
use crate::visit::Invitation;

pub use self::command::HomeCommand;

pub struct HomeScreen {
    deck: Deck,
    /// Cards in a full row, as the front end lays them out.
    columns: usize,
    /// The way back into a room that the player was in when the program ended.
    ticket: Option<Ticket>,
    catalogue: Shared<Catalogue>,
    settings: Shared<SettingsStore>,
    scores: Shared<Scores>,
    past_games: Shared<PastGames>,
    learning: Shared<Learning>,
    host: Host,
}

impl HomeScreen {
    /// It shows what the catalogue lists now. The focus is on the thing to do next.
    pub(crate) fn new(
        catalogue: Shared<Catalogue>,
        settings: Shared<SettingsStore>,
        scores: Shared<Scores>,
        past_games: Shared<PastGames>,
        learning: Shared<Learning>,
        host: Host,
    ) -> Self {
        let deck = Deck::default();
        let ticket = host.newest_ticket();
        let mut home = Self {
            deck,
            columns: USUAL_COLUMNS,
            ticket,
            catalogue,
            settings,
            scores,
            past_games,
            learning,
            host,
        };
        home.rebuild();
        home
    }

    /// Looks in the player's folders again. A faulty file shows on its card, and needs no notice.
    pub(crate) fn refresh(&mut self) {
        self.catalogue.borrow_mut().refresh(&self.scores.borrow());
        self.ticket = self.host.newest_ticket();
        self.rebuild();
    }

    pub(crate) fn rebuild(&mut self) {
        let settings = &self.settings.borrow().values;
        let learning = self.learning.borrow();
        self.deck.rebuild(
            &self.catalogue.borrow(),
            settings,
            &self.scores.borrow(),
            learning.progress(),
            &self.host,
        );
    }

    pub(crate) fn tab(&self) -> Tab {
        if self.deck.is_versus() { Tab::VERSUS } else { Tab::PLAY }
    }

    /// `tab` is one of its own two.
    pub(crate) fn show(&mut self, tab: Tab) {
        if tab != self.tab() {
            self.deck.switch_tab();
            self.rebuild();
        }
    }

    /// Puts the focus on the card of a game that has been started from anywhere.
    pub(crate) fn focus_on(&mut self, game: &Playable) {
        let name = game.rule_set.name();
        let is_from_a_computers_card =
            self.deck.focused().is_some_and(|card| card.opponent().is_some());
        let kind = match game.seats.first_bot().filter(|_| game.is_challenge()) {
            Some(Seat::Computer(level)) if name == OPPONENTS_GAME && is_from_a_computers_card => {
                CardKind::Opponent(level)
            }
            Some(_) => CardKind::AgainstComputer,
            None => CardKind::AsWritten,
        };
        self.deck.focus_on(&kind.card_name(name));
    }

    /// Brings a card into view under whichever tab has it, and says whether either has.
    pub(crate) fn show_card(&mut self, name: &str) -> bool {
        for tab in [Tab::PLAY, Tab::VERSUS] {
            self.show(tab);
            if self.deck.focus_on(name) {
                return true;
            }
        }
        self.show(Tab::PLAY);
        false
    }

    fn focused_game(&self) -> Option<&Playable> {
        self.deck.focused()?.game()
    }

    /// Two players agree on their options first, unless there is a game of theirs to take up.
    fn asks_before_playing(&self) -> bool {
        let Some(card) = self.deck.focused().filter(|card| card.opponent().is_none()) else {
            return false;
        };
        let is_match = card.game().is_some_and(|game| game.rule_set.rules().players() > 1);
        is_match && card.has_choices() && suspended_for(card, &self.catalogue.borrow()).is_none()
    }

    fn play(&self, outbox: &mut Outbox) -> Transition {
        let Some(card) = self.deck.focused() else { return self.open_linked_page() };
        // A game that was put aside comes before a new one, so that it is never buried.
        if let Some(suspended) = suspended_for(card, &self.catalogue.borrow()) {
            return Transition::Open(Destination::Continue(Box::new(suspended.clone())));
        }
        match &card.face {
            Ok(face) => Transition::Open(Destination::play(face.game.clone())),
            Err(error) => {
                outbox.report_unreadable(error);
                Transition::Stay
            }
        }
    }

    /// Follows a lead that stands for no card.
    fn open_linked_page(&self) -> Transition {
        match self.deck.focused_lead().map(|lead| lead.kind) {
            Some(LeadKind::Achievements { .. }) => Transition::Open(Destination::Achievements),
            Some(LeadKind::FirstSteps) => {
                Transition::Open(Destination::Learn(Activity::first_steps()))
            }
            Some(LeadKind::DailyPuzzle(_)) => {
                Transition::Open(Destination::Learn(Activity::DailyPuzzle))
            }
            Some(LeadKind::Rooms) => Transition::Send(AppCommand::OpenTab(Tab::ROOMS).into()),
            Some(LeadKind::Online) => Transition::Send(AppCommand::OpenTab(Tab::ONLINE).into()),
            _ => Transition::Stay,
        }
    }

    fn watch_the_bot(&self) -> Transition {
        let Some(game) = self.focused_game() else { return Transition::Stay };
        // Equals would mirror each other's every move, so each is a level below the last.
        let levels = (1..=STRONGEST_COMPUTER).rev().cycle();
        let seats = levels.map(Seat::Computer).take(game.rule_set.rules().players());
        Transition::Open(Destination::play(game.clone().seated(Seats::new(seats))))
    }

    fn practise(&self, outbox: &mut Outbox) -> Transition {
        let Some(card) = self.deck.focused() else { return Transition::Stay };
        let Some(game) = card.game() else { return Transition::Stay };
        let settings = self.settings.clone();
        let room =
            PracticeScreen::new(game, Drill::Free, settings, &self.scores, &self.host, outbox);
        Transition::Push(Box::new(room.at(Place::Practice(card.name()))))
    }

    fn open_options(&self, row: usize) -> Transition {
        let Some(card) = self.deck.focused() else { return Transition::Stay };
        let mut buttons = Vec::new();
        if card.face.is_ok() {
            buttons.push(Choice::new(HomeCommand::PlayAsChosen, Key::Enter, "play"));
            buttons.extend([command::practise(), command::watch_the_bot()]);
            if card.best_to_race().is_some() {
                buttons.push(command::race_best().on_pad(PadButton::LeftShoulder));
            }
            buttons.push(app_command::help().on_pad(PadButton::Select));
        }
        buttons.push(app_command::back());
        if card.source.file.is_some() {
            buttons.push(command::delete().on_pad(PadButton::North));
        }
        Transition::Overlay(Box::new(OptionsScreen::new(
            card.source.clone(),
            row,
            PageCommands {
                buttons,
                on_change: HomeCommand::Rebuild.into(),
                reopen: |card, row| HomeCommand::ReopenOptions(card, row).into(),
            },
            self.settings.clone(),
            self.scores.clone(),
            self.host.clone(),
        )))
    }

    fn continue_newest(&self) -> Transition {
        match self.catalogue.borrow().suspended().first() {
            Some(newest) => Transition::Open(Destination::Continue(Box::new(newest.clone()))),
            None => Transition::Stay,
        }
    }

    fn ask_to_delete(&self, text: &Text) -> Transition {
        let Some(card) = self.deck.focused() else { return Transition::Stay };
        let Some(path) = &card.source.file else { return Transition::Stay };
        let (heading, words) = card.deletion_question(path, text);
        ask_to_delete(heading, words, HomeCommand::DeleteRuleFile(path.clone()))
    }

    fn delete_rule_file(&mut self, path: &Path, outbox: &mut Outbox) {
        self.past_games.borrow_mut().delete_rule_file(path, &self.host.files, outbox);
        let place = self.deck.focus();
        self.refresh();
        self.deck.set_focus(place);
    }

    /// The commands about the newest game that was put aside, if there is one.
    fn for_suspended(&self) -> Vec<Choice> {
        if self.catalogue.borrow().suspended().is_empty() {
            return Vec::new();
        }
        self.with_players_keys(vec![Choice::new(HomeCommand::Continue, Key::Char('C'), "continue")])
    }

    fn for_ticket(&self) -> Vec<Choice> {
        let rejoin = Choice::new(HomeCommand::Rejoin, Key::Char('J'), "rejoin");
        self.with_players_keys(Vec::from_iter(self.ticket.is_some().then_some(rejoin)))
    }

    /// The commands about the game that was left last, if there is one.
    fn for_last_game(&self) -> Vec<Choice> {
        if self.past_games.borrow().last().is_none() {
            return Vec::new();
        }
        self.with_players_keys(vec![
            Choice::for_action(HomeCommand::Retry, Action::Retry, "retry"),
            Choice::new(HomeCommand::Results, Key::Char('V'), "results"),
        ])
    }

    /// While a game can be retried from here, it is with the player's own key for that.
    fn with_players_keys(&self, choices: Vec<Choice>) -> Vec<Choice> {
        let Some(last) = self.past_games.borrow().last() else { return choices };
        let keymap = Keymap::new(last.game.keyed(), &self.settings.borrow().values);
        with_players_keys(choices, &keymap, Reserved::RetryKey)
    }

    fn reminders(&self, text: &Text) -> Vec<Reminder> {
        let mut reminders = Vec::new();
        if let Some(ticket) = &self.ticket {
            let words = text.fill("room-title", &[("code", &ticket.link.code.to_string())]);
            reminders.push(Reminder { words, offers: offers(&self.for_ticket(), text) });
        }
        if let Some(newest) = self.catalogue.borrow().suspended().first()
            && !self.deck.features(newest)
        {
            let title = title(newest.record.rule_set(), text.language());
            let words = text.fill("unfinished", &[("title", &title)]);
            reminders.push(Reminder { words, offers: offers(&self.for_suspended(), text) });
        }
        if let Some(last) = self.past_games.borrow().last() {
            let mut words =
                format!("{} · {}", last.game.title(text.language()), last.headline(text));
            if last.game.is_watched() {
                words = format!("{} · {words}", text.get("standing-bot"));
            }
            reminders.push(Reminder { words, offers: offers(&self.for_last_game(), text) });
        }
        reminders
    }
}

impl Update for HomeScreen {
    type Command = HomeCommand;

    fn update(
        &mut self,
        command: HomeCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            HomeCommand::Focus(card) => {
                self.deck.set_focus(card);
                outbox.play(Cue::Menu);
                Transition::Stay
            }
            HomeCommand::Play if self.asks_before_playing() => self.open_options(0),
            HomeCommand::Play | HomeCommand::PlayAsChosen => self.play(outbox),
            HomeCommand::Options => self.open_options(0),
            HomeCommand::ReopenOptions(name, row) => match self.deck.focused() {
                Some(card) if card.name() == name => self.open_options(row),
                _ => Transition::Stay,
            },
            HomeCommand::Rebuild => {
                self.rebuild();
                Transition::Stay
            }
            HomeCommand::Practise => self.practise(outbox),
            HomeCommand::WatchTheBot => self.watch_the_bot(),
            HomeCommand::RaceBest => match self.deck.focused().and_then(Card::best_to_race) {
                Some(path) => Transition::Load(Load::RaceFile(path)),
                None => Transition::Stay,
            },
            HomeCommand::Continue => self.continue_newest(),
            HomeCommand::Rejoin => match &self.ticket {
                Some(ticket) => {
                    Transition::Open(Destination::Room(Invitation::to_play(ticket.link.clone())))
                }
                None => Transition::Stay,
            },
            HomeCommand::Retry => match self.past_games.borrow().last() {
                Some(last) => Transition::Open(Destination::retry(&last)),
                None => Transition::Stay,
            },
            HomeCommand::Results => Transition::Open(Destination::Results),
            HomeCommand::AskToDelete => self.ask_to_delete(text),
            HomeCommand::DeleteRuleFile(path) => {
                self.delete_rule_file(&path, outbox);
                Transition::Stay
            }
        }
    }

    fn repeats(&self, command: &HomeCommand) -> bool {
        matches!(command, HomeCommand::Focus(_))
    }
}

impl Screen for HomeScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        View::Shelves(ShelvesView {
            shelves: self.deck.shelf_views(text),
            cards: self.deck.card_views(&self.catalogue.borrow(), text),
            focus: self.deck.focus(),
            set_focus: |card| HomeCommand::Focus(card).into(),
            play: HomeCommand::Play.into(),
            options: Some(HomeCommand::Options.into()),
            reminders: self.reminders(text),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        if let Some(command) = chosen(&[self.other_commands(), self.footer()].concat(), press) {
            return Some(command);
        }
        if press.key() == Key::Escape {
            return Some(AppCommand::DismissNotice.into());
        }
        Some(HomeCommand::Focus(self.deck.focus_after(press.key(), self.columns)?).into())
    }

    fn footer(&self) -> Vec<Choice> {
        let card = self.deck.focused();
        let enter = Choice::new(
            HomeCommand::Play,
            Key::Enter,
            if card.is_some() { "play" } else { "choose" },
        );
        let mut choices = vec![enter.or(Key::Space).by_touch(ByTouch::OnThePage)];
        if card.is_some() {
            let options = Choice::new(HomeCommand::Options, OPTIONS_KEY, "options");
            choices.push(options.by_touch(ByTouch::OnThePage));
        }
        if card.is_some_and(|card| card.source.file.is_some()) {
            choices.push(command::delete());
        }
        if self.host.front().is_terminal() {
            choices.push(Choice::new(AppCommand::Leave, Key::Char('Q'), "leave"));
        }
        if card.and_then(Card::best_to_race).is_some() {
            choices.push(command::race_best());
        }
        choices.push(Choice::new(AppCommand::OpenFile, Key::Char('F'), "open-file"));
        if card.is_some_and(|card| card.face.is_ok()) {
            choices.extend([command::practise(), command::watch_the_bot()]);
        }
        self.with_players_keys(choices)
    }

    fn other_commands(&self) -> Vec<Choice> {
        [self.for_ticket(), self.for_suspended(), self.for_last_game()].concat()
    }

    fn status(&self) -> Status {
        Status { takes_paste: true, ..Status::default() }
    }

    fn back(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        Transition::Stay
    }

    /// A card that is broken, or of no game, has no keys to list, so the first game's stand in.
    fn help(&self) -> Option<Topic> {
        self.focused_game().or(self.deck.first_game()).cloned().map(Topic::Game)
    }

    fn game_in_view(&self) -> Option<Playable> {
        self.focused_game().cloned()
    }

    fn place(&self) -> Option<Place> {
        self.deck.is_versus().then(|| Place::of_tab(Tab::VERSUS))
    }

    /// A link is followed, and a fumen opens the practice room.
    fn pasted(
        &mut self,
        words: &str,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Option<Transition> {
        if let Ok(link) = Link::read(words) {
            return Some(Transition::Open(Destination::Room(Invitation::to_play(link))));
        }
        if let Some(Ok(link)) = ServerLink::find(words) {
            return Some(Transition::Open(Destination::Server(link.into())));
        }
        Some(fumen::open_in_practice(words, text, outbox))
    }

    fn set_columns(&mut self, columns: usize) {
        self.columns = columns;
    }

    fn revealed(&mut self, _: Duration, _: &mut Outbox) {
        self.refresh();
    }

    fn files_changed(&mut self) -> Transition {
        self.refresh();
        Transition::Stay
    }

    fn scores_changed(&mut self) {
        self.rebuild();
    }
}
