//! Words for players, in one or more languages.

use std::collections::BTreeMap;

use fangkuai_datafile::{ValueError, printable, words};
use serde::Deserialize;
use toml::Value;

use crate::written::Written;

/// Words in one or more languages: `"Dots"`, or `{ en = "Dots", zh-CN = "点点" }`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Caption(BTreeMap<String, String>);

impl Caption {
    /// The words for a language tag, or else for its language alone (`zh` for `zh-CN`), or else in
    /// English, or else in any language. Control characters are spelt out.
    pub fn get(&self, language: &str) -> Option<&str> {
        let tag = language.to_ascii_lowercase();
        let without_region = tag.split('-').next()?;
        let words = self.0.get(&tag).or(self.0.get(without_region));
        let words = words.or(self.0.get("en")).or(self.0.values().next())?;
        Some(words)
    }
}

impl TryFrom<Written> for Caption {
    type Error = ValueError;

    fn try_from(Written(value): Written) -> Result<Self, Self::Error> {
        let table = match value {
            Value::Table(table) => table,
            english => toml::Table::from_iter([("en".to_owned(), english)]),
        };
        let mut by_language = BTreeMap::new();
        for (language, words) in &table {
            let Some(words) = words.as_str() else {
                return Err(ValueError(words!(
                    "expected text in quotes, or {{ en = \"…\", zh-CN = \"…\" }}",
                    "应为带引号的文字，或 {{ en = \"…\", zh-CN = \"…\" }}"
                )));
            };
            by_language.insert(language.to_ascii_lowercase(), printable(words));
        }
        Ok(Self(by_language))
    }
}
