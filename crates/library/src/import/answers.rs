//! What the player has settled about an import.

use super::outcome::Doubt;

/// What to do where the player has another version of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clash {
    /// Stop with a [`Doubt`].
    #[default]
    Ask,
    /// Put the new version in the place of the player's.
    Replace,
    /// Save the new version beside the player's, under a numbered name.
    KeepBoth,
}

/// The answers so far. The default has none, so each [`Doubt`] stops the import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// Whether a `.txt` file may be taken for one of Tris's by its numbers alone.
    pub may_guess: bool,
    pub clash: Clash,
}

impl Answers {
    /// Lets the import go on past a doubt. `clash` counts only if the doubt is about versions.
    pub fn settle(&mut self, doubt: &Doubt, clash: Clash) {
        match doubt {
            Doubt::MaybeShapes | Doubt::MaybeScores(_) => self.may_guess = true,
            Doubt::Differs(_) => self.clash = clash,
        }
    }
}
