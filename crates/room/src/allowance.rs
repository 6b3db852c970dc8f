//! A limit on how often something may happen, which still allows a burst.

use std::collections::BTreeMap;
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
    fn is_whole(&self, now: Duration) -> bool {
        self.booked_until <= now
    }
}

/// An [`Allowance`] for each of any number of keys, such as addresses.
pub struct Allowances<Key> {
    fresh: Allowance,
    /// Someone with endless keys must not get endless uses, or endless memory. While this many keys
    /// are being counted, all others are refused.
    most_keys: usize,
    used: BTreeMap<Key, Allowance>,
    next_tidying_at: Duration,
}

impl<Key: Ord> Allowances<Key> {
    pub fn new(fresh: Allowance, most_keys: usize) -> Self {
        Self { fresh, most_keys, used: BTreeMap::new(), next_tidying_at: Duration::ZERO }
    }

    pub fn is_used_up(&mut self, key: &Key, now: Duration) -> bool {
        if self.next_tidying_at <= now {
            self.next_tidying_at = now + Duration::from_secs(1);
            self.used.retain(|_, allowance| !allowance.is_whole(now));
        }
        match self.used.get(key) {
            Some(allowance) => allowance.is_used_up(now),
            None => self.used.len() >= self.most_keys,
        }
    }

    /// Takes one use if it is allowed now, and says whether it was.
    pub fn take(&mut self, key: Key, now: Duration) -> bool {
        !self.is_used_up(&key, now)
            && self.used.entry(key).or_insert(self.fresh.clone()).take(1, now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_each_key_apart_and_only_so_many() {
        let mut allowances = Allowances::new(Allowance::a_second(1, 1), 2);
        let taken = ['a', 'a', 'b', 'c'].map(|key| allowances.take(key, Duration::ZERO));
        assert_eq!(taken, [true, false, true, false]);
        assert!(allowances.take('c', Duration::from_secs(1)));
    }

    #[test]
    fn allows_a_burst_and_then_its_steady_rate() {
        let mut allowance = Allowance::a_second(10, 5);
        assert!(allowance.take(5, Duration::ZERO));
        assert!(!allowance.take(1, Duration::from_millis(99)));
        assert!(allowance.take(1, Duration::from_millis(100)));
        assert!(!allowance.take(6, Duration::from_secs(60)));
    }
}
