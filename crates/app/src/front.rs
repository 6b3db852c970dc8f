//! How front ends differ, as far as the screens need to know.

use crate::{Choice, Command};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Front {
    #[default]
    Window,
    Terminal {
        /// Whether it reports key releases. If not, keys come by [`App::tap`](crate::App::tap).
        releases: bool,
    },
    Browser,
    /// A browser that is worked by fingers, with controls of its own on the page.
    Touch,
}

impl Front {
    /// Whether the player cannot reach the files, and needs them handed in and out.
    pub(crate) fn transfers_files(self) -> bool {
        matches!(self, Self::Browser | Self::Touch)
    }

    /// How to retry in the middle of a game.
    pub(crate) fn retry(self) -> Choice {
        let taps = self == Self::Terminal { releases: false };
        Command::Retry.choice().labelled(if taps { "twice-to-retry" } else { "hold-to-retry" })
    }
}

/// Something that only the front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Download { name: String, text: String },
    PickFile,
}
