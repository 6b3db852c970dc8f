//! What an achievement counts in a game.

use serde::Deserialize;

use crate::records::entry::Entry;
use crate::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// 1 for any game in which a row was cleared.
    Games,
    /// 1 for a game that has a result, such as a race that reached its goal.
    Finished,
    Lines,
    Score,
    /// The milliseconds of a race that was finished. This is the one measure of which less is better.
    Time,
    /// The pieces of a finished game in which none had a finesse fault.
    CleanPieces,
    Quads,
    Spins,
    SpinDoubles,
    SpinTriples,
    PerfectClears,
    Combo,
    BackToBacks,
    /// The level of the computer that was beaten.
    ComputerBeaten,
    /// 1 for a match in a room that was played out against another person.
    RoomMatches,
    RoomWins,
    TopGrade,
}

impl Measure {
    pub fn is_less_better(self) -> bool {
        self == Self::Time
    }

    pub fn is_of_rooms(self) -> bool {
        matches!(self, Self::RoomMatches | Self::RoomWins)
    }

    /// Absent for a game that has nothing of the kind.
    pub fn of(self, entry: &Entry) -> Option<u64> {
        let totals = &entry.own;
        let feats = &entry.feats;
        let amount = match self {
            Self::Games => (totals.lines > 0).into(),
            Self::Finished => entry.is_complete.into(),
            Self::Lines => totals.lines.into(),
            Self::Score => totals.score,
            Self::Time if entry.is_complete && entry.winner.is_none() => {
                entry.time.as_millis() as u64
            }
            Self::CleanPieces if entry.is_complete && totals.clean == totals.judged => {
                totals.clean.into()
            }
            Self::Time | Self::CleanPieces => return None,
            Self::Quads => feats.quads.into(),
            Self::Spins => feats.spins.into(),
            Self::SpinDoubles => feats.spin_doubles.into(),
            Self::SpinTriples => feats.spin_triples.into(),
            Self::PerfectClears => feats.perfect_clears.into(),
            Self::Combo => feats.best_combo.into(),
            Self::BackToBacks => feats.best_chain.into(),
            Self::ComputerBeaten => match entry.seats().first_bot()? {
                Seat::Computer(level) if entry.winner == Some(0) => level.into(),
                _ => return None,
            },
            Self::RoomMatches => place_among_people(entry).is_some().into(),
            Self::RoomWins => (place_among_people(entry) == Some(1)).into(),
            Self::TopGrade => entry.has_top_grade.into(),
        };
        Some(amount)
    }
}

/// The player's place in a room's match, if it was settled and had a person against them.
fn place_among_people(entry: &Entry) -> Option<usize> {
    let room = entry.room.as_ref().filter(|_| entry.is_complete)?;
    let has_rival = room.players.iter().any(|player| player.is_opponent && player.level == 0);
    has_rival.then(|| room.players[room.seat].place)
}
