//! A limit on how often something may happen, which still allows a burst.

use std::time::Duration;

/// Each use books its share of time, and the bookings may run only so far into the future.
#[derive(Clone, Debug)]
pub struct Allowance {
    /// The time that one use takes up.
    each: Duration,
    burst: u32,
    booked_until: Duration,
}

impl Allowance {
    pub fn new(each: Duration, burst: u32) -> Self {
        Self { each, burst, booked_until: Duration::ZERO }
    }

    pub fn a_second(uses: u32, burst: u32) -> Self {
        Self::new(Duration::from_secs(1) / uses, burst)
    }

    /// Takes so many uses if they are all allowed now, and says whether they were.
    pub fn take(&mut self, uses: usize, now: Duration) -> bool {
        let uses = u32::try_from(uses).unwrap_or(u32::MAX);
        let booked_until = self.booked_until.max(now) + self.each * uses;
        if booked_until > now + self.each * self.burst {
            return false;
        }
        self.booked_until = booked_until;
        true
    }

    pub fn is_used_up(&self, now: Duration) -> bool {
        !self.clone().take(1, now)
    }

    /// Whether no earlier use counts any more.
    pub fn is_whole(&self, now: Duration) -> bool {
        self.booked_until <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn allows_a_burst_and_then_its_steady_rate() {
        let mut allowance = Allowance::a_second(10, 5);
        assert!(allowance.take(5, Duration::ZERO));
        assert!(!allowance.take(1, Duration::from_millis(99)));
        assert!(allowance.take(1, Duration::from_millis(100)));
        assert!(!allowance.take(6, Duration::from_secs(60)));
    }
}
