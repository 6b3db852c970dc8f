//! A room's rules and terms, as its owner sets them. Each choice goes to the room at once.

use std::time::Duration;

use fangkuai_engine::{Key, RuleSet};
use fangkuai_library::catalogue::{Playable, title};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::Terms;
use fangkuai_room::wire::to_host::Request;

use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, chosen, offers};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::form_keys::{edit_for, focus_after, stepped};
use crate::outbox::Outbox;
use crate::screen::{Screen, Transition, Update};
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::view::dialogs::OptionsView;
use crate::view::form::{Edit, Form, Row, Value};
use crate::view::frame::View;
use crate::visit::Visit;
use crate::wording::rooms;

const ROUNDS: [u32; 6] = [1, 2, 3, 5, 7, 10];
const SEATS: [u32; 10] = [2, 3, 4, 6, 8, 12, 16, 25, 50, 100];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomRulesCommand {
    Focus(usize),
    Edit(Edit),
}

impl CommandEnum for RoomRulesCommand {}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Game,
    /// One of the game's own, by its place among them.
    Option(usize),
    Rounds,
    Mode,
    Teams,
    Seats,
    Chat,
    Listed,
}

pub struct RoomRulesScreen {
    /// The games on offer: those built in, and then the player's own.
    games: Vec<RuleSet>,
    /// The rules and the terms that were last sent, which the room may not have answered yet.
    rules: RoomRules,
    terms: Terms,
    focus: usize,
    visit: Shared<Visit>,
}

impl RoomRulesScreen {
    /// Absent until the room has told its rules.
    pub(crate) fn new<'a>(
        visit: Shared<Visit>,
        games: impl Iterator<Item = &'a Playable>,
    ) -> Option<Self> {
        let rules = visit.borrow().client.rules()?.clone();
        let terms = visit.borrow().client.lobby().terms;
        // A built-in game with no section is only there to be extended.
        let games = games
            .filter(|game| game.path.is_some() || game.rule_set.presentation().section.is_some());
        let games = games.map(|game| game.rule_set.clone()).collect();
        Some(Self { games, rules, terms, focus: 0, visit })
    }

    fn items(&self) -> Vec<Item> {
        let rule_set = &self.rules.rule_set;
        let mut items = vec![Item::Game];
        for (index, option) in rule_set.options().iter().enumerate() {
            // The room has rounds and handicaps of its own.
            if !option.key().starts_with("match.") || option.key() == "match.same_pieces" {
                items.push(Item::Option(index));
            }
        }
        // Two who share a field play one round, and on one side.
        if !rule_set.rules().is_together() {
            items.push(Item::Rounds);
            if rule_set.rules().has_attack() {
                items.push(Item::Mode);
            }
            items.push(Item::Teams);
        }
        items.extend([Item::Seats, Item::Chat, Item::Listed]);
        items
    }

    fn is_on_a_server(&self) -> bool {
        self.visit.borrow().client.is_on_a_server()
    }

    fn row(&self, item: Item, text: &Text) -> Row {
        let terms = self.terms;
        let choice = |label, words| Row::new(text.get(label), Value::Choice(words));
        let switch = |label, is_on| Row::new(text.get(label), Value::Switch(is_on));
        match item {
            Item::Game => choice("room-game", title(&self.rules.rule_set, text.language())),
            Item::Option(index) => {
                let option = &self.rules.rule_set.options()[index];
                let language = text.language().tag();
                Row::new(option.title(language).to_owned(), Value::Choice(option.label(language)))
            }
            Item::Rounds => choice("rounds", rooms::rounds(terms.rounds, text)),
            Item::Mode => {
                choice("mode", text.get(if terms.is_race { "mode-race" } else { "mode-battle" }))
            }
            Item::Teams => switch("teams", terms.has_teams),
            Item::Seats => choice("seats", text.count("player-count", terms.seats.into())),
            Item::Chat => choice(
                "chat",
                text.get(if terms.is_phrases_only { "chat-phrases" } else { "chat-free" }),
            ),
            Item::Listed if self.is_on_a_server() => switch("listed-on-server", !terms.is_unlisted),
            Item::Listed => switch("listed", !terms.is_unlisted),
        }
    }

    fn edit(&mut self, edit: Edit, outbox: &mut Outbox) {
        if !matches!(edit, Edit::Step(_) | Edit::Enter) {
            return;
        }
        let step_in = |values: &[u32], value: u32| {
            let place = values.iter().position(|&listed| listed >= value).unwrap_or(0);
            values[stepped(edit, place, values.len())]
        };
        let before = self.terms;
        match self.items()[self.focus] {
            Item::Game => self.step_game(edit, outbox),
            Item::Option(index) => self.step_option(index, edit, outbox),
            Item::Rounds => self.terms.rounds = step_in(&ROUNDS, before.rounds),
            Item::Mode => self.terms.is_race = !before.is_race,
            Item::Teams => self.terms.has_teams = !before.has_teams,
            Item::Seats => self.terms.seats = step_in(&SEATS, before.seats),
            Item::Chat => self.terms.is_phrases_only = !before.is_phrases_only,
            Item::Listed => self.terms.is_unlisted = !before.is_unlisted,
        }
        if self.terms != before {
            self.visit.borrow_mut().client.request_as_owner(Request::Terms(self.terms));
        }
    }

    /// A game that cannot be sent is told of, and passed over.
    fn step_game(&mut self, edit: Edit, outbox: &mut Outbox) {
        let name = self.rules.rule_set.name();
        let mut place = self.games.iter().position(|game| game.name() == name).unwrap_or(0);
        for _ in 0..self.games.len() {
            place = stepped(edit, place, self.games.len());
            if let Some(rules) =
                outbox.attempt("notice-unreadable", RoomRules::of(&self.games[place]))
            {
                self.terms.is_race = rules.usual_terms().is_race;
                self.set_rules(rules);
                return;
            }
        }
    }

    fn step_option(&mut self, index: usize, edit: Edit, outbox: &mut Outbox) {
        let rule_set = &self.rules.rule_set;
        let option = &rule_set.options()[index];
        let choices = option.choices();
        let chosen =
            rule_set.choose(option.name(), &choices[stepped(edit, option.chosen(), choices.len())]);
        let rules = chosen.and_then(|rule_set| RoomRules::of(&rule_set));
        if let Some(rules) = outbox.attempt("notice-unreadable", rules) {
            self.set_rules(rules);
        }
    }

    fn set_rules(&mut self, rules: RoomRules) {
        self.visit.borrow_mut().client.request_as_owner(Request::Rules(rules.text.clone()));
        self.rules = rules;
        self.focus = self.focus.min(self.items().len() - 1);
    }

    fn about(&self, text: &Text) -> String {
        let summary = text.caption(&self.rules.rule_set.presentation().summary);
        match self.items()[self.focus] {
            Item::Game | Item::Option(_) => summary.unwrap_or_default().to_owned(),
            Item::Rounds => text.get("rounds-note"),
            Item::Mode => text.get("mode-note"),
            Item::Teams => text.get("teams-note"),
            Item::Seats => text.get("seats-note"),
            Item::Chat => text.get("chat-note"),
            Item::Listed if self.is_on_a_server() => text.get("listed-on-server-note"),
            Item::Listed => text.get("listed-note"),
        }
    }
}

fn done() -> [Choice; 1] {
    [app_command::back().labelled("done").or(Key::Enter).or(Key::Char('O'))]
}

impl Update for RoomRulesScreen {
    type Command = RoomRulesCommand;

    fn update(
        &mut self,
        command: RoomRulesCommand,
        _: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        outbox.play(Cue::Menu);
        match command {
            RoomRulesCommand::Focus(row) => self.focus = row.min(self.items().len() - 1),
            RoomRulesCommand::Edit(edit) => self.edit(edit, outbox),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &RoomRulesCommand) -> bool {
        matches!(command, RoomRulesCommand::Focus(_))
    }
}

impl Screen for RoomRulesScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        View::Options(OptionsView {
            title: text.get("room-rules"),
            note: String::new(),
            has_best: false,
            about: self.about(text),
            form: Form {
                rows: self.items().into_iter().map(|item| self.row(item, text)).collect(),
                focus: Some(self.focus),
                set_focus: |row| RoomRulesCommand::Focus(row).into(),
                edit: |edit| RoomRulesCommand::Edit(edit).into(),
            },
            buttons: offers(&done(), text),
            close: AppCommand::Back.into(),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        if let Some(command) = chosen(&done(), press) {
            return Some(command);
        }
        if let Some(row) = focus_after(press.key(), self.focus, self.items().len()) {
            return Some(RoomRulesCommand::Focus(row).into());
        }
        Some(RoomRulesCommand::Edit(edit_for(press.key())?).into())
    }

    /// While the connection is down a choice would be lost, and the box would no longer be true.
    fn tick(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        if self.visit.borrow().is_connected() { Transition::Stay } else { Transition::Back }
    }
}
