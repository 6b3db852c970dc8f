//! Dividing the work on a layer into batches, each of which fills the lanes of one flood.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::model::Model;
use crate::lanes::LANES;
use crate::moves::flood::SETS;

/// Up to 32 lines that all place the same piece.
pub struct Batch {
    /// The plan of the piece to place.
    pub plan: u8,
    /// The plan that goes into hold, if the piece came out of it.
    pub stores: Option<u8>,
    /// The lines, by their ranks in the layer.
    pub ranks: Vec<u32>,
}

/// What the lines of one batch have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    plan: u8,
    from_hold: bool,
}

/// The batches for a known piece: each line places it, or else what that line has in hold.
/// `holds` has each line's hold, by rank.
pub fn for_known_piece(model: &Model, plan: u8, holds: &[Option<u8>]) -> Vec<Batch> {
    let mut choices: BTreeMap<Choice, Vec<u32>> = BTreeMap::new();
    for (rank, &held) in (0..).zip(holds) {
        choices.entry(Choice { plan, from_hold: false }).or_default().push(rank);
        if let Some(held) = held
            && held != plan
        {
            choices.entry(Choice { plan: held, from_hold: true }).or_default().push(rank);
        }
    }
    into_batches(choices, Some(model.plan_in_hold(model.plan(plan).piece)))
}

/// The batches for a piece that may be any of `plans`: each line places each of them, and also what
/// it has in hold.
pub fn for_unseen_piece(plans: &[u8], holds: &[Option<u8>]) -> Vec<Batch> {
    if plans.is_empty() {
        return Vec::new();
    }
    let mut choices: BTreeMap<Choice, Vec<u32>> = BTreeMap::new();
    for (rank, &held) in (0..).zip(holds) {
        for &plan in plans {
            choices.entry(Choice { plan, from_hold: false }).or_default().push(rank);
        }
        if let Some(held) = held {
            choices.entry(Choice { plan: held, from_hold: true }).or_default().push(rank);
        }
    }
    into_batches(choices, None)
}

/// Gives the batches with the first to be done last. `stored` is what a swap puts into hold. If
/// that is unknown, it is taken to be another of the piece that came out.
fn into_batches(choices: BTreeMap<Choice, Vec<u32>>, stored: Option<u8>) -> Vec<Batch> {
    let mut batches = Vec::new();
    for (Choice { plan, from_hold }, ranks) in choices {
        let stores = from_hold.then_some(stored.unwrap_or(plan));
        for ranks in ranks.chunks(SETS * LANES) {
            batches.push(Batch { plan, stores, ranks: ranks.to_vec() });
        }
    }
    // Extending the best lines first raises the next layer's bar soonest.
    batches.sort_by_key(|batch| Reverse(batch.ranks[0]));
    batches
}
