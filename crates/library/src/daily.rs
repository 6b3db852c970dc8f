//! The game that everyone has on the same day.

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The date in UTC, as in 20270131, so that everyone has the same game at the same time.
pub fn daily_seed(time: Timestamp) -> u64 {
    let date = time.to_zoned(TimeZone::UTC).date();
    let year = i64::from(date.year());
    let month = i64::from(date.month());
    let day = i64::from(date.day());
    (year * 10_000 + month * 100 + day) as u64
}
