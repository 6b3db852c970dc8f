//! The name of an opener.

use serde::Deserialize;

/// An opener of the book.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opener {
    en: String,
    #[serde(rename = "zh-CN")]
    zh_cn: String,
}

impl Opener {
    /// Its name in English.
    pub fn name(&self) -> &str {
        &self.en
    }

    /// Its name in Chinese.
    pub fn chinese_name(&self) -> &str {
        &self.zh_cn
    }
}
