//! `rules schema`: the table of rule keys as a JSON Schema, for text editors.
//!
//! It is of draft 7, which is the newest that Taplo reads.

use std::io::Write;

use fangkuai_datafile::words;
use fangkuai_engine::GARBAGE;
use fangkuai_engine::keys::{self, Absent, Kind, Literal, Names, RuleKey};
use fangkuai_library::settings::Language;
use serde_json::{Map, Value};

use crate::failure::Failure;

/// A time, in either case. How long it is cannot be told by a pattern.
const TIME: &str = r"^\s*([0-9.+\s]+(/[0-9.+\s]+)?([mM]?[sS]|[tT][iI][cC][kK][sS]?)|[iI][nN][sS][tT][aA][nN][tT])\s*$";
const TURN: &str = "^(any|[0-7]>[0-7])$";

pub fn run(language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let language = language.tag();
    let mut schema = of_kind(Kind::Table, "", language);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = words!("A rule file of Fangkuai", "方块的规则文件").get(language).into();
    Ok(writeln!(out, "{schema:#}")?)
}

fn of_key(key: &RuleKey, language: &str) -> Value {
    let mut schema = of_kind(key.kind, key.path, language);
    schema["title"] = key.title.get(language).into();
    schema["description"] = description(key, language).into();
    if let Absent::Is(default) = key.absent {
        schema["default"] = match default {
            Literal::Switch(switch) => switch.into(),
            Literal::Number(number) => number.into(),
            Literal::Text(text) => text.into(),
        };
    }
    schema
}

fn description(key: &RuleKey, language: &str) -> String {
    let mut paragraphs = vec![key.about.get(language).to_owned()];
    if let Some(details) = key.details {
        paragraphs.push(details.get(language).to_owned());
    }
    for word in key.kind.words() {
        let meaning = word.about.unwrap_or(word.title).get(language);
        paragraphs.push(format!("`{}`: {meaning}", word.name));
    }
    paragraphs.join("\n\n")
}

/// `path` is where the value stands, which says what keys it has if it is a table.
fn of_kind(kind: Kind, path: &str, language: &str) -> Value {
    let mut schema = Value::Object(Map::new());
    if let Some(name) = json_type(kind) {
        schema["type"] = name.into();
    }
    match kind {
        Kind::Number { least, most } => {
            schema["minimum"] = least.into();
            // TOML has no larger number, and JavaScript would round this one.
            if most < i64::MAX {
                schema["maximum"] = most.into();
            }
        }
        Kind::Time(_) | Kind::TickLength { .. } => schema["pattern"] = TIME.into(),
        Kind::Word(words) => schema["enum"] = words.iter().map(|word| word.name).collect(),
        Kind::Letter => schema["pattern"] = "^.$".into(),
        Kind::Caption => {
            schema["type"] = vec!["string", "object"].into();
            schema["additionalProperties"]["type"] = "string".into();
        }
        Kind::List { item, fewest, most } => {
            let item_path = format!("{path}.*");
            schema["items"] = of_kind(*item, &item_path, language);
            // Any other table may take its keys from a file that is extended, but lists do not merge.
            if *item == Kind::Table {
                let required =
                    keys::children(&item_path).filter(|key| key.absent == Absent::Required);
                schema["items"]["required"] = required.map(RuleKey::name).collect();
            }
            if fewest > 0 {
                schema["minItems"] = fewest.into();
            }
            if let Some(most) = most {
                schema["maxItems"] = most.into();
            }
        }
        Kind::Pair(first, second) => {
            let items = vec![of_kind(*first, path, language), of_kind(*second, path, language)];
            schema["minItems"] = items.len().into();
            schema["maxItems"] = items.len().into();
            schema["items"] = items.into();
        }
        Kind::Table => {
            schema["additionalProperties"] = false.into();
            for key in keys::children(path) {
                schema["properties"][key.name()] = of_key(key, language);
            }
        }
        Kind::Named(names) => {
            for key in keys::children(path) {
                schema["additionalProperties"] = of_key(key, language);
            }
            limit_names(&mut schema, names);
        }
        Kind::Switch
        | Kind::Text
        | Kind::Pieces { .. }
        | Kind::KeyName
        | Kind::PieceDrawing
        | Kind::FieldDrawing
        | Kind::Any => {}
    }
    schema
}

fn limit_names(schema: &mut Value, names: Names) {
    let pattern = match names {
        Names::Any => return,
        Names::Letters => {
            let letters = ('A'..='Z').filter(|&letter| letter != GARBAGE);
            format!("^[{}a-z]$", String::from_iter(letters))
        }
        Names::Turns => TURN.to_owned(),
        Names::Words(words) => {
            schema["propertyNames"]["enum"] = words.iter().map(|word| word.name).collect();
            return;
        }
    };
    schema["propertyNames"]["pattern"] = pattern.into();
}

/// A kind that can be of more than one type has none.
fn json_type(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Switch => Some("boolean"),
        Kind::Number { .. } => Some("integer"),
        Kind::Time(_)
        | Kind::TickLength { .. }
        | Kind::Word(_)
        | Kind::Text
        | Kind::Letter
        | Kind::Pieces { .. }
        | Kind::KeyName
        | Kind::PieceDrawing
        | Kind::FieldDrawing => Some("string"),
        Kind::List { .. } | Kind::Pair(..) => Some("array"),
        Kind::Table | Kind::Named(_) => Some("object"),
        Kind::Caption | Kind::Any => None,
    }
}
