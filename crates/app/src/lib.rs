//! Internal to Fangkuai: the game as a player meets it, without any drawing.
//!
//! A front end gives an [`App`] keys, clicks and the time, and paints the [`view`] that it gets back.
//! `docs/architecture.md` follows a key press all the way through.

mod app;
pub mod app_command;
mod card;
mod charts;
mod choice;
pub mod coach;
pub mod command;
mod computers;
pub mod controls;
mod cue;
mod destination;
mod device;
mod drill;
mod exit_gate;
mod flow;
mod form_keys;
mod front;
pub mod fumen;
mod ghost;
mod host;
mod job;
mod line_editor;
mod list_keys;
pub mod network;
mod notice;
mod online;
mod outbox;
mod past_games;
mod picture;
mod place;
pub mod reel;
mod roster;
mod row_menu;
pub mod scene;
mod screen;
pub mod screens;
pub mod session;
mod shelf_keys;
mod stores;
mod summary;
mod tab;
mod text;
mod topic;
pub mod view;
mod visit;
pub mod wording;

pub use app::{App, Launch};
pub use controls::pads::PadEvent;
pub use cue::{Cue, Sound, Soundtrack};
pub use device::Device;
pub use front::{Front, Picture, Request};
pub use host::Host;
pub use notice::{Notice, Tone};
pub use online::server_visit::{ServerVisit, VisitPurpose};
pub use outbox::Outbox;
pub use place::Place;
pub use reel::Reel;
pub use roster::Roster;
pub use summary::Summary;
pub use tab::Tab;
pub use text::{Text, clock_time, grouped, messages};
