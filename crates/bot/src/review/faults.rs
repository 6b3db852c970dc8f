//! Finding what can be held against a placement, from what its player could see.
//!
//! Most faults are ones that every bot of the [panel](super::panel) objects to. But the plain bots
//! think little of any plan, and so do not mind one being spoilt. For that the keen bot's word and
//! the book's are enough. A fault always comes with a [`Reason`] that the board shows, since a verdict
//! that cannot be explained teaches nothing.

use fangkuai_engine::{Ending, Piece, Spin};

use super::comparison::{covered_cells, is_in_danger, reasons_between};
use super::foresight::played_on;
use super::judgement::{INACCURACY, Judgement, MISTAKE};
use super::moments::Moment;
use super::openers::Continuation;
use super::panel::{Opinion, Panel, Question};
use super::reason::Reason;
use super::sequel::Sequel;
use crate::position::Placement;
use crate::search::aim::Aim;

/// A placement that the keen bot regrets no more than this is taken to be part of a plan.
const PART_OF_A_PLAN: u32 = 25;
/// A chance that was there for the taking must be worth this to the rules' goal.
const MISSED_CHANCE: u32 = 110;
/// A spin that is only half built is looked for where the keen bot regrets at least this.
const SPOILT_PLAN: u32 = 200;
/// Such a spin must have been no more pieces away than this.
const NEAR_SPIN: usize = 4;

/// The bots' opinions of one placement.
pub(super) struct Hearing<'a> {
    pub panel: &'a Panel,
    pub question: &'a Question<'a>,
    pub keen: Opinion,
    pub sound: [Opinion; 2],
}

impl Hearing<'_> {
    /// The placement's fault, or else that it is good. `book` has the ways to go on with an opener.
    pub fn judgement(&self, book: &[Continuation]) -> Judgement {
        let ordinary = self.ordinary_fault();
        let cost_anyway = ordinary.map_or(0, |fault| fault.cost);
        let has_lost = ordinary.is_some_and(|fault| fault.reason == Some(Reason::ToppedOut));
        let fault = if has_lost {
            ordinary
        } else {
            self.broken_opener(book, cost_anyway)
                .or_else(|| self.blocked_spin(cost_anyway))
                .or(ordinary)
        };
        fault.or_else(|| self.missed_chance()).unwrap_or(Judgement::good(self.least_cost()))
    }

    fn played(&self) -> Placement {
        self.question.moment.played
    }

    fn sound_cost(&self) -> u32 {
        self.sound[0].cost.min(self.sound[1].cost)
    }

    fn least_cost(&self) -> u32 {
        self.sound_cost().min(self.keen.cost)
    }

    /// The fault of a placement that all the bots object to. It is compared with whichever of their
    /// choices gives the plainest reason, and of those with one that needs no hold.
    fn ordinary_fault(&self) -> Option<Judgement> {
        // The keen bot can mend almost anything, so it excuses a fault only as part of a plan.
        let is_planned = self.keen.regret <= PART_OF_A_PLAN || self.question.sets_up_a_spin();
        let cost = if is_planned { self.least_cost() } else { self.sound_cost() };
        if cost < INACCURACY {
            return None;
        }
        let rules = &self.panel.rules;
        let position = self.question.position;
        let mut candidates = Vec::new();
        for Opinion { best, .. } in [self.sound[0], self.sound[1], self.keen] {
            // A plain bot may see no way to last, and then offers what loses at once.
            if self.loses_at_once(best) {
                continue;
            }
            let mut reasons = reasons_between(rules, position, self.played(), best).into_iter();
            if let Some(plainest) = reasons.find(|ranked| self.is_worth_saying(ranked.reason)) {
                candidates.push((plainest, best));
            }
        }
        let (plainest, better) = candidates
            .into_iter()
            .min_by_key(|&(plainest, better)| (plainest.rank, position.needs_hold(better)))?;
        if !rules.has_spins() || !plainest.reason.is_a_matter_of_taste() {
            return Some(Judgement::fault(cost, plainest.reason, better));
        }
        // Where spins pay, a rough or high stack is often the price of one, until it is a danger.
        let cost = self.least_cost();
        let fault = Judgement::fault(cost, plainest.reason, better);
        if is_in_danger(rules, position) && cost >= 2 * MISTAKE {
            Some(fault)
        } else {
            (cost >= MISTAKE).then_some(fault.softened())
        }
    }

    /// Whether the game is over after a placement, once the waiting garbage has risen.
    fn loses_at_once(&self, placement: Placement) -> bool {
        let after = Moment::new(self.question.moment.well.clone(), placement).after();
        after.ending() == Some(Ending::Lost)
    }

    /// Those who play for attack hold freely, and clear a row or two only for a cause.
    fn is_worth_saying(&self, reason: Reason) -> bool {
        let rules = &self.panel.rules;
        match reason {
            _ if Aim::of(rules) != Aim::Attack || !rules.has_spins() => true,
            Reason::WastedHold => false,
            Reason::MissedClear(..4) => is_in_danger(rules, self.question.position),
            _ => true,
        }
    }

    /// The fault of a sound placement that lets go what only the keen bot would have taken.
    fn missed_chance(&self) -> Option<Judgement> {
        let Opinion { best, cost, .. } = self.keen;
        let reasons =
            reasons_between(&self.panel.rules, self.question.position, self.played(), best);
        for reason in reasons.into_iter().map(|ranked| ranked.reason) {
            let least_cost = match reason {
                Reason::CoveredGarbage(_) => INACCURACY,
                Reason::MissedSpin(2..)
                | Reason::MissedClear(4..)
                | Reason::MissedChain(_)
                | Reason::MissedCancel(_)
                | Reason::KeptSurge(_)
                | Reason::BrokeChain(_) => MISSED_CHANCE,
                _ => continue,
            };
            if cost >= least_cost {
                return Some(Judgement::fault(INACCURACY, reason, best));
            }
        }
        None
    }

    /// Leaving the book is no fault in itself. It is one if the piece went wrong anyway, or missed its
    /// place by a column.
    fn broken_opener(&self, book: &[Continuation], cost_anyway: u32) -> Option<Judgement> {
        let played = self.played();
        let within_reach = book.iter().filter(|way| self.question.is_within_reach(way.placement));
        let nearest = within_reach.min_by_key(|way| distance(way.placement.piece, played.piece))?;
        let is_slip = is_a_column_off(nearest.placement.piece, played.piece);
        let covers =
            !covered_cells(&self.panel.rules, &self.question.position.board, played).is_empty();
        let cost = match (is_slip, covers) {
            (true, true) => cost_anyway.max(MISTAKE),
            (true, false) => INACCURACY,
            (false, true) if cost_anyway > 0 => cost_anyway,
            (false, _) => return None,
        };
        Some(Judgement::fault(cost, Reason::BrokeOpener(nearest.opener), nearest.placement))
    }

    fn blocked_spin(&self, cost_anyway: u32) -> Option<Judgement> {
        let played = self.played();
        if played.spin == Spin::Full || self.keen.best == played {
            return None;
        }
        let rows = self.ready_spin_that_is_lost().or_else(|| self.near_spin_that_is_lost())?;
        // A player who has the piece in hand has missed the spin, more than blocked it.
        let is_in_hand = self.keen.best.spin == Spin::Full
            && self.keen.best.piece.letter() == played.piece.letter();
        let reason = if is_in_hand { Reason::MissedSpin(rows) } else { Reason::BlockedSpin(rows) };
        Some(Judgement::fault(cost_anyway, reason, self.keen.best))
    }

    /// The rows of a slot that was there before the placement, and is not after it.
    fn ready_spin_that_is_lost(&self) -> Option<u32> {
        let before = self.question.slot_before;
        let clears = self.question.moment.placed.is_some_and(|placed| placed.lines() > 0);
        // A clear may be worth more than the slot, above all when the stack is high.
        let least_regret = if clears { MISSED_CHANCE } else { 1 };
        let is_lost = before >= 2 && self.question.slot_after < 2;
        (is_lost && self.keen.regret >= least_regret).then_some(before)
    }

    /// The rows of a spin under an overhang that is there already, which the keen bot's choice soon
    /// leads to, and the placement does not.
    fn near_spin_that_is_lost(&self) -> Option<u32> {
        if self.keen.regret < SPOILT_PLAN || self.question.slot_after > 0 {
            return None;
        }
        let board = &self.question.position.board;
        let line = self.line_from(self.keen.best, NEAR_SPIN);
        let wait = Sequel::of(&self.panel.rules, &line).big_spin()?;
        let has_cleared_before =
            line[..wait].iter().any(|step| step.placed.is_some_and(|placed| placed.lines() > 0));
        let spin = line[wait].placed?;
        let heights = board.heights();
        let is_under_old_roof = spin.piece.cells().any(|cell| cell.y < heights[cell.x as usize]);
        if has_cleared_before || !is_under_old_roof {
            return None;
        }
        let otherwise = self.line_from(self.played(), 2 * NEAR_SPIN);
        let is_lost = Sequel::of(&self.panel.rules, &otherwise).big_spin().is_none();
        is_lost.then_some(spin.lines())
    }

    fn line_from(&self, first: Placement, pieces: usize) -> Vec<Moment> {
        let start = [Moment::new(self.question.moment.well.clone(), first)];
        played_on(&self.panel.keen, self.panel.nodes, &start, |line| line.len() >= pieces)
    }
}

/// How unlike two placements are. Any of the same piece is nearer than one of another.
fn distance(one: Piece, other: Piece) -> (bool, u32) {
    let pairs = one.cells().zip(other.cells());
    let apart = pairs.map(|(a, b)| 4 * a.x.abs_diff(b.x) + a.y.abs_diff(b.y)).sum();
    (one.letter() != other.letter(), apart)
}

/// Whether two pieces face the same way, one column apart, at whatever heights.
fn is_a_column_off(one: Piece, other: Piece) -> bool {
    let mut offsets = one.cells().zip(other.cells()).map(|(a, b)| (a.x - b.x, a.y - b.y));
    let Some(first) = offsets.next() else { return false };
    one.letter() == other.letter() && first.0.abs() == 1 && offsets.all(|offset| offset == first)
}
