//! Internal to Fangkuai: the game as a player meets it, without any drawing.
//!
//! A front end gives an [`App`] keys, [`Command`]s and the time, and draws its [`Screen`]. The
//! command line uses the parts underneath: [`catalogue`], [`Library`] and [`import`].

mod app;
mod backlog;
pub mod catalogue;
pub mod coaching;
mod controls;
mod cue;
mod desk;
mod form;
mod front;
pub mod fumen;
mod host;
mod import;
mod job;
mod menu;
mod notice;
mod play;
mod practice;
mod scene;
mod screens;
mod seat;
mod settings;
mod store;
mod study;
mod text;
pub mod theme;

pub use app::{App, Launch, Overlay, Screen};
pub use controls::keymap::{KeyLine, Keymap};
pub use controls::pads::{PadButton, PadEvent};
pub use cue::{Cue, Music, Sound, Tune};
pub use form::{Edit, Field, Form, Row};
pub use front::{Front, Request};
pub use host::Host;
pub use import::{Differences, Doubt, Imported, Merged, import};
pub use menu::{Choice, Command, Menu, Tab};
pub use notice::{Notice, Tone};
pub use play::{Dialog, Message, Play, Question, Stage, Summary};
pub use practice::{BUTTONS_A_ROW, Drill, Practice, Tool};
pub use scene::{Callout, Figure, Happening, Reading, Scene, Tint};
pub use screens::card::{Card, Face};
pub use screens::chart::{Chart, Point};
pub use screens::confirm::Confirm;
pub use screens::help::Help;
pub use screens::home::{Home, Shelf};
pub use screens::licences::Licences;
pub use screens::list::List;
pub use screens::options::Options;
pub use screens::picker::Picker;
pub use screens::records::{GameLine, Records, View};
pub use screens::replay::{Replay, Transport};
pub use screens::results::{Aside, Costly, Results, Verdict};
pub use screens::review::Review;
pub use screens::settings::Setup;
pub use screens::still::Still;
pub use screens::theme_files::ThemeFiles;
pub use seat::Seat;
pub use settings::{Colours, Look, Settings, SoundSettings, WindowSize};
pub use store::archive::Export;
#[cfg(not(target_arch = "wasm32"))]
pub use store::disk::Disk;
pub use store::files::{Blob, Files};
pub use store::library::Library;
pub use store::storage::{Claim, Storage};
pub use store::table::{Entry, Merit, Standing, Table};
pub use study::{Mark, Mood, Study, Tally, Timeline};
pub use text::{Language, Text, clock_time, grouped};
