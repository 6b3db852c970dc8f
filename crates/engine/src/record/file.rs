//! A record as a TOML file.

use fangkuai_datafile::{Document, FileError, Problem, Source, with_context, words};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::handling::Handling;
use crate::input::Input;
use crate::record::label::{Label, Ranking};
use crate::record::log::Log;
use crate::record::outcome::Outcome;
use crate::record::{Record, Setup, digest, inputs, layout, padding};
use crate::rule_file::rule_set::RuleSet;

/// The newest format, which adds `id`, the soft-drop delay and the rule keys of format 2.
const FORMAT: i64 = 2;
const HEADING: &str = "# A game of Fangkuai. `fangkuai verify FILE` plays it again and checks it.";
const WORDS_A_LINE: usize = 12;

/// The keys other than `format`, `seal` and `rules`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    name: String,
    /// The id is text, because TOML's numbers stop at 2⁶³.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    date: String,
    ranking: Ranking,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seats: Vec<String>,
    /// Whether any input is a tap. It is for people who read the file, as the inputs show the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    taps: bool,
    /// The seed is text, because TOML's numbers stop at 2⁶³.
    seed: String,
    result: Outcome,
    handling: Vec<Handling>,
    log: LogText,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LogText {
    inputs: String,
    checksums: String,
}

/// A record whose seal may be broken, with the file that it came from.
pub(super) struct RecordFile {
    pub record: Record,
    pub document: Document,
    /// Whether the file matches its seal.
    pub is_intact: bool,
}

impl RecordFile {
    pub fn open(source: Source) -> Result<Self, FileError> {
        let file = Self::as_written(source)?;
        if file.is_intact {
            return Ok(file);
        }
        Ok(file.without_padding().unwrap_or(file))
    }

    /// The same record with a whole seal, if all that broke it was spaces at the ends of lines.
    fn without_padding(&self) -> Option<Self> {
        let source = self.document.source()?;
        for repair in padding::repairs(source.text()) {
            let repaired = Source::new(source.name(), repair(source.text()));
            if let Ok(file) = Self::as_written(repaired)
                && file.is_intact
            {
                return Some(file);
            }
        }
        None
    }

    fn as_written(source: Source) -> Result<Self, FileError> {
        let parsed = Document::parse_with_headers(source, FORMAT, layout::REPEATED_HEADERS);
        let mut document = parsed.map_err(|error| {
            with_context(error, words!("not a record that can be read", "无法作为对局记录读取"))
        })?;
        let Some(seal) = document.take::<String>("seal")? else {
            let cause = words!(
                "this is not a whole Fangkuai record: it has no `seal`",
                "这不是完整的方块对局记录：缺少 `seal`"
            );
            return Err(document.locate(Problem::new("", cause)));
        };
        let is_intact = seal == digest::seal(document.table());
        match read(&mut document) {
            Ok(record) => Ok(Self { record, document, is_intact }),
            Err(error) if is_intact => Err(error),
            Err(error) => Err(with_context(
                error,
                words!("the record was cut or edited", "记录不完整或被改动过"),
            )),
        }
    }

    /// The record, unless its seal is broken.
    pub fn into_sealed_record(self) -> Result<Record, FileError> {
        if self.is_intact {
            return Ok(self.record);
        }
        let cause = words!(
            "the record was cut or edited: it does not match its seal",
            "记录不完整或被改动过：与校验码不符"
        );
        Err(self.document.locate(Problem::new("seal", cause)))
    }
}

fn read(document: &mut Document) -> Result<Record, FileError> {
    let rules = document.split_off("rules")?;
    let body: Body = document.read()?;
    let rule_set = RuleSet::check(&body.name, rules)?;
    assemble(body, rule_set).map_err(|problem| document.locate(problem))
}

fn assemble(body: Body, rule_set: RuleSet) -> Result<Record, Problem> {
    let players = rule_set.rules().players();
    let end = body.result.ticks;
    if end > rule_set.rules().tick_rate().tick_at(Record::LONGEST) {
        let cause = words!("a game lasts 100 hours at most", "一局最长 100 小时");
        return Err(Problem::new("result.ticks", cause));
    }
    if body.handling.len() != players || body.result.players.len() != players {
        let cause = words!(
            "`handling` and `result.players` need one entry for each player",
            "`handling` 和 `result.players` 必须每位玩家各有一项"
        );
        return Err(Problem::new("result.players", cause));
    }
    if body.result.winner.is_some_and(|winner| winner >= players) {
        let cause = words!("there is no such player", "没有这位玩家");
        return Err(Problem::new("result.winner", cause));
    }
    let seed = read_number("seed", &body.seed)?;
    let id = match &body.id {
        Some(id) => Some(read_number("id", id)?),
        None => None,
    };
    let checksums = read_checksums(&body.log.checksums)?;
    let inputs = inputs::read(&body.log.inputs, players, end)?;
    let Body { date, ranking, names, seats, .. } = body;
    Ok(Record {
        setup: Setup { rule_set, handling: body.handling, seed },
        log: Log { inputs, checksums },
        label: Label { date, ranking, names, seats, id },
        outcome: body.result,
    })
}

fn read_number(key: &str, text: &str) -> Result<u64, Problem> {
    text.parse().map_err(|_| Problem::new(key, words!("is not a whole number", "不是整数")))
}

fn read_checksums(text: &str) -> Result<Vec<u32>, Problem> {
    let mut checksums = Vec::new();
    for word in text.split_ascii_whitespace() {
        let Ok(checksum) = u32::from_str_radix(word, 16) else {
            let cause = words!("holds a word that is not a checksum", "里面有不是校验和的内容");
            return Err(Problem::new("log.checksums", cause));
        };
        checksums.push(checksum);
    }
    Ok(checksums)
}

impl Record {
    /// Reads a record and checks its seal, without playing it again as
    /// [`Recording::replay`](crate::Recording::replay) does.
    ///
    /// # Errors
    /// For a file that is damaged, edited, or of a newer format.
    pub fn read(source: Source) -> Result<Self, FileError> {
        RecordFile::open(source)?.into_sealed_record()
    }

    /// The text of the record's file.
    pub fn to_text(&self) -> String {
        let body = Body {
            name: self.rule_set().name().to_owned(),
            id: self.label.id.map(|id| id.to_string()),
            date: self.label.date.clone(),
            ranking: self.label.ranking,
            names: self.label.names.clone(),
            seats: self.label.seats.clone(),
            taps: self.has_taps(),
            seed: self.setup.seed.to_string(),
            result: self.outcome.clone(),
            handling: self.setup.handling.clone(),
            log: LogText {
                inputs: paragraph(inputs::words(&self.log.inputs)),
                checksums: paragraph(self.log.checksums.iter().map(|sum| format!("{sum:08x}"))),
            },
        };
        let mut table = Table::try_from(body).expect("a record is only text and whole numbers");
        table.insert("rules".into(), Value::Table(layout::copy_of_rules(self.rule_set())));
        // The lowest format that can hold the record lets older releases read it.
        let format = if self.needs_format_2() { FORMAT } else { 1 };
        let seal = digest::seal(&table);
        layout::write(&format!("{HEADING}\nformat = {format}\nseal = \"{seal}\"\n"), table)
    }

    fn needs_format_2(&self) -> bool {
        let mut handlings = self.setup.handling.clone();
        for timed in &self.log.inputs {
            if let Input::Handling(handling) = timed.input {
                handlings.push(handling);
            }
        }
        self.label.id.is_some()
            || self.rule_set().needs_format_2()
            || handlings.into_iter().any(Handling::needs_format_2)
    }
}

/// The line of `log.checksums`, from 0, on which a checksum is written.
pub(super) fn checksum_row(index: usize) -> usize {
    index / WORDS_A_LINE
}

fn paragraph(words: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    for (index, word) in words.enumerate() {
        if index > 0 {
            text.push(if index % WORDS_A_LINE == 0 { '\n' } else { ' ' });
        }
        text += &word;
    }
    text
}
