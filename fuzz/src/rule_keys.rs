//! A rule file's keys as they are written, for laws that must not ask the engine what they say.

use fangkuai_engine::Record;
use toml::{Table, Value};

/// The keys of a rule file, with those that it inherits.
pub struct RuleKeys(Table);

impl RuleKeys {
    /// A record's file is the one public place that has a rule set's merged keys.
    pub fn of(record: &Record) -> Self {
        let mut file: Table = record.to_text().parse().unwrap();
        let Some(Value::Table(keys)) = file.remove("rules") else { panic!("a record has rules") };
        Self(keys)
    }

    pub fn has_table(&self, table: &str) -> bool {
        self.0.contains_key(table)
    }

    pub fn word(&self, table: &str, key: &str) -> Option<&str> {
        self.value(table, key)?.as_str()
    }

    pub fn value(&self, table: &str, key: &str) -> Option<&Value> {
        self.0.get(table)?.get(key)
    }

    pub fn is_set(&self, table: &str, key: &str) -> bool {
        self.value(table, key) == Some(&Value::Boolean(true))
    }

    /// Numbers are so wide here that no sum or product of them overflows.
    pub fn number(&self, table: &str, key: &str) -> Option<u128> {
        Some(self.value(table, key)?.as_integer()? as u128)
    }

    /// A number that is 0 where the file leaves it out.
    pub fn amount(&self, table: &str, key: &str) -> u128 {
        self.number(table, key).unwrap_or(0)
    }

    pub fn list(&self, table: &str, key: &str) -> &[Value] {
        match self.value(table, key) {
            Some(Value::Array(items)) => items,
            _ => &[],
        }
    }

    /// The last entry of a list stands for any more, and an empty list gives 0.
    pub fn entry(&self, table: &str, key: &str, index: u32) -> u128 {
        let list = self.list(table, key);
        if list.is_empty() {
            return 0;
        }
        let index = (index as usize).min(list.len() - 1);
        list[index].as_integer().unwrap() as u128
    }
}
