//! What a table knows of one game, and whether that game counts.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fangkuai_datafile::words;
use fangkuai_engine::{Ending, FileError, Measure, PlayerOutcome, Ranking, Record};
use fangkuai_room::record::RoomRecord;
use fangkuai_tetrio::Replay;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::feats::Feats;
use super::identity::GameId;
use super::merit::Merit;
use super::room_entry::{RoomEntry, totals_of};
use crate::files::errors::file_error;
use crate::seat::{Seats, first_player_is_bot};

/// Whether a game counts, or why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    #[default]
    Ranked,
    /// A race that stopped short of its goal, or a match that nobody won.
    Unfinished,
    /// Its seed was chosen, or it was against the computer.
    Unranked,
    /// The same game had ended before, and was played on from a copy. It counts for nothing.
    Duplicate,
    /// The computer played it.
    Bot,
    /// It is someone else's game.
    Imported,
}

/// One game, as a table lists it.
///
/// The index is JSON of these, so the names of the fields are part of a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's identity. An imported score has none.
    pub id: Option<GameId>,
    /// The totals of the winner, of two who played together, or else of the first player.
    pub totals: PlayerOutcome,
    /// The player's own totals. The first player is taken to be the one whose records these are.
    pub own: PlayerOutcome,
    /// The player's own feats. They are counted only in the library's entries for their own games.
    pub feats: Feats,
    /// Whether the game has ended, in any way.
    pub is_over: bool,
    /// Whether it ended with a result: a race at its goal, or a match with a winner.
    pub is_complete: bool,
    /// Whether it earned the highest grade that its rules have.
    pub has_top_grade: bool,
    /// Who played, in the record's words. [`Entry::seats`] reads them.
    pub seats: Vec<String>,
    /// The time in play, without the pauses between rounds.
    pub time: Duration,
    pub date: Timestamp,
    pub standing: Standing,
    pub seed: u64,
    /// Whether the player chose the seed. [`Entry::standing`] says so only of a finished game.
    pub has_chosen_seed: bool,
    /// Which of two players won, from 0.
    pub winner: Option<usize>,
    /// The rounds won by the player whose totals are not in `totals`.
    pub rounds_lost: u8,
    /// The players' names, as far as they gave any.
    pub names: Vec<String>,
    pub grade: Option<String>,
    /// For a TETR.IO match, each player's totals. It is empty for any other game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tetrio_totals: Vec<PlayerOutcome>,
    /// For a TETR.IO match of the player's own, which of its players they are.
    #[serde(skip)]
    pub tetrio_player: Option<usize>,
    /// Whether it is a TETR.IO match with a board that differs from its totals.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_doubtful: bool,
    /// Present for a match in a room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Box<RoomEntry>>,
    /// The record's file. An imported score has none, nor has a game that could not be saved.
    #[serde(skip)]
    pub record: Option<PathBuf>,
}

impl Entry {
    /// The entry for a record taken alone. Only the library can tell that the record is imported,
    /// or that its game had ended before.
    pub fn of(record: &Record, date: Timestamp) -> Self {
        let outcome = record.outcome();
        let top_grade = record.rule_set().rules().top_grade();
        let leader = outcome.winner.unwrap_or(0);
        let others = outcome.players.iter().enumerate().filter(|&(player, _)| player != leader);
        Self {
            id: Some(GameId::of(record)),
            totals: leading_totals(record),
            own: outcome.players[0],
            feats: Feats::default(),
            is_over: outcome.ending.is_some(),
            is_complete: is_complete(record),
            has_top_grade: outcome.grade.is_some() && outcome.grade.as_deref() == top_grade,
            seats: record.label().seats.clone(),
            time: record.time_in_play(),
            date,
            standing: standing(record),
            seed: record.seed(),
            has_chosen_seed: record.label().ranking == Ranking::ChosenSeed,
            winner: outcome.winner,
            rounds_lost: others.map(|(_, totals)| totals.rounds).sum(),
            names: record.label().names.clone(),
            grade: outcome.grade.clone(),
            tetrio_totals: Vec::new(),
            tetrio_player: None,
            is_doubtful: false,
            room: None,
            record: None,
        }
    }

    /// The entry for a TETR.IO match, as someone else's.
    pub(super) fn of_match(replay: &Replay) -> Self {
        let totals = [0, 1].map(|player| replay.totals(player));
        let leader = replay.winner().unwrap_or(0);
        Self {
            id: Some(GameId::of_match(replay)),
            totals: totals[leader],
            own: totals[0],
            is_over: true,
            is_complete: replay.winner().is_some(),
            time: replay.time_in_play(),
            date: replay.date,
            standing: Standing::Imported,
            seed: replay.seed(),
            winner: replay.winner(),
            rounds_lost: totals[1 - leader].rounds,
            names: replay.names.to_vec(),
            tetrio_totals: totals.into(),
            is_doubtful: !replay.doubts().is_empty(),
            ..Self::default()
        }
    }

    /// The entry for a match in a room. Its totals are those of whoever kept it.
    pub(crate) fn of_room(record: &RoomRecord, path: &Path) -> Result<Self, FileError> {
        let room = RoomEntry::of(record);
        let own = record.results[room.seat];
        let standing = if record.seat.is_none() {
            Standing::Imported
        } else if room.players[room.seat].level > 0 {
            Standing::Bot
        } else if record.is_settled() {
            Standing::Unranked
        } else {
            Standing::Unfinished
        };
        Ok(Self {
            id: Some(GameId::of_room(record)),
            totals: totals_of(own),
            own: totals_of(own),
            is_over: record.is_over || own.has_left,
            is_complete: record.is_settled(),
            time: Duration::from_millis(own.figures.time_ms),
            date: read_date(&record.date, path)?,
            standing,
            seed: record.table.id,
            room: Some(Box::new(room)),
            ..Self::default()
        })
    }

    pub fn is_whole_room_match(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.is_whole)
    }

    pub fn is_tetrio(&self) -> bool {
        !self.tetrio_totals.is_empty()
    }

    /// Makes a TETR.IO match the player's own, if one of its players has their name there.
    pub(super) fn claim(&mut self, tetrio_name: &str) {
        for (player, (name, &totals)) in self.names.iter().zip(&self.tetrio_totals).enumerate() {
            if name.eq_ignore_ascii_case(tetrio_name) {
                self.tetrio_player = Some(player);
                self.own = totals;
                self.standing = Standing::Unranked;
            }
        }
    }

    /// A key that sorts the best game first. The top grade beats any score, and among equal games
    /// the earlier one is better.
    pub(super) fn rank(&self, measure: Measure) -> impl Ord + use<> {
        let time = if measure == Measure::Time { Some(self.time) } else { None };
        (
            Reverse(self.has_top_grade),
            time,
            Reverse(self.merit(measure).amount()),
            Reverse(self.totals.score),
            Reverse(self.totals.lines),
            self.date,
        )
    }

    /// Who played each side.
    pub fn seats(&self) -> Seats {
        Seats::from_words(&self.seats)
    }

    /// Whether the game is one of the player's own, ranked or not.
    pub fn is_own(&self) -> bool {
        !matches!(self.standing, Standing::Imported | Standing::Bot | Standing::Duplicate)
    }

    /// Whether both entries come from one record, whatever its files are called.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.id == other.id
            && self.date == other.date
            && self.time == other.time
            && self.own == other.own
    }

    /// The game's result in a measure.
    pub fn merit(&self, measure: Measure) -> Merit {
        match measure {
            Measure::Score => Merit::Score(self.totals.score),
            Measure::Time => Merit::Time(self.time),
            Measure::Survival => Merit::Survival(self.time),
            Measure::Combo => Merit::Combo(self.totals.combo),
            _ => Merit::Lines(self.totals.lines),
        }
    }
}

/// A record's date, which the engine keeps as unchecked text. `path` names the record in an error.
pub(crate) fn date_of(record: &Record, path: &Path) -> Result<Timestamp, FileError> {
    read_date(&record.label().date, path)
}

fn read_date(date: &str, path: &Path) -> Result<Timestamp, FileError> {
    date.parse().map_err(|_| file_error(path, words!("has no valid date", "没有有效的日期")))
}

/// Two who play together have the same score and lines, and each has placed some of the pieces.
fn leading_totals(record: &Record) -> PlayerOutcome {
    let mut totals = record.outcome().leader();
    if record.rule_set().rules().is_together() {
        let partner = record.outcome().players[1];
        totals.pieces = totals.pieces.saturating_add(partner.pieces);
        totals.keys = totals.keys.saturating_add(partner.keys);
        totals.judged = totals.judged.saturating_add(partner.judged);
        totals.clean = totals.clean.saturating_add(partner.clean);
    }
    totals
}

fn is_complete(record: &Record) -> bool {
    let rules = record.rule_set().rules();
    let Some(ending) = record.outcome().ending else { return false };
    if rules.has_opponent() {
        record.outcome().winner.is_some()
    } else if rules.measure() == Measure::Time {
        ending == Ending::Won
    } else if rules.goal().time.is_some() {
        ending != Ending::Quit
    } else {
        // With no clock to play out, a game's score stands however it ends.
        true
    }
}

fn standing(record: &Record) -> Standing {
    let ranking = record.label().ranking;
    if first_player_is_bot(record) {
        Standing::Bot
    } else if ranking == Ranking::Duplicate {
        Standing::Duplicate
    } else if !is_complete(record) {
        Standing::Unfinished
    } else if ranking == Ranking::Ranked {
        Standing::Ranked
    } else {
        Standing::Unranked
    }
}
