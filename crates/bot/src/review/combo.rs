//! Judging a placement in a game that is played for its combo.
//!
//! Holes and bumps mean nothing there, and all that counts is whether the next pieces can clear too.
//! Few placements clear at all, so every way to go on with the pieces in view can be tried.

use fangkuai_engine::{Ending, Well};

use super::judgement::{INACCURACY, Judgement, MISTAKE};
use super::moments::Moment;
use super::plan::Plan;
use super::reason::Reason;
use crate::moves::listing::placements;
use crate::position::{Placement, Position};

/// A player is not expected to see more clears ahead than this.
const MOST_CLEARS_SEEN: usize = 4;

/// The judgement of a placement that could have cleared. If none could, there is no combo to judge.
pub(super) fn judge(moment: &Moment) -> Option<Judgement> {
    // Losing the game is the same fault as under any other rules.
    if moment.after().ending() == Some(Ending::Lost) {
        return None;
    }
    let well = &moment.well;
    // Filling an empty hold takes one more piece than there are clears, and that must be in view too.
    let horizon = well.previews().count().clamp(1, MOST_CLEARS_SEEN);
    let (longest, better) = longest_run(well, horizon)?;
    let played = run_after(well, moment.played, horizon);
    let streak = well.tally().streak;
    Some(if played >= longest {
        Judgement { plan: (streak > 0).then_some(Plan::Combo), ..Judgement::best() }
    } else if streak == 0 {
        // With no combo yet, there is none to lose.
        Judgement::good(0)
    } else if played == 0 {
        // A combo that was about to end anyway is a small loss.
        let cost = if longest > 1 || horizon == 1 { 2 * MISTAKE } else { INACCURACY };
        Judgement::fault(cost, Reason::BrokeCombo(streak), better)
    } else {
        let cost = if played == 1 && longest > 2 { MISTAKE } else { INACCURACY };
        Judgement::fault(cost, Reason::ComboDeadEnd(played as u32 - 1), better)
    })
}

/// The most clears in a row that can be made from here, up to `horizon`, with the placement that
/// begins them. Of equals, one that needs no hold is taken.
fn longest_run(well: &Well, horizon: usize) -> Option<(usize, Placement)> {
    let position = Position::of(well)?;
    let rules = well.rules();
    let falling = rules.spawn(position.queue[0].letter(), 0);
    let mut best: Option<(usize, Placement)> = None;
    for piece in falling.into_iter().chain(position.alternative()) {
        for placement in placements(rules, well.board(), piece) {
            let run = run_after(well, placement, horizon);
            if run == horizon {
                return Some((run, placement));
            }
            if run > best.map_or(0, |(longest, _)| longest) {
                best = Some((run, placement));
            }
        }
    }
    best
}

/// How many clears in a row can be made, up to `horizon`, if the first piece is placed so.
fn run_after(well: &Well, placement: Placement, horizon: usize) -> usize {
    let moment = Moment::new(well.clone(), placement);
    if moment.placed.is_none_or(|placed| placed.lines() == 0) {
        return 0;
    }
    let after = moment.after();
    if after.ending() == Some(Ending::Lost) {
        return 0;
    }
    // Any other game that ends on a clear has kept its combo to the last.
    if horizon == 1 || after.ending().is_some() {
        return horizon;
    }
    1 + longest_run(&after, horizon - 1).map_or(0, |(run, _)| run)
}
