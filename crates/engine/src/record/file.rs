//! A record as a TOML file.

use fangkuai_datafile::{Document, FileError, Problem, Source};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Label, Log, Outcome, Ranking, Record, Setup, digest, inputs, layout, padding};
use crate::{Handling, RuleSet};

/// The newest format, which adds `id` to format 1.
const FORMAT: i64 = 2;
const HEADING: &str = "# A game of Fangkuai. `fangkuai verify FILE` plays it again and checks it.";
const WORDS_A_LINE: usize = 12;

/// The keys other than `format`, `seal` and `rules`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Body {
    name: String,
    /// Text, as `seed` is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    date: String,
    ranking: Ranking,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seats: Vec<String>,
    /// Says in a word what the inputs show.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    taps: bool,
    /// Text, because TOML's numbers stop at 2⁶³.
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
pub(super) struct Opened {
    pub record: Record,
    pub document: Document,
    pub intact: bool,
}

impl Opened {
    pub fn new(source: Source) -> Result<Self, FileError> {
        let opened = Self::as_written(source)?;
        if opened.intact {
            return Ok(opened);
        }
        Ok(opened.without_padding().unwrap_or(opened))
    }

    /// The same record with a whole seal, if all that broke it was spaces at the ends of lines.
    fn without_padding(&self) -> Option<Self> {
        let source = self.document.source()?;
        padding::possible_originals(source.text())
            .filter_map(|text| Self::as_written(Source::new(source.name(), text)).ok())
            .find(|opened| opened.intact)
    }

    fn as_written(source: Source) -> Result<Self, FileError> {
        let parsed = Document::parse_with_headers(source, FORMAT, layout::REPEATED_HEADERS);
        let mut document =
            parsed.map_err(|error| error.because("not a record that can be read"))?;
        let Some(seal) = document.take::<String>("seal")? else {
            let cause = "this is not a whole Fangkuai record: it has no `seal`";
            return Err(document.locate(Problem::new("", cause)));
        };
        let intact = seal == digest::seal(document.table());
        match read(&mut document) {
            Ok(record) => Ok(Self { record, document, intact }),
            Err(error) if intact => Err(error),
            Err(error) => Err(error.because("the record was cut or edited")),
        }
    }

    pub fn sealed(self) -> Result<Record, FileError> {
        if self.intact {
            return Ok(self.record);
        }
        let cause = "the record was cut or edited: it does not match its seal";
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
    let (players, end) = (rule_set.rules().players(), body.result.ticks);
    if end > rule_set.rules().tick_rate().tick_at(Record::LONGEST) {
        return Err(Problem::new("result.ticks", "a game lasts 100 hours at most"));
    }
    if body.handling.len() != players || body.result.players.len() != players {
        let cause = "`handling` and `result.players` need one entry for each player";
        return Err(Problem::new("result.players", cause));
    }
    if body.result.winner.is_some_and(|winner| winner >= players) {
        return Err(Problem::new("result.winner", "there is no such player"));
    }
    let seed = body.seed.parse().map_err(|_| Problem::new("seed", "is not a whole number"))?;
    let id = body.id.map(|id| id.parse()).transpose();
    let id = id.map_err(|_| Problem::new("id", "is not a whole number"))?;
    let checksums = (body.log.checksums.split_ascii_whitespace())
        .map(|word| u32::from_str_radix(word, 16))
        .collect::<Result<_, _>>()
        .map_err(|_| Problem::new("log.checksums", "holds a word that is not a checksum"))?;
    Ok(Record {
        log: Log { inputs: inputs::read(&body.log.inputs, players, end)?, checksums },
        setup: Setup { rule_set, handling: body.handling, seed },
        label: Label {
            names: body.names,
            seats: body.seats,
            id,
            ..Label::new(body.date, body.ranking)
        },
        outcome: body.result,
    })
}

impl Record {
    /// Reads a record and checks its seal, without playing it again as
    /// [`Recording::replay`](crate::Recording::replay) does.
    ///
    /// # Errors
    /// For a file that is damaged, edited, or of a newer format.
    pub fn read(source: Source) -> Result<Self, FileError> {
        Opened::new(source)?.sealed()
    }

    /// The text of its file.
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
        let format = if self.label.id.is_some() { FORMAT } else { 1 };
        let seal = digest::seal(&table);
        layout::write(&format!("{HEADING}\nformat = {format}\nseal = \"{seal}\"\n"), table)
    }
}

pub(super) fn checksum_row(index: usize) -> usize {
    index / WORDS_A_LINE
}

fn paragraph(words: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    for (word, count) in words.zip(1..) {
        text += &word;
        text.push(if count % WORDS_A_LINE == 0 { '\n' } else { ' ' });
    }
    text.truncate(text.trim_end().len());
    text
}
