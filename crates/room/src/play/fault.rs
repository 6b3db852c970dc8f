//! Why an entry cannot be part of a log.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable,
    NoSuchSeat,
    NoRoundInPlay,
    RoundNotOver,
    BoardHasEnded,
    MatchIsOver,
    TooLong,
    NothingToTake,
    CarryInPlay,
    WrongChecksum,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => "is not an entry of a match",
            Self::NoSuchSeat => "names a player who is not there",
            Self::NoRoundInPlay => "comes while no round is in play",
            Self::RoundNotOver => "begins a round before the last has ended",
            Self::BoardHasEnded => "plays on a board that has ended",
            Self::MatchIsOver => "comes after the end of the match",
            Self::TooLong => "holds more time than it may",
            Self::NothingToTake => "takes an attack that was never sent",
            Self::CarryInPlay => "carries a button into a game that has begun",
            Self::WrongChecksum => "gives another board than the one that was played",
        })
    }
}
