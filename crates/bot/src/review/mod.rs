//! Judging a game that was played: each placement, from what its player could see then.
//!
//! ```
//! use fangkuai_bot::review::{Coach, Moment, Reason, Verdict};
//! use fangkuai_bot::Placement;
//! use fangkuai_engine::{Board, RuleSet, Spin, Well};
//!
//! let rules = RuleSet::built_in("midnight").unwrap().rules().clone();
//! let board = Board::from_rows(&rules, &["GGGG.GG...", "GGGG.GGG.."]).unwrap();
//! let queue = ['O', 'T'].map(|letter| rules.spawn(letter, 0).unwrap());
//! let well = Well::with_queue(rules.clone(), board, queue);
//! let played = Placement { piece: well.board().landing(well.piece().unwrap()), spin: Spin::None };
//!
//! let judgement = Coach::new(&rules).judge(&Moment::new(well, played));
//! assert_eq!(judgement.verdict, Verdict::Mistake);
//! assert!(matches!(judgement.reason, Some(Reason::CoveredHole(cell)) if cell.x == 4));
//! ```

mod coach;
mod combo;
mod comparison;
mod faults;
mod foresight;
mod judgement;
mod moments;
mod openers;
mod panel;
mod pardon;
mod plan;
mod reason;
mod sequel;
mod shapes;

pub use crate::book::opener::Opener;
pub use coach::Coach;
pub use judgement::{Judgement, Verdict, accuracy};
pub use moments::{Moment, moments};
pub use plan::Plan;
pub use reason::Reason;
