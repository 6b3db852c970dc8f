//! Internal to Fangkuai: playing with other people, with no I/O and no clock.
//!
//! A match is a log, and [`play`] turns a log into boards, attacks and places. The [`referee`] of a
//! room decides what goes into the log, each [`client`] follows it, and a [`record`] keeps it. They
//! take bytes and the time, and give bytes. `docs/protocol.md` describes those.

pub mod allowance;
pub mod client;
pub mod code;
pub mod computer;
pub mod limits;
pub mod link;
pub mod play;
pub mod record;
pub mod referee;
pub mod rules;
pub mod wire;
pub mod words;
