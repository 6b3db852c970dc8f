//! One entry of the table.

use fangkuai_datafile::{Phrase, phrase};
use toml::{Table, Value};

use crate::keys::kind::Kind;

/// A key or a table of a rule file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleKey {
    /// Where it stands, such as `pieces.*.weight`.
    pub path: &'static str,
    /// Its type and range.
    pub kind: Kind,
    /// What it means to leave it out of a table that is there.
    pub absent: Absent,
    /// The format of rule file that it came with.
    pub format: i64,
    /// A label of a few words.
    pub title: Phrase,
    /// One sentence in players' words, as plain text.
    pub about: Phrase,
    /// What else someone who writes the file must know, in Markdown.
    pub details: Option<Phrase>,
    /// The keys whose values narrow its range. That of `kind` is then the widest that it can be.
    pub narrowed_by: &'static [&'static str],
}

/// What it means to leave a key out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absent {
    /// The file is refused.
    Required,
    /// The game does without the thing.
    Off,
    /// It is the same as an empty list or table.
    Empty,
    /// It has this default.
    Is(Literal),
    /// Its value follows from something else, which these words name in Markdown.
    Follows(Phrase),
}

/// A default, as a file would write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Literal {
    /// True or false.
    Switch(bool),
    /// A whole number.
    Number(i64),
    /// Text, a time or one of a key's words.
    Text(&'static str),
}

/// Begins an entry, which then needs its title and its sentence.
pub(super) const fn key(path: &'static str, kind: Kind, absent: Absent) -> RuleKey {
    let unwritten = phrase("", "");
    RuleKey {
        path,
        kind,
        absent,
        format: 1,
        title: unwritten,
        about: unwritten,
        details: None,
        narrowed_by: &[],
    }
}

impl RuleKey {
    /// The last step of its path.
    pub fn name(&self) -> &'static str {
        self.path.rsplit_once('.').map_or(self.path, |(_, name)| name)
    }

    /// The path of the table that it is in, which is empty at the top of a file.
    pub fn parent(&self) -> &'static str {
        self.path.rsplit_once('.').map_or("", |(parent, _)| parent)
    }

    /// The value that means the same as leaving the key out, if there is one.
    pub fn default_value(&self) -> Option<Value> {
        match self.absent {
            Absent::Is(Literal::Switch(switch)) => Some(switch.into()),
            Absent::Is(Literal::Number(number)) => Some(number.into()),
            Absent::Is(Literal::Text(text)) => Some(text.into()),
            Absent::Empty if matches!(self.kind, Kind::List { .. }) => {
                Some(Value::Array(Vec::new()))
            }
            Absent::Empty => Some(Value::Table(Table::new())),
            Absent::Required | Absent::Off | Absent::Follows(_) => None,
        }
    }

    /// Whether the keys of a file set this one, under any name and in any item of a list.
    pub fn is_set_in(&self, file: &Table) -> bool {
        let steps = Vec::from_iter(self.path.split('.'));
        file.get(steps[0]).is_some_and(|value| has_path(value, &steps[1..]))
    }

    pub(super) const fn titled(self, english: &'static str, chinese: &'static str) -> Self {
        Self { title: phrase(english, chinese), ..self }
    }

    pub(super) const fn about(self, english: &'static str, chinese: &'static str) -> Self {
        Self { about: phrase(english, chinese), ..self }
    }

    pub(super) const fn details(self, english: &'static str, chinese: &'static str) -> Self {
        Self { details: Some(phrase(english, chinese)), ..self }
    }

    pub(super) const fn since_format(self, format: i64) -> Self {
        Self { format, ..self }
    }

    pub(super) const fn narrowed_by(self, narrowed_by: &'static [&'static str]) -> Self {
        Self { narrowed_by, ..self }
    }
}

fn has_path(value: &Value, steps: &[&str]) -> bool {
    let Some((&step, rest)) = steps.split_first() else { return true };
    match (value, step) {
        (Value::Table(table), "*") => table.values().any(|inner| has_path(inner, rest)),
        (Value::Array(items), "*") => items.iter().any(|inner| has_path(inner, rest)),
        _ => value.get(step).is_some_and(|inner| has_path(inner, rest)),
    }
}
