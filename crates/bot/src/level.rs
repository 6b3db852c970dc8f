//! Playing less well than the bot can, in the ways that people do.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Board, Cell, Match, Rules, Spin};

use crate::position::{Placement, Position};
use crate::route::Route;
use crate::search::advice::Advice;
use crate::search::aim::Aim;
use crate::search::bot::{Bot, Knowledge};

/// How strongly to play, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

struct Skill {
    /// The mean time from a piece's spawn to the first press.
    pause_ms: u64,
    /// The time between presses.
    gap_ms: u64,
    /// The size of each search.
    nodes: u64,
    /// The number of mistakes in a thousand pieces.
    slips: u64,
}

const SKILLS: [Skill; 10] = [
    Skill { pause_ms: 1300, gap_ms: 220, nodes: 0, slips: 480 },
    Skill { pause_ms: 1000, gap_ms: 180, nodes: 0, slips: 300 },
    Skill { pause_ms: 750, gap_ms: 150, nodes: 0, slips: 160 },
    Skill { pause_ms: 560, gap_ms: 120, nodes: 3000, slips: 100 },
    Skill { pause_ms: 410, gap_ms: 100, nodes: 6000, slips: 60 },
    Skill { pause_ms: 300, gap_ms: 80, nodes: 12_000, slips: 35 },
    Skill { pause_ms: 210, gap_ms: 60, nodes: 30_000, slips: 15 },
    Skill { pause_ms: 140, gap_ms: 45, nodes: 80_000, slips: 5 },
    Skill { pause_ms: 80, gap_ms: 30, nodes: 200_000, slips: 0 },
    Skill { pause_ms: 17, gap_ms: 17, nodes: 500_000, slips: 0 },
];
/// Below this level, the bot only tries to last, and uses no hold, tucks or spins.
const FIRST_TO_BUILD: Level = Level(4);
const FIRST_TO_PLAY_OPENERS: Level = Level(7);
const FIRST_WITH_A_NETWORK: Level = Level(9);

impl Level {
    /// Full strength.
    pub const STRONGEST: Self = Self(SKILLS.len() as u8);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    /// The level's number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0 - 1)]
    }

    /// The bot to think with.
    pub fn bot(self, rules: &Arc<Rules>) -> Bot {
        let aim = if self < FIRST_TO_BUILD { Aim::Survive } else { Aim::of(rules) };
        let knowledge = if self < FIRST_TO_PLAY_OPENERS {
            Knowledge::Weights
        } else if self < FIRST_WITH_A_NETWORK {
            Knowledge::Book
        } else {
            Knowledge::Network
        };
        Bot::knowing(rules, aim, knowledge)
    }

    /// How far to search.
    pub fn nodes(self) -> u64 {
        self.skill().nodes
    }

    /// The time between presses.
    pub fn gap(self) -> Duration {
        Duration::from_millis(self.skill().gap_ms)
    }

    /// How long to look at a new piece. `luck` is any number that differs from piece to piece.
    pub fn pause(self, luck: u64) -> Duration {
        // The pause is from 70% to 130% of the level's mean, so that it does not sound like a clock.
        let percent = 70 + stirred(luck) % 61;
        Duration::from_millis(self.skill().pause_ms * percent / 100)
    }

    /// The placements to try, in order. A mistake is to settle for a lesser one, or to let go of
    /// the piece one column off.
    pub fn choose(self, position: &Position, advice: Advice, luck: u64) -> Vec<Placement> {
        let mut wanted = advice.placements;
        if self < FIRST_TO_BUILD {
            wanted.sort_by_key(|&placement| !is_plain_drop(position, placement));
        }
        // The luck is inverted, so that slips do not go together with long or short pauses.
        let dice = stirred(!luck);
        if dice % 1000 < self.skill().slips
            && let Some(mistake) = slip(&position.board, &wanted, dice / 1000)
        {
            wanted.insert(0, mistake);
        }
        wanted
    }

    /// The presses for a player's piece, at this level's pace: those of [`Route::find`], unless the
    /// piece is better put into an empty hold with no next piece in sight. Whoever follows that
    /// route must then look at the game again.
    pub fn route(self, state: &Match, player: usize, wanted: &[Placement]) -> Route {
        let blind_hold =
            if self < FIRST_TO_BUILD { None } else { Route::blind_hold(state, player) };
        blind_hold.unwrap_or_else(|| Route::find(state, player, wanted, self.gap()))
    }
}

/// Whether a placement is made by dropping the falling piece from above, with no spin.
fn is_plain_drop(position: &Position, placement: Placement) -> bool {
    let board = &position.board;
    let is_open = |Cell { x, y }| (y..board.height()).all(|y| !board.is_solid(Cell { x, y }));
    placement.spin == Spin::None
        && placement.piece.cells().all(is_open)
        && !position.needs_hold(placement)
}

/// One of five mistakes, if it can be made: the best placement a column to either side, or the
/// second, third or fourth best.
fn slip(board: &Board, wanted: &[Placement], dice: u64) -> Option<Placement> {
    let best = *wanted.first()?;
    match dice % 5 {
        0 => dropped_beside(board, best, -1),
        1 => dropped_beside(board, best, 1),
        lesser => wanted.get(lesser as usize - 1).copied(),
    }
}

/// What comes of dropping a placement's piece from over the stack, so many columns to the right.
fn dropped_beside(board: &Board, placement: Placement, columns: i32) -> Option<Placement> {
    // No piece is taller than eight rows, so this lifts all of it clear of the stack.
    let lift = (board.height() - placement.piece.corner().y + 8).max(0);
    let piece = placement.piece.moved(columns, lift);
    board.fits(piece).then(|| Placement { piece: board.landing(piece), spin: Spin::None })
}

/// A number that looks random, even where the luck only counts up.
fn stirred(luck: u64) -> u64 {
    let mixed = (luck ^ luck >> 31).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 24
}
