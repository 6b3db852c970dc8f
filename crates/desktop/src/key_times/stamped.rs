//! A key as Linux's window systems report it.

#[derive(Clone, Copy)]
pub struct StampedKey {
    /// The kernel's number for the key, which winit calls its scancode.
    pub code: u32,
    pub is_down: bool,
    pub millis: u32,
}
