//! The built-in music: the band that plays from a lead sheet.

mod sheets;

use fangkuai_app::Tune;

use crate::synth::Instrument::{self, Bass, Bell, Blip, Brush, Pluck, Thump};
use crate::synth::Note;

const EIGHTHS_A_BAR: usize = 8;

struct Sheet {
    groove: Groove,
    beats_a_minute: f32,
    sections: &'static [Section],
}

struct Section {
    lead: Instrument,
    drums: Drums,
    /// A chord, and eight eighths of melody: a note, `-` to hold it, or `.` to rest.
    bars: [(&'static str, &'static str); 8],
}

/// How the bass, the chords and the bass drum move.
#[derive(Clone, Copy)]
enum Groove {
    Rolling,
    Driving,
    Marching,
}

#[derive(PartialEq)]
enum Drums {
    Shaker,
    Full,
}

/// A tune's notes, and its length in seconds.
pub fn compose(tune: Tune) -> (Vec<Note>, f32) {
    let sheet = match tune {
        Tune::Melody => sheets::MELODY,
        Tune::Lanterns => sheets::LANTERNS,
        Tune::Rapids => sheets::RAPIDS,
        Tune::Cartridge => sheets::CARTRIDGE,
    };
    let mut band = Band { notes: Vec::new(), eighth: 30.0 / sheet.beats_a_minute, bar: 0 };
    for section in sheet.sections {
        for (chord, melody) in section.bars {
            band.lead(section.lead, melody);
            band.accompany(chord, sheet.groove);
            band.drum(&section.drums, sheet.groove);
            band.bar += 1;
        }
    }
    let length = (band.bar * EIGHTHS_A_BAR) as f32 * band.eighth;
    (band.notes, length)
}

struct Band {
    notes: Vec<Note>,
    /// In seconds.
    eighth: f32,
    bar: usize,
}

impl Band {
    /// `at` and `eighths` are in eighths of the present bar.
    fn add(
        &mut self,
        instrument: Instrument,
        pitch: i32,
        (at, eighths): (usize, f32),
        gain: f32,
        pan: f32,
    ) {
        let start = (self.bar * EIGHTHS_A_BAR + at) as f32 * self.eighth;
        let note = Note::new(instrument, pitch, start, eighths * self.eighth, gain);
        self.notes.push(note.placed(pan, 1.0));
    }

    fn lead(&mut self, instrument: Instrument, melody: &str) {
        let words: Vec<&str> = melody.split_whitespace().collect();
        debug_assert_eq!(words.len(), EIGHTHS_A_BAR, "{melody}");
        for (at, word) in words.iter().enumerate() {
            let [letter, octave] = *word.as_bytes() else { continue };
            let held = 1 + words[at + 1..].iter().take_while(|&&word| word == "-").count();
            // What is struck or plucked rings on past its written length.
            let (ring, gain) = match instrument {
                Bell => (1.8, 0.14),
                Pluck => (1.2, 0.11),
                Blip => (0.7, 0.11),
                _ => (0.0, 0.1),
            };
            let pitch = 12 * i32::from(octave - b'0' + 1) + semitones(letter);
            self.add(instrument, pitch, (at, held as f32 + ring), gain, 0.1);
        }
    }

    fn accompany(&mut self, chord: &str, groove: Groove) {
        // Roots run from F up to E, which keeps the chords in one register.
        let root = 41 + (semitones(chord.as_bytes()[0]) + 7) % 12;
        let third = if chord.ends_with('m') { 3 } else { 4 };
        // Each note of the bass has its place, its length and its height over the root.
        let (bass, strums): (&[(usize, f32, i32)], &[usize]) = match groove {
            Groove::Rolling => (&[(0, 2.7, 0), (3, 0.9, 0), (4, 1.8, 7), (6, 1.8, 0)], &[]),
            Groove::Driving => (
                &[
                    (0, 0.9, 0),
                    (1, 0.8, 0),
                    (2, 0.8, 12),
                    (3, 1.8, 0),
                    (5, 0.8, 0),
                    (6, 0.8, 7),
                    (7, 0.8, 12),
                ],
                &[0, 3, 6],
            ),
            Groove::Marching => {
                (&[(0, 1.4, 0), (2, 1.4, 7), (4, 1.4, 12), (6, 1.4, 7)], &[1, 3, 5, 7])
            }
        };
        for &(at, eighths, interval) in bass {
            self.add(Bass, root + interval, (at, eighths), 0.085, 0.0);
        }
        for (&at, interval) in
            strums.iter().flat_map(|at| [third, 7, 12].map(|interval| (at, interval)))
        {
            self.add(Pluck, root + 12 + interval, (at, 1.3), 0.024, -0.35);
        }
        let arpeggio = [0, 7, 12, 7, 12 + third, 12, 7, third].into_iter().enumerate();
        for (at, interval) in arpeggio.filter(|_| strums.is_empty()) {
            self.add(Pluck, root + 12 + interval, (at, 2.2), 0.045, -0.35);
        }
    }

    fn drum(&mut self, drums: &Drums, groove: Groove) {
        let kicks: &[usize] = match groove {
            Groove::Rolling => &[0, 4, 5],
            Groove::Driving => &[0, 3, 4, 7],
            Groove::Marching => &[0, 4],
        };
        for at in 0..EIGHTHS_A_BAR {
            self.add(Brush, 132, (at, 0.2), if at % 2 == 1 { 0.03 } else { 0.015 }, 0.4);
            if *drums == Drums::Full && kicks.contains(&at) {
                self.add(Thump, 36, (at, 0.5), 0.11, 0.0);
            } else if *drums == Drums::Full && at % 4 == 2 {
                self.add(Brush, 114, (at, 0.5), 0.06, 0.15);
            }
        }
    }
}

/// How far a note's letter lies above C.
fn semitones(letter: u8) -> i32 {
    [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')]
}
