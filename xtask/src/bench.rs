//! Every speed budget, beside what is measured.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{cargo, output};
use crate::web;

pub fn measure(scale: bool) -> Result<()> {
    if !scale {
        cargo("build --locked --release")?;
        web::build()?;
    }
    let built = output(
        env!("CARGO"),
        "bench --locked --bench budgets --no-run --message-format json".split(' '),
    )?;
    let messages =
        built.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let mut own = messages.filter(|message| message["target"]["name"] == "budgets");
    let benchmark = own.find_map(|message| Some(message["executable"].as_str()?.to_owned()));
    let benchmark = benchmark.context("cargo built no benchmark")?;
    println!("| What | Budget | Measured | |\n|---|---|---|---|");
    ensure!(
        Command::new(&benchmark).args(scale.then_some("--scale")).status()?.success(),
        "the benchmark failed"
    );
    ensure!(
        scale || Command::new("python3").args(["e2e/bench.py", &benchmark]).status()?.success(),
        "e2e/bench.py failed"
    );
    Ok(())
}
