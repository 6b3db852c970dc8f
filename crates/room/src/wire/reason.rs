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
    /// The room is on a server, which needs the guest's secret.
    NeedsSecret = 18,
    /// The two players of a rated match did not both accept it.
    NotAccepted = 19,
    /// Whoever runs the server has banned the player, or their address.
    BannedFromServer = 20,
    /// The server can keep no more players.
    ServerFull = 21,
    /// The player has deleted their identity.
    Deleted = 22,
}
