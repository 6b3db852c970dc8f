//! Other people's work inside a crate, which only a list of our own can name.

use std::fs;

use anyhow::Result;
use serde::Deserialize;

use super::shipped::Crate;

pub const LIST: &str = "xtask/licences/bundled.toml";

#[derive(Deserialize)]
struct List {
    bundled: Vec<Bundled>,
}

#[derive(Deserialize)]
pub struct Bundled {
    #[serde(rename = "crate")]
    pub within: String,
    pub what: String,
    pub licence: String,
    /// Why the work may be shipped, if its licence is not on the allow-list.
    pub allowed_because: Option<String>,
    pub file: Option<String>,
    pub text: Option<String>,
}

pub fn read() -> Result<Vec<Bundled>> {
    Ok(toml::from_str::<List>(&fs::read_to_string(LIST)?)?.bundled)
}

impl Bundled {
    /// The name that the notices give to this work.
    pub fn subject(&self, within: &Crate) -> String {
        format!("In {within}: {}", self.what)
    }
}
