//! How front ends differ, as far as the screens need to know.

use fangkuai_engine::RetryKey;

use crate::device::Device;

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
    pub fn transfers_files(self) -> bool {
        matches!(self, Self::Browser | Self::Touch)
    }

    /// Whether long work must be cut into slices between frames.
    pub(crate) fn has_one_thread(self) -> bool {
        self.transfers_files()
    }

    pub(crate) fn is_terminal(self) -> bool {
        matches!(self, Self::Terminal { .. })
    }

    /// What it is worked with, until a pad is pressed.
    pub(crate) fn device(self) -> Device {
        if self == Self::Touch { Device::Touch } else { Device::Keys }
    }

    /// The id of the words that say how to retry in the middle of a game.
    pub(crate) fn retry_label(self, key: RetryKey) -> &'static str {
        match (key, self) {
            (RetryKey::Tap, _) => "retry",
            (_, Self::Terminal { releases: false }) => "twice-to-retry",
            _ => "hold-to-retry",
        }
    }
}

/// Something that only the front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// Only a browser is asked. Elsewhere the game has a picker of its own.
    PickFile,
    /// Puts text on the clipboard.
    Copy(String),
    /// Puts a picture there, if the front end can.
    CopyPicture(Picture),
    /// The clipboard's text goes to [`App::pasted`](crate::App::pasted).
    Paste,
    /// A page has no text field of its own. The answer goes to [`App::answer`](crate::App::answer).
    AskText {
        question: String,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The width and the height, in pixels.
    pub size: [usize; 2],
    /// Red, green, blue and opacity for each pixel, row by row from the top.
    pub rgba: Vec<u8>,
    /// The same picture as a file.
    pub png: Vec<u8>,
}
