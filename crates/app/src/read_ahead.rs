//! What every launch reads, and reads only once.

use std::sync::LazyLock;

use fangkuai_engine::RuleSet;
use fangkuai_learn::pack::built_in::{PUZZLES, first_lesson};
use jiff::tz::TimeZone;

/// Reads the built-in files that the home screen needs, and the time zone. On another thread, while
/// a window opens, this takes most of the work out of [`App::new`](crate::App::new).
pub fn read_ahead() {
    // Each of these keeps what it has read, so its result is not needed here.
    for name in RuleSet::built_in_names() {
        RuleSet::built_in(name);
    }
    first_lesson();
    LazyLock::force(&PUZZLES);
    TimeZone::system();
}
