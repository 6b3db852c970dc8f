//! What the player has settled about an import.

/// What to do where the player has another version of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clash {
    #[default]
    Ask,
    Replace,
    KeepBoth,
}

/// The default has settled nothing, so each [`Doubt`](super::outcome::Doubt) stops the import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// Whether a `.txt` file may be taken for one of Tris's by its numbers alone.
    pub may_guess: bool,
    pub clash: Clash,
}
