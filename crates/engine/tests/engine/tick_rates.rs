//! Between ticks and real time.

use std::time::Duration;

use fangkuai_engine::{TickRate, Ticks};

use crate::rig::load;

fn rate(tick: &str) -> TickRate {
    load(&format!("extends = 'marathon'\ntick = '{tick}'")).unwrap().rules().tick_rate()
}

#[test]
fn a_count_of_ticks_gives_the_time_that_the_player_is_shown() {
    assert_eq!(rate("1 ms").duration(Ticks(41_250)), Duration::from_millis(41_250));
    assert_eq!(rate("1/60.0988 s").duration(Ticks(600_988)), Duration::from_secs(10_000));
}

#[test]
fn a_rate_is_the_same_however_it_is_written() {
    assert_eq!(rate("1/50 s"), rate("20 ms"));
    assert_eq!(rate("1/60 s"), rate("2/120 s"));
}

#[test]
fn a_beat_that_rounds_to_no_ticks_is_refused() {
    let error = load("extends = 'retro'\nclear.beat = '1 ms'").unwrap_err().to_string();
    assert!(error.ends_with("must be at least one tick"), "{error}");
}
