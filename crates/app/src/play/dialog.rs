//! The questions and messages that stop play.

use std::time::Duration;

use fangkuai_engine::{EndScreen, Ending, Key, Ranking};

use super::{Play, Stage};
use crate::{Command, Menu, Tab, Text, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Paused,
    Quit,
    /// The loss alone, before any news of a record.
    Lost,
    Record,
    RecordOnLeaving,
    PlayAgain,
    /// Any other key leaves.
    FinalScore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    question: Question,
    pub(super) menu: Menu,
    pub(super) opened: Duration,
}

impl Dialog {
    pub(super) fn new(question: Question, players: usize, now: Duration) -> Self {
        let [resume, retry, results, help, ok] = [
            Command::Resume,
            Command::Retry,
            Command::Results,
            Command::Help,
            Command::Acknowledge,
        ]
        .map(Command::choice);
        let quit = Command::Home.choice().labelled("quit");
        let again = retry.labelled(if players == 2 { "rematch" } else { "play-again" });
        let menu = match question {
            Question::Paused => {
                let settings = Command::Open(Tab::Settings).choice();
                Menu::new([resume, retry, settings, help, quit.on(Key::Char('Q'))])
            }
            Question::Quit => {
                let keep_playing = resume.labelled("keep-playing").on(Key::Char('N'));
                Menu::new([keep_playing, quit.on(Key::Char('Y')), retry, results])
            }
            Question::Lost | Question::Record => Menu::new([ok, retry, results]),
            Question::PlayAgain => Menu::new([again, results, quit]),
            Question::RecordOnLeaving | Question::FinalScore => Menu::new([quit, retry, results]),
        };
        Self { question, menu, opened: now }
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub(super) fn command_for(&self, key: Key, anywhere: Option<Command>) -> Option<Command> {
        let command = self.menu.command_for(key);
        match (self.question, key) {
            (Question::FinalScore, _) => {
                let chosen = command.filter(|command| !matches!(command, Command::Focus(_)));
                chosen.or(anywhere).or(Some(Command::Home))
            }

            (Question::Quit, Key::Escape) => Some(Command::Resume),
            (Question::Lost | Question::Record, Key::Escape) => Some(Command::Acknowledge),
            (Question::PlayAgain, Key::Char('Y')) => Some(Command::Retry),
            (Question::PlayAgain, Key::Char('N')) => Some(Command::Home),
            _ => command.or(anywhere),
        }
    }
}

/// A box over the field: a dialog, or a banner with no menu.
pub struct Message<'a> {
    pub heading: String,
    pub lines: Vec<String>,
    pub menu: Option<&'a Menu>,
    /// Whether its buttons may stand side by side, as a question's do and the pause menu's do not.
    pub flat: bool,
    /// What a click anywhere on the game does.
    pub click: Option<Command>,
}

impl Message<'_> {
    pub fn banner(heading: String, click: Option<Command>) -> Self {
        Self { heading, lines: Vec::new(), menu: None, flat: true, click }
    }
}

impl Play {
    pub fn message(&self, text: &Text) -> Option<Message<'_>> {
        match &self.stage {
            Stage::Opening => {
                Some(Message::banner(text.get("any-key-starts"), Some(Command::Resume)))
            }
            Stage::LastLook { .. } => {
                Some(Message::banner(self.verdict(text), Some(Command::Results)))
            }
            Stage::Dialog(Dialog { question, menu, .. }) => {
                let (heading, lines) = self.words(*question, text);
                Some(Message {
                    heading,
                    lines,
                    menu: Some(menu),
                    flat: *question != Question::Paused,
                    click: None,
                })
            }
            Stage::Countdown { .. } | Stage::Running { .. } | Stage::Still => None,
        }
    }

    /// A dialog's heading, and the lines under it.
    fn words(&self, question: Question, text: &Text) -> (String, Vec<String>) {
        let score = self.rules().has_score().then(|| grouped(self.state().totals(0).score));
        let final_score = score.map(|score| text.fill("final-score", &[("score", &score)]));
        match question {
            Question::Paused => (text.get("paused"), Vec::new()),
            Question::Quit => (text.get("quit-question"), Vec::new()),
            Question::Lost => (self.verdict(text), final_score.into_iter().collect()),
            Question::Record | Question::RecordOnLeaving => {
                let best = self.props.table.best_three().into_iter().zip(1..);
                let lines = best.map(|(score, place)| format!("{place}.  {score}"));
                (
                    text.get("new-record"),
                    [text.get("best-three")].into_iter().chain(lines).collect(),
                )
            }
            Question::PlayAgain if self.state().winner().is_some() => {
                let [first, second] = [0, 1]
                    .map(|player| self.props.table.wins(&Default::default())[player].to_string());
                let wins = text.fill("wins-so-far", &[("first", &first), ("second", &second)]);
                (
                    self.verdict(text),
                    (self.ranking == Ranking::Ranked).then_some(wins).into_iter().collect(),
                )
            }
            // The loss and the score have had a dialog of their own.
            Question::PlayAgain if self.flow().end == EndScreen::BestThree => {
                (text.get("again-question"), Vec::new())
            }
            Question::PlayAgain => (
                self.verdict(text),
                final_score.into_iter().chain([text.get("again-question")]).collect(),
            ),
            Question::FinalScore => {
                (final_score.unwrap_or_else(|| self.verdict(text)), vec![text.get("any-key-quits")])
            }
        }
    }

    /// How the game ended, in a few words.
    fn verdict(&self, text: &Text) -> String {
        match (self.state().winner(), self.state().ending()) {
            (Some(winner), _) => {
                text.fill("player-wins", &[("player", &self.props.roster.name(winner, text))])
            }
            (None, Some(Ending::Won)) if self.rules().goal().time.is_some() => text.get("time-up"),
            (None, Some(Ending::Won)) => text.get("finished"),
            _ => text.get("game-over"),
        }
    }
}
