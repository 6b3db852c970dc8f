//! A game's options, over the home screen.

use fangkuai_engine::RuleOption;

use crate::catalogue::Playable;
use crate::controls::Control;
use crate::desk::Desk;
use crate::menu::{chosen, on_pad};
use crate::{Choice, Command, Edit, Field, Form, Home, Row, Seat, Text, form};

/// They are those of the card in focus, which each choice changes at once.
#[derive(Default)]
pub struct Options {
    focus: usize,
}

enum Item<'a> {
    Opponent,
    Rule(&'a RuleOption),
}

fn game(home: &Home) -> Option<&Playable> {
    Some(&home.focused().face.as_ref().ok()?.game)
}

fn items(home: &Home) -> Vec<Item<'_>> {
    let opponent = game(home).filter(|game| game.has_bot()).map(|_| Item::Opponent);
    opponent
        .into_iter()
        .chain(game(home).into_iter().flat_map(|game| game.rule_set.options()).map(Item::Rule))
        .collect()
}

impl Options {
    pub fn form(&self, home: &Home, text: &Text) -> Form {
        let language = text.language().tag();
        let row = |item| match item {
            Item::Opponent => {
                Row::new(text.get("opponent"), Field::Choice(home.focused().summary(text)))
            }
            Item::Rule(option) => {
                Row::new(option.title(language).to_owned(), Field::Choice(option.label(language)))
            }
        };
        Form { rows: items(home).into_iter().map(row).collect(), focus: self.focus }
    }

    /// What the player has done with these very choices.
    pub fn note(&self, home: &Home, text: &Text) -> String {
        let id = if game(home).is_some_and(|game| game.rule_set.rules().players() == 2) {
            "wins"
        } else {
            "your-best"
        };
        home.focused().best(text).map_or_else(
            || home.focused().without_best(text),
            |best| format!("{}  {best}", text.get(id)),
        )
    }

    pub fn choices(&self, home: &Home) -> Vec<Choice> {
        let mut choices = Vec::new();
        if game(home).is_some() {
            choices =
                vec![Command::Play.choice(), Command::Practise.choice(), Command::watch_the_bot()];
        }
        choices.push(Command::Back.choice());
        if home.focused().file.is_some() {
            choices.push(Command::Delete.choice());
        }
        choices
    }

    pub(crate) fn set_focus(&mut self, focus: usize, home: &Home) {
        self.focus = focus.min(items(home).len().saturating_sub(1));
    }

    pub(crate) fn command_for(&self, control: Control, home: &Home) -> Option<Command> {
        if let Some(command) = on_pad(self.choices(home), control) {
            return Some(command);
        }
        let key = control.key();
        let closes = (key == Command::Options.choice().key).then_some(Command::Back);
        chosen(self.choices(home), key).or(closes).or(form::command_for(
            key,
            self.focus,
            items(home).len().max(1),
        ))
    }

    pub(crate) fn edit(&self, edit: Edit, home: &mut Home, desk: &mut Desk) -> Option<()> {
        let Playable { rule_set, seats, .. } = game(home)?;
        match items(home).get(self.focus)? {
            Item::Opponent => {
                let all = desk.opponents(rule_set);
                let next =
                    all[edit.choose(all.iter().position(|&seat| seat == seats.of(1))?, all.len())];
                desk.settings.opponent.outside = next == Seat::ExternalBot;
                if let Seat::Computer(level) = next {
                    desk.settings.opponent.level = level;
                }
            }
            Item::Rule(option) => {
                let choices = option.choices();
                let choice = &choices[edit.choose(option.chosen(), choices.len())];
                let chosen = game(home)?.choose(&desk.host.files, option.name(), choice);
                desk.attempt("notice-unreadable", chosen)?;
                desk.settings.choose_option(rule_set.name(), option.name(), choice);
            }
        }
        desk.save_settings_soon();
        home.deal(desk);
        Some(())
    }
}
