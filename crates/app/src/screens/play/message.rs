//! The words of what lies over the field.

use fangkuai_engine::{EndScreen, Ending, Match};
use fangkuai_library::seat::Seats;

use super::command::PlayCommand;
use super::dialog::{Dialog, Question};
use super::stage::Stage;
use crate::device::Device;
use crate::scene::Scene;
use crate::text::{Text, grouped};
use crate::view::game::Message;

pub struct Messages<'a> {
    pub scene: &'a Scene,
    pub state: &'a Match,
    pub is_ranked: bool,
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
            Stage::LastLook { .. } => {
                Some(Message::banner(self.verdict(), Some(PlayCommand::Results.into())))
            }
            Stage::Dialog(dialog) => Some(self.dialog(dialog)),
            Stage::Dealing { .. } | Stage::Countdown(_) | Stage::Running | Stage::Still => None,
        }
    }

    fn dialog(&self, dialog: &Dialog) -> Message {
        let text = self.text;
        let end_screen = self.scene.game.rule_set.presentation().flow.end;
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
                for (score, place) in self.scene.table.best_three().into_iter().zip(1..) {
                    lines.push(format!("{place}.  {score}"));
                }
                text.get("new-record")
            }
            Question::PlayAgain if self.state.winner().is_some() => {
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
        Message { heading, lines, menu: Some(dialog.menu.view(text)), flat, click: None }
    }

    fn is_touch(&self) -> bool {
        self.text.device == Device::Touch
    }

    fn final_score(&self) -> Option<String> {
        let score = grouped(self.state.totals(self.scene.roster.me()).score);
        self.scene.rules().has_score().then(|| self.text.fill("final-score", &[("score", &score)]))
    }

    /// Only matches between two people keep such a tally.
    fn wins_so_far(&self) -> Option<String> {
        let [first, second] =
            self.scene.table.wins(&Seats::default(), &self.scene.roster.names)[..]
        else {
            return None;
        };
        let blanks = [("first", &first.to_string()[..]), ("second", &second.to_string())];
        self.is_ranked.then(|| self.text.fill("wins-so-far", &blanks))
    }

    /// How the game ended, in a few words.
    fn verdict(&self) -> String {
        let text = self.text;
        if let Some(winner) = self.state.winner() {
            return text.fill("player-wins", &[("player", &self.scene.roster.name(winner, text))]);
        }
        match self.state.ending() {
            Some(Ending::Won) if self.scene.rules().goal().time.is_some() => text.get("time-up"),
            Some(Ending::Won) => text.get("finished"),
            _ => text.get("game-over"),
        }
    }
}
