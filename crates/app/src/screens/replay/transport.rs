//! Playing a game forward at some speed, and moving about in it.

use std::time::Duration;

use fangkuai_engine::{Event, Ticks};

use crate::reel::Reel;

/// In quarters of real time.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: usize = 2;
/// Faster than this, the sounds of play would be only a rattle.
const FASTEST_HEARD: usize = 3;
const SKIP: Duration = Duration::from_secs(10);
/// So soon after a round's start, a step back goes to the round before.
const JUST_BEGUN: Duration = Duration::from_secs(2);

pub struct Transport {
    pub reel: Reel,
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
    /// It runs at once, from wherever the reel is.
    pub fn new(reel: Reel, now: Duration) -> Self {
        let running = Some(Run { since: now, from: reel.position() });
        Self { reel, speed: REAL_TIME, running }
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

    pub fn time(&self) -> Duration {
        self.reel.rate().duration(self.reel.position()).min(self.reel.duration())
    }

    /// How far along it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.reel.position().0 as f32 / self.reel.end().0.max(1) as f32
    }

    fn pieces_locked(&self) -> usize {
        self.reel.locks().partition_point(|&lock| lock <= self.reel.position())
    }

    /// Plays on to the present, and gives what happened. Absent while it is paused.
    pub fn advance(&mut self, now: Duration) -> Option<Vec<(usize, Event)>> {
        let Run { since, from } = self.running?;
        let until = from + self.reel.rate().tick_at((now - since) * SPEEDS[self.speed] / 4);
        let mut events = Vec::new();
        self.reel.advance(until, &mut events);
        if until >= self.reel.end() {
            self.pause();
        }
        Some(events)
    }

    pub fn pause(&mut self) {
        self.running = None;
    }

    /// At the end, playing starts again from the beginning.
    pub fn play_or_pause(&mut self, now: Duration) {
        if self.reel.position() == self.reel.end() {
            self.go_to(Ticks(0), now);
        }
        if self.is_running() {
            self.pause();
        } else {
            self.run(now);
        }
    }

    fn run(&mut self, now: Duration) {
        self.running = Some(Run { since: now, from: self.reel.position() });
    }

    pub fn change_speed(&mut self, step: i8, now: Duration) {
        self.speed = self.speed.saturating_add_signed(step.into()).min(SPEEDS.len() - 1);
        if self.is_running() {
            self.run(now);
        }
    }

    pub fn go_to(&mut self, position: Ticks, now: Duration) {
        if position != self.reel.position() {
            self.reel.seek(position);
        }
        if self.is_running() {
            self.run(now);
        }
    }

    /// Pauses at the lock before this position, or at the next one.
    pub fn step_piece(&mut self, step: i8, now: Duration) {
        let locks = self.reel.locks();
        let position = if step < 0 {
            let earlier = locks.partition_point(|&lock| lock < self.reel.position());
            locks[..earlier].last().copied().unwrap_or_default()
        } else {
            locks.get(self.pieces_locked()).copied().unwrap_or(self.reel.end())
        };
        self.pause();
        self.go_to(position, now);
    }

    /// Goes to the start of the next round, or back to the start of this one and then of the one before.
    pub fn step_round(&mut self, step: i8, now: Duration) {
        let position = self.reel.position();
        let mut starts = self.reel.rounds().iter().map(|round| round.start);
        let start = if step < 0 {
            let just_begun = position - self.reel.rate().tick_at(JUST_BEGUN);
            starts.rfind(|&start| start < just_begun).unwrap_or_default()
        } else {
            starts.find(|&start| start > position).unwrap_or(position)
        };
        self.go_to(start, now);
    }

    pub fn skip(&mut self, step: i8, now: Duration) {
        let position = self.reel.position();
        let skip = self.reel.rate().tick_at(SKIP);
        self.go_to(if step < 0 { position - skip } else { position + skip }, now);
    }
}
