//! What is shown for something well done. Each has an age, from which alone a front end animates it.

/// The name of a clear or a spin.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Callout {
    /// "T-spin".
    pub spin: Option<String>,
    /// "Double". It is empty for a spin that cleared nothing.
    pub clear: String,
    /// "Back-to-back ×4".
    pub chain: Option<String>,
    pub combo: Option<Combo>,
    /// "Perfect clear".
    pub perfect: Option<String>,
    /// The piece whose colour it takes, for spins and big clears.
    pub letter: Option<char>,
    /// From 0, when it appears, to 1, when it is gone.
    pub age: f32,
}

impl Callout {
    /// The spin and the clear together, for where there is only one line.
    pub fn name(&self) -> String {
        match &self.spin {
            Some(spin) => format!("{spin} {}", self.clear.to_lowercase()).trim_end().to_owned(),
            None => self.clear.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Combo {
    pub count: u32,
    /// The word that follows the count.
    pub word: String,
}

/// Something that is written large across a field, behind its pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub kind: MomentKind,
    pub words: String,
    /// From 0, when it appears, to 1, when it is gone.
    pub age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    Level,
    PerfectClear,
    /// The field's player has put someone out.
    Knockout,
    /// The field's player is out.
    KnockedOut,
}

/// An attack on its way from one field to another. Its rows wait at the target from the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// The places of the two fields in the game's view.
    pub from: usize,
    pub to: usize,
    pub rows: u8,
    /// In seconds.
    pub age: f32,
}

/// A banner's claim to be celebrated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fanfare {
    /// Whether it is for a match or a new best, and not only for a round or a finish.
    pub is_grand: bool,
    /// In seconds.
    pub age: f32,
}
