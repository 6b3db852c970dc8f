//! What happened in about the last second, and can still be seen.

use std::collections::VecDeque;
use std::time::Duration;

use fangkuai_engine::{Event, Placed, Spin};

use super::pieces;
use crate::view::field::{Clear, Effect, EffectKind};

/// How long an event can still be seen as an effect or a callout.
pub const AFTERGLOW: Duration = Duration::from_millis(1200);
/// Only rules that lock a piece every tick come near this many.
const MOST_HAPPENINGS: usize = 2000;
/// More than this can bring on a seizure, by the usual guidelines.
const MOST_FLASHES_A_SECOND: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Happening {
    pub at: Duration,
    pub player: usize,
    pub event: Event,
    may_flash: bool,
}

/// The oldest first.
#[derive(Default)]
pub struct Recent(VecDeque<Happening>);

impl Recent {
    pub fn note(&mut self, player: usize, event: Event, now: Duration) {
        if self.0.len() < MOST_HAPPENINGS {
            let may_flash = self.may_flash(event, now);
            self.0.push_back(Happening { at: now, player, event, may_flash });
        }
    }

    /// A plain lock leaves the last flash of each second to a clear.
    fn may_flash(&self, event: Event, now: Duration) -> bool {
        let Event::Locked(placed) = event else { return false };
        let is_lit = |old: &&Happening| old.may_flash && now - old.at <= Duration::from_secs(1);
        let flashes = self.0.iter().filter(is_lit).count();
        let spared = usize::from(placed.lines() == 0);
        flashes + spared < MOST_FLASHES_A_SECOND
    }

    pub fn forget_old(&mut self, now: Duration) {
        while self.0.front().is_some_and(|oldest| oldest.at + AFTERGLOW <= now) {
            self.0.pop_front();
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, player: usize) -> impl DoubleEndedIterator<Item = &Happening> {
        self.0.iter().filter(move |happening| happening.player == player)
    }

    pub fn effects(&self, player: usize, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        for happening in self.of(player) {
            let age = (now - happening.at).as_secs_f32();
            for kind in happening.effects() {
                effects.push(Effect { age, kind });
            }
        }
        effects
    }
}

impl Happening {
    fn effects(&self) -> Vec<EffectKind> {
        match self.event {
            Event::HardDropped(piece, rows) => {
                vec![EffectKind::HardDrop { piece: pieces::on_field(piece), rows }]
            }
            Event::Bumped(wall) => vec![EffectKind::Bump { direction: wall.step() }],
            Event::Locked(placed) => self.effects_of_lock(&placed),
            _ => Vec::new(),
        }
    }

    fn effects_of_lock(&self, placed: &Placed) -> Vec<EffectKind> {
        let mut effects = Vec::new();
        if placed.received > 0 {
            effects.push(EffectKind::Rise { rows: placed.received });
        }
        if placed.lines() > 0 {
            effects.push(EffectKind::Clear(Clear {
                rows: placed.rows().collect(),
                letter: placed.piece.letter(),
                is_big: is_big(placed),
                is_perfect: placed.perfect,
                may_flash: self.may_flash,
            }));
        } else if self.may_flash {
            // The garbage that came in has lifted the piece.
            let lifted = placed.piece.moved(0, placed.received.into());
            effects.push(EffectKind::Lock(pieces::on_field(lifted)));
        }
        effects
    }
}

pub fn is_big(placed: &Placed) -> bool {
    placed.lines() >= 4 || placed.spin != Spin::None
}
