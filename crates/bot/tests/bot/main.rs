//! The bot, through its public API.

mod finesse;
mod knowledge;
mod moves;
mod perfect;
mod piece_limit;
mod plans;
mod play;
#[cfg(target_os = "linux")]
mod processor_time;
mod promise_1_0;
mod protocol;
mod review;

use fangkuai_engine::{Board, RuleSet, Source, Well};

fn load(text: &str) -> Result<RuleSet, fangkuai_engine::FileError> {
    RuleSet::load("test", Source::new("test.toml", text), |name| Err(name.into()))
}

fn built_in(name: &str) -> RuleSet {
    RuleSet::built_in(name).unwrap()
}

fn given(rules: &str, rows: &[&str], queue: &str) -> Well {
    let rules = built_in(rules).rules().clone();
    let pieces = Vec::from_iter(queue.chars().map(|letter| rules.spawn(letter, 0).unwrap()));
    Well::with_queue(rules.clone(), Board::from_rows(&rules, rows).unwrap(), pieces)
}
