//! The questions that stop play, and their choices.

use std::time::Duration;

use fangkuai_engine::Key;

use super::command::PlayCommand;
use crate::app_command;
use crate::choice::{Choice, Menu};
use crate::command::Command;
use crate::controls::keymap::RETRY_KEY;
use crate::tab::Tab;

pub const RESULTS_KEY: Key = Key::Char('V');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Paused,
    Quit,
    /// The loss alone, before any news of a record.
    Lost,
    Record,
    RecordOnLeaving,
    PlayAgain,
    /// The score, which any key but a choice's own leaves.
    FinalScore,
}

pub struct Dialog {
    pub question: Question,
    pub(super) menu: Menu,
    pub(super) opened: Duration,
}

impl Dialog {
    pub(super) fn new(question: Question, players: usize, now: Duration) -> Self {
        let resume = Choice::new(PlayCommand::Resume, Key::Escape, "resume");
        let retry = Choice::new(PlayCommand::Retry, RETRY_KEY, "retry");
        let results = Choice::new(PlayCommand::Results, RESULTS_KEY, "results");
        let quit = Choice::new(PlayCommand::Home, Key::Escape, "quit");
        let choices = match question {
            Question::Paused => {
                let settings = app_command::open_tab(Tab::SETTINGS);
                vec![resume, retry, settings, app_command::help(), quit.on(Key::Char('Q'))]
            }
            Question::Quit => {
                let keep_playing = resume.labelled("keep-playing").on(Key::Char('N'));
                vec![keep_playing, quit.on(Key::Char('Y')), retry, results]
            }
            Question::Lost | Question::Record => {
                vec![Choice::new(PlayCommand::Acknowledge, Key::Enter, "ok"), retry, results]
            }
            Question::PlayAgain => {
                let again = retry.labelled(if players > 1 { "rematch" } else { "play-again" });
                vec![again, results, quit]
            }
            Question::RecordOnLeaving | Question::FinalScore => vec![quit, retry, results],
        };
        let menu = Menu::new(choices, |choice| PlayCommand::Focus(choice).into());
        Self { question, menu, opened: now }
    }

    pub(super) fn command_for(&self, key: Key) -> Option<Command> {
        let command = match (self.question, key) {
            (Question::FinalScore, _) => match self.menu.chosen(key).or(app_command::anywhere(key))
            {
                Some(chosen) => return Some(chosen),
                None => PlayCommand::Home,
            },
            (Question::Quit, Key::Escape) => PlayCommand::Resume,
            (Question::Lost | Question::Record, Key::Escape) => PlayCommand::Acknowledge,
            (Question::PlayAgain, Key::Char('Y')) => PlayCommand::Retry,
            (Question::PlayAgain, Key::Char('N')) => PlayCommand::Home,
            _ => return self.menu.command_for(key).or(app_command::anywhere(key)),
        };
        Some(command.into())
    }
}
