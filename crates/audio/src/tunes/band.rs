//! The band, which turns each bar of a lead sheet into notes.

use super::notation::{Drums, EIGHTHS_A_BAR, Groove, Sheet};
use crate::synth::Instrument::{self, Bass, Bell, Blip, Brush, Pluck, Thump};
use crate::synth::Note;

/// One player of the band.
#[derive(Clone, Copy)]
struct Part {
    instrument: Instrument,
    gain: f32,
    pan: f32,
}

const BASS: Part = Part { instrument: Bass, gain: 0.085, pan: 0.0 };
const STRUM: Part = Part { instrument: Pluck, gain: 0.024, pan: -0.35 };
const ARPEGGIO: Part = Part { instrument: Pluck, gain: 0.045, pan: -0.35 };
const SHAKER_ON_BEAT: Part = Part { instrument: Brush, gain: 0.015, pan: 0.4 };
const SHAKER_OFF_BEAT: Part = Part { instrument: Brush, gain: 0.03, pan: 0.4 };
const BASS_DRUM: Part = Part { instrument: Thump, gain: 0.11, pan: 0.0 };
const PULSE: Part = Part { instrument: Blip, gain: 0.025, pan: -0.2 };
const SNARE: Part = Part { instrument: Brush, gain: 0.06, pan: 0.15 };

/// What the band plays in every bar of a groove. Places and lengths are in eighths.
struct Pattern {
    /// Each note of the bass has its place, its length and its semitones over the root.
    bass: &'static [(usize, f32, i32)],
    /// The places where the chord is strummed. With none, it is played as an arpeggio.
    strums: &'static [usize],
    bass_drum: &'static [usize],
}

impl Pattern {
    fn of(groove: Groove) -> Self {
        match groove {
            Groove::Rolling => Self {
                bass: &[(0, 2.7, 0), (3, 0.9, 0), (4, 1.8, 7), (6, 1.8, 0)],
                strums: &[],
                bass_drum: &[0, 4, 5],
            },
            Groove::Driving => Self {
                bass: &[
                    (0, 0.9, 0),
                    (1, 0.8, 0),
                    (2, 0.8, 12),
                    (3, 1.8, 0),
                    (5, 0.8, 0),
                    (6, 0.8, 7),
                    (7, 0.8, 12),
                ],
                strums: &[0, 3, 6],
                bass_drum: &[0, 3, 4, 7],
            },
            Groove::Marching => Self {
                bass: &[(0, 1.4, 0), (2, 1.4, 7), (4, 1.4, 12), (6, 1.4, 7)],
                strums: &[1, 3, 5, 7],
                bass_drum: &[0, 4],
            },
        }
    }
}

/// A sheet's notes, and its length in seconds.
pub fn play(sheet: &Sheet) -> (Vec<Note>, f32) {
    let mut band = Band {
        notes: Vec::new(),
        pattern: Pattern::of(sheet.groove),
        seconds_an_eighth: 30.0 / sheet.beats_a_minute,
        bar: 0,
    };
    for section in sheet.sections {
        for (chord, melody) in section.bars {
            band.lead(section.lead, melody);
            band.accompany(chord);
            band.drum(section.drums);
            band.tighten(chord, section.drums);
            band.bar += 1;
        }
    }
    let length = band.seconds_at(0);
    (band.notes, length)
}

struct Band {
    notes: Vec<Note>,
    pattern: Pattern,
    seconds_an_eighth: f32,
    /// The bar that is being played, from 0.
    bar: usize,
}

impl Band {
    /// The time of an eighth of the present bar.
    fn seconds_at(&self, eighth: usize) -> f32 {
        (self.bar * EIGHTHS_A_BAR + eighth) as f32 * self.seconds_an_eighth
    }

    /// Adds a note `at` an eighth of the present bar, which lasts so many `eighths`.
    fn add(&mut self, part: Part, pitch: i32, at: usize, eighths: f32) {
        let length = eighths * self.seconds_an_eighth;
        let note = Note::new(part.instrument, pitch, self.seconds_at(at), length, part.gain);
        self.notes.push(note.placed(part.pan, 1.0));
    }

    fn lead(&mut self, instrument: Instrument, melody: &str) {
        let gain = match instrument {
            Bell => 0.14,
            Pluck | Blip => 0.11,
            _ => 0.1,
        };
        // What is struck or plucked rings on past its written length, by so many eighths.
        let ring = match instrument {
            Bell => 1.8,
            Pluck => 1.2,
            Blip => 0.7,
            _ => 0.0,
        };
        let words: Vec<&str> = melody.split_whitespace().collect();
        debug_assert_eq!(words.len(), EIGHTHS_A_BAR, "{melody}");
        for (at, word) in words.iter().enumerate() {
            // A rest or a held note is one character, and starts nothing.
            let [letter, octave] = *word.as_bytes() else { continue };
            let held = 1 + words[at + 1..].iter().take_while(|&&word| word == "-").count();
            let pitch = 12 * i32::from(octave - b'0' + 1) + semitones(letter);
            self.add(Part { instrument, gain, pan: 0.1 }, pitch, at, held as f32 + ring);
        }
    }

    fn accompany(&mut self, chord: &str) {
        let root = root_of(chord);
        let third = if chord.ends_with('m') { 3 } else { 4 };
        for &(at, eighths, interval) in self.pattern.bass {
            self.add(BASS, root + interval, at, eighths);
        }
        for &at in self.pattern.strums {
            for interval in [third, 7, 12] {
                self.add(STRUM, root + 12 + interval, at, 1.3);
            }
        }
        if self.pattern.strums.is_empty() {
            for (at, interval) in [0, 7, 12, 7, 12 + third, 12, 7, third].into_iter().enumerate() {
                self.add(ARPEGGIO, root + 12 + interval, at, 2.2);
            }
        }
    }

    fn drum(&mut self, drums: Drums) {
        for at in 0..EIGHTHS_A_BAR {
            let shaker = if at % 2 == 0 { SHAKER_ON_BEAT } else { SHAKER_OFF_BEAT };
            self.add(shaker, 132, at, 0.2);
            if drums == Drums::Shaker {
                continue;
            }
            if self.pattern.bass_drum.contains(&at) {
                self.add(BASS_DRUM, 36, at, 0.5);
            } else if at % 4 == 2 {
                self.add(SNARE, 114, at, 0.5);
            }
        }
    }

    /// Adds what is heard only under tension. First come drums where there were none, and a shaker twice
    /// as quick. Then comes a high pulse on the chord's root and fifth.
    fn tighten(&mut self, chord: &str, drums: Drums) {
        let calm = self.notes.len();
        for at in 0..EIGHTHS_A_BAR {
            self.add(SHAKER_ON_BEAT, 130, at, 0.2);
            if let Some(note) = self.notes.last_mut() {
                note.start += self.seconds_an_eighth / 2.0;
            }
            if drums == Drums::Shaker && at % 2 == 0 {
                self.add(BASS_DRUM, 36, at, 0.5);
            }
        }
        let tense = self.notes.len();
        for at in 0..EIGHTHS_A_BAR {
            self.add(PULSE, root_of(chord) + if at % 2 == 0 { 36 } else { 31 }, at, 0.6);
        }
        for (index, note) in self.notes.iter_mut().enumerate().skip(calm) {
            note.tension = if index < tense { 1 } else { 2 };
        }
    }
}

/// Roots run from F up to E, which keeps the chords in one register.
fn root_of(chord: &str) -> i32 {
    41 + (semitones(chord.as_bytes()[0]) + 7) % 12
}

/// How far a note's letter lies above C.
fn semitones(letter: u8) -> i32 {
    const FROM_A_TO_G: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];
    FROM_A_TO_G[usize::from(letter - b'A')]
}
