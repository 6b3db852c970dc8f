//! What excuses a fault: that it turns out to be part of a plan.

use super::judgement::Judgement;
use super::reason::Reason;
use super::sequel::{Cleanup, Sequel};

/// A chance that is taken within a bag was only put off.
const ONE_BAG: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pardon {
    None,
    /// The placement did no lasting harm, but it took work to put right. It is no mistake.
    Partial,
    Full,
}

impl Pardon {
    /// How far what followed a placement excuses its fault. Good play can make something of many an
    /// accident, so a fault that `is_glaring` is excused in full only by what was plainly meant.
    pub fn of(reason: Reason, sequel: &Sequel, is_glaring: bool) -> Self {
        let is_itself_a_big_clear = sequel.big_spin() == Some(0) || sequel.quad == Some(0);
        if reason == Reason::ToppedOut {
            return Self::None;
        }
        if sequel.is_perfect_clear || sequel.is_combo || is_itself_a_big_clear {
            return Self::Full;
        }
        let for_covering = match sequel.cleanup {
            Cleanup::NothingCovered => Self::Full,
            Cleanup::Free if sequel.is_made_to_measure() => Self::Full,
            Cleanup::Free if sequel.spin_under_overhang().is_some() && !is_glaring => Self::Full,
            Cleanup::Skimmed if sequel.digs && (sequel.clears || !is_glaring) => Self::Full,
            Cleanup::Free | Cleanup::Skimmed => Self::Partial,
            Cleanup::Owed => Self::None,
        };
        let is_soon = |wait: Option<usize>| wait.is_some_and(|wait| wait <= ONE_BAG);
        let has_paid = match reason {
            Reason::CoveredHole(_) | Reason::BlockedWell(_) | Reason::CoveredGarbage(_) => true,
            Reason::BlockedSpin(_) | Reason::MissedSpin(_) => is_soon(sequel.big_spin()),
            Reason::BrokeOpener(_) => sequel.big_spin().is_some(),
            _ => is_soon(sequel.big_spin()) || is_soon(sequel.quad) || sequel.plan().is_some(),
        };
        if has_paid { for_covering } else { Self::None }
    }

    pub fn apply(self, fault: Judgement) -> Judgement {
        match self {
            Self::None => fault,
            Self::Partial => fault.softened(),
            Self::Full => Judgement::good(0),
        }
    }
}
