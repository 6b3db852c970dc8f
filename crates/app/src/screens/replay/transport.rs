//! Playing a record forward at some speed, and moving about in it.

use std::time::Duration;

use fangkuai_engine::{Event, Playback, TickRate, Ticks};

/// In quarters of real time.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: usize = 2;
/// Faster than this, the sounds of play would be only a rattle.
const FASTEST_HEARD: usize = 3;
const SKIP: Duration = Duration::from_secs(10);

pub struct Transport {
    pub playback: Playback,
    /// Its place among the speeds.
    speed: usize,
    /// Absent while it is paused.
    running: Option<Run>,
}

/// Where and when it last started, jumped or changed speed.
#[derive(Clone, Copy)]
struct Run {
    since: Duration,
    from: Ticks,
}

impl Transport {
    /// It runs at once, from wherever the playback is.
    pub fn new(playback: Playback, now: Duration) -> Self {
        let running = Some(Run { since: now, from: playback.position() });
        Self { playback, speed: REAL_TIME, running }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn is_heard(&self) -> bool {
        self.speed <= FASTEST_HEARD
    }

    /// How many times as fast as real time.
    pub fn speed(&self) -> f64 {
        f64::from(SPEEDS[self.speed]) / 4.0
    }

    fn rate(&self) -> TickRate {
        self.playback.record().rule_set().rules().tick_rate()
    }

    pub fn time(&self) -> Duration {
        self.rate().duration(self.playback.position()).min(self.playback.record().duration())
    }

    /// How far along it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.playback.position().0 as f32 / self.playback.end().0.max(1) as f32
    }

    fn pieces_locked(&self) -> usize {
        self.playback.locks().partition_point(|&lock| lock <= self.playback.position())
    }

    /// Plays on to the present, and gives what happened. Absent while it is paused.
    pub fn advance(&mut self, now: Duration) -> Option<Vec<(usize, Event)>> {
        let Run { since, from } = self.running?;
        let until = from + self.rate().tick_at((now - since) * SPEEDS[self.speed] / 4);
        let mut events = Vec::new();
        self.playback.advance(until, &mut events);
        if until >= self.playback.end() {
            self.pause();
        }
        Some(events)
    }

    pub fn pause(&mut self) {
        self.running = None;
    }

    /// At the end, playing starts again from the beginning.
    pub fn play_or_pause(&mut self, now: Duration) {
        if self.playback.position() == self.playback.end() {
            self.go_to(Ticks(0), now);
        }
        if self.is_running() {
            self.pause();
        } else {
            self.run(now);
        }
    }

    fn run(&mut self, now: Duration) {
        self.running = Some(Run { since: now, from: self.playback.position() });
    }

    pub fn change_speed(&mut self, step: i8, now: Duration) {
        self.speed = self.speed.saturating_add_signed(step.into()).min(SPEEDS.len() - 1);
        if self.is_running() {
            self.run(now);
        }
    }

    pub fn go_to(&mut self, position: Ticks, now: Duration) {
        if position != self.playback.position() {
            self.playback.seek(position);
        }
        if self.is_running() {
            self.run(now);
        }
    }

    /// Pauses at the lock before this position, or at the next one.
    pub fn step_piece(&mut self, step: i8, now: Duration) {
        let locks = self.playback.locks();
        let position = if step < 0 {
            let earlier = locks.partition_point(|&lock| lock < self.playback.position());
            locks[..earlier].last().copied().unwrap_or_default()
        } else {
            locks.get(self.pieces_locked()).copied().unwrap_or(self.playback.end())
        };
        self.pause();
        self.go_to(position, now);
    }

    pub fn skip(&mut self, step: i8, now: Duration) {
        let position = self.playback.position();
        let skip = self.rate().tick_at(SKIP);
        self.go_to(if step < 0 { position - skip } else { position + skip }, now);
    }
}
