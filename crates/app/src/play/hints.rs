//! The keys that are shown beside a game.

use std::time::Duration;

use fangkuai_engine::{Button, EscapeKey, Key};

use super::{Play, Stage};
use crate::controls::keymap::Action;
use crate::{Choice, Command, Front, KeyLine, PadButton, Seat, Text};

impl Play {
    /// Each button that a person can press, with its player and the first of its keys.
    pub fn buttons(&self) -> impl Iterator<Item = (usize, Button, Key)> {
        self.keymap.buttons().filter(|&(player, ..)| self.game().seats.of(player) == Seat::Person)
    }

    /// A player's keys, or the buttons of the pad that they are using.
    pub fn key_lines(&self, player: usize, text: &Text) -> Vec<KeyLine> {
        if let Some(name) = crate::roster::bot_name(self.game().seats.of(player), text) {
            // A look that is made for two names its players itself.
            let line =
                KeyLine { keys: Vec::new(), label: text.fill("is-playing", &[("player", &name)]) };
            return Vec::from_iter((!self.props.theme.dress.trimmed).then_some(line));
        }
        self.keymap.lines(player, self.keys.on_pad[player], self.rules(), text)
    }

    /// A theme may show the keys only for the first few games that are played with them.
    pub fn wants_key_hints(&self) -> bool {
        let games = self.props.theme.panels.keys.as_ref().and_then(|panel| panel.games);
        self.game().is_watched()
            || games.is_none_or(|games| self.games_with_these_keys < games.into())
    }

    /// The keys that stop play.
    pub fn exits(&self) -> Vec<Choice> {
        let pause =
            self.keymap.choice(Action::Pause, Command::Pause.choice().on_pad(PadButton::Start));
        let escape = Command::Escape.choice();
        match self.flow().escape {
            EscapeKey::Pause => vec![escape.labelled("pause").on_pad(PadButton::Start)],
            _ => pause.into_iter().chain([escape]).collect(),
        }
    }

    /// Losing focus pauses even a game whose pause has no key.
    pub(super) fn resume_key(&self) -> Key {
        self.keymap.keys_for(Action::Pause).next().unwrap_or(Key::Enter)
    }

    /// The commands to show beside the game.
    pub fn commands(&self, front: Front, text: &Text) -> Vec<Choice> {
        let mut choices = self.exits();
        match self.stage {
            Stage::Dialog(_) | Stage::LastLook { .. } | Stage::Opening => choices.clear(),
            Stage::Still => {
                choices.retain(|choice| choice.label != Command::Pause.choice().label);
                choices.iter_mut().for_each(|quit| *quit = quit.on_pad(PadButton::Select));
                choices.insert(
                    0,
                    Command::Resume.choice().on(self.resume_key()).on_pad(PadButton::Start),
                );
            }
            Stage::Running { .. } | Stage::Countdown { .. } => {
                choices.extend(self.keymap.choice(Action::Retry, front.retry(self.flow().retry)));
                choices.push(Command::Help.choice());
                // A pad's other buttons are all for playing.
                choices.retain(|choice| !text.for_pad || choice.pad.is_some());
            }
        }
        choices
    }

    /// How far along, from 0 to 1, the player is in holding the retry key.
    pub fn retry_progress(&self, now: Duration) -> Option<f32> {
        self.keys.retry_progress(now)
    }
}
