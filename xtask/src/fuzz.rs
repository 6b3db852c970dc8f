//! The fuzz targets, one after another.

use std::fs;

use anyhow::{Context, Result};

use crate::shell::run;

/// Runs the targets that are named, or all of them if none is.
pub fn run_each(mut targets: Vec<String>, seconds: u32) -> Result<()> {
    if targets.is_empty() {
        let folders = fs::read_dir("fuzz/seeds")?.flatten();
        targets = folders.map(|folder| folder.file_name().to_string_lossy().into_owned()).collect();
        targets.sort();
    }
    for target in targets {
        let found = format!("fuzz/corpus/{target}");
        let seeds = format!("fuzz/seeds/{target}");
        fs::create_dir_all(&found)?;
        let more_seeds = match &target[..] {
            "rules" => " crates/engine/rules",
            "themes" => " crates/library/themes",
            "packs" => " crates/learn/packs",
            "records" => " tests/corpus",
            "archives" => " tests/stored",
            _ => "",
        };
        // The sanitizers need nightly Rust, and no parser has unsafe code of ours.
        let line = format!(
            "fuzz run --sanitizer none --debug-assertions --codegen-units 16 \
             --features libfuzzer {target} {found} {seeds}{more_seeds} -- \
             -max_total_time={seconds} -max_len=16384 -timeout=20 -rss_limit_mb=1024 -print_final_stats=1"
        );
        run(env!("CARGO"), line.split(' '))
            .with_context(|| format!("the target {target} failed"))?;
    }
    Ok(())
}
