//! A game's options, over the home screen. Each choice takes effect at once.

use std::time::Duration;

use fangkuai_engine::{Key, RuleOption};

use crate::app_command::AppCommand;
use crate::card::source::CardSource;
use crate::card::{Card, opponents};
use crate::choice::{Choice, chosen, offers};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::form_keys::{edit_for, focus_after, stepped};
use crate::host::Host;
use crate::outbox::Outbox;
use crate::screen::{Screen, Transition, Update};
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::view::dialogs::OptionsView;
use crate::view::form::{Edit, Form, Row, Value};
use crate::view::frame::View;

/// The key that opens the options also closes them.
pub(crate) const OPTIONS_KEY: Key = Key::Char('O');

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionsCommand {
    Focus(usize),
    Edit(Edit),
}

impl CommandEnum for OptionsCommand {}

/// The commands of the page under the options, which is what plays the card.
pub(crate) struct PageCommands {
    pub buttons: Vec<Choice>,
    /// Sent after each change, so that the page shows it too.
    pub on_change: Command,
    /// Opens these options afresh, given the card's name and the row in focus.
    pub reopen: fn(String, usize) -> Command,
}

pub struct OptionsScreen {
    card: Card,
    focus: usize,
    page: PageCommands,
    settings: Shared<SettingsStore>,
    scores: Shared<Scores>,
    host: Host,
}

enum Item<'a> {
    Opponent,
    Rule(&'a RuleOption),
}

/// A game that is broken has none.
fn items(card: &Card) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    let Some(game) = card.game() else { return items };
    if game.has_bot() && card.opponent().is_none() {
        items.push(Item::Opponent);
    }
    items.extend(game.rule_set.options().iter().map(Item::Rule));
    items
}

impl OptionsScreen {
    pub(crate) fn new(
        source: CardSource,
        focus: usize,
        page: PageCommands,
        settings: Shared<SettingsStore>,
        scores: Shared<Scores>,
        host: Host,
    ) -> Self {
        let card = Card::new(source, &settings.borrow().values, &scores.borrow(), &host);
        let mut screen = Self { card, focus: 0, page, settings, scores, host };
        screen.set_focus(focus);
        screen
    }

    fn set_focus(&mut self, row: usize) {
        self.focus = row.min(self.items().len().saturating_sub(1));
    }

    fn rebuild_card(&mut self) {
        let source = self.card.source.clone();
        self.card =
            Card::new(source, &self.settings.borrow().values, &self.scores.borrow(), &self.host);
    }

    fn items(&self) -> Vec<Item<'_>> {
        items(&self.card)
    }

    /// Changes the settings for the row in focus, and says whether it could.
    fn edit(&self, edit: Edit, outbox: &mut Outbox) -> bool {
        let Some(game) = self.card.game() else { return false };
        let settings = &mut self.settings.borrow_mut().values;
        match self.items().get(self.focus) {
            None => return false,
            Some(Item::Opponent) => {
                let all = opponents::all(&game.rule_set, settings, self.host.front());
                let present = all.iter().position(|&seat| Some(seat) == game.seats.first_bot());
                let Some(present) = present else { return false };
                opponents::choose(all[stepped(edit, present, all.len())], settings);
            }
            Some(Item::Rule(option)) => {
                let choices = option.choices();
                let choice = &choices[stepped(edit, option.chosen(), choices.len())];
                if let Err(error) = game.choose(&self.host.files, option.name(), choice) {
                    outbox.report_unreadable(&error);
                    return false;
                }
                self.card.source.choose(option, choice, settings);
            }
        }
        true
    }

    fn row(&self, item: &Item<'_>, text: &Text) -> Row {
        let language = text.language().tag();
        match item {
            Item::Opponent => {
                let is_partner =
                    self.card.game().is_some_and(|game| game.rule_set.rules().is_together());
                let label = if is_partner { "partner" } else { "opponent" };
                Row::new(text.get(label), Value::Choice(self.card.summary(text)))
            }
            Item::Rule(option) => {
                Row::new(option.title(language).to_owned(), Value::Choice(option.label(language)))
            }
        }
    }

    fn note(&self, text: &Text) -> String {
        let Some(best) = self.card.best(text) else { return String::new() };
        let is_match = self.card.game().is_some_and(|game| game.rule_set.rules().has_opponent());
        format!("{}  {best}", text.get(if is_match { "wins" } else { "your-best" }))
    }
}

impl Update for OptionsScreen {
    type Command = OptionsCommand;

    fn update(
        &mut self,
        command: OptionsCommand,
        now: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        outbox.play(Cue::Menu);
        match command {
            OptionsCommand::Focus(row) => self.set_focus(row),
            OptionsCommand::Edit(edit) => {
                if self.edit(edit, outbox) {
                    self.settings.borrow_mut().save_soon(now);
                    self.rebuild_card();
                    return Transition::Send(self.page.on_change.clone());
                }
            }
        }
        Transition::Stay
    }

    fn repeats(&self, command: &OptionsCommand) -> bool {
        matches!(command, OptionsCommand::Focus(_))
    }
}

impl Screen for OptionsScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let form = Form {
            rows: self.items().iter().map(|item| self.row(item, text)).collect(),
            focus: Some(self.focus),
            set_focus: |row| OptionsCommand::Focus(row).into(),
            edit: |edit| OptionsCommand::Edit(edit).into(),
        };
        View::Options(OptionsView {
            title: self.card.title(text),
            note: self.note(text),
            has_best: self.card.best(text).is_some(),
            about: self.card.about(text),
            form,
            buttons: offers(&self.page.buttons, text),
            close: AppCommand::Back.into(),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        let key = press.key();
        let buttons = &self.page.buttons;
        if let Some(command) = chosen(buttons, press) {
            return Some(command);
        }
        if key == OPTIONS_KEY {
            return Some(AppCommand::Back.into());
        }
        if let Some(row) = focus_after(key, self.focus, self.items().len().max(1)) {
            return Some(OptionsCommand::Focus(row).into());
        }
        Some(OptionsCommand::Edit(edit_for(key)?).into())
    }

    fn scores_changed(&mut self) {
        self.rebuild_card();
    }

    /// The card's file may have been edited, and what is shown must be what Play would start.
    fn files_changed(&mut self) -> Transition {
        Transition::Answer((self.page.reopen)(self.card.name(), self.focus))
    }
}
