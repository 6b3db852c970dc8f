//! Judging a game that was played: each placement, from what its player could see then.
//!
//! ```
//! use fangkuai_bot::review::{Coach, Moment, Reason, Verdict};
//! use fangkuai_bot::Placement;
//! use fangkuai_engine::{Board, RuleSet, Spin, Well};
//!
//! let rules = RuleSet::built_in("midnight").unwrap().rules().clone();
//! let board = Board::from_rows(&rules, &["GGGG.GG...", "GGGG.GGG.."]).unwrap();
//! let well = Well::with_queue(rules.clone(), board, ['O', 'T'].map(|own| rules.spawn(own, 0).unwrap()));
//! let played = Placement { piece: well.board().landing(well.piece().unwrap()), spin: Spin::None };
//!
//! let judgement = Coach::new(&rules).judge(&Moment::new(well, played));
//! assert_eq!(judgement.verdict, Verdict::Mistake);
//! assert!(matches!(judgement.reason, Some(Reason::CoveredHole(cell)) if cell.x == 4));
//! ```

mod coach;
mod moments;
mod reason;

pub use coach::Coach;
pub use moments::{Moment, moments};
pub use reason::Reason;

use crate::Placement;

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
}

/// From 0 to 100. An inaccuracy counts a third and a mistake nothing. Absent for no placements.
pub fn accuracy(judgements: &[Judgement]) -> Option<u32> {
    let thirds = |own: &Judgement| match own.verdict {
        Verdict::Best | Verdict::Good => 3,
        Verdict::Inaccuracy => 1,
        Verdict::Mistake => 0,
    };
    (judgements.iter().map(thirds).sum::<u64>() * 100)
        .checked_div(3 * judgements.len() as u64)
        .map(|share| share as u32)
}
