//! The words of the editor's rows.

use fangkuai_datafile::{Phrase, printable};
use fangkuai_engine::RuleSet;
use fangkuai_engine::keys::{self, Absent, Kind, RuleKey};
use fangkuai_library::catalogue::title;
use fangkuai_library::draft::gravity::{AN_HOUR, Gravity};
use fangkuai_library::draft::pieces;
use fangkuai_library::rule_keys::RuleKeys;

use super::items::Item;
use super::values::as_typed;
use crate::text::{Text, grouped};
use crate::view::form::{Row, Value};
use fangkuai_library::draft::controls::{self, Players};

/// A row shows only the start of a long text.
const MOST_SHOWN: usize = 60;

pub struct Wording<'a> {
    pub keys: &'a RuleKeys,
    pub text: &'a Text,
}

impl Wording<'_> {
    fn phrase(&self, phrase: Phrase) -> String {
        phrase.get(self.text.language().tag()).to_owned()
    }

    pub fn label(&self, item: &Item) -> String {
        match (item, rule_key_of(item)) {
            (Item::Kicks(_), _) => self.text.get("wall-kicks"),
            (Item::Hold, _) => self.text.get("editor-hold"),
            (Item::Gravity, _) => self.text.get("editor-gravity"),
            (Item::RemovePiece(letter), _) => {
                self.text.fill("remove-piece", &[("letter", &letter.to_string())])
            }
            (Item::WipeField, _) => self.text.get("wipe-start"),
            (_, key) => key.map(|key| self.phrase(key.title)).unwrap_or_default(),
        }
    }

    /// A sentence about an item, and one about its value if that is a word which needs it.
    pub fn note(&self, item: &Item) -> String {
        let id = match (item, rule_key_of(item)) {
            (Item::Pages, _) => "editor-pages-note",
            (Item::Pieces, _) => "editor-pieces-note",
            (Item::PieceDrawing(_), _) => "editor-drawing-note",
            (Item::Kicks(_), _) => "wall-kicks-note",
            (Item::Hold, _) => "editor-hold-note",
            (Item::Gravity, _) => "editor-gravity-note",
            (Item::RemovePiece(_) | Item::WipeField, _) | (_, None) => "editor-undo-note",
            (_, Some(key)) => {
                let value = item.path().and_then(|path| self.keys.in_force(&path));
                let name = value.as_ref().and_then(|value| value.as_str());
                let word = key.kind.words().iter().find(|word| Some(word.name) == name);
                return match word.and_then(|word| word.about) {
                    Some(more) => format!("{} {}", self.phrase(key.about), self.phrase(more)),
                    None => self.phrase(key.about),
                };
            }
        };
        self.text.get(id)
    }

    pub fn row(&self, item: &Item) -> Row {
        let value = match (item, rule_key_of(item)) {
            (Item::Key(path), Some(key)) => self.value_of(path, key),
            (Item::Part { table, .. }, _) => Value::Switch(self.keys.has(table)),
            (Item::Hold, _) => Value::Switch(controls::has_hold(self.keys)),
            (Item::Kicks(letter), _) => Value::Choice(self.kicks(*letter)),
            (Item::Gravity, _) => Value::Choice(self.gravity()),
            (Item::Players, _) => Value::Choice(self.text.get(match Players::of(self.keys) {
                Players::One => "players-one",
                Players::Against => "players-against",
                Players::Together => "players-together",
            })),
            (Item::Theme, _) => Value::Choice(self.theme()),
            _ => Value::Button,
        };
        let can_be_typed = holds_an_amount(item);
        Row {
            can_be_typed: can_be_typed && *item != Item::Players,
            ..Row::new(self.label(item), value)
        }
    }

    /// The words that a box for typing a key's value opens with.
    pub fn typed(&self, path: &str) -> String {
        match keys::find(path).map(|key| key.kind) {
            Some(Kind::Caption) => {
                self.keys.caption(path, self.text.language().tag()).unwrap_or_default().to_owned()
            }
            _ => self.keys.in_force(path).as_ref().map(as_typed).unwrap_or_default(),
        }
    }

    fn value_of(&self, path: &str, key: &RuleKey) -> Value {
        if key.kind == Kind::Switch {
            return Value::Switch(self.keys.is_on(path));
        }
        let written = printable(&String::from_iter(self.typed(path).chars().take(MOST_SHOWN)));
        if is_text(key.kind) {
            return Value::Text(written, false);
        }
        let word = key.kind.words().iter().find(|word| word.name == written);
        Value::Choice(match (self.keys.in_force(path), word) {
            (None, _) if key.name() == "turns" => self.text.get("as-drawn"),
            (None, _) if key.absent == Absent::Off => self.text.get("off"),
            (None, _) => self.text.get("automatic"),
            (_, Some(word)) => self.phrase(word.title),
            (Some(toml::Value::Integer(number @ 0..)), _) => self.number(key, number as u64),
            _ if written == AN_HOUR => self.text.get("an-hour"),
            _ => written,
        })
    }

    fn number(&self, key: &RuleKey, number: u64) -> String {
        match key.name() {
            "weight" if self.keys.text("queue.randomiser") == Some("bag") => {
                self.text.count("in-a-bag", number)
            }
            "quickens_percent" | "messiness" => format!("{number}%"),
            _ => grouped(number),
        }
    }

    /// A table of kicks is best known by a piece that has it, and above all by the T.
    fn kicks(&self, letter: char) -> String {
        let table = pieces::kicks(self.keys, letter);
        if table == pieces::NO_KICKS || !self.keys.names_in("kicks").iter().any(|it| it == table) {
            return self.text.get("no-kicks");
        }
        let mut others = pieces::letters(self.keys);
        others.retain(|&other| other != letter && pieces::kicks(self.keys, other) == table);
        match others.iter().find(|&&other| other == 'T').or(others.first()) {
            Some(other) if letter != 'T' => {
                self.text.fill("kicks-like", &[("letter", &other.to_string())])
            }
            _ if table == pieces::USUAL_KICKS => self.text.get("usual-kicks"),
            _ => printable(table),
        }
    }

    fn gravity(&self) -> String {
        match Gravity::of(self.keys) {
            Gravity::ByLevel => self.text.get("gravity-by-level"),
            Gravity::None => self.text.get("gravity-none"),
            Gravity::Steady("0 s" | "instant") => self.text.get("gravity-instant"),
            Gravity::Steady(time) => self.text.fill("time-a-row", &[("time", &printable(time))]),
        }
    }

    /// Most built-in themes are named after a game.
    fn theme(&self) -> String {
        let name = self.keys.text("theme").unwrap_or("modern");
        match (name, RuleSet::built_in(name)) {
            ("rush", _) => self.text.get("theme-rush"),
            ("race", _) => self.text.get("theme-race"),
            (_, Some(game)) if RuleSet::is_reserved(name) => title(&game, self.text.language()),
            _ => printable(name),
        }
    }
}

pub fn rule_key_of(item: &Item) -> Option<&'static RuleKey> {
    keys::find(&item.path()?)
}

pub fn holds_an_amount(item: &Item) -> bool {
    rule_key_of(item).is_some_and(|key| is_amount(key.kind))
}

/// Whether a value can only be typed.
pub fn is_text(kind: Kind) -> bool {
    matches!(kind, Kind::Caption | Kind::Text | Kind::Pieces { .. } | Kind::List { .. })
}

/// Whether a value can be typed, as well as stepped through.
pub fn is_amount(kind: Kind) -> bool {
    matches!(kind, Kind::Number { .. } | Kind::Time(_))
}
