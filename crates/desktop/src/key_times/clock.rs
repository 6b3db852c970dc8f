//! From a system's stamps to the program's own time.
//!
//! The two clocks differ by an unknown amount. No key is handed over before it is pressed, so the key that
//! has come soonest after its stamp gives the best guess at that amount, and the others are timed from it.

use std::time::Duration;

/// A stamp that is older than this is of another key, or its clock has leapt.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
/// The guess moves later by one part in so many, which is more than two clocks drift apart.
const DRIFT: u32 = 5000;

#[derive(Default)]
pub struct SystemClock {
    /// The last stamp, and the time that it was taken to be.
    last: Option<(u32, Duration)>,
}

impl SystemClock {
    /// The time of a stamp, which has been handed over `now`.
    pub fn time_of(&mut self, stamp: u32, now: Duration) -> Duration {
        let mut time = now;
        if let Some((last_stamp, last_time)) = self.last {
            let passed = Duration::from_millis(stamp.wrapping_sub(last_stamp).into());
            let guess = last_time + passed + passed / DRIFT;
            if guess < now && now - guess < LONGEST_WAIT {
                time = guess;
            }
        }
        self.last = Some((stamp, time));
        time
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds that are given to keys, each with its stamp and the time of its arrival.
    fn times<const KEYS: usize>(keys: [(u32, u64); KEYS]) -> [u128; KEYS] {
        let mut clock = SystemClock::default();
        keys.map(|(stamp, now)| clock.time_of(stamp, Duration::from_millis(now)).as_millis())
    }

    #[test]
    fn two_keys_that_arrive_together_keep_their_gap() {
        assert_eq!(times([(9000, 100), (9210, 400), (9250, 400)]), [100, 310, 350]);
    }

    #[test]
    fn a_first_key_that_was_late_does_not_make_the_others_late() {
        assert_eq!(times([(9000, 180), (9100, 200), (9150, 300)]), [180, 200, 250]);
    }

    #[test]
    fn stamps_may_wrap_round_leap_or_go_back() {
        assert_eq!(times([(u32::MAX - 9, 100), (20, 200)]), [100, 130]);
        assert_eq!(times([(9000, 100), (9001, 5000), (9011, 5050)]), [100, 5000, 5010]);
        assert_eq!(times([(9000, 100), (8000, 200)]), [100, 200]);
    }
}
