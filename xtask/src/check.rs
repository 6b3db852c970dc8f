//! The checks that are quick enough to run after each change. `.ci/run` has all of them.

use std::process::Command;

use anyhow::Result;

use crate::modules;
use crate::shell::{cargo, wait_for};

/// Every unit test, and the suites of the engine, the library, the app and the command line. Naming the whole
/// workspace gives each dependency the features that it has in `cargo test --workspace`, so the two
/// commands share what they build.
const QUICK_TESTS: &str =
    "test --workspace --lib --bins --test engine --test library --test app --test cli";

pub fn quick() -> Result<()> {
    cargo("fmt --all --check")?;
    modules::check()?;
    clippy()?;
    cargo(&format!("{QUICK_TESTS} -- --quiet"))
}

fn clippy() -> Result<()> {
    let mut command = Command::new(env!("CARGO"));
    command.args("clippy --workspace --all-targets --all-features -- --deny warnings".split(' '));
    // The fuzz targets are only checked, so libFuzzer itself need not be built.
    command.env("CUSTOM_LIBFUZZER_PATH", "target/libunused.a");
    wait_for(&mut command)
}
