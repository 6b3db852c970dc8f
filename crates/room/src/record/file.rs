//! A room's record as a TOML file.

use std::sync::Arc;

use fangkuai_datafile::{Document, Problem, error_words, with_context, words};
use fangkuai_engine::{FileError, Handling, Source, online};
use serde::{Deserialize, Serialize};

use super::lines;
use super::room_record::{PlayerResult, RoomRecord};
use crate::play::table::Table;
use crate::wire::lobby::RulesText;
use crate::wire::log::{Entry, Player, Setup};

/// Release 1.0.0 reads only format 1, and so says that such a file is too new for it.
const FORMAT: i64 = 2;
const KIND: &str = "room";
const HEADING: &str = "# A match of Fangkuai. `fangkuai verify FILE` plays it again and checks it.";

/// The keys other than `format` and `seal`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    kind: String,
    date: String,
    /// The id is text, because TOML's numbers stop at 2⁶³.
    id: String,
    /// The keeper's number among the players, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kept_by: Option<usize>,
    rounds: u32,
    is_race: bool,
    is_over: bool,
    players: Vec<PlayerTable>,
    rules: RulesTable,
    log: LogTable,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerTable {
    name: String,
    /// Their number in the room, which stands for someone who gave no name.
    member: u32,
    level: u32,
    team: u32,
    handicap: u32,
    result: PlayerResult,
    handling: Handling,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesTable {
    name: String,
    text: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LogTable {
    entries: String,
}

/// Whether a text is meant as a room's record. It is not parsed, so that a damaged one still gets the
/// errors of its own kind.
pub fn is_room_record(source: &Source) -> bool {
    let heading = source.text().lines().take_while(|line| !line.trim_start().starts_with('['));
    let mut keys = heading.filter_map(|line| line.split_once('='));
    keys.any(|(key, value)| key.trim() == "kind" && value.contains(KIND))
}

impl RoomRecord {
    /// Reads a record and checks its seal, without playing it again.
    pub fn read(source: Source) -> Result<Self, FileError> {
        let file = RecordFile::open(source)?;
        file.check_seal()?;
        Ok(file.record)
    }

    pub fn to_text(&self) -> String {
        let mut table = toml::Table::try_from(self.body()).expect("it is only text and numbers");
        let seal = seal(&table);
        // These two are long, and go last so that the players can be read at the top.
        let mut long_tables = toml::Table::new();
        for key in ["rules", "log"] {
            long_tables.extend(table.remove_entry(key));
        }
        format!("{HEADING}\nformat = {FORMAT}\nseal = \"{seal}\"\n{table}\n{long_tables}")
    }

    fn body(&self) -> Body {
        let table = &self.table;
        let mut players = Vec::new();
        for (player, &result) in table.players.iter().zip(&self.results) {
            let Player { member, level, team, handicap, .. } = *player;
            let name = player.name.clone();
            let handling = player.handling.into();
            players.push(PlayerTable { name, member, level, team, handicap, result, handling });
        }
        let RulesText { name, toml } = table.rules.text.clone();
        let entries = self.entries.iter().map(|entry| lines::write(entry) + "\n").collect();
        Body {
            kind: KIND.into(),
            date: self.date.clone(),
            id: table.id.to_string(),
            kept_by: self.seat.map(|seat| seat + 1),
            rounds: table.rounds.into(),
            is_race: table.is_race,
            is_over: self.is_over,
            players,
            rules: RulesTable { name, text: toml },
            log: LogTable { entries },
        }
    }
}

/// Spaces at the ends of lines and blank lines, which an editor or a mail program may change, do not count.
fn seal(table: &toml::Table) -> String {
    let mut table = table.clone();
    for (name, key) in [("rules", "text"), ("log", "entries")] {
        if let Some(toml::Value::String(text)) =
            table.get_mut(name).and_then(|long| long.get_mut(key))
        {
            let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
            *text = Vec::from_iter(lines).join("\n");
        }
    }
    online::seal(&table)
}

/// A record whose seal may be broken, with the file that it came from.
pub(super) struct RecordFile {
    pub record: RoomRecord,
    document: Document,
    is_intact: bool,
    /// The row of the log, from 0, that each entry is on.
    rows: Vec<usize>,
}

impl RecordFile {
    pub fn open(source: Source) -> Result<Self, FileError> {
        let parsed = Document::parse(source, FORMAT);
        let mut document = parsed.map_err(|error| {
            with_context(error, words!("not a record that can be read", "无法作为对局记录读取"))
        })?;
        let Some(written_seal) = document.take::<String>("seal")? else {
            let cause = words!(
                "this is not a whole Fangkuai record: it has no `seal`",
                "这不是完整的方块对局记录：缺少 `seal`"
            );
            return Err(document.locate(Problem::new("", cause)));
        };
        let is_intact = written_seal == seal(document.table());
        let assemble = |body| assemble(body).map_err(|problem| document.locate(problem));
        match document.read().and_then(assemble) {
            Ok((record, rows)) => Ok(Self { record, document, is_intact, rows }),
            Err(error) if is_intact => Err(error),
            Err(error) => Err(with_context(
                error,
                words!("the record was cut or edited", "记录不完整或被改动过"),
            )),
        }
    }

    pub fn check_seal(&self) -> Result<(), FileError> {
        if self.is_intact {
            return Ok(());
        }
        let cause = words!(
            "the record was cut or edited: it does not match its seal",
            "记录不完整或被改动过：与校验码不符"
        );
        Err(self.document.locate(Problem::new("seal", cause)))
    }

    /// The error for something that playing the record again has found.
    pub fn error(&self, problem: Problem) -> FileError {
        let error = self.document.locate(problem);
        if self.is_intact {
            error
        } else {
            with_context(error, words!("the record was edited", "记录被改动过"))
        }
    }

    pub fn row_of(&self, entry: usize) -> usize {
        self.rows[entry]
    }
}

/// Gives the record, and the row that each of its entries is on.
fn assemble(body: Body) -> Result<(RoomRecord, Vec<usize>), Problem> {
    if body.kind != KIND {
        return Err(Problem::new("kind", words!("is not a kind of record", "不是已知的记录类型")));
    }
    let id = body
        .id
        .parse()
        .map_err(|_| Problem::new("id", words!("is not a whole number", "不是整数")))?;
    let seats = 1..=body.players.len();
    if body.kept_by.is_some_and(|player| !seats.contains(&player)) {
        return Err(Problem::new("kept_by", words!("there is no such player", "没有这位玩家")));
    }
    let results = body.players.iter().map(|player| player.result).collect();
    let mut players = Vec::new();
    for PlayerTable { name, member, level, team, handicap, handling, .. } in body.players {
        players.push(Player { member, name, level, team, handicap, handling: handling.into() });
    }
    let rules = RulesText { name: body.rules.name, toml: body.rules.text };
    let setup = Setup { id, rules, rounds: body.rounds, is_race: body.is_race, players };
    let table = Table::read(setup).map_err(|error| Problem::new("rules", error_words(&error)))?;
    let (entries, rows) = read_entries(&body.log.entries)?;
    let seat = body.kept_by.map(|player| player - 1);
    let table = Arc::new(table);
    Ok((RoomRecord { date: body.date, seat, table, is_over: body.is_over, results, entries }, rows))
}

fn read_entries(text: &str) -> Result<(Vec<Entry>, Vec<usize>), Problem> {
    let mut entries = Vec::new();
    let mut rows = Vec::new();
    for (row, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let unreadable = || {
            Problem::new("log.entries", words!("is not an entry of a match", "不是比赛记录的条目"))
                .in_row(row)
        };
        entries.push(lines::read(line).ok_or_else(unreadable)?);
        rows.push(row);
    }
    Ok((entries, rows))
}
