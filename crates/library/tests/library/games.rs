//! Records that are made to order, by really playing them.

use std::sync::LazyLock;

use fangkuai_engine::{Button, Input, Label, Ranking, Record, Recording, RuleSet, Source, Ticks};
use fangkuai_library::records::{Entry, Library, Standing};
use jiff::Timestamp;

pub const ROWS: &str = include_str!("rows.toml");

static PLAIN_ROWS: LazyLock<RuleSet> = LazyLock::new(|| rules("rows", ""));
static DUEL: LazyLock<RuleSet> = LazyLock::new(|| RuleSet::built_in("duel").unwrap());

/// A rule set that extends `rows.toml` with some more keys.
pub fn rules(name: &str, keys: &str) -> RuleSet {
    let source = Source::new(name, format!("extends = 'rows'\n{keys}"));
    RuleSet::load(name, source, |_| Ok(Source::new("rows.toml", ROWS))).unwrap()
}

pub fn rows() -> RuleSet {
    PLAIN_ROWS.clone()
}

pub fn duel() -> RuleSet {
    DUEL.clone()
}

/// Noon on a day of January 2026.
pub fn day(number: u8) -> Timestamp {
    format!("2026-01-{number:02}T12:00:00Z").parse().unwrap()
}

/// A game to be played. Games with the same seed are one game, as far as the library can tell.
#[derive(Clone)]
pub struct Game {
    rule_set: RuleSet,
    seed: u64,
    pieces: u64,
    ticks_a_piece: u64,
    label: Label,
}

/// A ranked game of `rows.toml` with one piece, played on the day with the number of its seed.
pub fn game(seed: u8) -> Game {
    let label = Label::new(day(seed).to_string(), Ranking::Ranked);
    Game { rule_set: rows(), seed: seed.into(), pieces: 1, ticks_a_piece: 100, label }
}

impl Game {
    pub fn of(self, rule_set: &RuleSet) -> Self {
        Self { rule_set: rule_set.clone(), ..self }
    }

    pub fn pieces(self, pieces: u64) -> Self {
        Self { pieces, ..self }
    }

    pub fn ticks_a_piece(self, ticks_a_piece: u64) -> Self {
        Self { ticks_a_piece, ..self }
    }

    pub fn on_day(self, number: u8) -> Self {
        self.dated(&day(number).to_string())
    }

    pub fn dated(mut self, date: &str) -> Self {
        self.label.date = date.to_owned();
        self
    }

    pub fn ranking(mut self, ranking: Ranking) -> Self {
        self.label.ranking = ranking;
        self
    }

    pub fn id(mut self, id: u64) -> Self {
        self.label.id = Some(id);
        self
    }

    /// Gives the game seats, of which one is a bot's.
    pub fn seats(mut self, words: &[&str]) -> Self {
        self.label.seats = words.iter().map(|&word| word.to_owned()).collect();
        self.ranking(Ranking::Bot)
    }

    /// The record of the game as it stands after its pieces.
    pub fn put_aside(&self) -> Record {
        self.play().record(self.label.clone())
    }

    /// The record of the game, which the player quits unless it has ended by itself.
    pub fn finished(&self) -> Record {
        let mut recording = self.play();
        recording.input(0, Input::Quit, &mut Vec::new());
        recording.record(self.label.clone())
    }

    /// The record of a match of Duel, in which the loser holds Down until their stack is full.
    pub fn won_by(&self, winner: usize) -> Record {
        let mut recording = Recording::new(duel(), &[], self.seed);
        while recording.state().ending().is_none() {
            recording.input(1 - winner, Input::Press(Button::Down), &mut Vec::new());
            recording.advance(recording.state().now() + Ticks(100), &mut Vec::new());
        }
        assert_eq!(recording.state().winner(), Some(winner));
        recording.record(self.label.clone())
    }

    /// The record of a match of Duel to two rounds, which these players win in turn.
    pub fn rounds_won_by(&self, winners: &[usize]) -> Record {
        let rule_set = duel().choose("rounds", "2").unwrap();
        let mut recording = Recording::new(rule_set, &[], self.seed);
        let mut events = Vec::new();
        while recording.state().ending().is_none() {
            let so_far = recording.record(self.label.clone());
            let played: u8 = so_far.outcome().players.iter().map(|player| player.rounds).sum();
            let loser = 1 - winners[usize::from(played)];
            recording.input(loser, Input::Press(Button::Down), &mut events);
            recording.advance(recording.state().now() + Ticks(100), &mut events);
            recording.input(loser, Input::Release(Button::Down), &mut events);
        }
        recording.record(self.label.clone())
    }

    fn play(&self) -> Recording {
        let mut recording = Recording::new(self.rule_set.clone(), &[], self.seed);
        let mut events = Vec::new();
        for piece in 1..=self.pieces {
            recording.advance(Ticks(piece * self.ticks_a_piece), &mut events);
            recording.input(0, Input::Press(Button::HardDrop), &mut events);
            recording.input(0, Input::Release(Button::HardDrop), &mut events);
        }
        recording
    }
}

pub fn seeds<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<u64> {
    entries.into_iter().map(|entry| entry.seed).collect()
}

/// The score and the standing of every listed game, the highest score first.
pub fn listed(library: &Library) -> Vec<(u64, Standing)> {
    let mut games: Vec<_> =
        library.games().map(|entry| (entry.totals.score, entry.standing)).collect();
    games.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    games
}
