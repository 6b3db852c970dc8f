//! One of the arena's two bots, with its results so far.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fangkuai_bot::arena::{Adviser, Effort, Forfeit, Thinker};
use fangkuai_bot::tbp::Outsider;
use fangkuai_bot::{Bot, Level, Placement, Position};
use fangkuai_datafile::printable;
use fangkuai_engine::Rules;
use fangkuai_library::seat::Seat;

use super::timekeeping::Timekeeping;
use crate::commands::command_line;
use crate::failure::Failure;

enum Player {
    BuiltIn(Thinker),
    External(ExternalBot),
}

struct ExternalBot {
    /// The program and its arguments.
    command: Vec<OsString>,
    /// The running program, or why it failed as it started. That forfeits its next game.
    process: Result<Box<Outsider>, Forfeit>,
}

impl ExternalBot {
    /// A program that cannot be run at all is a mistake in the command line, and no forfeit.
    fn start(given: &str, rules: &Arc<Rules>, think: Duration) -> Result<Self, Failure> {
        let command = command_of(given)?;
        match Outsider::start(&command, rules, think) {
            Err(cause) if cause.never_ran() => {
                Err(Failure::said(format_args!("`{}`: {cause}", printable(given))))
            }
            started => Ok(Self { command, process: started.map(Box::new) }),
        }
    }
}

fn is_ours(given: &str) -> bool {
    given.eq_ignore_ascii_case("builtin")
}

/// The program and the arguments that start a bot which speaks the protocol.
fn command_of(given: &str) -> Result<Vec<OsString>, Failure> {
    if is_ours(given) {
        return Ok(vec![std::env::current_exe().map_err(Failure::said)?.into(), "bot".into()]);
    }
    // A path may hold spaces and backslashes of its own.
    if Path::new(given).is_file() {
        return Ok(vec![given.into()]);
    }
    match command_line::split(given) {
        Some(words) => Ok(words.into_iter().map(OsString::from).collect()),
        None => Err(Failure::said(format_args!("`{}` has an unclosed quote", printable(given)))),
    }
}

pub struct Entrant<'a> {
    /// The bot as the command line gave it.
    pub given: &'a str,
    player: Player,
    interrupted: &'a AtomicBool,
    pub wins: u32,
    pub forfeits: u32,
    pub times: Timekeeping,
}

impl<'a> Entrant<'a> {
    /// In an arena that `is_fair`, our bot is a program of its own like any other. So it is told
    /// only what the protocol can say, and its time is measured in the same way.
    pub fn new(
        given: &'a str,
        rules: &Arc<Rules>,
        think: Duration,
        is_fair: bool,
        interrupted: &'a AtomicBool,
    ) -> Result<Self, Failure> {
        let player = if is_ours(given) && !is_fair {
            Player::BuiltIn(Thinker::new(Bot::new(rules), Effort::Time(think)))
        } else {
            Player::External(ExternalBot::start(given, rules, think)?)
        };
        Ok(Self {
            given,
            player,
            interrupted,
            wins: 0,
            forfeits: 0,
            times: Timekeeping::new(think),
        })
    }

    /// The kind of player that a record says it was.
    pub fn seat(&self) -> Seat {
        if is_ours(self.given) {
            Seat::Computer(Level::STRONGEST.number())
        } else {
            Seat::ExternalBot
        }
    }

    /// Its name in a record.
    pub fn name(&self) -> String {
        match &self.player {
            Player::BuiltIn(_) => "Fangkuai".into(),
            Player::External(bot) => bot.process.as_ref().map_or("", |bot| bot.name()).into(),
        }
    }

    /// Starts an external bot afresh, since one that has forfeited may be in any state.
    pub fn restart(&mut self, rules: &Arc<Rules>, think: Duration) {
        if let Player::External(bot) = &mut self.player {
            bot.process = Outsider::start(&bot.command, rules, think).map(Box::new);
        }
    }
}

impl Adviser for Entrant<'_> {
    fn advise(&mut self, position: &Position) -> Result<Vec<Placement>, Forfeit> {
        // Dropping pieces as they come ends the game soon.
        if self.interrupted.load(Ordering::Relaxed) {
            return Ok(Vec::new());
        }
        let began = Instant::now();
        let (advice, time_used) = match &mut self.player {
            Player::BuiltIn(bot) => {
                let before = bot.time_used();
                let advice = bot.advise(position);
                (advice, bot.time_used() - before)
            }
            Player::External(bot) => {
                let process = bot.process.as_mut().map_err(|cause| cause.clone())?;
                let before = process.time_used();
                let advice = process.advise(position);
                (advice, process.time_used() - before)
            }
        };
        // A move that fails is still timed, but its own cause comes before that of its time.
        let in_time = self.times.add_move(time_used, began.elapsed());
        let placements = advice?;
        in_time?;
        Ok(placements)
    }
}
