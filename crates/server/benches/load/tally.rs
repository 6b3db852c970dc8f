//! What all the players count together.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// Tells an attack from all others: its match, its round, its sender's seat and its number among theirs.
pub type AttackId = (u64, usize, usize, usize);

#[derive(Default)]
pub struct Tally {
    pub reports: Cell<u64>,
    /// Each match counts once for each of its players.
    pub matches_left: Cell<u64>,
    /// Players who were sent out, or whose boards were taken over. They are counted from the start.
    pub faults: Cell<u64>,
    sent_at: RefCell<HashMap<AttackId, Instant>>,
    delays: RefCell<Vec<Duration>>,
}

impl Tally {
    pub fn start_counting(&self) {
        self.reports.set(0);
        self.matches_left.set(0);
        self.delays.borrow_mut().clear();
    }

    pub fn note_fault(&self, fault: &anyhow::Error) {
        if self.faults.replace(self.faults.get() + 1) == 0 {
            eprintln!("the first fault: {fault}");
        }
    }

    pub fn note_sent(&self, attack: AttackId) {
        self.sent_at.borrow_mut().insert(attack, Instant::now());
    }

    pub fn note_arrived(&self, attack: AttackId) {
        if let Some(sent_at) = self.sent_at.borrow_mut().remove(&attack) {
            self.delays.borrow_mut().push(sent_at.elapsed());
        }
    }

    pub fn attacks(&self) -> usize {
        self.delays.borrow().len()
    }

    /// The delay that this share of the attacks were within.
    pub fn delay_at(&self, share: f64) -> Duration {
        let mut delays = self.delays.borrow_mut();
        delays.sort_unstable();
        let place = (delays.len().saturating_sub(1) as f64 * share).ceil() as usize;
        delays.get(place).copied().unwrap_or_default()
    }
}
