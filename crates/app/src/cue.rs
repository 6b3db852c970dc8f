//! What should be heard. The audio crate decides how it sounds.

use fangkuai_engine::{Ending, Event, Piece, Rules, Spin};

use fangkuai_library::theme::{Music, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Rotate,
    Spin,
    Hold,
    Land,
    Lock,
    HardDrop,
    Clear {
        lines: u32,
        combo: u32,
        spin: bool,
        back_to_back: bool,
    },
    /// So many rows are on their way to an opponent.
    Attack(u8),
    Knockout,
    /// The player has won a match.
    Win,
    Achievement,
    PerfectClear,
    /// The one sound for any clear, in themes that ask for it.
    Chime,
    Garbage,
    /// The field is emptied, in place of a loss.
    Sweep,
    LevelUp,
    NewBest,
    Finish,
    GameOver,
    Count,
    Go,
    Menu,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    /// From -1, the left, to 1.
    pub pan: f32,
    /// From 0 to 1.
    pub volume: f32,
}

/// The music that belongs to a screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Soundtrack {
    pub music: Music,
    /// Whether it should be running, and not held.
    pub is_running: bool,
    /// 0 in calm play. Danger and a match's last round each add 1.
    pub tension: u8,
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        Self { cue, pan: 0.0, volume: 1.0 }
    }
}

impl Sound {
    /// The sound for something that happened on a field, if it has one. The field is on one `side`
    /// of so many, from the left.
    pub(crate) fn of(
        event: Event,
        (side, sides): (usize, usize),
        rules: &Rules,
        theme: &Theme,
    ) -> Option<Self> {
        let (cue, piece) = match event {
            Event::Shifted(piece) => (Cue::Move, Some(piece)),
            Event::Turned(piece, Spin::None) => (Cue::Rotate, Some(piece)),
            Event::Turned(piece, _) => (Cue::Spin, Some(piece)),
            Event::Held => (Cue::Hold, None),
            Event::Landed(piece) if rules.has_lock_delay() => (Cue::Land, Some(piece)),
            Event::HardDropped(piece, _) => (Cue::HardDrop, Some(piece)),
            Event::Locked(placed) if placed.lines() == 0 => (Cue::Lock, Some(placed.piece)),
            Event::Locked(_) | Event::Chained(_) if theme.sound.chime => {
                return Some(Cue::Chime.into());
            }
            Event::Locked(placed) | Event::Chained(placed)
                if placed.perfect && rules.has_combos() =>
            {
                (Cue::PerfectClear, None)
            }
            Event::Locked(placed) => {
                let combo = if rules.has_combos() { placed.combo } else { 0 };
                let spin = placed.spin != Spin::None;
                let back_to_back = placed.back_to_back && theme.well.effects;
                (Cue::Clear { lines: placed.lines(), combo, spin, back_to_back }, None)
            }
            // Each step of a chain sounds higher, as each of a combo does.
            Event::Chained(placed) => {
                let combo = 2 * u32::from(placed.chain);
                (
                    Cue::Clear { lines: placed.lines(), combo, spin: false, back_to_back: false },
                    None,
                )
            }
            Event::Incoming(_) | Event::Rose(_) => (Cue::Garbage, None),
            Event::Emptied => (Cue::Sweep, None),
            Event::LevelUp(_) => (Cue::LevelUp, None),
            Event::Ended(Ending::Lost) if sides == 1 => (Cue::GameOver, None),
            Event::Ended(Ending::Lost) if theme.well.effects => (Cue::Knockout, None),
            Event::Ended(Ending::Won | Ending::Lost | Ending::OutOfPieces) => (Cue::Finish, None),
            _ => return None,
        };
        // Each field takes its share of the width, so that a sound comes from where its field stands.
        let across = piece.map_or(0.5, |piece| middle(piece) / f32::from(rules.width()));
        let pan = ((side as f32 + across) / sides as f32 - 0.5) * 1.2;
        Some(Self { cue, pan, volume: f32::from(theme.sound.volume) / 100.0 })
    }
}

/// How many columns from the left wall the middle of a piece is.
fn middle(piece: Piece) -> f32 {
    piece.cells().map(|cell| cell.x as f32 + 0.5).sum::<f32>() / piece.cells().count() as f32
}
