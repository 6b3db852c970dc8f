//! Laying a record's keys out as TOML that every release can read back.

use fangkuai_datafile::{is_crowded, without_trailing_spaces};
use toml::{Table, Value};

use crate::rule_file::rule_set::RuleSet;

/// The headers that the usual layout can repeat thousands of times. Release 1.0.0 used that layout
/// for all rules, so its records open only if each of these counts as one mark.
pub(super) const REPEATED_HEADERS: &[&str] = &["[[rules.options.labels]]", "[rules.kicks."];

/// A record's copy of the rules.
///
/// An option may list a table or a list among its choices, though it can never be chosen. It is
/// the one value that may nest without limit, so it is copied empty.
pub(crate) fn copy_of_rules(rule_set: &RuleSet) -> Table {
    let mut rules = rule_set.resolved().clone();
    if let Some(Value::Array(options)) = rules.get_mut("options") {
        for option in options {
            empty_nested_choices(option);
        }
    }
    rules
}

fn empty_nested_choices(option: &mut Value) {
    let Some(Value::Array(choices)) = option.get_mut("choices") else { return };
    for choice in choices {
        if choice.is_table() || choice.is_array() {
            *choice = Value::Array(Vec::new());
        }
    }
}

/// The text of a record, in the usual layout unless the reader would refuse that as too crowded.
/// `heading` is the lines that go before its keys.
pub(crate) fn write(heading: &str, record: Table) -> String {
    let usual = format!("{heading}{record}");
    let text = if is_crowded(&usual, &[]) { compact(heading, record) } else { usual };
    without_trailing_spaces(text)
}

/// The usual layout gives each table a header, which costs up to four marks. Written inline, the
/// rules cost two marks a value at most, and the limit on their values keeps that readable.
///
/// Only an empty list in an inline table costs three. `keys` can hold any number of those, for a
/// second player whom the rules lack, so it keeps its headers.
fn compact(heading: &str, mut record: Table) -> String {
    let mut inline = String::new();
    if let Some(Value::Table(rules)) = record.get_mut("rules") {
        for (key, value) in rules.iter().filter(|(key, _)| *key != "keys") {
            inline += &format!("{key} = {value}\n");
        }
        rules.retain(|key, _| key == "keys");
    }
    format!("{heading}{record}\n[rules]\n{inline}")
}
