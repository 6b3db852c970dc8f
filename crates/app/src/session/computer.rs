//! A side that the computer plays. It thinks off the drawing thread, and then presses buttons.
//!
//! All that it does is timed in the game's own ticks: it looks at a piece on the tick that the piece
//! appears, and starts pressing a set time later. So the frame rate cannot change its play, as long
//! as its thought is ready by then. A game that nobody else is playing waits for a thought that is
//! late. A match against a person cannot wait, and there the computer starts as soon as it can.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_bot::arena::{Adviser, Forfeit};
use fangkuai_bot::tbp::Outsider as ExternalBot;
use fangkuai_bot::{Bot, Level, Placement, Position, Route, Search};
use fangkuai_engine::{Board, Event, Match, Recording, Rules, Ticks};
use fangkuai_library::seat::Seat;
use fangkuai_library::settings::{Opponent, Settings};

use crate::host::Host;
use crate::job::Job;

/// A browser thinks between frames, a few milliseconds at a time. It takes so many steps of the
/// search for each sixtieth of a second that the last frame took.
const BROWSER_STEPS: u128 = 60;
const USUAL_FRAME_MS: u128 = 16;
/// About what one core searches. Thinking takes this much of the game's time on every machine.
const NODES_A_MILLISECOND: u64 = 8000;
/// An external bot presses its buttons as fast as this level does.
const EXTERNAL_BOTS_PACE: u8 = 7;

pub struct Computer {
    player: usize,
    level: Level,
    brain: Brain,
    thinking: Job<Thought>,
    /// Where there is one thread, a search that goes on at the next frame.
    unfinished: Option<Search>,
    turn: Option<Turn>,
    /// The presses that are being made.
    route: Option<Route>,
    /// The last piece that it has waited its level's pause for. It does not wait twice for one.
    has_paused_for: Option<PieceNumber>,
    /// On a field that it shares, the board that those presses were planned on.
    planned_on: Option<Board>,
    seed: u64,
    /// The host's time at the last frame.
    last_frame: Option<Duration>,
    host: Host,
}

enum Brain {
    BuiltIn(Bot),
    External {
        settings: Opponent,
        /// Absent until it has started, and while it thinks.
        process: Option<Box<ExternalBot>>,
    },
}

enum Thought {
    Unfinished(Search),
    Finished(Search),
    External(Result<(Box<ExternalBot>, Vec<Placement>), Forfeit>),
}

/// The piece that is being thought about.
struct Turn {
    position: Position,
    piece: PieceNumber,
    /// When to start pressing.
    due: Ticks,
    /// The placements to try, the best first. Absent while the thought is under way.
    wanted: Option<Vec<Placement>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct PieceNumber {
    round: u32,
    placed_before: u32,
}

impl Computer {
    /// Absent for a person's seat.
    pub fn new(
        player: usize,
        seat: Seat,
        rules: &Arc<Rules>,
        seed: u64,
        settings: &Settings,
        host: &Host,
    ) -> Option<Self> {
        let level = match seat {
            Seat::Person => return None,
            Seat::Computer(number) => Level::new(number)?,
            Seat::ExternalBot => Level::new(EXTERNAL_BOTS_PACE)?,
        };
        let brain = if seat == Seat::ExternalBot {
            Brain::External { settings: settings.opponent.clone(), process: None }
        } else {
            Brain::BuiltIn(level.bot(rules))
        };
        Some(Self {
            player,
            level,
            brain,
            thinking: Job::default(),
            unfinished: None,
            turn: None,
            route: None,
            has_paused_for: None,
            planned_on: None,
            seed,
            last_frame: None,
            host: host.clone(),
        })
    }

    pub fn player(&self) -> usize {
        self.player
    }

    fn piece_number(&self, state: &Match) -> PieceNumber {
        let placed_before = state.games()[self.player].well().tally().pieces;
        PieceNumber { round: state.round(), placed_before }
    }

    /// The number that decides a weak level's slips and pauses. It is the same in every run of a game.
    fn luck(&self, piece: PieceNumber) -> u64 {
        let round = u64::from(piece.round) << 40;
        let placed_before = u64::from(piece.placed_before) << 1;
        self.seed ^ round ^ placed_before ^ self.player as u64
    }

    /// Gives an unfinished search its slice of this frame. A long frame has a long slice, so that
    /// a second holds as much thought at any frame rate.
    pub fn begin_frame(&mut self, now: Duration) {
        let length = self.last_frame.map_or(Duration::ZERO, |last| now - last);
        self.last_frame = Some(now);
        if let Some(search) = self.unfinished.take() {
            self.think(|| search, length.as_millis().div_ceil(USUAL_FRAME_MS));
        }
    }

    /// Takes a thought that has ended. Only an external bot can fail.
    pub fn listen(&mut self) -> Result<(), Forfeit> {
        let Some(thought) = self.thinking.poll() else { return Ok(()) };
        let Some(turn) = &self.turn else { return Ok(()) };
        let wanted = match thought {
            Thought::Unfinished(search) => {
                self.unfinished = Some(search);
                return Ok(());
            }
            Thought::Finished(search) => {
                self.level.choose(&turn.position, search.advice(), self.luck(turn.piece))
            }
            Thought::External(answer) => {
                let (bot, wanted) = answer?;
                if let Brain::External { process, .. } = &mut self.brain {
                    *process = Some(bot);
                }
                wanted
            }
        };
        if let Some(turn) = &mut self.turn {
            turn.wanted = Some(wanted);
        }
        Ok(())
    }

    /// Whether it should act on this tick, and is still thinking.
    pub fn is_late(&self, state: &Match) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.wanted.is_none() && self.is_time(turn, state))
    }

    /// A turn is also over when its piece has locked by itself.
    fn is_time(&self, turn: &Turn, state: &Match) -> bool {
        turn.due <= state.now() || turn.piece != self.piece_number(state)
    }

    /// Does what falls on the game's present tick.
    pub fn act(&mut self, recording: &mut Recording, events: &mut Vec<(usize, Event)>) {
        self.plan_presses(recording.state());
        self.notice_partners_piece(recording.state());
        if let Some(route) = &mut self.route
            && route.due().is_some()
        {
            while route.due().is_some_and(|due| due <= recording.state().now()) {
                route.step(recording, events);
            }
            // It looks only on a tick after its last press, when that press has had its effect.
            return;
        }
        if self.turn.is_none() && recording.state().interval().is_none() {
            self.look(recording.state());
        }
    }

    /// Ends a turn whose thought and pause are both over. A thought about an earlier piece is dropped.
    fn plan_presses(&mut self, state: &Match) {
        let Some(turn) = &self.turn else { return };
        let Some(wanted) = &turn.wanted else { return };
        if !self.is_time(turn, state) {
            return;
        }
        if turn.piece == self.piece_number(state) {
            let board = state.games()[self.player].well().board();
            self.has_paused_for = Some(turn.piece);
            // Otherwise the stack has changed while it thought, and it must look again.
            if !wanted.first().is_some_and(|best| best.is_outdated(&turn.position.board, board)) {
                self.route = Some(self.level.route(state, self.player, wanted));
                self.planned_on = state.is_together().then(|| board.clone());
            }
        }
        self.turn = None;
    }

    /// Gives a route up if a partner's piece has taken its place, or has cleared rows under it.
    fn notice_partners_piece(&mut self, state: &Match) {
        let board = state.games()[self.player].well().board();
        if let Some(route) = &mut self.route
            && let Some(planned_on) = &self.planned_on
            && route.placement().is_some_and(|placement| placement.is_outdated(planned_on, board))
        {
            route.abandon();
        }
    }

    /// Begins a turn.
    fn look(&mut self, state: &Match) {
        let well = state.games()[self.player].well();
        let Some(position) = Position::of(well) else { return };
        let piece = self.piece_number(state);
        let is_second_look = self.has_paused_for == Some(piece);
        let mut pause =
            if is_second_look { Duration::ZERO } else { self.level.pause(self.luck(piece)) };
        match &mut self.brain {
            Brain::BuiltIn(bot) => {
                let nodes = self.level.nodes();
                pause = pause.max(Duration::from_millis(nodes / NODES_A_MILLISECOND));
                let bot = bot.clone();
                let position = position.clone();
                self.think(move || bot.search(&position, nodes), 1);
            }
            Brain::External { settings, process } => {
                let process = process.take();
                let settings = settings.clone();
                let rules = well.rules().clone();
                let position = position.clone();
                // A bot that is thinking would outlive the program, unless it is waited for.
                self.thinking = Job::start_and_see_through(&self.host, move |_| {
                    Thought::External(ask(process, &settings, &rules, &position))
                });
            }
        }
        let due = state.now() + well.rules().tick_rate().tick_at(pause).max(Ticks(1));
        self.turn = Some(Turn { position, piece, due, wanted: None });
    }

    /// Where there is only one thread, it stops after the share of so many usual `frames`.
    fn think(&mut self, search: impl FnOnce() -> Search + Send + 'static, frames: u128) {
        let has_one_thread = self.host.front().has_one_thread();
        let steps = if has_one_thread { BROWSER_STEPS * frames } else { u128::MAX };
        self.thinking = Job::start(&self.host, move |_| {
            let mut search = search();
            for _ in 0..steps {
                if !search.step() {
                    return Thought::Finished(search);
                }
            }
            Thought::Unfinished(search)
        });
    }
}

/// Asks an external bot for its placements, and starts it first if this is its first piece.
fn ask(
    process: Option<Box<ExternalBot>>,
    settings: &Opponent,
    rules: &Arc<Rules>,
    position: &Position,
) -> Result<(Box<ExternalBot>, Vec<Placement>), Forfeit> {
    let think = Duration::from_millis(settings.think_ms.into());
    let mut bot = match process {
        Some(bot) => bot,
        None => Box::new(ExternalBot::start(&settings.command, rules, think)?),
    };
    let wanted = bot.advise(position)?;
    Ok((bot, wanted))
}

#[cfg(test)]
mod tests {
    use fangkuai_library::seat::STRONGEST_COMPUTER;

    use super::*;

    #[test]
    fn the_library_knows_every_level_of_the_bot() {
        assert_eq!(STRONGEST_COMPUTER, Level::STRONGEST.number());
    }
}
