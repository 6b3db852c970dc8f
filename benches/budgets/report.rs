//! Timing, and the rows of the table that the benchmark prints.

use std::hint::black_box;
use std::time::{Duration, Instant};

pub fn report(what: &str, budget: &str, measured: String, is_met: bool) {
    println!("| {what} | {budget} | {measured} | {} |", if is_met { "met" } else { "MISSED" });
}

pub fn report_time(what: &str, budget_ms: u64, time: Duration) {
    let measured = format!("{:.2} ms", time.as_secs_f64() * 1e3);
    report(what, &format!("{budget_ms} ms"), measured, time <= Duration::from_millis(budget_ms));
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}
