//! The words of what lies over the field.

use std::time::Duration;

use fangkuai_engine::{EndScreen, Ending};
use fangkuai_library::seat::Seats;

use super::command::PlayCommand;
use super::dialog::{Dialog, Question};
use super::scored_game::ScoredGame;
use super::stage::Stage;
use crate::device::Device;
use crate::text::{Text, grouped};
use crate::view::game::Message;
use crate::wording::results::is_finished;

pub struct Messages<'a> {
    pub game: &'a ScoredGame,
    pub now: Duration,
    pub text: &'a Text,
}

impl Messages<'_> {
    pub fn at(&self, stage: &Stage) -> Option<Message> {
        match stage {
            Stage::Opening => {
                let click = PlayCommand::Resume.into();
                let words = if self.is_touch() { "any-tap-starts" } else { "any-key-starts" };
                Some(Message::banner(self.text.get(words), Some(click)))
            }
            Stage::LastLook { .. } => Some(self.last_words()),
            Stage::Dialog(dialog) => Some(self.dialog(dialog)),
            Stage::Dealing { .. } | Stage::Countdown(_) | Stage::Running | Stage::Still => None,
        }
    }

    /// The banner over a game that has just ended.
    fn last_words(&self) -> Message {
        let mut banner = Message::banner(self.verdict(), Some(PlayCommand::Results.into()));
        let Some(summary) = self.game.summary() else { return banner };
        if summary.is_proud_best() {
            banner.heading = self.text.get("new-best");
            banner.lines.push(summary.headline(self.text));
        }
        let has_finished =
            summary.is_solo() && is_finished(summary.outcome().ending, self.game.scene.rules());
        if self.game.is_triumph() || has_finished {
            banner.fanfare = self.game.scene.fanfare(self.game.is_triumph(), self.now);
        }
        banner
    }

    fn dialog(&self, dialog: &Dialog) -> Message {
        let text = self.text;
        let end_screen = self.game.scene.game.rule_set.presentation().flow.end;
        let mut lines = Vec::new();
        let heading = match dialog.question {
            Question::Paused => text.get("paused"),
            Question::Quit => text.get("quit-question"),
            Question::Retry => text.get("retry-question"),
            Question::Lost => {
                lines.extend(self.final_score());
                self.verdict()
            }
            Question::Record | Question::RecordOnLeaving => {
                lines.push(text.get("best-three"));
                for (score, place) in self.game.scene.table.best_three().into_iter().zip(1..) {
                    lines.push(format!("{place}.  {score}"));
                }
                text.get("new-record")
            }
            Question::PlayAgain if self.game.state().winner().is_some() => {
                lines.extend(self.wins_so_far());
                self.verdict()
            }
            // The loss and the score have had a dialog of their own.
            Question::PlayAgain if end_screen == EndScreen::BestThree => text.get("again-question"),
            Question::PlayAgain => {
                lines.extend(self.final_score());
                lines.push(text.get("again-question"));
                self.verdict()
            }
            Question::FinalScore => {
                if !self.is_touch() {
                    lines.push(text.get("any-key-quits"));
                }
                self.final_score().unwrap_or_else(|| self.verdict())
            }
        };
        let flat = dialog.question != Question::Paused;
        Message {
            heading,
            lines,
            menu: Some(dialog.menu.view(text)),
            flat,
            click: None,
            fanfare: None,
        }
    }

    fn is_touch(&self) -> bool {
        self.text.device == Device::Touch
    }

    fn final_score(&self) -> Option<String> {
        let scene = &self.game.scene;
        let score = grouped(self.game.state().totals(scene.roster.me()).score);
        scene.rules().has_score().then(|| self.text.fill("final-score", &[("score", &score)]))
    }

    /// Only matches between two people keep such a tally.
    fn wins_so_far(&self) -> Option<String> {
        let scene = &self.game.scene;
        let wins = scene.table.wins(&Seats::default(), &scene.roster.names);
        let [first, second] = wins[..] else { return None };
        let blanks = [("first", &first.to_string()[..]), ("second", &second.to_string())];
        self.game.is_ranked().then(|| self.text.fill("wins-so-far", &blanks))
    }

    /// How the game ended, in a few words.
    fn verdict(&self) -> String {
        let text = self.text;
        if let Some(winner) = self.game.state().winner() {
            return text
                .fill("player-wins", &[("player", &self.game.scene.roster.name(winner, text))]);
        }
        match self.game.state().ending() {
            Some(Ending::Won) if self.game.scene.rules().goal().time.is_some() => {
                text.get("time-up")
            }
            ending if is_finished(ending, self.game.scene.rules()) => text.get("finished"),
            Some(Ending::OutOfPieces) => text.get("out-of-pieces"),
            _ => text.get("game-over"),
        }
    }
}
