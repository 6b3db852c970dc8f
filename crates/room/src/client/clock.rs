//! The room's clock, as well as a guest can tell it.

use std::collections::VecDeque;
use std::time::Duration;

/// Old readings are forgotten, since two clocks drift apart.
const READINGS_KEPT: usize = 8;
/// The first reading or two may be seconds late, as while a page loads.
const FEWEST_TO_DOUBT_BY: usize = 3;
/// In play, a board's clock is set again only if it is this far out. Its keys then keep their timing.
const TOLERANCE_MICROS: i128 = 250_000;

/// A ping tells the room's time when it was sent, so it is late by its way here. The least late of
/// the last few is the best guess.
#[derive(Default)]
pub struct RoomClock {
    /// For each ping, the room's time less the guest's.
    readings: VecDeque<i128>,
    /// The guest's time at the last of them.
    heard_at: Option<Duration>,
    /// The guest's time at the last reading, if that seemed too early to be true.
    doubted_at: Option<Duration>,
    /// The reading that is in use.
    offset_micros: i128,
}

impl RoomClock {
    pub fn hear(&mut self, room_ms: u64, now: Duration, is_playing: bool) {
        let reading = i128::from(room_ms) * 1000 - now.as_micros() as i128;
        if self.doubts(reading, now) {
            return;
        }
        // Pings that have waited together, as for a hidden tab, must not push out the good readings.
        if self.heard_at.replace(now) == Some(now) {
            self.readings.pop_back();
        }
        if self.readings.len() == READINGS_KEPT {
            self.readings.pop_front();
        }
        self.readings.push_back(reading);
        let best = self.readings.iter().copied().max().unwrap_or_default();
        if !is_playing || (best - self.offset_micros).abs() > TOLERANCE_MICROS {
            self.offset_micros = best;
        }
    }

    /// A host that has been out of reach may have been asleep, with its clock stopped.
    pub fn forget_readings(&mut self) {
        self.readings.clear();
    }

    /// A program that has stalled works through its keys at their own, earlier times, and a ping that
    /// is read then seems early. Believing it would put the board ahead of the room, which the host
    /// takes for cheating. So such a reading counts only if a later one bears it out.
    fn doubts(&mut self, reading: i128, now: Duration) -> bool {
        let seems_early = self.readings.len() >= FEWEST_TO_DOUBT_BY
            && self.readings.iter().all(|other| reading > other + TOLERANCE_MICROS);
        let is_borne_out = self.doubted_at.is_some_and(|earlier| earlier < now);
        self.doubted_at = (seems_early && !is_borne_out).then_some(now);
        self.doubted_at.is_some()
    }

    /// The room's time at the guest's time `now`.
    pub fn room_time(&self, now: Duration) -> Duration {
        let micros = (now.as_micros() as i128 + self.offset_micros).max(0);
        Duration::from_micros(u64::try_from(micros).unwrap_or(u64::MAX))
    }
}
