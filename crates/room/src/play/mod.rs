//! From a match's log to its boards, attacks and places.
//!
//! The host, every guest and every reader of a record run this same code over the same entries, so
//! they cannot disagree. A log holds only what players pressed and what the host chose: the seeds,
//! the targets, and the order of it all. Attacks, knockouts and results follow from those, so there
//! is no message by which a guest could claim one.
//!
//! Every stored record is checked by playing it here, and the other side of a room may run another
//! release. So nothing that decides a result may change, down to the waits and limits.

pub mod board;
mod crossing;
pub mod delivery;
pub mod fault;
pub mod figures;
mod places;
pub mod round;
pub mod shared_field;
pub mod state;
pub mod table;
