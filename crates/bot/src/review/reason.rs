//! Why one placement is worse than another, in terms that can be seen on the board.

use fangkuai_engine::Cell;

use crate::book::opener::Opener;

/// Why a placement fell short.
///
/// Each says something that is true of the placement, and less so or not at all of the better one.
/// Cells and columns are those of the board before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It lost the game.
    ToppedOut,
    /// It covered this cell, of a column that was all that two or more rows lacked.
    BlockedWell(Cell),
    /// It covered this empty cell.
    CoveredHole(Cell),
    /// A spin would have cleared so many rows.
    MissedSpin(u32),
    /// So many rows could have been cleared, which is more than it cleared.
    MissedClear(u32),
    /// It added to what lies over this hole, the highest of its column.
    BuriedHole(Cell),
    /// It raised the stack's top to so many rows, two or more over the better one's cells.
    TooHigh(i32),
    /// It left this column three or more rows below both its neighbours.
    DeepGap(i32),
    /// It took hold and cleared nothing, when the falling piece had a better place.
    WastedHold,
    /// It left more steps between the columns.
    Uneven,
    /// It took so many presses more than it had to.
    ExtraKeys(u32),
    /// It left an opener that could have gone on.
    BrokeOpener(&'static Opener),
    /// It spoilt a spin of so many rows, which was ready or being built.
    BlockedSpin(u32),
    /// It covered this cell, which was the way down to the garbage.
    CoveredGarbage(Cell),
    /// It let garbage onto a high stack, when an attack would have cancelled so many rows.
    MissedCancel(u32),
    /// It kept a surge of so many rows in hand, when the stack was in danger.
    KeptSurge(u32),
    /// It ended a chain of so many back-to-backs with a plain clear, when the stack was safe.
    BrokeChain(u32),
    /// It cleared no garbage from a stack that was getting high, when so many rows could have gone.
    MissedDig(u32),
    /// It cleared nothing and so ended a run of so many clears, which could have gone on.
    BrokeCombo(u32),
    /// It kept a combo, but left a shape on which only so many of the next pieces could.
    ComboDeadEnd(u32),
    /// A cascade would have made a chain of so many clears, which is more than it made.
    MissedChain(u32),
}

impl Reason {
    /// A name for each kind, in the order of the enum. They stay the same in later releases.
    pub const KINDS: &[&str] = &[
        "topped-out",
        "blocked-well",
        "covered-hole",
        "missed-spin",
        "missed-clear",
        "buried-hole",
        "too-high",
        "deep-gap",
        "wasted-hold",
        "uneven",
        "extra-keys",
        "broke-opener",
        "blocked-spin",
        "covered-garbage",
        "missed-cancel",
        "kept-surge",
        "broke-chain",
        "missed-dig",
        "broke-combo",
        "combo-dead-end",
        "missed-chain",
    ];

    /// The reason's name, which is one of [`Reason::KINDS`].
    pub fn kind(self) -> &'static str {
        let index = match self {
            Self::ToppedOut => 0,
            Self::BlockedWell(_) => 1,
            Self::CoveredHole(_) => 2,
            Self::MissedSpin(_) => 3,
            Self::MissedClear(_) => 4,
            Self::BuriedHole(_) => 5,
            Self::TooHigh(_) => 6,
            Self::DeepGap(_) => 7,
            Self::WastedHold => 8,
            Self::Uneven => 9,
            Self::ExtraKeys(_) => 10,
            Self::BrokeOpener(_) => 11,
            Self::BlockedSpin(_) => 12,
            Self::CoveredGarbage(_) => 13,
            Self::MissedCancel(_) => 14,
            Self::KeptSurge(_) => 15,
            Self::BrokeChain(_) => 16,
            Self::MissedDig(_) => 17,
            Self::BrokeCombo(_) => 18,
            Self::ComboDeadEnd(_) => 19,
            Self::MissedChain(_) => 20,
        };
        Self::KINDS[index]
    }

    /// The empty cell that it is about, if any.
    pub fn hole(self) -> Option<Cell> {
        match self {
            Self::BlockedWell(cell)
            | Self::CoveredHole(cell)
            | Self::BuriedHole(cell)
            | Self::CoveredGarbage(cell) => Some(cell),
            _ => None,
        }
    }

    /// Whether it is about the shape of the stack or a small clear, on which good players differ.
    pub(super) fn is_a_matter_of_taste(self) -> bool {
        matches!(
            self,
            Self::BuriedHole(_)
                | Self::MissedClear(..4)
                | Self::MissedDig(_)
                | Self::TooHigh(_)
                | Self::DeepGap(_)
                | Self::WastedHold
                | Self::Uneven
        )
    }
}
