//! Help for what is in view, over whichever screen asked for it.

mod keys;

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::settings::Settings;

use crate::app_command;
use crate::choice::{Choice, chosen};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::device::Device;
use crate::front::Front;
use crate::host::Host;
use crate::outbox::Outbox;
use crate::screen::{Screen, Transition, Update};
use crate::text::Text;
use crate::topic::Topic;
use crate::view::dialogs::HelpView;
use crate::view::frame::View;
use crate::wording::rules::how_to_play;

/// Help is only read. The keys that close it give the app's own commands.
#[derive(Clone, Debug, PartialEq)]
pub enum HelpCommand {}

impl CommandEnum for HelpCommand {}

pub struct HelpScreen {
    topic: Topic,
    /// The settings say which keys the player has bound.
    settings: Settings,
    /// Where the player's own rule files go.
    folder: String,
    front: Front,
}

impl HelpScreen {
    pub(crate) fn new(topic: Topic, settings: Settings, host: &Host) -> Self {
        let folder = host.files.rules_folder().display().to_string();
        Self { topic, settings, folder, front: host.front() }
    }

    fn heading(&self, text: &Text) -> String {
        match &self.topic {
            Topic::Game(game) | Topic::RoomMatch(game, _) => game.title(text.language()),
            Topic::Drill(drill, ..) => text.get(drill.label()),
            Topic::Exercise { name, .. } | Topic::Screen { name, .. } => text.get(name),
        }
    }

    fn about(&self, text: &Text) -> String {
        match &self.topic {
            Topic::Game(game) | Topic::RoomMatch(game, _) => {
                how_to_play(&game.rule_set, text).unwrap_or_else(|| text.get("help-any-game"))
            }
            Topic::Drill(drill, ..) => drill.help(text),
            Topic::Exercise { name, .. } | Topic::Screen { name, .. } => {
                text.for_device(&format!("help-{name}"))
            }
        }
    }

    /// A finger has no keys to be listed, so its controls are told in a sentence.
    fn about_with_controls(&self, text: &Text) -> String {
        let about = self.about(text);
        let controls = match (&self.topic, text.device) {
            (Topic::Game(_) | Topic::RoomMatch(..), Device::Touch) => "help-touch-game",
            (Topic::Drill(..), Device::Touch) => "help-touch-drill",
            _ => return about,
        };
        format!("{about}\n\n{}", text.get(controls))
    }

    /// How to add a game of one's own.
    fn footnote(&self, text: &Text) -> String {
        let id = match self.front {
            Front::Window => "help-own-window",
            Front::Terminal { .. } => "help-own-terminal",
            Front::Browser | Front::Touch => "help-own-browser",
        };
        text.fill(id, &[("folder", &self.folder)])
    }
}

/// The key that opened the help also closes it.
fn close() -> Choice {
    app_command::back().labelled("close").or(Key::Enter).or(Key::Function(1))
}

impl Update for HelpScreen {
    type Command = HelpCommand;

    fn update(
        &mut self,
        command: HelpCommand,
        _: Duration,
        _: &Text,
        _: &mut Outbox,
    ) -> Transition {
        match command {}
    }
}

impl Screen for HelpScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        View::Help(HelpView {
            title: self.heading(text),
            about: self.about_with_controls(text),
            columns: keys::columns(&self.topic, &self.settings, self.front, text),
            footnote: self.footnote(text),
            close: close().offer(text),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        chosen(&[close()], press)
    }
}
