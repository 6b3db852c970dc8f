//! What a game reports.

use crate::piece::{Piece, Side};
use crate::placed::{Placed, Spin};
use crate::well::Ending;

/// Something that happened. Events drive sound and effects, and never rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The piece moved sideways to here.
    Shifted(Piece),
    /// The piece was pushed, or slid by auto-shift, against something solid.
    Bumped(Side),
    /// The piece turned to here, where it would lock with this spin.
    Turned(Piece, Spin),
    /// The piece was swapped with hold.
    Held,
    /// The piece fell onto something.
    Landed(Piece),
    /// The piece was hard-dropped to here, by so many rows.
    HardDropped(Piece, u32),
    /// The piece locked.
    Locked(Placed),
    /// The piece that is about to lock took so many presses more than it had to.
    FinesseFault(u32),
    /// The field was emptied, in place of a loss.
    Emptied,
    /// This level was reached. Where pieces raise the level, only a new section is reported.
    LevelUp(u32),
    /// So many rows of garbage began to wait.
    Incoming(u8),
    /// So many rows of garbage rose, on the rules' timer.
    Rose(u8),
    /// A cascade came to a further clear. This is its lock, with the rows of that clear alone, and
    /// with the [chain](Placed::chain) as far as it has got.
    Chained(Placed),
    /// The game is over, which in a match may be only a round.
    Ended(Ending),
}
