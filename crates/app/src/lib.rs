//! Internal to Fangkuai: the game as a player meets it, without any drawing.
//!
//! A front end gives an [`App`] keys, [`Command`]s and the time, and draws its [`Screen`]. The
//! command line uses the parts underneath: [`catalogue`], [`Library`] and [`import`].

mod app;
pub mod catalogue;
mod cue;
mod desk;
mod front;
mod import;
mod menu;
mod notice;
mod play;
mod screens;
mod store;
mod text;
pub mod theme;

pub use app::{App, Launch, Screen};
pub use cue::{Cue, Music, Sound, Tune};
pub use desk::Host;
pub use front::{Front, Request};
pub use import::{Imported, import};
pub use menu::{Choice, Command, Menu};
pub use notice::{Notice, Tone};
pub use play::{Callout, Dialog, Figure, Happening, Message, Play, Question, Stage, Summary};
pub use screens::help::{Help, KeyLine};
pub use screens::home::{Card, Face, Home, Shelf};
pub use screens::results::{Aside, Results, Verdict};
pub use screens::scores::{Page, Scores};
pub use screens::still::Still;
#[cfg(not(target_arch = "wasm32"))]
pub use store::disk::Disk;
pub use store::files::{Blob, Files, Storage};
pub use store::library::{Entry, Library, Table};
pub use store::settings::{Settings, SoundSettings, WindowSize};
pub use text::{Language, Text, clock_time, grouped};
