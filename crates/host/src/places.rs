//! How many connections may be open at once: in all, and from one address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone)]
pub struct Places {
    most: usize,
    most_from_one_address: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Dropping it gives the place back.
pub struct Place {
    places: Places,
    address: IpAddr,
}

/// What an address counts as, against a limit. One home has a whole network of IPv6 addresses.
pub fn network_of(address: IpAddr) -> IpAddr {
    const ONE_HOME: u128 = u128::MAX << 64;
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & ONE_HOME).into(),
        address => address,
    }
}

impl Places {
    pub fn new(most: usize, most_from_one_address: usize) -> Self {
        Self { most, most_from_one_address, taken: Arc::default() }
    }

    /// Absent if there is none to be had.
    pub fn take(&self, address: IpAddr) -> Option<Place> {
        let address = network_of(address);
        let mut taken = self.lock();
        let from_address = taken.by_address.get(&address).copied().unwrap_or(0);
        if taken.in_all >= self.most || from_address >= self.most_from_one_address {
            return None;
        }
        taken.in_all += 1;
        taken.by_address.insert(address, from_address + 1);
        Some(Place { places: self.clone(), address })
    }

    pub fn taken(&self) -> usize {
        self.lock().in_all
    }

    fn lock(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = self.places.lock();
        taken.in_all -= 1;
        if let Some(count) = taken.by_address.remove(&self.address).filter(|&count| count > 1) {
            taken.by_address.insert(self.address, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_network_cannot_take_every_place() {
        let places = Places::new(3, 2);
        let take = |address: &str| places.take(address.parse().unwrap());
        let first = take("2001:db8::1");
        let held = [take("2001:db8::2"), take("2001:db8::3"), take("10.0.0.1"), take("10.0.0.2")];
        assert_eq!(held.each_ref().map(Option::is_some), [true, false, true, false]);
        drop(first);
        assert!(take("2001:db8::3").is_some());
    }
}
