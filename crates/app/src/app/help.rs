//! What F1 explains on each screen.

use super::{App, Overlay, Screen};
use crate::catalogue::Playable;
use crate::screens::help::Topic;
use crate::{Card, Choice, Command, Help, Keymap};

impl App {
    pub(super) fn show_help(&mut self) {
        self.obey(Command::Pause);
        let folder = self.desk.host.files.rules_folder().display().to_string();
        let help = self.topic().map(|topic| Help { topic, folder, front: self.front() });
        self.overlay = help.map(|help| Overlay::Help(help.into()));
    }

    fn topic(&self) -> Option<Topic> {
        let playing = |game: &Playable, drill| {
            let (rule_set, keymap) =
                (game.rule_set.clone(), Keymap::new(game.keyed(), &self.desk.settings));
            match drill {
                Some(drill) => Topic::Drill(drill, rule_set, keymap),
                None => Topic::Game(rule_set, keymap),
            }
        };
        let screen = |id, mut own: Vec<Choice>| {
            own.retain(|choice| choice.command != Command::Back);
            Topic::Screen(id, own)
        };
        Some(match &self.screen {
            Screen::Home => match self.home.focused() {
                Card { face: Ok(face), drill, .. } => playing(&face.game, *drill),
                _ => playing(self.home.games().next()?, None),
            },
            Screen::Play(play) => playing(play.game(), None),
            Screen::Results(results) => playing(&results.summary().game, None),
            Screen::Practice(practice) => playing(practice.game(), Some(practice.drill())),
            Screen::Records(records) => screen("records", records.choices(self.front())),
            Screen::Settings(setup) => screen("settings", setup.choices(&self.desk)),
            Screen::Replay(replay) => screen("replay", replay.choices()),
            Screen::Review(review) => {
                screen("review", [review.buttons(), review.choices()].concat())
            }
        })
    }
}
