//! What happened on one board, as the file tells it: keys, and the opponent's attacks.

use fangkuai_engine::Button;
use jiff::Timestamp;

use crate::options::Options;

pub const FRAMES_A_SECOND: u32 = 60;

#[derive(Debug)]
pub struct Script {
    pub options: Options,
    pub era: Era,
    /// The events, in the order of their frames.
    pub cues: Vec<Cue>,
    /// The last frame that was played.
    pub frames: u32,
}

/// The game has twice changed its garbage without changing its version, so the date must tell.
#[derive(Clone, Copy, Debug)]
pub struct Era {
    /// Before 16 February 2025, the opening phase was a piece shorter.
    pub has_short_opening: bool,
    /// Before 6 May 2025, an attack that was cancelled drew no hole.
    pub has_old_holes: bool,
}

impl Era {
    pub fn at(date: Timestamp) -> Self {
        let is_before = |change: &str| date < change.parse().expect("it is a valid date");
        Self {
            has_short_opening: is_before("2025-02-16T00:00Z"),
            has_old_holes: is_before("2025-05-06T19:00Z"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub frame: u32,
    pub action: Action,
}

/// A `subframe` is the share of its frame that had passed.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// A press is `hoisted` if the key was already down before the game began.
    Press {
        button: Button,
        subframe: f64,
        hoisted: bool,
    },
    Release {
        button: Button,
        subframe: f64,
    },
    /// A key that does nothing here. Its time still splits the frame, which gravity can notice.
    OtherKey {
        subframe: f64,
    },
    /// The opponent's attack of this `id`. They had seen ours up to the one numbered `seen`.
    Attack {
        id: u32,
        rows: u8,
        seen: u32,
    },
    /// The server has confirmed an attack, which now begins to travel.
    Confirm {
        id: u32,
    },
}
