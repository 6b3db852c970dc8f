//! Internal to Fangkuai: the game as a player meets it, without any drawing.
//!
//! A front end gives an [`App`] keys, [`Command`]s and the time, and draws its [`Screen`]. The
//! command line uses the parts underneath: [`catalogue`], [`Library`] and [`import`].

mod app;
mod backlog;
mod batch;
pub mod coaching;
pub mod command;
mod controls;
mod cue;
mod desk;
mod form;
mod front;
pub mod fumen;
mod host;
mod job;
mod menu;
mod notice;
mod play;
mod practice;
mod roster;
mod scene;
mod screens;
mod study;
mod text;
pub mod view;
pub mod wording;
pub mod theme {
    pub mod chrome {
        pub use crate::view::chrome::*;
    }
    pub use fangkuai_library::theme::*;
}

pub use app::{App, Launch, Overlay, Screen};
pub use controls::keymap::{KeyLine, Keymap};
pub use controls::pads::{PadButton, PadEvent};
pub use cue::{Cue, Sound};
pub use fangkuai_library::archive::Export;
pub use fangkuai_library::catalogue;
#[cfg(not(target_arch = "wasm32"))]
pub use fangkuai_library::disk::Disk;
pub use fangkuai_library::files::{Blob, Files};
pub use fangkuai_library::import::{Differences, Doubt, Imported, Merged, import};
pub use fangkuai_library::records::{Entry, Library, Merit, Standing, Table};
pub use fangkuai_library::seat::{Seat, Seats};
pub use fangkuai_library::settings::{
    Colours, Language, Look, Settings, SoundSettings, WindowSize,
};
pub use fangkuai_library::storage::{Claim, Storage};
pub use fangkuai_library::theme::{Figure, Music, Tune};
pub use form::{Edit, Field, Form, Row};
pub use front::{Front, Request};
pub use host::Host;
pub use menu::{Choice, Command, Menu, Tab};
pub use notice::{Notice, Tone};
pub use play::{Dialog, Message, Play, Question, Stage, Summary};
pub use practice::{BUTTONS_A_ROW, Drill, Practice, Tool};
pub use roster::Roster;
pub use scene::{Callout, Happening, Reading, Scene, Tint};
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
pub use study::{Mark, Mood, Study, Tally, Timeline};
pub use text::{Text, clock_time, grouped, messages};
