//! Instruments. A note's sound is a pure function of the time since it began, so nothing is
//! rendered ahead or kept in memory.

use std::f32::consts::TAU;

/// Every note fades in and out over at least this many seconds, so none clicks.
const EDGE: f32 = 0.003;

#[derive(Clone, Copy, Debug)]
pub enum Instrument {
    /// Soft and sustained, with a little vibrato.
    Flute,
    /// A struck bar.
    Bell,
    /// A short, round string.
    Pluck,
    /// A low string that holds its note.
    Bass,
    /// A drum whose pitch drops as it dies.
    Thump,
    /// Noise, duller at lower pitches.
    Brush,
    /// A hollow blip.
    Blip,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub instrument: Instrument,
    /// The seconds from the start of the performance.
    pub start: f32,
    /// The seconds until it is silent.
    pub length: f32,
    hertz: f32,
    pub gain: f32,
    /// The side that it is heard on, from -1 for the left to 1 for the right.
    pub pan: f32,
    /// The least tension of the music at which it is played.
    pub tension: u8,
}

impl Note {
    /// `pitch` is a MIDI number: 60 is middle C.
    pub fn new(instrument: Instrument, pitch: i32, start: f32, length: f32, gain: f32) -> Self {
        let hertz = 440.0 * ((pitch - 69) as f32 / 12.0).exp2();
        Self { instrument, start, length, hertz, gain, pan: 0.0, tension: 0 }
    }

    /// The same note on another side, with its gain multiplied by `volume`.
    pub fn placed(self, pan: f32, volume: f32) -> Self {
        Self { pan, gain: self.gain * volume, ..self }
    }

    /// The level of the note's wave, so many seconds after it began.
    pub fn sample(&self, time: f32) -> f32 {
        let seconds_left = self.length - time;
        if time < 0.0 || seconds_left <= 0.0 {
            return 0.0;
        }
        let edge_fade = (time.min(seconds_left) / EDGE).min(1.0);
        self.wave(time, seconds_left) * self.gain * edge_fade
    }

    /// The instrument's own sound. Most are a few harmonics, of which the higher ones die sooner.
    fn wave(&self, time: f32, seconds_left: f32) -> f32 {
        let cycles = self.hertz * time;
        let remaining = seconds_left / self.length;
        let tone = |harmonic: f32| (TAU * (cycles * harmonic).fract()).sin();
        let decay = remaining * remaining * remaining;
        match self.instrument {
            Instrument::Flute => {
                let vibrato = (TAU * 5.2 * time).sin() * (time * 1.2).min(0.45);
                let phase = TAU * cycles.fract() + vibrato;
                let body = phase.sin() + 0.22 * (2.0 * phase).sin() + 0.07 * (3.0 * phase).sin();
                let attack = (time / 0.02).min(1.0);
                let release = (seconds_left / 0.08).min(1.0);
                body * attack * release * (0.65 + 0.35 * decay)
            }
            Instrument::Bell => (tone(1.0) + (0.3 * tone(2.0) + 0.14 * tone(4.01)) * decay) * decay,
            Instrument::Pluck => (tone(1.0) + (0.45 * tone(2.0) + 0.2 * tone(3.0)) * decay) * decay,
            Instrument::Bass => {
                (tone(1.0) + 0.4 * tone(2.0)) * (seconds_left / 0.05).min(0.4 + 0.6 * decay)
            }
            Instrument::Thump => {
                let sweep = self.hertz * 0.03 * (1.0 - (-time / 0.015).exp());
                (TAU * (cycles + sweep)).sin() * decay
            }
            Instrument::Brush => noise(cycles) * decay,
            Instrument::Blip => {
                (tone(1.0) + tone(3.0) / 4.0 + tone(5.0) / 10.0) * remaining * remaining
            }
        }
    }
}

/// A random level at each whole number, joined by straight lines.
fn noise(position: f32) -> f32 {
    let level = |index: u32| {
        let mixed = index.wrapping_mul(0x9e37_79b9);
        (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) as i32 as f32 / i32::MAX as f32
    };
    let index = position as u32;
    let between = position.fract();
    level(index) * (1.0 - between) + level(index + 1) * between
}
