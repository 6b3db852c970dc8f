//! Playing less well than the bot can, in the ways that people do.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Cell, Rules, Spin};

use crate::{Advice, Aim, Bot, Placement, Position};

/// How strongly to play, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

struct Skill {
    /// From a piece's spawn to the first press.
    pause_ms: u64,
    gap_ms: u64,
    nodes: u64,
    /// Mistakes in a thousand pieces.
    slips: u64,
}

const fn skill(pause_ms: u64, gap_ms: u64, nodes: u64, slips: u64) -> Skill {
    Skill { pause_ms, gap_ms, nodes, slips }
}

const SKILLS: [Skill; 10] = [
    skill(1300, 220, 0, 480),
    skill(1000, 180, 0, 300),
    skill(750, 150, 0, 160),
    skill(560, 120, 3000, 100),
    skill(410, 100, 6000, 60),
    skill(300, 80, 12_000, 35),
    skill(210, 60, 30_000, 15),
    skill(140, 45, 80_000, 5),
    skill(80, 30, 200_000, 0),
    skill(17, 17, 500_000, 0),
];
/// Below this, it only tries to last, and uses no hold, tucks or spins.
const FIRST_TO_BUILD: Level = Level(4);

impl Level {
    /// Full strength.
    pub const STRONGEST: Self = Self(SKILLS.len() as u8);

    /// Absent if there is no such level.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0
    }

    fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0 - 1)]
    }

    /// The bot to think with.
    pub fn bot(self, rules: &Arc<Rules>) -> Bot {
        if self < FIRST_TO_BUILD { Bot::aiming(rules, Aim::Survive) } else { Bot::new(rules) }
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
        Duration::from_millis(self.skill().pause_ms * (70 + stirred(luck) % 61) / 100)
    }

    /// The placements to try, in order. A mistake is to settle for a lesser one, or to let go of
    /// the piece one column off.
    pub fn choose(self, position: &Position, advice: Advice, luck: u64) -> Vec<Placement> {
        let (board, mut wanted, dice) = (&position.board, advice.placements, stirred(!luck));
        let is_open = |Cell { x, y }| (y..board.height()).all(|y| !board.is_solid(Cell { x, y }));
        let is_plain = |own: &Placement| {
            own.spin == Spin::None && own.piece.cells().all(is_open) && !position.needs_hold(*own)
        };
        if self < FIRST_TO_BUILD {
            wanted.sort_by_key(|own| !is_plain(own));
        }
        let Some(&best) = wanted.first().filter(|_| dice % 1000 < self.skill().slips) else {
            return wanted;
        };
        let (kind, above) = (
            dice / 1000 % 5,
            best.piece.moved(0, (board.height() - best.piece.corner().y + 8).max(0)),
        );
        let slip = match kind {
            0 | 1 => {
                let beside =
                    Some(above.moved(2 * kind as i32 - 1, 0)).filter(|&piece| board.fits(piece));
                beside.map(|piece| Placement { piece: board.landing(piece), spin: Spin::None })
            }
            _ => wanted.get(kind as usize - 1).copied(),
        };
        slip.into_iter().chain(wanted).collect()
    }
}

fn stirred(luck: u64) -> u64 {
    let mixed = (luck ^ luck >> 31).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 24
}
