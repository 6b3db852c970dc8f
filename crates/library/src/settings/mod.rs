//! What the player has set, and the file that keeps it.

mod file;
pub(crate) mod language;
mod name;
mod pad_button;
pub(crate) mod values;

pub use language::{Language, LanguageChoice};
pub use name::{LONGEST_NAME, cut_name};
pub use pad_button::PadButton;
pub use values::{
    Colours, Layout, Look, Opponent, PadSettings, PlayerSettings, SceneryChoice, Settings,
    SoundSettings, WindowSize,
};
