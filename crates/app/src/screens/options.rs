//! A game's options, over the home screen.

use fangkuai_engine::{Key, RuleOption};

use crate::desk::Desk;
use crate::menu::chosen;
use crate::{Choice, Command, Edit, Face, Field, Form, Home, Row, Text, form};

/// They are those of the card in focus, which each choice changes at once.
#[derive(Default)]
pub struct Options {
    focus: usize,
}

fn listed(home: &Home) -> &[RuleOption] {
    home.focused().face.as_ref().map_or(&[], |face| face.game.rule_set.options())
}

impl Options {
    pub fn form(&self, home: &Home, text: &Text) -> Form {
        let language = text.language().tag();
        let row = |option: &RuleOption| {
            Row::new(option.title(language).to_owned(), Field::Choice(option.label(language)))
        };
        Form { rows: listed(home).iter().map(row).collect(), focus: self.focus }
    }

    /// What the player has done with these very choices.
    pub fn note(&self, home: &Home, text: &Text) -> String {
        let face = home.focused().face.as_ref().ok();
        let id = if face.is_some_and(|face| face.game.rule_set.rules().players() == 2) {
            "wins"
        } else {
            "your-best"
        };
        let best = face.and_then(|face: &Face| face.best(text));
        best.map_or_else(|| text.get("not-played"), |best| format!("{}  {best}", text.get(id)))
    }

    pub fn choices(&self) -> [Choice; 2] {
        [Command::Play.choice(), Command::Back.choice()]
    }

    pub(crate) fn set_focus(&mut self, focus: usize, home: &Home) {
        self.focus = focus.min(listed(home).len().saturating_sub(1));
    }

    pub(crate) fn command_for(&self, key: Key, home: &Home) -> Option<Command> {
        let closes = (key == Command::Options.choice().key).then_some(Command::Back);
        chosen(self.choices(), key).or(closes).or(form::command_for(
            key,
            self.focus,
            listed(home).len().max(1),
        ))
    }

    pub(crate) fn edit(&self, edit: Edit, home: &mut Home, desk: &mut Desk) -> Option<()> {
        let rule_set = &home.focused().face.as_ref().ok()?.game.rule_set;
        let option = rule_set.options().get(self.focus)?;
        let choices = option.choices();
        let choice = &choices[edit.choose(option.chosen(), choices.len())];
        desk.attempt("notice-unreadable", rule_set.choose(option.name(), choice))?;
        let value =
            choice.parse::<i64>().map_or_else(|_| choice.as_str().into(), toml::Value::from);
        let kept = desk.settings.options.entry(rule_set.name().to_owned()).or_default();
        kept.insert(option.name().to_owned(), value);
        desk.save_settings_soon();
        home.deal(desk);
        Some(())
    }
}
