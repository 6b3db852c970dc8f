//! The periods that leaderboards go by, in milliseconds since 1970.

use fangkuai_online::wire::to_server::Period;

pub const MINUTE_MS: i64 = 60_000;
pub const DAY_MS: i64 = 24 * 60 * MINUTE_MS;

/// One leaderboard, in one period.
#[derive(Clone, Copy)]
pub struct BoardPeriod<'a> {
    pub board: &'a str,
    pub period: i64,
    pub began_at: i64,
}

impl<'a> BoardPeriod<'a> {
    /// The period that a time falls in.
    pub fn at(board: &'a str, period: Period, time_ms: i64) -> Self {
        Self { board, period: period as i64, began_at: period_start(period, time_ms) }
    }
}

pub fn period_start(period: Period, time_ms: i64) -> i64 {
    /// The first day of 1970 was a Thursday.
    const FIRST_MONDAY_MS: i64 = 4 * DAY_MS;
    match period {
        Period::AllTime => 0,
        Period::ThisWeek => time_ms - (time_ms - FIRST_MONDAY_MS).rem_euclid(7 * DAY_MS),
        Period::Today => time_ms - time_ms.rem_euclid(DAY_MS),
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;

    #[test]
    fn a_week_begins_on_monday_in_utc() {
        let began = |period, time: &str| {
            let time = time.parse::<Timestamp>().unwrap().as_millisecond();
            Timestamp::from_millisecond(period_start(period, time)).unwrap().to_string()
        };
        assert_eq!(began(Period::ThisWeek, "2027-01-03T23:59:59Z"), "2026-12-28T00:00:00Z");
        assert_eq!(began(Period::ThisWeek, "2027-01-04T00:00:00Z"), "2027-01-04T00:00:00Z");
        assert_eq!(began(Period::Today, "2027-01-03T23:59:59Z"), "2027-01-03T00:00:00Z");
    }
}
