//! The built-in music: a lead sheet, and the band that plays from it.

use fangkuai_app::Tune;

use crate::synth::Instrument::{self, Bass, Bell, Brush, Flute, Pluck, Thump};
use crate::synth::Note;

const EIGHTHS_A_BAR: usize = 8;

struct Sheet {
    beats_a_minute: f32,
    sections: &'static [Section],
}

struct Section {
    lead: Instrument,
    drums: Drums,
    /// A chord, and eight eighths of melody: a note, `-` to hold it, or `.` to rest.
    bars: [(&'static str, &'static str); 8],
}

#[derive(PartialEq)]
enum Drums {
    Shaker,
    Full,
}

const MELODY: Sheet = Sheet {
    beats_a_minute: 112.0,
    sections: &[
        Section {
            lead: Bell,
            drums: Drums::Shaker,
            bars: [
                ("C", "E5 -  G5 E5 D5 C5 D5 -"),
                ("Am", "E5 -  A4 -  C5 -  .  D5"),
                ("F", "C5 -  A4 C5 F5 -  E5 D5"),
                ("G", "D5 -  -  G4 B4 D5 G5 -"),
                ("C", "E5 -  G5 E5 A5 -  G5 -"),
                ("Em", "G5 E5 B4 -  E5 -  .  G5"),
                ("Dm", "A5 G5 F5 -  D5 -  E5 F5"),
                ("G", "D5 -  -  -  .  G4 C5 D5"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("C", "E5 -  G5 E5 D5 C5 D5 -"),
                ("Am", "E5 -  A4 -  C5 -  .  D5"),
                ("F", "C5 -  A4 C5 F5 -  G5 A5"),
                ("G", "G5 -  -  D5 G5 A5 B5 -"),
                ("Am", "C6 -  A5 G5 E5 -  G5 -"),
                ("F", "A5 -  F5 E5 C5 -  .  A4"),
                ("G", "G4 B4 D5 -  E5 -  D5 -"),
                ("C", "C5 -  -  -  .  .  E5 G5"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Shaker,
            bars: [
                ("F", "A5 -  -  -  C6 -  A5 -"),
                ("G", "G5 -  -  -  D5 -  E5 F5"),
                ("Em", "G5 -  -  E5 B5 -  G5 -"),
                ("Am", "A5 -  -  -  -  .  E5 G5"),
                ("Dm", "F5 -  -  D5 A5 -  F5 -"),
                ("Am", "E5 -  -  C5 A4 -  C5 -"),
                ("F", "C5 D5 F5 -  A5 -  C6 -"),
                ("G", "B5 -  G5 -  D5 .  C5 D5"),
            ],
        },
        Section {
            lead: Bell,
            drums: Drums::Full,
            bars: [
                ("C", "E5 G5 C6 G5 E5 C5 D5 -"),
                ("Am", "E5 -  A5 -  C6 -  A5 G5"),
                ("F", "A5 -  F5 A5 C6 -  A5 G5"),
                ("G", "G5 -  -  D5 B4 D5 G5 -"),
                ("Am", "E5 -  A5 G5 E5 -  C5 -"),
                ("F", "A4 C5 F5 -  E5 -  C5 -"),
                ("G", "D5 -  G4 -  B4 -  D5 -"),
                ("C", "C5 -  -  -  .  G4 C5 D5"),
            ],
        },
    ],
};

/// A tune's notes, and its length in seconds.
pub fn compose(tune: Tune) -> (Vec<Note>, f32) {
    let sheet = match tune {
        Tune::Melody => MELODY,
    };
    let mut band = Band { notes: Vec::new(), eighth: 30.0 / sheet.beats_a_minute, bar: 0 };
    for section in sheet.sections {
        for (chord, melody) in section.bars {
            band.lead(section.lead, melody);
            band.accompany(chord);
            band.drum(&section.drums);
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
            // A bell rings on past its written length.
            let (ring, gain) = if let Bell = instrument { (1.8, 0.14) } else { (0.0, 0.1) };
            let pitch = 12 * i32::from(octave - b'0' + 1) + semitones(letter);
            self.add(instrument, pitch, (at, held as f32 + ring), gain, 0.1);
        }
    }

    fn accompany(&mut self, chord: &str) {
        // Roots run from F up to E, which keeps the chords in one register.
        let root = 41 + (semitones(chord.as_bytes()[0]) + 7) % 12;
        let third = if chord.ends_with('m') { 3 } else { 4 };
        for (at, eighths, interval) in [(0, 2.7, 0), (3, 0.9, 0), (4, 1.8, 7), (6, 1.8, 0)] {
            self.add(Bass, root + interval, (at, eighths), 0.085, 0.0);
        }
        for (at, interval) in [0, 7, 12, 7, 12 + third, 12, 7, third].into_iter().enumerate() {
            self.add(Pluck, root + 12 + interval, (at, 2.2), 0.045, -0.35);
        }
    }

    fn drum(&mut self, drums: &Drums) {
        for at in 0..EIGHTHS_A_BAR {
            self.add(Brush, 132, (at, 0.2), if at % 2 == 1 { 0.03 } else { 0.015 }, 0.4);
            match at {
                0 | 4 | 5 if *drums == Drums::Full => self.add(Thump, 36, (at, 0.5), 0.11, 0.0),
                2 | 6 if *drums == Drums::Full => self.add(Brush, 114, (at, 0.5), 0.06, 0.15),
                _ => {}
            }
        }
    }
}

/// How far a note's letter lies above C.
fn semitones(letter: u8) -> i32 {
    [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')]
}
