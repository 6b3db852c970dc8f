//! The bot, through its public API.

mod moves;
mod play;
mod protocol;

use fangkuai_engine::{RuleSet, Source};

fn load(text: &str) -> Result<RuleSet, fangkuai_engine::FileError> {
    RuleSet::load("test", Source::new("test.toml", text), |name| Err(name.into()))
}
