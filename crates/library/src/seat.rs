//! Who plays each side of a game.

use std::fmt;

use fangkuai_engine::Record;

/// The number of the strongest level of computer. The weakest is 1.
pub const STRONGEST_COMPUTER: u8 = 10;

/// Who plays one side.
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
    fn from_word(word: &str) -> Self {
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
    /// Takes the seats in order, from the first player's.
    pub fn new(seats: impl IntoIterator<Item = Seat>) -> Self {
        let mut seats = Vec::from_iter(seats);
        while seats.last() == Some(&Seat::Person) {
            seats.pop();
        }
        Self(seats)
    }

    /// Reads the `seats` of a record's label.
    pub fn from_words(words: &[String]) -> Self {
        Self::new(words.iter().map(|word| Seat::from_word(word)))
    }

    /// The `seats` for a record's label, which are left out where only people play.
    pub fn to_words(&self, players: usize) -> Vec<String> {
        if !self.has_bot() {
            return Vec::new();
        }
        (0..players).map(|player| self.of(player).to_string()).collect()
    }

    /// The seat of a player, counted from 0.
    pub fn of(&self, player: usize) -> Seat {
        self.0.get(player).copied().unwrap_or_default()
    }

    pub fn has_bot(&self) -> bool {
        !self.0.is_empty()
    }

    /// The seat of the first player who is not a person.
    pub fn first_bot(&self) -> Option<Seat> {
        self.0.iter().copied().find(|&seat| seat != Seat::Person)
    }

    /// The numbers of the people among so many players.
    pub fn people(&self, players: usize) -> impl Iterator<Item = usize> {
        (0..players).filter(|&player| self.of(player) == Seat::Person)
    }
}

/// Whether a record is of a bot's game, and not the player's. A person who plays against a bot
/// always has the first seat.
pub(crate) fn first_player_is_bot(record: &Record) -> bool {
    Seats::from_words(&record.label().seats).of(0) != Seat::Person
}
