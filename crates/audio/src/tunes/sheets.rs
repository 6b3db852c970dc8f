//! The lead sheets. All keep to the white keys, as the effects do.

use super::notation::{Drums, Groove, Section, Sheet};
use crate::synth::Instrument::{Bell, Blip, Flute, Pluck};

pub const MELODY: Sheet = Sheet {
    groove: Groove::Rolling,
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

/// A slow and mostly pentatonic tune, for long games.
pub const LANTERNS: Sheet = Sheet {
    groove: Groove::Rolling,
    beats_a_minute: 92.0,
    sections: &[
        Section {
            lead: Pluck,
            drums: Drums::Shaker,
            bars: [
                ("Am", "A4 -  C5 D5 E5 -  -  G5"),
                ("F", "E5 -  D5 C5 A4 -  -  ."),
                ("C", "G4 -  A4 C5 E5 -  D5 C5"),
                ("G", "D5 -  -  -  .  .  E5 G5"),
                ("Am", "A5 -  G5 E5 G5 -  E5 D5"),
                ("F", "C5 -  D5 E5 A4 -  -  C5"),
                ("Dm", "D5 -  A4 C5 D5 E5 D5 C5"),
                ("Em", "E5 -  -  -  -  .  .  ."),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("Am", "E5 -  -  A5 G5 -  E5 -"),
                ("F", "A5 -  -  C6 A5 -  G5 -"),
                ("C", "E5 -  G5 -  C5 -  D5 E5"),
                ("G", "D5 -  -  -  G4 -  A4 B4"),
                ("F", "C5 -  -  A4 C5 -  D5 E5"),
                ("G", "G5 -  -  E5 D5 -  B4 -"),
                ("Am", "C5 -  B4 G4 A4 -  -  -"),
                ("Am", "-  -  .  .  E5 G5 A5 C6"),
            ],
        },
        Section {
            lead: Bell,
            drums: Drums::Shaker,
            bars: [
                ("Dm", "D6 -  -  -  A5 -  C6 -"),
                ("Am", "A5 -  E5 -  .  .  G5 A5"),
                ("F", "C6 -  -  -  A5 -  F5 -"),
                ("C", "G5 -  E5 -  .  .  C5 D5"),
                ("Dm", "F5 -  A5 -  D5 -  -  E5"),
                ("Am", "C5 -  E5 -  A4 -  -  ."),
                ("F", "A4 C5 D5 -  F5 -  A5 -"),
                ("G", "G5 -  -  -  D5 -  B4 -"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("Am", "A4 -  C5 D5 E5 -  -  G5"),
                ("F", "A5 -  G5 E5 C5 -  -  D5"),
                ("C", "E5 -  G5 A5 C6 -  A5 G5"),
                ("G", "G5 -  -  -  D5 -  E5 G5"),
                ("F", "A5 -  -  G5 A5 -  C6 -"),
                ("G", "D6 -  B5 G5 D5 -  E5 D5"),
                ("Am", "C5 -  B4 G4 A4 -  -  -"),
                ("Am", "A4 -  -  -  .  .  .  ."),
            ],
        },
    ],
};

/// A fast tune in a minor key, for races and matches.
pub const RAPIDS: Sheet = Sheet {
    groove: Groove::Driving,
    beats_a_minute: 148.0,
    sections: &[
        Section {
            lead: Pluck,
            drums: Drums::Shaker,
            bars: [
                ("Am", "A4 .  E5 A4 .  D5 C5 ."),
                ("Am", "A4 .  E5 A4 .  G5 E5 ."),
                ("F", "F4 .  C5 F4 .  E5 C5 ."),
                ("G", "G4 .  D5 G4 B4 C5 D5 ."),
                ("Am", "A4 .  E5 A4 .  D5 C5 ."),
                ("Am", "A4 .  E5 A5 .  G5 E5 ."),
                ("F", "F5 .  E5 C5 .  A4 C5 ."),
                ("Em", "B4 -  -  E5 -  -  G5 -"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("Am", "A5 -  -  E5 -  -  A5 B5"),
                ("F", "C6 -  -  A5 -  -  F5 -"),
                ("C", "G5 -  -  E5 -  -  C5 E5"),
                ("G", "D5 -  G5 -  B5 -  G5 -"),
                ("Am", "A5 -  -  E5 -  -  A5 B5"),
                ("F", "C6 -  D6 C6 -  A5 -  F5"),
                ("Dm", "D5 F5 A5 -  D6 -  C6 -"),
                ("Em", "B5 -  -  -  G5 -  E5 -"),
            ],
        },
        Section {
            lead: Bell,
            drums: Drums::Full,
            bars: [
                ("F", "A5 .  A5 G5 A5 .  C6 ."),
                ("G", "B5 .  B5 A5 B5 .  D6 ."),
                ("Em", "G5 .  E5 G5 B5 .  G5 ."),
                ("Am", "A5 -  E5 -  C5 -  E5 -"),
                ("Dm", "F5 .  F5 E5 F5 .  A5 ."),
                ("G", "G5 .  G5 F5 G5 .  B5 ."),
                ("C", "C6 -  G5 -  E5 -  G5 -"),
                ("Em", "B5 -  -  -  .  E5 G5 B5"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Shaker,
            bars: [
                ("F", "C6 -  -  -  -  -  A5 -"),
                ("C", "G5 -  -  -  E5 -  -  -"),
                ("Dm", "F5 -  -  -  A5 -  D5 -"),
                ("Am", "E5 -  -  -  -  -  .  ."),
                ("F", "A4 -  C5 -  F5 -  A5 -"),
                ("C", "G5 -  -  -  C6 -  -  -"),
                ("G", "B5 -  -  -  D6 -  B5 -"),
                ("Em", "G5 -  E5 -  B4 -  G4 -"),
            ],
        },
        Section {
            lead: Blip,
            drums: Drums::Full,
            bars: [
                ("Am", "A5 E5 C5 E5 A5 -  B5 C6"),
                ("F", "A5 F5 C5 F5 A5 -  C6 A5"),
                ("C", "G5 E5 C5 E5 G5 -  A5 G5"),
                ("G", "D5 -  G5 -  B5 A5 G5 -"),
                ("Am", "A5 E5 C5 E5 A5 -  B5 C6"),
                ("F", "D6 -  C6 A5 F5 -  A5 -"),
                ("G", "G5 -  D5 G5 B5 -  G5 E5"),
                ("Am", "A5 -  -  -  E5 .  C5 B4"),
            ],
        },
    ],
};

/// A bright march on a sound chip.
pub const CARTRIDGE: Sheet = Sheet {
    groove: Groove::Marching,
    beats_a_minute: 132.0,
    sections: &[
        Section {
            lead: Blip,
            drums: Drums::Shaker,
            bars: [
                ("C", "C5 -  G4 C5 E5 -  D5 C5"),
                ("G", "D5 -  G4 B4 D5 -  -  ."),
                ("Am", "E5 -  A4 C5 E5 -  F5 E5"),
                ("F", "C5 -  A4 -  F4 -  .  A4"),
                ("C", "G4 -  C5 E5 G5 -  E5 C5"),
                ("Dm", "D5 E5 F5 -  A5 -  F5 D5"),
                ("G", "B4 -  D5 -  G5 F5 E5 D5"),
                ("C", "C5 -  E5 -  C5 -  .  ."),
            ],
        },
        Section {
            lead: Blip,
            drums: Drums::Full,
            bars: [
                ("Am", "A5 -  -  G5 E5 -  C5 E5"),
                ("Em", "G5 -  -  E5 B4 -  G4 B4"),
                ("F", "A4 C5 F5 A5 G5 F5 E5 D5"),
                ("C", "E5 -  C5 -  G4 -  .  G5"),
                ("Am", "A5 -  -  G5 E5 -  A5 B5"),
                ("F", "C6 -  A5 -  F5 -  A5 C6"),
                ("G", "B5 G5 D5 G5 B5 -  D6 -"),
                ("G", "G5 -  -  -  .  F5 E5 D5"),
            ],
        },
        Section {
            lead: Pluck,
            drums: Drums::Shaker,
            bars: [
                ("F", "F5 .  F5 .  A5 G5 F5 ."),
                ("C", "E5 .  E5 .  G5 F5 E5 ."),
                ("Dm", "D5 .  D5 E5 F5 .  A5 ."),
                ("Am", "E5 -  C5 -  A4 -  .  ."),
                ("F", "F5 .  F5 .  C6 B5 A5 ."),
                ("C", "G5 .  G5 .  E5 F5 G5 ."),
                ("Dm", "A5 F5 D5 F5 A5 .  C6 ."),
                ("G", "B5 -  G5 -  D5 -  B4 -"),
            ],
        },
        Section {
            lead: Blip,
            drums: Drums::Full,
            bars: [
                ("C", "C5 -  G4 C5 E5 -  G5 C6"),
                ("G", "B5 -  G5 D5 B4 -  -  D5"),
                ("Am", "E5 -  A4 C5 E5 -  A5 G5"),
                ("F", "F5 -  C5 -  A4 -  C5 F5"),
                ("C", "E5 G5 C6 -  G5 -  E5 G5"),
                ("F", "A5 -  F5 A5 C6 -  A5 F5"),
                ("G", "G5 -  B5 -  D6 B5 G5 D5"),
                ("C", "C5 -  G5 -  C6 -  .  ."),
            ],
        },
        Section {
            lead: Pluck,
            drums: Drums::Full,
            bars: [
                ("Am", "C5 B4 A4 .  E5 .  A4 ."),
                ("Em", "B4 A4 G4 .  E5 .  G4 ."),
                ("F", "A4 G4 F4 .  C5 .  F5 ."),
                ("G", "G5 F5 E5 D5 B4 -  .  ."),
                ("Am", "C6 B5 A5 .  E5 .  A5 ."),
                ("F", "A5 G5 F5 .  C5 .  F5 ."),
                ("Dm", "D5 F5 A5 F5 D5 .  A4 ."),
                ("G", "G4 A4 B4 D5 G5 .  G4 B4"),
            ],
        },
    ],
};
