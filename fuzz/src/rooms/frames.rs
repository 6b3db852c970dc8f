//! A fuzzer's bytes as a sequence of things to do.

use std::time::Duration;

/// Its bytes are the kind, the wait in fiftieths of a second, the length of the body, and the body.
pub struct Frame<'a> {
    pub kind: u8,
    /// The time that passes after it.
    pub wait: Duration,
    pub body: &'a [u8],
}

/// More would only make each run slower.
const MOST_FRAMES: usize = 200;

pub fn read(mut bytes: &[u8]) -> Vec<Frame<'_>> {
    let mut frames = Vec::new();
    while let [kind, wait, length, rest @ ..] = bytes
        && frames.len() < MOST_FRAMES
    {
        let (body, rest) = rest.split_at(rest.len().min(usize::from(*length)));
        let wait = Duration::from_millis(20) * u32::from(*wait);
        frames.push(Frame { kind: *kind, wait, body });
        bytes = rest;
    }
    frames
}
