//! Who plays each side of a game.

use std::fmt;

use fangkuai_bot::Level;
use fangkuai_engine::Label;

use crate::Text;
use crate::text::given_name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Person,
    Computer(Level),
    /// The program that the player's settings name. A record says only that there was one.
    Outsider,
}

/// As a record has it.
impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("person"),
            Self::Computer(level) => write!(f, "computer-{}", level.number()),
            Self::Outsider => f.write_str("outsider"),
        }
    }
}

impl Seat {
    /// From a record's words for them.
    pub(crate) fn both(words: &[String]) -> [Self; 2] {
        let read =
            |word: &String| Self::bots(true).into_iter().find(|seat| seat.to_string() == *word);
        [0, 1].map(|player| words.get(player).and_then(read).unwrap_or_default())
    }

    /// The weakest first.
    pub(crate) fn bots(with_outsider: bool) -> Vec<Self> {
        (1..)
            .map_while(Level::new)
            .map(Self::Computer)
            .chain(with_outsider.then_some(Self::Outsider))
            .collect()
    }

    /// Absent for a person, who has a name of their own.
    pub(crate) fn name(self, text: &Text) -> Option<String> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(text.count("computer", level.number().into())),
            Self::Outsider => Some(text.get("outsider")),
        }
    }
}

/// Who plays a game. Only the names that were given are kept, so the others follow the language.
#[derive(Clone, Debug)]
pub(crate) struct Roster {
    pub seats: [Seat; 2],
    pub names: Vec<String>,
}

impl Roster {
    pub fn of(label: &Label) -> Self {
        Self { seats: Seat::both(&label.seats), names: label.names.clone() }
    }

    pub fn name(&self, player: usize, text: &Text) -> String {
        if self.seats == [Seat::Person; 2] {
            return text.name(&self.names, player);
        }
        given_name(&self.names, player)
            .or_else(|| self.seats[player].name(text))
            .unwrap_or_else(|| text.get("player-name"))
    }
}
