//! A list of notes, played once or in a loop, as a sound for kira.
//!
//! Kira asks for a few hundred frames at a time. Each note that starts within them gets a voice, and
//! the frames are the sum of all voices. A voice's age is negative until its note begins, so that a
//! note starts on its own frame, whatever the size of the buffer.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, Panning};

use crate::synth::Note;

/// The most notes that sound at once. Room is made beforehand, because the sound thread must not allocate.
const MOST_VOICES: usize = 32;

/// Each step of tension makes the music quicker by this share. Its pitch stays the same.
const HASTE: f64 = 0.06;

/// The tension of a performance, which the mixer sets and the sound thread reads.
pub type Tension = Arc<AtomicU8>;

/// A note that is sounding.
struct Voice {
    note: Note,
    /// The seconds since the note began.
    age: f64,
}

pub struct Performance {
    /// The notes, in order of their starts.
    notes: Vec<Note>,
    /// The seconds after which it begins again. Notes ring on over the seam.
    loops_after: Option<f32>,
    /// The index of the first note that has not started.
    next: usize,
    /// The seconds into this time round.
    time: f64,
    voices: Vec<Voice>,
    tension: Tension,
}

impl Performance {
    pub fn new(mut notes: Vec<Note>, loops_after: Option<f32>) -> Self {
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        Self {
            notes,
            loops_after,
            next: 0,
            time: 0.0,
            voices: Vec::with_capacity(MOST_VOICES),
            tension: Tension::default(),
        }
    }

    /// Gives voices to the notes that start within so many `seconds`, and moves on by that long.
    fn start_notes(&mut self, seconds: f64) {
        let tension = self.tension.load(Ordering::Relaxed);
        let speed = 1.0 + HASTE * f64::from(tension);
        let within = seconds * speed;
        if let Some(length) = self.loops_after
            && self.next == self.notes.len()
        {
            self.next = 0;
            self.time -= f64::from(length);
        }
        while let Some(&note) = self.notes.get(self.next)
            && f64::from(note.start) < self.time + within
        {
            self.next += 1;
            if self.voices.len() < MOST_VOICES && note.tension <= tension {
                self.voices.push(Voice { note, age: (self.time - f64::from(note.start)) / speed });
            }
        }
        self.time += within;
    }
}

impl Sound for Performance {
    fn process(&mut self, out: &mut [Frame], step: f64, _: &Info<'_>) {
        out.fill(Frame::ZERO);
        self.start_notes(step * out.len() as f64);
        for Voice { note, age } in &mut self.voices {
            let sides = Frame::from_mono(1.0).panned(Panning(note.pan));
            for frame in out.iter_mut() {
                *frame += sides * note.sample(*age as f32);
                *age += step;
            }
        }
        self.voices.retain(|voice| voice.age < f64::from(voice.note.length));
    }

    fn finished(&self) -> bool {
        self.loops_after.is_none() && self.next == self.notes.len() && self.voices.is_empty()
    }
}

impl SoundData for Performance {
    type Error = Infallible;
    type Handle = Tension;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Tension), Infallible> {
        let tension = self.tension.clone();
        Ok((Box::new(self), tension))
    }
}
