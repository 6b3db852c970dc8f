//! Another bot, as one of ours.

use std::ffi::OsStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fangkuai_engine::{Cell, Piece, Rules};

use super::location::Move;
use super::messages::{FromBot, ToBot};
use super::process::Process;
use super::state::{self, letters, suits};
use crate::arena::{Adviser, Forfeit};
use crate::moves::listing::placements;
use crate::position::{Placement, Position};

/// How long a bot may take to answer.
const PATIENCE: Duration = Duration::from_secs(5);
/// How many lines of no use may come before an answer.
const MOST_CHATTER: usize = 1000;
/// How many of the moves in one suggestion are tried.
const MOST_MOVES: usize = 1000;
/// Some bots answer with no moves until they have had a moment, so they are asked again.
const MOST_EMPTY_ANSWERS: usize = 20;
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(5);
/// The least time between two looks at a thinking bot's clock.
const SHORTEST_SLEEP: Duration = Duration::from_micros(500);
/// The most characters that are kept of a bot's name.
const LONGEST_NAME: usize = 24;

/// A program that speaks the protocol. It runs only while it is being asked for a move, and is
/// ended, with all that it has started, when this is dropped.
#[doc(alias = "ExternalBot")]
pub struct Outsider {
    process: Process,
    rules: Arc<Rules>,
    name: String,
    /// The time that the bot gets for each move.
    think: Duration,
    last_answer: Option<Answer>,
    time_used: Duration,
}

/// A position that a bot was asked about, and the moves that it suggested.
struct Answer {
    position: Position,
    moves: Vec<Move>,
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
            last_answer: None,
            time_used: Duration::ZERO,
        };
        let name = bot.wait_for(|message| match message {
            FromBot::Info { name, .. } => Some(name),
            _ => None,
        })?;
        bot.name = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        let randomizer = if state::has_seven_bag(rules) { "seven_bag" } else { "unknown" };
        bot.send(&ToBot::Rules { randomizer: Some(randomizer.into()) });
        bot.wait_for(|message| matches!(message, FromBot::Ready).then_some(()))?;
        Ok(bot)
    }

    /// What it calls itself, without control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The processor time that it has had for all its moves, or the real time where that is unknown.
    pub fn time_used(&self) -> Duration {
        self.time_used
    }

    fn send(&self, message: &ToBot) {
        self.process.send(serde_json::to_string(message).expect("messages are plain data"));
    }

    /// Reads messages until `wanted` makes something of one.
    fn wait_for<T>(&self, wanted: impl Fn(FromBot) -> Option<T>) -> Result<T, Forfeit> {
        let deadline = Instant::now() + PATIENCE;
        for _ in 0..MOST_CHATTER {
            let line = self.process.receive(deadline).map_err(Forfeit::new)?;
            if line.trim_ascii().is_empty() {
                continue;
            }
            if let Some(answer) = wanted(parse(&line)?) {
                return Ok(answer);
            }
        }
        Err(Forfeit::new("it floods its output"))
    }

    /// Tells the bot of a position. It keeps what it has worked out if one of its own moves led
    /// there, and otherwise starts afresh.
    fn catch_up(&mut self, now: &Position) {
        if let Some(answer) = self.last_answer.take() {
            for r#move in answer.moves {
                if let Some(new) = pieces_revealed(&self.rules, &answer.position, r#move, now) {
                    self.send(&ToBot::Play { r#move });
                    for piece in new {
                        self.send(&ToBot::NewPiece { piece });
                    }
                    return;
                }
            }
            self.send(&ToBot::Stop);
        }
        self.send(&ToBot::Start(state::write(&self.rules, now)));
    }

    /// Waits until the bot has `used` its time. One that leaves it unused is waited for only so long.
    fn let_think(&self, used: impl Fn() -> Duration) {
        let limit = Instant::now() + self.think * 4;
        // A bot with a thread on every core uses its time that many times as fast.
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
        while let Some(left) = self.think.checked_sub(used())
            && Instant::now() < limit
        {
            std::thread::sleep((left / cores.max(2)).max(SHORTEST_SLEEP));
        }
    }

    /// Asks for moves, and gives none only if the bot keeps answering with none.
    fn suggestion(&self) -> Result<Vec<Move>, Forfeit> {
        let began = Instant::now();
        for _ in 0..MOST_EMPTY_ANSWERS {
            if began.elapsed() >= PATIENCE {
                break;
            }
            self.send(&ToBot::Suggest);
            let moves = self.wait_for(|message| match message {
                FromBot::Suggestion { moves, .. } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                return Ok(moves);
            }
            std::thread::sleep(ASK_AGAIN_AFTER);
        }
        Ok(Vec::new())
    }
}

impl Adviser for Outsider {
    /// Moves are matched by their cells. A spin that these rules judge differently is no fault.
    fn advise(&mut self, position: &Position) -> Result<Vec<Placement>, Forfeit> {
        // The bot is still running before its first move, and may set to work as soon as it is told.
        let began = Instant::now();
        let cpu_time_before = self.process.cpu_time();
        self.catch_up(position);
        let used = || match (cpu_time_before, self.process.cpu_time()) {
            (Some(before), Some(now)) => now.saturating_sub(before),
            _ => began.elapsed(),
        };
        self.process.set_running(true);
        self.let_think(used);
        let suggestion = self.suggestion();
        self.process.set_running(false);
        let moves = suggestion?;
        self.time_used += used();

        let wanted = legal_placements(&self.rules, position, &moves);
        let cause = if moves.is_empty() { "it has no move" } else { "it sent an illegal move" };
        self.last_answer = Some(Answer { position: position.clone(), moves });
        if wanted.is_empty() { Err(Forfeit::new(cause)) } else { Ok(wanted) }
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
    }
}

/// Reads one of a bot's messages. One that reports an error is a forfeit.
fn parse(line: &[u8]) -> Result<FromBot, Forfeit> {
    match serde_json::from_slice(line) {
        Ok(FromBot::Error { reason }) => {
            Err(Forfeit::new(format!("it refused: {}", quote(&reason))))
        }
        Ok(message) => Ok(message),
        Err(error) => Err(Forfeit::new(format!("it sent bad JSON: {}", quote(&error.to_string())))),
    }
}

/// A stranger's words, cut short and made safe to print.
fn quote(text: &str) -> String {
    text.escape_debug().take(200).collect()
}

/// If a move leads from `before` to `now`, gives the pieces that have joined the queue since.
fn pieces_revealed(
    rules: &Rules,
    before: &Position,
    r#move: Move,
    now: &Position,
) -> Option<Vec<char>> {
    let after = state::after(rules, before, r#move.placement(rules)?).ok()?;
    let is_same_game = filled_cells(&after) == filled_cells(now)
        && after.held.map(Piece::letter) == now.held.map(Piece::letter)
        && after.streak == now.streak
        && after.difficult == now.difficult;
    if !is_same_game {
        return None;
    }
    Some(letters(&now.queue).strip_prefix(&letters(&after.queue)[..])?.to_vec())
}

fn filled_cells(position: &Position) -> Vec<Cell> {
    position.board.cells().map(|(cell, _)| cell).collect()
}

/// The placements that can be reached and have the cells of a suggested move, in the order of the
/// moves. Of those with the same cells, the one with the suggested spin is first.
fn legal_placements(rules: &Rules, position: &Position, moves: &[Move]) -> Vec<Placement> {
    let mut reachable = Vec::new();
    for piece in [position.queue.first().copied(), position.alternative()].into_iter().flatten() {
        if let Some(spawned) = rules.spawn(piece.letter(), 0) {
            reachable.extend(placements(rules, &position.board, spawned));
        }
    }
    let mut wanted = Vec::new();
    for r#move in moves.iter().take(MOST_MOVES) {
        let Some(suggested) = r#move.placement(rules) else { continue };
        let mut same_cells = reachable.clone();
        same_cells
            .retain(|&placement| Placement { spin: suggested.spin, ..placement } == suggested);
        same_cells.sort_by_key(|placement| placement.spin != suggested.spin);
        wanted.extend(same_cells);
    }
    wanted
}
