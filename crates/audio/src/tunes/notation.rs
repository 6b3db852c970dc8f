//! How a tune is written down: as a lead sheet, with a melody and chords and no more.

use crate::synth::Instrument;

pub const EIGHTHS_A_BAR: usize = 8;

pub struct Sheet {
    pub groove: Groove,
    pub beats_a_minute: f32,
    pub sections: &'static [Section],
}

pub struct Section {
    /// The instrument that plays the melody.
    pub lead: Instrument,
    pub drums: Drums,
    /// Each bar has a chord, and eight eighths of melody: a note, `-` to hold it, or `.` to rest.
    pub bars: [(&'static str, &'static str); 8],
}

/// How the bass, the chords and the bass drum move.
#[derive(Clone, Copy)]
pub enum Groove {
    Rolling,
    Driving,
    Marching,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Drums {
    /// The shaker alone.
    Shaker,
    /// The shaker, with a bass drum and a snare.
    Full,
}
