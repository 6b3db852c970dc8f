//! The questions that stop play, and their choices.

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use super::command::PlayCommand;
use crate::app_command;
use crate::choice::{Choice, Menu, Reserved, with_players_keys};
use crate::command::Command;
use crate::controls::control::Press;
use crate::controls::keymap::{Action, Keymap};
use crate::tab::Tab;

const RESULTS_KEY: Key = Key::Char('V');
pub const QUIT_KEY: Key = Key::Char('Q');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Paused,
    Quit,
    Retry,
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
    pub(super) fn new(question: Question, keymap: &Keymap, players: usize, now: Duration) -> Self {
        let menu = Menu::new(choices(question, keymap, players), |choice| {
            PlayCommand::Focus(choice).into()
        });
        Self { question, menu, opened: now }
    }

    /// The player's keys have changed.
    pub(super) fn follow(&mut self, keymap: &Keymap, players: usize) {
        self.menu.set_choices(choices(self.question, keymap, players));
    }

    pub(super) fn command_for(&self, press: Press) -> Option<Command> {
        if self.question != Question::FinalScore {
            return self.menu.command_for(press);
        }
        if app_command::is_the_apps(press) {
            return None;
        }
        self.menu.chosen(press).or(Some(PlayCommand::Home.into()))
    }
}

fn choices(question: Question, keymap: &Keymap, players: usize) -> Vec<Choice> {
    let resume = Choice::for_action(PlayCommand::Resume, Action::Pause, "resume");
    let keep_playing = resume
        .clone()
        .labelled("keep-playing")
        .on(Key::Char('N'))
        .or(Key::Escape)
        .on_pad(PadButton::East);
    let retry = Choice::for_action(PlayCommand::Retry, Action::Retry, "retry");
    let results = Choice::new(PlayCommand::Results, RESULTS_KEY, "results");
    let quit = Choice::new(PlayCommand::Home, Key::Escape, "quit");
    let choices = match question {
        Question::Paused => [vec![resume.on(Key::Escape)], after_resume(QUIT_KEY)].concat(),
        Question::Quit => vec![keep_playing, quit.on(Key::Char('Y')), retry, results],
        Question::Retry => vec![keep_playing, retry.on(Key::Char('Y'))],
        Question::Lost | Question::Record => {
            vec![
                Choice::new(PlayCommand::Acknowledge, Key::Enter, "ok").or(Key::Escape),
                retry,
                results,
            ]
        }
        Question::PlayAgain => {
            let again = retry.labelled(if players > 1 { "rematch" } else { "play-again" });
            vec![again, results, quit.or(Key::Char('N'))]
        }
        Question::RecordOnLeaving | Question::FinalScore => vec![quit, retry, results],
    };
    let is_over = !matches!(question, Question::Paused | Question::Quit | Question::Retry);
    let mut choices = with_players_keys(
        choices,
        keymap,
        if is_over { Reserved::RetryKey } else { Reserved::AllGameKeys },
    );
    if question == Question::PlayAgain {
        // Y is for Yes, and comes after the player's own key so that theirs is the one shown.
        choices[0].keys.push(Key::Char('Y'));
    }
    choices
}

/// What every pause offers after Resume.
pub fn after_resume(quit_key: Key) -> Vec<Choice> {
    vec![
        Choice::for_action(PlayCommand::AskToRetry, Action::Retry, "retry"),
        app_command::open_tab(Tab::SETTINGS),
        app_command::help(),
        Choice::new(PlayCommand::AskToQuit, quit_key, "quit"),
    ]
}
