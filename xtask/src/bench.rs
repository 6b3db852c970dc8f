//! Every speed budget, beside what is measured.

use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::shell::{cargo, output};
use crate::web;

/// With `scale`, it measures only how the game copes with ten times the usual amount of data.
pub fn measure(scale: bool) -> Result<()> {
    if !scale {
        cargo("build --locked --release")?;
        web::build()?;
    }
    let benchmark = build_benchmark()?;
    println!("| What | Budget | Measured | |\n|---|---|---|---|");
    let status = Command::new(&benchmark).args(scale.then_some("--scale")).status()?;
    ensure!(status.success(), "the benchmark failed");
    if !scale {
        let status = Command::new("python3").args(["e2e/bench.py", &benchmark]).status()?;
        ensure!(status.success(), "e2e/bench.py failed");
    }
    Ok(())
}

/// Gives the path of the built program, which only cargo's messages tell.
fn build_benchmark() -> Result<String> {
    let arguments = "bench --locked --bench budgets --no-run --message-format json";
    for line in output(env!("CARGO"), arguments.split(' '))?.lines() {
        if let Ok(message) = serde_json::from_str::<serde_json::Value>(line)
            && message["target"]["name"] == "budgets"
            && let Some(path) = message["executable"].as_str()
        {
            return Ok(path.to_owned());
        }
    }
    bail!("cargo built no benchmark")
}
