//! What happened in about the last second, and can still be seen.

use std::collections::VecDeque;
use std::time::Duration;

use fangkuai_engine::{Event, Placed, Spin};

use super::pieces;
use crate::view::field::{Clear, Effect, EffectKind};

/// How long an event can still be seen as an effect or a callout.
const AFTERGLOW: Duration = Duration::from_millis(1200);
/// Only rules that lock a piece every tick come near this many.
const MOST_HAPPENINGS: usize = 2000;
/// Any more in the air at once could not be told apart.
const MOST_ATTACKS: usize = 12;
/// More than this can bring on a seizure, by the usual guidelines.
const MOST_FLASHES_A_SECOND: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Happening {
    pub at: Duration,
    pub player: usize,
    pub event: Event,
    may_flash: bool,
}

/// So many rows, from one player to another.
#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub at: Duration,
    pub from: usize,
    pub to: usize,
    pub rows: u8,
}

/// Each list has the oldest first.
#[derive(Default)]
pub struct Recent {
    happenings: VecDeque<Happening>,
    pub attacks: Vec<Attack>,
    /// The player who last put another out, and when.
    knockout: Option<(usize, Duration)>,
}

/// How far something that happened `at` some time has faded, from 0 to 1.
pub fn age_of(at: Duration, now: Duration) -> f32 {
    now.saturating_sub(at).div_duration_f32(AFTERGLOW).min(1.0)
}

impl Recent {
    pub fn note(&mut self, player: usize, event: Event, now: Duration) {
        if self.happenings.len() < MOST_HAPPENINGS {
            let may_flash = self.may_flash(event, now);
            self.happenings.push_back(Happening { at: now, player, event, may_flash });
        }
    }

    /// The several attacks of one lock fly as one.
    pub fn note_attack(&mut self, attack: Attack) {
        if let Some(last) = self.attacks.last_mut()
            && (last.at, last.from, last.to) == (attack.at, attack.from, attack.to)
        {
            last.rows = last.rows.saturating_add(attack.rows);
        } else if self.attacks.len() < MOST_ATTACKS {
            self.attacks.push(attack);
        }
    }

    pub fn note_knockout(&mut self, by: usize, now: Duration) {
        self.knockout = Some((by, now));
    }

    pub fn knockout_by(&self, player: usize) -> Option<Duration> {
        let (by, at) = self.knockout?;
        (by == player).then_some(at)
    }

    /// A plain lock leaves the last flash of each second to a clear. Only one big clear lights up in a
    /// second, since its wipe and its cloud of shards are a flash each.
    fn may_flash(&self, event: Event, now: Duration) -> bool {
        let (Event::Locked(placed) | Event::Chained(placed)) = event else { return false };
        let mut flashes = usize::from(placed.lines() == 0);
        for old in &self.happenings {
            if !old.may_flash || now - old.at > Duration::from_secs(1) {
                continue;
            }
            let was_big = matches!(old.event, Event::Locked(old) | Event::Chained(old) if old.lines() > 0 && is_big(&old));
            if was_big && is_big(&placed) {
                return false;
            }
            flashes += 1;
        }
        flashes < MOST_FLASHES_A_SECOND
    }

    pub fn forget_old(&mut self, now: Duration) {
        while self.happenings.front().is_some_and(|oldest| oldest.at + AFTERGLOW <= now) {
            self.happenings.pop_front();
        }
        self.attacks.retain(|attack| attack.at + AFTERGLOW > now);
        self.knockout.take_if(|(_, at)| *at + AFTERGLOW <= now);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn is_empty(&self) -> bool {
        self.happenings.is_empty() && self.attacks.is_empty() && self.knockout.is_none()
    }

    pub fn of(&self, player: usize) -> impl DoubleEndedIterator<Item = &Happening> {
        self.happenings.iter().filter(move |happening| happening.player == player)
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
            Event::Chained(placed) => vec![self.effect_of_clear(&placed)],
            Event::Rose(rows) => vec![EffectKind::Rise { rows }],
            _ => Vec::new(),
        }
    }

    fn effects_of_lock(&self, placed: &Placed) -> Vec<EffectKind> {
        let mut effects = Vec::new();
        if placed.received > 0 {
            effects.push(EffectKind::Rise { rows: placed.received });
        }
        if placed.lines() > 0 {
            effects.push(self.effect_of_clear(placed));
        } else if self.may_flash {
            // The garbage that came in has lifted the piece.
            let lifted = placed.piece.moved(0, placed.received.into());
            effects.push(EffectKind::Lock(pieces::on_field(lifted)));
        }
        effects
    }

    fn effect_of_clear(&self, placed: &Placed) -> EffectKind {
        EffectKind::Clear(Clear {
            rows: placed.rows().collect(),
            letter: placed.piece.letter(),
            is_big: is_big(placed),
            is_perfect: placed.perfect,
            force: force(placed),
            may_flash: self.may_flash,
        })
    }
}

pub fn is_big(placed: &Placed) -> bool {
    placed.is_quad() || placed.spin != Spin::None
}

/// A spin counts each of its rows twice, as its attack does. A chain and a combo add a little.
fn force(placed: &Placed) -> f32 {
    const MOST: u32 = 8;
    let rows = if placed.spin == Spin::Full { 2 * placed.lines() } else { placed.lines() };
    let bonus = u32::from(placed.back_to_back) + placed.combo / 3 + 4 * u32::from(placed.perfect);
    (rows - 1 + bonus).min(MOST) as f32 / MOST as f32
}
