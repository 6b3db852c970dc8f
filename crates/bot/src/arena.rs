//! Whole games between bots, or by one alone, with no real time passing.

use std::fmt;
use std::time::Duration;

use fangkuai_engine::{Input, Match, Recording, RuleSet};

use crate::level::Level;
use crate::piece_limit::LimitedMatch;
use crate::position::{Placement, Position};
use crate::processor_time::Stopwatch;
use crate::route::Route;
use crate::search::bot::Bot;

/// Garbage that rises as fast as a piece falls can keep it from ever locking. Such a game is given
/// up after so many turns in a row that place nothing.
const MOST_IDLE_TURNS: u32 = 100;

/// Why a bot can play no further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    cause: String,
    never_ran: bool,
}

impl Forfeit {
    /// `cause` should read on from "the bot forfeits:".
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), never_ran: false }
    }

    pub(crate) fn unstarted(cause: impl Into<String>) -> Self {
        Self { never_ran: true, ..Self::new(cause) }
    }

    /// Whether its program was never started, which is no fault of the bot's.
    pub fn never_ran(&self) -> bool {
        self.never_ran
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Forfeit {}

/// Anything that can be asked for a move.
pub trait Adviser {
    /// The placements to try, the best first.
    ///
    /// # Errors
    /// If it cannot go on.
    fn advise(&mut self, position: &Position) -> Result<Vec<Placement>, Forfeit>;

    /// The presses for the placements that it has advised, at the pace of the strongest [`Level`].
    fn route(&self, state: &Match, player: usize, wanted: &[Placement]) -> Route {
        Route::find(state, player, wanted, Level::STRONGEST.gap())
    }
}

/// How long our bot thinks about each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// So many nodes, as in [`Bot::think`].
    Nodes(u64),
    /// So much time, as in [`Bot::think_for`], but of processor time on Linux, as an outside bot's is.
    Time(Duration),
}

/// Our own bot, as an adviser.
#[derive(Clone, Debug)]
pub struct Thinker {
    bot: Bot,
    effort: Effort,
    time_used: Duration,
}

impl Thinker {
    /// An adviser that gives each move the same effort.
    pub fn new(bot: Bot, effort: Effort) -> Self {
        Self { bot, effort, time_used: Duration::ZERO }
    }

    /// What all its moves have taken of an [`Effort::Time`]. With any other effort it reads no clock.
    pub fn time_used(&self) -> Duration {
        self.time_used
    }
}

impl Adviser for Thinker {
    fn advise(&mut self, position: &Position) -> Result<Vec<Placement>, Forfeit> {
        Ok(match self.effort {
            Effort::Nodes(nodes) => self.bot.think(position, nodes).placements,
            Effort::Time(time) => {
                let stopwatch = Stopwatch::start();
                let advice = self.bot.think_by_clock(position, time, || stopwatch.elapsed());
                self.time_used += stopwatch.elapsed();
                advice.placements
            }
        })
    }

    fn route(&self, state: &Match, player: usize, wanted: &[Placement]) -> Route {
        Level::STRONGEST.route(state, player, wanted)
    }
}

/// A game that has been played.
#[derive(Debug)]
#[non_exhaustive]
pub struct Bout {
    /// The record of the game, which ends with a quit if the pieces ran out or a bot forfeited.
    pub recording: Recording,
    /// Which of two won, from 0, whether by play or by the other's forfeit.
    pub winner: Option<usize>,
    /// Who forfeited, and why.
    pub forfeit: Option<(usize, Forfeit)>,
}

/// Plays with one adviser for each player, who place a piece each in turn, up to `pieces` each,
/// counting those that lock by themselves.
/// The game's clock runs while they press, at the pace of the strongest [`Level`], and stands still
/// while they think. A player who has no adviser presses nothing. The game stops early if rising
/// garbage keeps a piece from ever locking.
///
/// ```
/// use fangkuai_bot::Bot;
/// use fangkuai_bot::arena::{Effort, Thinker, play};
/// use fangkuai_engine::{Ending, RuleSet};
///
/// let sprint = RuleSet::built_in("sprint").unwrap();
/// let mut bot = Thinker::new(Bot::new(sprint.rules()), Effort::Nodes(5000));
/// let bout = play(sprint, &mut [&mut bot], 7, 200);
/// assert_eq!(bout.recording.state().ending(), Some(Ending::Won));
/// ```
pub fn play(rule_set: RuleSet, advisers: &mut [&mut dyn Adviser], seed: u64, pieces: u32) -> Bout {
    let gap = Level::STRONGEST.gap();
    let rate = rule_set.rules().tick_rate();
    let players = rule_set.rules().players();
    let recording = Recording::new(rule_set, &[Route::handling(); 2], seed);
    let mut game = LimitedMatch { recording, most_pieces: pieces };
    let mut forfeit = None;
    let mut idle_turns = 0;
    for player in (0..players.min(advisers.len())).cycle() {
        let pieces_before = game.state().totals(player).pieces;
        if pieces_before >= pieces || idle_turns == MOST_IDLE_TURNS {
            break;
        }
        game.wait_for_piece(player);
        // As in a live game, a piece is seen a moment after it appears.
        game.advance(game.state().now() + rate.tick_at(gap));
        if game.state().ending().is_some() {
            break;
        }
        let Some(position) = Position::of(game.state().games()[player].well()) else {
            continue;
        };
        match advisers[player].advise(&position) {
            Ok(wanted) => {
                let route = advisers[player].route(game.state(), player, &wanted);
                game.follow(route, player);
                let has_placed = game.state().totals(player).pieces > pieces_before;
                let is_rising = game.state().games()[player].well().next_rise().is_some();
                idle_turns = if is_rising && !has_placed { idle_turns + 1 } else { 0 };
            }
            Err(cause) => {
                forfeit = Some((player, cause));
                game.recording.input(player, Input::Quit, &mut Vec::new());
            }
        }
    }
    let mut recording = game.recording;
    recording.input(0, Input::Quit, &mut Vec::new());
    let winner_by_forfeit = match forfeit {
        Some((loser, _)) if players == 2 => Some(1 - loser),
        _ => None,
    };
    Bout { winner: recording.state().winner().or(winner_by_forfeit), recording, forfeit }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use fangkuai_engine::Well;

    use super::*;
    use crate::processor_time::of_this_thread;

    #[test]
    fn our_bot_is_not_charged_for_waiting_on_a_busy_processor() {
        let rules = RuleSet::built_in("versus").unwrap().rules().clone();
        let position = Position::of(&Well::new(rules.clone(), 1)).unwrap();
        let bot = Thinker::new(Bot::new(&rules), Effort::Time(Duration::from_millis(20)));
        let think = || {
            let mut bot = bot.clone();
            bot.advise(&position).unwrap();
            assert!(bot.time_used() > Duration::ZERO);
            assert!(bot.time_used() <= of_this_thread().unwrap());
        };
        std::thread::scope(|scope| {
            for _ in 0..4 * std::thread::available_parallelism().unwrap().get() {
                scope.spawn(think);
            }
        });
    }
}
