//! Reads a file's keys into a [`RuleSpec`], and says what type the [table](crate::keys) wants of a
//! value that cannot be read.

use fangkuai_datafile::{Problem, Words, out_of_range, read_toml, wrong_type};
use toml::{Table, Value};

use crate::keys::kind::Kind;
use crate::keys::table::kind_at;
use crate::rule_file::spec::RuleSpec;

/// Reads the keys of a file. Serde knows only the type that holds a value, so where it refuses one,
/// the table says what was wanted. The table itself refuses nothing here.
pub(super) fn read(written: &Table) -> Result<RuleSpec, Problem> {
    read_toml(Value::Table(written.clone())).map_err(|problem| {
        if let Some(kind) = kind_at(problem.key())
            && let Some(value) = value_at(written, problem.key())
            && let Some(cause) = misfit(kind, value)
        {
            return Problem::new(problem.key(), cause);
        }
        problem
    })
}

/// Why a value is not of a type. What is wrong within a list or a table has a key of its own.
fn misfit(kind: Kind, value: &Value) -> Option<Words> {
    let fits = match kind {
        Kind::Number { least, most } => match value.as_integer() {
            Some(number) if (least..=most).contains(&number) => true,
            // The limit of a score would be 19 digits, which explain no negative one.
            Some(number) if most < i64::MAX => return Some(out_of_range(&number, &least, &most)),
            _ => false,
        },
        Kind::Switch => value.is_bool(),
        Kind::Letter => value.as_str().is_some_and(|text| text.chars().count() == 1),
        Kind::Word(_)
        | Kind::Text
        | Kind::Pieces { .. }
        | Kind::KeyName
        | Kind::PieceDrawing
        | Kind::FieldDrawing => value.is_str(),
        Kind::List { .. } | Kind::Pair(..) => value.is_array(),
        Kind::Table | Kind::Named(_) => value.is_table(),
        // These types have messages of their own, with examples.
        Kind::Time(_) | Kind::TickLength { .. } | Kind::Caption | Kind::Any => true,
    };
    (!fits).then(|| wrong_type(&kind.describe(), value))
}

/// The value at a dotted key, whose steps may be places in lists.
fn value_at<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    let mut steps = key.split('.');
    let mut value = table.get(steps.next()?)?;
    for step in steps {
        value = match value {
            Value::Array(items) => items.get(step.parse::<usize>().ok()?)?,
            _ => value.get(step)?,
        };
    }
    Some(value)
}
