//! Why a host closes a connection.

use prost::Enumeration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enumeration)]
pub enum Reason {
    /// The room is no more. A reason from a later release reads as this one.
    Closed = 0,
    /// The guest speaks only versions older than the host's.
    TooOld = 1,
    TooNew = 2,
    WrongCode = 3,
    TooManyGuesses = 4,
    /// Every player's seat is taken.
    Full = 5,
    FullOfWatchers = 6,
    Kicked = 7,
    Banned = 8,
    /// The same member has connected again.
    Replaced = 9,
    Malformed = 10,
    TooLarge = 11,
    TooFrequent = 12,
    OutOfOrder = 13,
    AgainstRules = 14,
    /// The guest's board keeps coming out differently from the host's copy of it.
    OutOfStep = 15,
    /// The guest never said hello.
    Silent = 16,
    /// The guest has said that it is leaving.
    Left = 17,
}
