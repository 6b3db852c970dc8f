//! The lead sheets of the skies other than dusk and night. They keep to the white keys too.

use super::notation::{Drums, Groove, Section, Sheet};
use crate::synth::Instrument::{Bell, Blip, Flute, Pluck};

/// An easy, swinging tune on D, for the jade sky.
pub const BAMBOO: Sheet = Sheet {
    groove: Groove::Marching,
    beats_a_minute: 104.0,
    sections: &[
        Section {
            lead: Pluck,
            drums: Drums::Shaker,
            bars: [
                ("Dm", "D5 -  F5 G5 A5 -  G5 F5"),
                ("C", "G5 -  E5 -  C5 -  .  ."),
                ("Dm", "D5 -  F5 G5 A5 -  C6 A5"),
                ("G", "G5 -  -  -  .  .  D5 F5"),
                ("F", "A5 -  G5 F5 C5 -  D5 F5"),
                ("C", "G5 -  E5 C5 G4 -  .  A4"),
                ("Am", "C5 -  A4 C5 E5 -  D5 C5"),
                ("Dm", "D5 -  -  -  -  .  .  ."),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("Dm", "A5 -  -  C6 D6 -  C6 A5"),
                ("F", "C6 -  -  A5 F5 -  G5 A5"),
                ("C", "G5 -  -  E5 G5 -  A5 G5"),
                ("G", "D5 -  -  -  .  G4 B4 D5"),
                ("Dm", "F5 -  -  D5 F5 G5 A5 -"),
                ("Am", "C6 -  A5 -  E5 -  G5 -"),
                ("C", "E5 -  D5 C5 G4 -  C5 -"),
                ("Dm", "D5 -  -  -  .  .  A4 C5"),
            ],
        },
        Section {
            lead: Bell,
            drums: Drums::Shaker,
            bars: [
                ("F", "F5 .  A5 .  C6 -  A5 ."),
                ("G", "B5 .  G5 .  D5 -  .  ."),
                ("Am", "E5 .  A5 .  C6 -  E6 ."),
                ("Dm", "D6 -  A5 -  .  .  F5 G5"),
                ("F", "A5 .  F5 .  C5 -  F5 ."),
                ("G", "G5 .  B5 .  D6 -  B5 ."),
                ("Am", "C6 -  A5 -  E5 -  C5 -"),
                ("Am", "A4 -  -  -  .  A4 C5 E5"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("Dm", "D5 -  F5 G5 A5 -  G5 F5"),
                ("C", "G5 -  C6 -  E5 -  G5 -"),
                ("Dm", "A5 -  C6 D6 A5 -  G5 F5"),
                ("G", "G5 -  -  -  B5 -  D6 -"),
                ("F", "C6 -  A5 G5 F5 -  G5 A5"),
                ("C", "G5 -  E5 C5 E5 -  G5 -"),
                ("Am", "A5 -  E5 -  C5 -  E5 -"),
                ("Dm", "D5 -  -  -  -  .  .  ."),
            ],
        },
    ],
};

/// A slow, open tune in a major key, for the dawn.
pub const CRANES: Sheet = Sheet {
    groove: Groove::Rolling,
    beats_a_minute: 80.0,
    sections: &[
        Section {
            lead: Bell,
            drums: Drums::Shaker,
            bars: [
                ("C", "G4 -  C5 -  D5 -  E5 -"),
                ("Em", "G5 -  -  -  E5 -  .  ."),
                ("F", "A5 -  G5 -  F5 -  C5 -"),
                ("C", "E5 -  -  -  .  .  D5 C5"),
                ("Am", "A4 -  C5 -  E5 -  A5 -"),
                ("Em", "G5 -  -  E5 B4 -  .  ."),
                ("F", "C5 -  D5 -  F5 -  A5 -"),
                ("G", "G5 -  -  -  -  .  .  ."),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Shaker,
            bars: [
                ("C", "E5 -  -  G5 C6 -  -  -"),
                ("G", "B5 -  -  G5 D5 -  -  -"),
                ("Am", "C5 -  E5 -  A5 -  G5 E5"),
                ("Em", "G5 -  -  -  -  .  E5 G5"),
                ("F", "A5 -  -  C6 A5 -  F5 -"),
                ("C", "G5 -  -  E5 C5 -  E5 -"),
                ("Dm", "D5 -  F5 -  A5 -  G5 F5"),
                ("G", "D5 -  -  -  .  .  G4 B4"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("F", "C5 -  F5 G5 A5 -  C6 -"),
                ("G", "D6 -  -  B5 G5 -  A5 B5"),
                ("Em", "G5 -  -  E5 B5 -  G5 -"),
                ("Am", "A5 -  -  -  E5 -  G5 A5"),
                ("F", "C6 -  A5 -  F5 -  G5 A5"),
                ("G", "G5 -  D5 -  G5 -  B5 -"),
                ("C", "C6 -  -  -  G5 -  E5 -"),
                ("C", "C5 -  -  -  -  .  .  ."),
            ],
        },
        Section {
            lead: Pluck,
            drums: Drums::Shaker,
            bars: [
                ("Am", "E5 .  A4 C5 E5 .  D5 C5"),
                ("F", "A4 .  F4 A4 C5 .  D5 ."),
                ("C", "E5 .  G4 C5 E5 .  G5 ."),
                ("G", "D5 -  -  -  B4 -  G4 -"),
                ("F", "A4 .  C5 .  F5 .  E5 D5"),
                ("C", "E5 .  C5 .  G4 .  C5 ."),
                ("Dm", "D5 -  A4 -  F5 -  D5 -"),
                ("G", "B4 -  -  -  D5 -  .  ."),
            ],
        },
    ],
};

/// An urgent tune on E, for the ember sky.
pub const SPARKS: Sheet = Sheet {
    groove: Groove::Driving,
    beats_a_minute: 156.0,
    sections: &[
        Section {
            lead: Pluck,
            drums: Drums::Full,
            bars: [
                ("Em", "E5 .  E5 F5 E5 .  B4 ."),
                ("F", "C5 .  C5 D5 C5 .  A4 ."),
                ("Em", "E5 .  E5 F5 G5 .  E5 ."),
                ("Dm", "F5 E5 D5 .  A4 .  D5 ."),
                ("Em", "E5 .  E5 F5 E5 .  B5 ."),
                ("F", "A5 .  A5 G5 F5 .  C5 ."),
                ("G", "D5 .  G5 .  B5 .  A5 G5"),
                ("Em", "E5 -  -  -  .  .  B4 D5"),
            ],
        },
        Section {
            lead: Blip,
            drums: Drums::Full,
            bars: [
                ("Am", "E5 -  A5 -  C6 -  B5 A5"),
                ("G", "B5 -  -  G5 -  -  D5 -"),
                ("F", "C5 -  F5 -  A5 -  G5 F5"),
                ("Em", "G5 -  -  E5 -  -  B4 -"),
                ("Am", "E5 -  A5 -  C6 -  D6 C6"),
                ("G", "B5 -  -  D6 -  -  G5 -"),
                ("F", "A5 G5 F5 -  C6 -  A5 -"),
                ("Em", "B5 -  -  -  -  .  .  ."),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Shaker,
            bars: [
                ("Dm", "D5 -  -  -  F5 -  A5 -"),
                ("Em", "G5 -  -  -  E5 -  -  -"),
                ("F", "F5 -  -  -  A5 -  C6 -"),
                ("Em", "B5 -  -  -  G5 -  -  -"),
                ("Dm", "A5 -  -  -  D6 -  A5 -"),
                ("Am", "C6 -  -  -  A5 -  E5 -"),
                ("F", "F5 -  A5 -  C6 -  A5 -"),
                ("Em", "B5 -  G5 -  E5 -  F5 -"),
            ],
        },
        Section {
            lead: Bell,
            drums: Drums::Full,
            bars: [
                ("Em", "E5 G5 B5 .  E5 G5 B5 ."),
                ("F", "F5 A5 C6 .  F5 A5 C6 ."),
                ("G", "G5 B5 D6 .  B5 .  G5 ."),
                ("F", "A5 .  C6 .  A5 G5 F5 ."),
                ("Em", "E5 G5 B5 .  E6 .  B5 ."),
                ("Dm", "D6 .  A5 .  F5 .  A5 ."),
                ("F", "C6 .  A5 F5 C5 .  F5 ."),
                ("Em", "E5 -  -  -  .  E5 G5 A5"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("Am", "C6 -  -  B5 A5 -  E5 -"),
                ("G", "G5 -  -  A5 B5 -  D6 -"),
                ("F", "C6 -  -  A5 F5 -  A5 -"),
                ("Em", "G5 -  E5 -  B4 -  E5 G5"),
                ("Am", "A5 -  -  C6 E6 -  C6 -"),
                ("Dm", "D6 -  -  A5 F5 -  D5 -"),
                ("F", "F5 -  A5 -  G5 -  F5 -"),
                ("Em", "E5 -  -  -  -  .  B4 D5"),
            ],
        },
    ],
};

/// A pentatonic tune for a dragon-boat race, for matches under the festival sky.
pub const DRUMS: Sheet = Sheet {
    groove: Groove::Driving,
    beats_a_minute: 138.0,
    sections: &[
        Section {
            lead: Pluck,
            drums: Drums::Full,
            bars: [
                ("Am", "A4 A4 .  C5 D5 .  E5 ."),
                ("Am", "G5 E5 D5 .  E5 -  .  ."),
                ("C", "G4 G4 .  A4 C5 .  D5 ."),
                ("G", "E5 D5 C5 .  D5 -  .  ."),
                ("Am", "A4 A4 .  C5 D5 .  E5 G5"),
                ("F", "A5 .  G5 E5 C5 .  D5 ."),
                ("G", "D5 E5 G5 .  D5 .  G4 ."),
                ("Am", "A4 -  -  .  E5 .  G5 ."),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("Am", "A5 -  -  G5 A5 -  C6 -"),
                ("C", "G5 -  E5 G5 C5 -  -  D5"),
                ("Dm", "D5 -  -  E5 A5 -  G5 E5"),
                ("Em", "E5 -  -  -  .  .  E5 G5"),
                ("F", "A5 -  -  G5 A5 -  C6 D6"),
                ("C", "E6 -  D6 C6 G5 -  -  A5"),
                ("G", "G5 -  E5 D5 G5 -  D5 -"),
                ("Am", "A5 -  -  -  -  .  .  ."),
            ],
        },
        Section {
            lead: Bell,
            drums: Drums::Shaker,
            bars: [
                ("F", "C6 .  A5 .  C6 A5 G5 ."),
                ("C", "G5 .  E5 .  G5 E5 D5 ."),
                ("Dm", "D5 .  A5 .  D6 .  A5 ."),
                ("Am", "C6 A5 E5 .  A5 -  .  ."),
                ("F", "C6 .  A5 .  C6 D6 C6 ."),
                ("C", "G5 .  C6 .  E6 .  C6 ."),
                ("G", "D6 .  G5 .  D5 .  G5 ."),
                ("Em", "E5 G5 E5 D5 E5 -  .  ."),
            ],
        },
        Section {
            lead: Blip,
            drums: Drums::Full,
            bars: [
                ("Am", "E5 A5 E5 D5 C5 D5 E5 ."),
                ("G", "D5 G5 D5 C5 G4 C5 D5 ."),
                ("F", "C5 F5 C5 A4 C5 D5 F5 A5"),
                ("Em", "G5 -  E5 -  G5 -  B5 -"),
                ("Am", "A5 C6 A5 G5 E5 G5 A5 ."),
                ("G", "G5 D6 G5 E5 D5 E5 G5 ."),
                ("F", "A5 -  C6 -  D6 -  C6 -"),
                ("Em", "B5 -  -  -  G5 -  E5 G5"),
            ],
        },
        Section {
            lead: Flute,
            drums: Drums::Full,
            bars: [
                ("Am", "A5 -  -  G5 A5 -  C6 -"),
                ("C", "E6 -  D6 C6 G5 -  E5 G5"),
                ("Dm", "A5 -  -  D6 A5 -  G5 E5"),
                ("G", "D5 -  -  -  G5 -  A5 -"),
                ("F", "C6 -  -  A5 C6 -  D6 -"),
                ("G", "D6 -  C6 A5 G5 -  E5 G5"),
                ("Am", "A5 -  E5 -  A5 -  C6 -"),
                ("Am", "A5 -  -  -  .  .  E4 G4"),
            ],
        },
    ],
};
