//! What the coach says of placements.

use super::plan::Plan;
use super::reason::Reason;
use crate::position::Placement;

/// How good a placement was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The bot would have done the same, or nothing better.
    Best,
    /// Sound in some way of playing.
    Good,
    /// It costs a little, or lets a chance go.
    Inaccuracy,
    /// It is bad however one means to play on.
    Mistake,
}

/// What the coach makes of one placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// How good it was.
    pub verdict: Verdict,
    /// What it lost, in hundredths of the cost of a hole, up to 1000.
    pub cost: u32,
    /// Why it fell short. Every inaccuracy and mistake has one.
    pub reason: Option<Reason>,
    /// What the reason compares it with. Where only keys were wasted, that is the same placement.
    pub better: Option<Placement>,
    /// What it is part of. An inaccuracy or a mistake is part of nothing.
    pub plan: Option<Plan>,
}

/// The least costs of the two kinds of fault.
pub(super) const INACCURACY: u32 = 30;
pub(super) const MISTAKE: u32 = 75;

impl Judgement {
    pub(super) fn best() -> Self {
        Self { verdict: Verdict::Best, ..Self::good(0) }
    }

    pub(super) fn good(cost: u32) -> Self {
        let cost = cost.min(INACCURACY - 1);
        Self { verdict: Verdict::Good, cost, reason: None, better: None, plan: None }
    }

    /// A mistake or an inaccuracy, as its cost says.
    pub(super) fn fault(cost: u32, reason: Reason, better: Placement) -> Self {
        Self {
            verdict: if cost >= MISTAKE { Verdict::Mistake } else { Verdict::Inaccuracy },
            cost: cost.max(INACCURACY),
            reason: Some(reason),
            better: Some(better),
            plan: None,
        }
    }

    /// The same, but no worse than an inaccuracy.
    pub(super) fn softened(self) -> Self {
        Self {
            verdict: self.verdict.min(Verdict::Inaccuracy),
            cost: self.cost.min(MISTAKE - 1),
            ..self
        }
    }

    pub(super) fn is_fault(&self) -> bool {
        self.verdict > Verdict::Good
    }
}

/// The share of sound placements, from 0 to 100. An inaccuracy counts a third and a mistake nothing.
/// With no placements there is no share.
pub fn accuracy(judgements: &[Judgement]) -> Option<u32> {
    if judgements.is_empty() {
        return None;
    }
    let mut thirds: u64 = 0;
    for judgement in judgements {
        thirds += match judgement.verdict {
            Verdict::Best | Verdict::Good => 3,
            Verdict::Inaccuracy => 1,
            Verdict::Mistake => 0,
        };
    }
    Some((thirds * 100 / (3 * judgements.len() as u64)) as u32)
}
