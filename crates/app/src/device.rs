//! What the player is working the game with.

/// Hints name the controls of this device, and no other's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A keyboard, and perhaps a mouse.
    #[default]
    Keys,
    Pad,
    Touch,
}
