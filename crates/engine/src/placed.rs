//! What one placement did.

use serde::{Deserialize, Serialize};

use crate::piece::Piece;

/// The rows of each attack that one lock makes, in the order in which they are sent. Most are 0.
pub(crate) type Attacks = [u8; 5];

/// The rows of all the attacks, as far as a byte can count them.
pub(crate) fn total_rows(attacks: Attacks) -> u8 {
    attacks.into_iter().fold(0, u8::saturating_add)
}

/// Whether a piece was turned into its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// Three corners, but only one beside the point. Or, where that counts, no room to move.
    Mini,
    /// Both corners beside the point, or the kick that the rules single out.
    Full,
}

/// What one placement did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// The piece, where it locked.
    pub piece: Piece,
    /// The spin that the piece locked with.
    pub spin: Spin,
    /// 0 for the first clear of a run, 1 for the second, and so on.
    pub combo: u32,
    /// Whether this clear and the one before were both difficult.
    pub back_to_back: bool,
    /// Whether the clear left the field empty.
    pub perfect: bool,
    /// Points earned, apart from those for dropping.
    pub points: u64,
    /// Rows of attack, before cancelling.
    pub attack: u8,
    /// How many of the cleared rows had garbage in them.
    pub dug: u8,
    /// Rows for the opponent, after cancelling.
    pub sent: u8,
    /// Rows of garbage that entered.
    pub received: u8,
    /// Whether the lock met a way to lose. [`Well::ending`](crate::Well::ending) says what came of
    /// that.
    pub lost: bool,
    /// How many further clears a cascade made.
    pub chain: u8,
    /// The rows of those clears, which [`Placed::lines`] leaves out.
    pub chain_lines: u8,
    /// Bit y is set where row y cleared.
    pub(crate) cleared: u64,
    /// The attacks that `sent` is the sum of.
    pub(crate) sent_attacks: Attacks,
}

impl Placed {
    /// A lock that has done nothing yet, and has lost until it is shown not to.
    pub(crate) fn new(piece: Piece, spin: Spin) -> Self {
        Self {
            piece,
            spin,
            combo: 0,
            back_to_back: false,
            perfect: false,
            points: 0,
            attack: 0,
            dug: 0,
            sent: 0,
            received: 0,
            lost: true,
            chain: 0,
            chain_lines: 0,
            cleared: 0,
            sent_attacks: Attacks::default(),
        }
    }

    /// How many rows it cleared.
    pub fn lines(&self) -> u32 {
        self.cleared.count_ones()
    }

    /// Whether it cleared four rows or more.
    pub fn is_quad(&self) -> bool {
        self.lines() >= 4
    }

    /// The rows that it cleared, from the lowest, numbered as they were before.
    pub fn rows(&self) -> impl Iterator<Item = i32> + use<> {
        let cleared = self.cleared;
        (0..64).filter(move |y| cleared & (1 << y) != 0)
    }
}
