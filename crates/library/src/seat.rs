//! Who plays each side of a game.

use std::fmt;

/// The number of the strongest level of computer. The weakest is 1.
pub const STRONGEST_COMPUTER: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Person,
    /// The built-in bot, at this level.
    Computer(u8),
    /// The program that the player's settings name. A record says only that there was one.
    ExternalBot,
}

/// Writes the word that a record has for the seat.
impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("person"),
            Self::Computer(level) => write!(f, "computer-{level}"),
            Self::ExternalBot => f.write_str("outsider"),
        }
    }
}

impl Seat {
    /// Every level of the built-in bot, the weakest first.
    pub fn computers() -> impl Iterator<Item = Self> {
        (1..=STRONGEST_COMPUTER).map(Self::Computer)
    }

    /// Reads a record's word for a seat. A word from a later release counts as a person.
    fn named(word: &str) -> Self {
        let mut bots = Self::computers().chain([Self::ExternalBot]);
        bots.find(|seat| seat.to_string() == word).unwrap_or_default()
    }
}

/// The seats of any number of players, in the order of their fields.
///
/// A player who is not listed is a person, so the default suits a game of any size, and two values
/// are equal whenever the same players are the same bots.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seats(Vec<Seat>);

impl Seats {
    pub fn new(seats: impl IntoIterator<Item = Seat>) -> Self {
        let mut seats = Vec::from_iter(seats);
        while seats.last() == Some(&Seat::Person) {
            seats.pop();
        }
        Self(seats)
    }

    /// Reads the `seats` of a record's label.
    pub fn from_words(words: &[String]) -> Self {
        Self::new(words.iter().map(|word| Seat::named(word)))
    }

    /// The `seats` for a record's label, which are left out where only people play.
    pub fn to_words(&self, players: usize) -> Vec<String> {
        if !self.has_bot() {
            return Vec::new();
        }
        (0..players).map(|player| self.of(player).to_string()).collect()
    }

    pub fn of(&self, player: usize) -> Seat {
        self.0.get(player).copied().unwrap_or_default()
    }

    pub fn has_bot(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn first_bot(&self) -> Option<Seat> {
        self.0.iter().copied().find(|&seat| seat != Seat::Person)
    }

    /// The numbers of the people among so many players.
    pub fn people(&self, players: usize) -> impl Iterator<Item = usize> {
        (0..players).filter(|&player| self.of(player) == Seat::Person)
    }
}
