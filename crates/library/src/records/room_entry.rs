//! What a table knows of a match in a room, beyond what it knows of any game.

use std::collections::BTreeMap;

use fangkuai_engine::{PlayerOutcome, RuleSet, Source};
use fangkuai_room::record::{PlayerResult, RoomRecord};
use serde::{Deserialize, Serialize};

use crate::catalogue::variants::title;
use crate::settings::language::Language;

/// No file can have this name, so no game of the player's shares the table.
const TABLE_NAME: &str = "rooms/all";
const TABLE_RULES: &str = "extends = 'versus'
about.title = { en = 'Rooms', zh-CN = '房间' }";

/// The rules that every match in a room is listed under, whatever its own were.
pub(super) fn rule_set_for_lists() -> RuleSet {
    let source = Source::new(TABLE_NAME, TABLE_RULES);
    RuleSet::load(TABLE_NAME, source, |name| Err(name.into())).expect("Versus is built in")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomEntry {
    /// The title of its rules, by the tag of each language.
    titles: BTreeMap<String, String>,
    /// The seat of whoever kept it.
    pub seat: usize,
    /// Whether the record goes on to the end of the match.
    pub is_whole: bool,
    /// By seat.
    pub players: Vec<Participant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participant {
    /// Empty for someone who gave none.
    pub name: String,
    /// A computer's level, or 0 for a person.
    pub level: u32,
    /// Whether they played against the keeper, and not beside them.
    pub is_opponent: bool,
    pub place: usize,
    pub rounds: u8,
}

impl Participant {
    /// People are known by their names, in any case, and computers by their levels.
    pub fn identity(&self) -> (u32, String) {
        (self.level, self.name.to_lowercase())
    }
}

impl RoomEntry {
    pub(super) fn of(record: &RoomRecord) -> Self {
        let table = &record.table;
        let seat = record.seat.unwrap_or(0);
        let mut players = Vec::new();
        for (other, (player, result)) in table.players.iter().zip(&record.results).enumerate() {
            players.push(Participant {
                name: player.name.clone(),
                level: player.level,
                is_opponent: table.are_opponents(seat, other),
                place: result.place,
                rounds: result.rounds,
            });
        }
        let title_in = |language: Language| {
            (language.tag().to_owned(), title(&table.rules.rule_set, language))
        };
        Self {
            titles: [Language::English, Language::Chinese].map(title_in).into(),
            seat,
            is_whole: record.is_over,
            players,
        }
    }

    pub fn title(&self, language: Language) -> &str {
        self.titles.get(language.tag()).map_or("", String::as_str)
    }

    pub fn own(&self) -> &Participant {
        &self.players[self.seat]
    }

    pub fn opponents(&self) -> impl Iterator<Item = &Participant> {
        self.players.iter().filter(|player| player.is_opponent)
    }

    pub(super) fn has_opponent(&self, someone: &Participant) -> bool {
        let identity = someone.identity();
        self.opponents().any(|player| player.identity() == identity)
    }
}

pub(super) fn totals_of(result: PlayerResult) -> PlayerOutcome {
    let small = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
    let mut totals = PlayerOutcome::default();
    totals.score = result.figures.score;
    totals.lines = small(result.figures.lines);
    totals.pieces = small(result.figures.pieces);
    totals.combo = small(result.figures.combo);
    totals.sent = result.figures.sent;
    totals.rounds = result.rounds;
    totals
}
