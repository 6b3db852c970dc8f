//! Another bot, as one of ours.

use std::ffi::OsStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fangkuai_engine::{Cell, Piece, Rules};

use super::messages::{FromBot, Move, ToBot};
use super::process::Process;
use super::{state, suits};
use crate::arena::{Adviser, Forfeit};
use crate::{Placement, Position, placements};

const PATIENCE: Duration = Duration::from_secs(5);
/// How many lines of no use may come before an answer.
const MOST_CHATTER: usize = 1000;
/// Some bots answer with no moves until they have had a moment.
const MOST_EMPTY_ANSWERS: usize = 20;
const GLANCE: Duration = Duration::from_micros(500);
const LONGEST_NAME: usize = 24;

/// A program that speaks the protocol. It runs only while it is being asked for a move, and is
/// ended, with all that it has started, when this is dropped.
pub struct Outsider {
    process: Process,
    rules: Arc<Rules>,
    name: String,
    think: Duration,
    /// The position that it was last asked about, and its answer.
    asked: Option<(Position, Vec<Move>)>,
    thought: Duration,
}

impl Outsider {
    /// Starts `command`, a program and its arguments, which will get `think` for each move: of
    /// processor time on Linux, and of real time elsewhere.
    ///
    /// # Errors
    /// If it cannot be run, or does not greet and accept the rules within five seconds.
    pub fn start(
        command: &[impl AsRef<OsStr>],
        rules: &Arc<Rules>,
        think: Duration,
    ) -> Result<Self, Forfeit> {
        let [program, arguments @ ..] = command else {
            return Err(Forfeit::unstarted("the command is empty"));
        };
        if !suits(rules) {
            return Err(Forfeit::unstarted("the protocol cannot describe these rules"));
        }
        let process = Process::start(program.as_ref(), arguments)
            .map_err(|error| Forfeit::unstarted(format!("it cannot be run: {error}")))?;
        let mut bot = Self {
            process,
            rules: rules.clone(),
            name: String::new(),
            think,
            asked: None,
            thought: Duration::ZERO,
        };
        let name =
            bot.expect(
                |message| if let FromBot::Info { name, .. } = message { Some(name) } else { None },
            )?;
        bot.name = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        let randomizer = if state::has_seven_bag(rules) { "seven_bag" } else { "unknown" };
        bot.send(&ToBot::Rules { randomizer: Some(randomizer.into()) });
        bot.expect(|message| matches!(message, FromBot::Ready).then_some(()))?;
        Ok(bot)
    }

    /// What it calls itself, without control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The processor time that it has had for all its moves, or the real time where that is unknown.
    pub fn time_used(&self) -> Duration {
        self.thought
    }

    fn send(&self, message: &ToBot) {
        self.process.send(serde_json::to_string(message).expect("messages are plain data"));
    }

    fn expect<T>(&self, wanted: impl Fn(FromBot) -> Option<T>) -> Result<T, Forfeit> {
        let deadline = Instant::now() + PATIENCE;
        for _ in 0..MOST_CHATTER {
            let line = self.process.receive(deadline).map_err(Forfeit::new)?;
            match serde_json::from_slice(&line).map_err(|error| error.to_string()) {
                _ if line.trim_ascii().is_empty() => {}
                Err(error) => {
                    return Err(Forfeit::new(format!(
                        "it sent bad JSON: {:.200}",
                        error.escape_debug().to_string()
                    )));
                }
                Ok(FromBot::Error { reason }) => {
                    return Err(Forfeit::new(format!(
                        "it refused: {:.200}",
                        reason.escape_debug().to_string()
                    )));
                }
                Ok(message) => {
                    if let Some(answer) = wanted(message) {
                        return Ok(answer);
                    }
                }
            }
        }
        Err(Forfeit::new("it floods its output"))
    }

    /// Lets it keep what it has worked out, if one of its moves led here. Otherwise it starts afresh.
    fn catch_up(&mut self, now: &Position) {
        let outline = |position: &Position| {
            let cells: Vec<Cell> = position.board.cells().map(|(cell, _)| cell).collect();
            (cells, position.held.map(Piece::letter), position.streak, position.difficult)
        };
        let letters = |position: &Position| {
            position.queue.iter().map(|piece| piece.letter()).collect::<String>()
        };
        let asked = self.asked.take();
        let played = asked
            .iter()
            .flat_map(|(before, moves)| moves.iter().map(move |&own| (before, own)))
            .find_map(|(before, own)| {
                let after = state::after(&self.rules, before, own.placement(&self.rules)?)
                    .ok()
                    .filter(|after| outline(after) == outline(now))?;
                Some((own, letters(now).strip_prefix(&letters(&after))?.to_owned()))
            });
        if let Some((r#move, new)) = played {
            self.send(&ToBot::Play { r#move });
            return new.chars().for_each(|piece| self.send(&ToBot::NewPiece { piece }));
        }
        asked.iter().for_each(|_| self.send(&ToBot::Stop));
        self.send(&ToBot::Start(state::write(&self.rules, now)));
    }

    /// A bot that leaves its time unused is waited for only so long.
    fn let_think(&self, used: impl Fn() -> Duration) {
        let limit = Instant::now() + self.think * 4;
        // A bot with a thread on every core uses its time that many times as fast.
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
        while let Some(left) = self.think.checked_sub(used()).filter(|_| Instant::now() < limit) {
            std::thread::sleep((left / cores.max(2)).max(GLANCE));
        }
    }

    fn suggestion(&self) -> Result<Vec<Move>, Forfeit> {
        let began = Instant::now();
        for _ in (0..MOST_EMPTY_ANSWERS).take_while(|_| began.elapsed() < PATIENCE) {
            self.send(&ToBot::Suggest);
            let moves = self.expect(|message| {
                if let FromBot::Suggestion { moves, .. } = message { Some(moves) } else { None }
            })?;
            if !moves.is_empty() {
                return Ok(moves);
            }
            std::thread::sleep(GLANCE * 10);
        }
        Ok(Vec::new())
    }
}

impl Adviser for Outsider {
    /// Moves are matched by their cells. A spin that these rules judge differently is no fault.
    fn advise(&mut self, position: &Position) -> Result<Vec<Placement>, Forfeit> {
        // It is still running before its first move, and may set to work as soon as it is told.
        let began = Instant::now();
        let before = self.process.cpu_time();
        self.catch_up(position);
        let used = || {
            self.process
                .cpu_time()
                .zip(before)
                .map_or(began.elapsed(), |(now, before)| now.saturating_sub(before))
        };
        self.process.set_running(true);
        self.let_think(used);
        let moves = self.suggestion();
        self.process.set_running(false);
        let (moves, thought) = (moves?, used());
        self.thought += thought;

        let pieces = position.queue.first().copied().into_iter().chain(position.alternative());
        let spawned = pieces.filter_map(|piece| self.rules.spawn(piece.letter(), 0));
        let legal: Vec<Placement> =
            spawned.flat_map(|piece| placements(&self.rules, &position.board, piece)).collect();
        let mut wanted = Vec::new();
        for own in moves.iter().take(MOST_CHATTER).filter_map(|own| own.placement(&self.rules)) {
            let mut alike: Vec<_> = legal
                .iter()
                .filter(|legal| Placement { spin: own.spin, ..**legal } == own)
                .collect();
            alike.sort_by_key(|legal| legal.spin != own.spin);
            wanted.extend(alike);
        }
        let cause = if moves.is_empty() { "it has no move" } else { "it sent an illegal move" };
        self.asked = Some((position.clone(), moves));
        if wanted.is_empty() { Err(Forfeit::new(cause)) } else { Ok(wanted) }
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
    }
}
