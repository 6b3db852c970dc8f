//! A record as the choices that its player made.

use std::collections::VecDeque;
use std::time::Duration;

use fangkuai_engine::{Event, Interval, Placed, Playback, Record, Ticks, Well};

use crate::position::Placement;

/// A playback is looked at this often. It is shorter than the countdown of a round, so that each
/// round is seen before it begins.
const STRIDE: Duration = Duration::from_secs(1);

/// One piece of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moment {
    /// The piece's number, from 1, over all rounds.
    pub number: u32,
    /// The round of the match, from 1.
    pub round: u32,
    /// The game as the piece appeared, before any hold, with all garbage that came before it locked,
    /// and with all that a partner placed until then.
    pub well: Well,
    /// What the player did.
    pub played: Placement,
    /// Whether they used hold first.
    pub held: bool,
    /// The presses that finesse says were too many.
    pub extra_keys: u32,
    /// The position in a [`Playback`] just after the lock before.
    pub at: Ticks,
    /// The position just after this piece's lock.
    pub locked_at: Ticks,
    /// What the lock did. It is absent if the well had no piece to place.
    pub placed: Option<Placed>,
}

impl Moment {
    /// A placement on its own, outside any record.
    pub fn new(well: Well, played: Placement) -> Self {
        let held = played.takes_hold(&well);
        let placed = well.clone().lock_unchecked(played.piece, played.spin);
        let at = Ticks(0);
        Self { number: 1, round: 1, well, played, held, extra_keys: 0, at, locked_at: at, placed }
    }

    /// The game once the next piece has appeared.
    pub fn after(&self) -> Well {
        let mut well = self.well.clone();
        if self.held {
            well.hold();
        }
        well.lock_unchecked(self.played.piece, self.played.spin);
        well.spawn();
        well
    }
}

/// The last so many pieces of one player, from 0. A stranger's record should be verified first.
pub fn moments(record: &Record, player: usize, most: usize) -> Vec<Moment> {
    let mut playback = Playback::new(record.clone());
    let Some(game) = playback.state().games().get(player) else { return Vec::new() };
    let mut current = CurrentPiece::new(1, game.well().clone(), Ticks(0));
    let mut found = VecDeque::new();
    let mut events = Vec::new();
    while playback.position() < playback.end() {
        let real = playback.state().games()[player].well();
        let stride = current.catch_up(real);
        let until = next_lock(&playback).min(playback.position() + stride);
        playback.advance(until, &mut events);
        // Garbage and locks come only in the last tick of a step, since each step ends at a lock.
        current.wait_until(until - Ticks(1));
        let is_together = playback.state().is_together();
        for (whose, event) in events.drain(..) {
            match event {
                Event::Rose(_) if whose == player || is_together => _ = current.well.rise(),
                Event::Locked(placed) if whose != player && is_together => {
                    current.follow_partner(placed);
                }
                _ if whose != player => {}
                Event::Held => current.held = true,
                Event::FinesseFault(keys) => current.extra_keys = keys,
                Event::Incoming(rows) => current.well.receive_travelling(rows),
                Event::Locked(placed) => {
                    let moment = current.lock(placed, playback.state().round(), until);
                    current = CurrentPiece::new(moment.number + 1, moment.after(), until);
                    found.push_back(moment);
                    if found.len() > most {
                        found.pop_front();
                    }
                }
                _ => {}
            }
        }
        if let Some((Interval::Before, countdown)) = playback.state().interval() {
            current.well = playback.state().games()[player].well().clone();
            current.held = false;
            current.at = until + countdown;
            current.now = current.at + Ticks(1);
        }
    }
    found.into()
}

/// The tick of the next lock by any player, or the end if there is none.
fn next_lock(playback: &Playback) -> Ticks {
    let locks = playback.locks();
    let passed = locks.partition_point(|&lock| lock <= playback.position());
    locks.get(passed).copied().unwrap_or(playback.end())
}

/// What is known so far of a piece that has not locked. The fields are those of [`Moment`].
///
/// The real game's piece may have moved by the time that it is looked at. So `well` is a copy, which
/// is kept up by making each placement in it.
struct CurrentPiece {
    number: u32,
    well: Well,
    held: bool,
    extra_keys: u32,
    at: Ticks,
    /// The tick of the match that `well` has reached.
    now: Ticks,
}

impl CurrentPiece {
    fn new(number: u32, well: Well, at: Ticks) -> Self {
        Self { number, well, held: false, extra_keys: 0, at, now: at - Ticks(1) }
    }

    fn wait_until(&mut self, tick: Ticks) {
        self.well.pass_time(tick - self.now);
        self.now = self.now.max(tick);
    }

    /// Gives how far the playback may run before this is called again.
    ///
    /// A turn at the spawn can save a game that the plain spawn has lost in the copy. Then the real
    /// game is watched tick by tick, and copied as soon as it has a piece.
    fn catch_up(&mut self, real: &Well) -> Ticks {
        if self.well.ending().is_some() && real.piece().is_some() {
            self.well = real.clone();
        }
        if self.well.ending().is_some() && real.ending().is_none() {
            Ticks(1)
        } else {
            self.well.rules().tick_rate().tick_at(STRIDE)
        }
    }

    /// Puts a partner's piece on the field that they share.
    fn follow_partner(&mut self, placed: Placed) {
        let mut partners = self.well.clone();
        partners.lock_unchecked(placed.piece, placed.spin);
        self.well.share_field(&partners);
    }

    fn lock(self, placed: Placed, round: u32, locked_at: Ticks) -> Moment {
        let Self { number, well, held, extra_keys, at, .. } = self;
        let played = Placement { piece: placed.piece, spin: placed.spin };
        Moment {
            number,
            round,
            well,
            played,
            held,
            extra_keys,
            at,
            locked_at,
            placed: Some(placed),
        }
    }
}
