//! Choosing whom each player attacks, where there is more than one opponent.

use std::time::Duration;

use fastrand::Rng;

use crate::play::board::Board;
use crate::play::delivery::Delivery;
use crate::play::round::Round;
use crate::play::table::Table;
use crate::wire::lobby::Targeting;

/// How often a way of targeting that follows the boards looks at them again.
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// In rows.
const USUAL_ATTACK: u64 = 2;

/// Every seat's target in one round.
pub struct Aims(Vec<Aim>);

#[derive(Clone, Copy)]
struct Aim {
    /// The last target that the board was given, which it may not have taken yet.
    target: Option<usize>,
    /// The way of targeting, the count of attacks and the time at which the target was chosen.
    targeting: Targeting,
    attacks_made: u32,
    chosen_at: Duration,
}

impl Aims {
    /// The boards begin in a ring, which is as even as can be.
    pub fn new(round: &Round, now: Duration) -> Self {
        let aim = |board: &Board| Aim {
            target: board.aim(),
            targeting: Targeting::Even,
            attacks_made: 0,
            chosen_at: now,
        };
        Self(round.boards().iter().map(aim).collect())
    }

    /// Chooses a seat's target again if that is due, and gives it if it has changed.
    pub fn renew(
        &mut self,
        table: &Table,
        round: &Round,
        seat: usize,
        targeting: Targeting,
        dice: &mut Rng,
        now: Duration,
    ) -> Option<usize> {
        let old = self.0[seat];
        let boards = round.boards();
        let attacks_made = boards[seat].attacks_made();
        let is_stale = match targeting {
            Targeting::Even | Targeting::Random => attacks_made != old.attacks_made,
            Targeting::FinishOff | Targeting::PayBack => old.chosen_at + LOOK_EVERY <= now,
        };
        let living_target = old.target.filter(|&target| boards[target].is_playing());
        if !is_stale && living_target.is_some() && targeting == old.targeting {
            return None;
        }

        let is_open =
            |&other: &usize| table.are_opponents(seat, other) && boards[other].is_playing();
        let mut opponents = Vec::from_iter(table.seats().filter(is_open));
        // Of equals the first is taken, so the order must favour nobody.
        dice.shuffle(&mut opponents);
        let anyone = *opponents.first()?;
        let target = match targeting {
            Targeting::Even => self.least_attacked(round, seat, &opponents),
            Targeting::Random => None,
            Targeting::FinishOff => nearest_the_top(boards, living_target, &opponents),
            Targeting::PayBack => boards[seat].last_attacker().filter(is_open).or(living_target),
        };
        let target = Some(target.unwrap_or(anyone));
        self.0[seat] = Aim { target, targeting, attacks_made, chosen_at: now };
        target.filter(|_| target != old.target)
    }

    /// The opponent who has been sent the fewest rows. Each other player who aims at them counts as
    /// an attack to come, or everyone would turn on the same one at once.
    fn least_attacked(&self, round: &Round, seat: usize, opponents: &[usize]) -> Option<usize> {
        let boards = round.boards();
        let mut attackers = vec![0; boards.len()];
        for (other, aim) in self.0.iter().enumerate() {
            if let Some(target) = aim.target
                && other != seat
                && boards[other].is_playing()
            {
                attackers[target] += 1;
            }
        }
        let load = |&other: &usize| rows_sent_to(round, other) + attackers[other] * USUAL_ATTACK;
        opponents.iter().copied().min_by_key(load)
    }
}

fn rows_sent_to(round: &Round, seat: usize) -> u64 {
    let board = &round.boards()[seat];
    let mut rows = board.rows_taken().crossed + board.rows_taken().queued;
    for delivery in &round.inbox(seat)[board.taken()..] {
        if let Delivery::Attack(attack) = delivery {
            rows += u64::from(attack.rows);
        }
    }
    rows
}

/// The present target is kept until another is higher.
fn nearest_the_top(boards: &[Board], present: Option<usize>, opponents: &[usize]) -> Option<usize> {
    let danger = |&other: &usize| {
        let well = boards[other].game().well();
        (well.board().height() as usize + well.stack().incoming(), Some(other) == present)
    };
    opponents.iter().copied().max_by_key(danger)
}
