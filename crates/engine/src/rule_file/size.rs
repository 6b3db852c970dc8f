//! The limits which ensure that a record can hold a copy of the rules.

use fangkuai_datafile::{Problem, words};
use toml::{Table, Value};

/// The most values that rules may have. It is more than the largest tables of kicks need, and keeps
/// a record's copy of the rules quick to read.
const MOST_VALUES: usize = 70_000;
/// The most that rules may take in a record. No files of 1 MiB come to this: nine of them, three
/// times as long for their escapes, with a choice copied from the first, make 30 MiB.
const MOST_MIB: usize = 40;
/// The most that a value takes besides its key and text: a number, punctuation, and a header.
const BYTES_A_VALUE: usize = 64;

#[derive(Default)]
struct Size {
    values: usize,
    bytes: usize,
}

/// Gives the most bytes that the rules can take in a record.
pub(super) fn check(rules: &Table) -> Result<usize, Problem> {
    let mut size = Size::default();
    size.add_table(rules);
    if size.values > MOST_VALUES {
        let cause =
            words!("rules have {MOST_VALUES} values at most", "规则最多有 {MOST_VALUES} 个值");
        return Err(Problem::new("", cause));
    }
    // A record's result repeats the name of a grade.
    if let Some(grades) = rules.get("grades") {
        size.add(grades);
    }
    if size.bytes > MOST_MIB << 20 {
        let cause = words!("rules take {MOST_MIB} MiB at most", "规则最大 {MOST_MIB} MiB");
        return Err(Problem::new("", cause));
    }
    Ok(size.bytes)
}

impl Size {
    fn add(&mut self, value: &Value) {
        self.values += 1;
        self.bytes += BYTES_A_VALUE;
        match value {
            Value::Table(table) => self.add_table(table),
            Value::Array(items) => {
                for item in items {
                    self.add(item);
                }
            }
            Value::String(text) => self.add_text(text),
            _ => {}
        }
    }

    fn add_table(&mut self, table: &Table) {
        for (key, value) in table {
            self.add_text(key);
            self.add(value);
        }
    }

    /// Counts each byte at the length of its longest spelling in TOML.
    fn add_text(&mut self, text: &str) {
        for byte in text.bytes() {
            self.bytes += match byte {
                b'"' | b'\\' | b'\n' | b'\t' => r"\n".len(),
                _ if byte.is_ascii_control() => r"\u0000".len(),
                _ => 1,
            };
        }
    }
}
