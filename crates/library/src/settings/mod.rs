//! What the player has set, and the file that keeps it.

mod file;
mod language;
mod pad_button;
mod values;

pub use language::Language;
pub use pad_button::PadButton;
pub use values::{
    Colours, Layout, Look, Opponent, PlayerSettings, Settings, SoundSettings, WindowSize, cut_name,
};
