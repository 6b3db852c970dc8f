//! The notes of each sound effect. They are all in C, so they never clash with the music.

use fangkuai_app::Cue;

use crate::synth::Instrument::{self, Bass, Bell, Blip, Brush, Flute, Pluck, Thump};
use crate::synth::Note;

pub fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Move => vec![hit(Blip, 79, 0.025, 0.07)],
        Cue::Menu => vec![hit(Pluck, 84, 0.05, 0.07)],
        Cue::Rotate => run(Blip, &[84, 88], 0.018, 0.035, 0.07),
        Cue::Spin => run(Bell, &[91, 86, 98], 0.025, 0.14, 0.11),
        Cue::Hold => run(Pluck, &[76, 69], 0.04, 0.1, 0.14),
        Cue::Land => vec![hit(Pluck, 55, 0.05, 0.11)],
        Cue::Lock => vec![hit(Thump, 52, 0.08, 0.24), hit(Brush, 108, 0.03, 0.08)],
        Cue::HardDrop => vec![hit(Thump, 38, 0.15, 0.36), hit(Brush, 118, 0.08, 0.13)],
        Cue::Clear { lines, combo, spin, back_to_back } => {
            let mut notes = clear(lines, combo, spin);
            if back_to_back {
                // A chain adds a low fifth under the clear, and a sparkle after it.
                notes.extend(run(Bass, &[36, 43], 0.0, 0.45, 0.08));
                notes.extend(later(0.18, run(Bell, &[96, 100, 103], 0.035, 0.3, 0.06)));
            }
            notes
        }
        Cue::Attack(rows) => attack(rows),
        Cue::Knockout => {
            let mut notes = run(Thump, &[45, 33], 0.09, 0.45, 0.3);
            notes.extend([hit(Brush, 112, 0.6, 0.12), hit(Bell, 57, 0.9, 0.14)]);
            notes
        }
        Cue::Win => {
            let mut notes = run(Flute, &[67, 72, 76, 79], 0.11, 0.16, 0.12);
            notes.extend(later(0.44, run(Flute, &[72, 79, 84, 88], 0.0, 0.9, 0.065)));
            notes.extend(later(0.44, run(Bell, &[96, 100, 103], 0.07, 0.7, 0.07)));
            later(0.4, notes)
        }
        Cue::Achievement => run(Bell, &[88, 91, 100], 0.08, 0.6, 0.13),
        Cue::PerfectClear => run(Bell, &[72, 76, 79, 84, 88, 91, 96, 100], 0.05, 0.7, 0.15),
        Cue::Chime => run(Bell, &[84, 88, 91, 96], 0.06, 0.5, 0.27),
        Cue::Garbage => run(Blip, &[45, 43], 0.07, 0.13, 0.2),
        Cue::Sweep => {
            let mut notes = run(Pluck, &[91, 88, 84, 79, 76, 72], 0.045, 0.3, 0.1);
            notes.push(hit(Brush, 120, 0.5, 0.08));
            notes
        }
        Cue::LevelUp => later(0.15, run(Pluck, &[67, 72, 76, 79, 84], 0.055, 0.22, 0.15)),
        Cue::NewBest => later(0.75, run(Bell, &[79, 84, 88, 91, 88, 96], 0.09, 0.6, 0.18)),
        Cue::Finish => run(Pluck, &[60, 64, 67, 72, 76, 79], 0.08, 0.6, 0.17),
        Cue::GameOver => run(Pluck, &[64, 60, 57, 52, 45], 0.13, 0.45, 0.2),
        Cue::Count => vec![hit(Blip, 72, 0.11, 0.15)],
        Cue::Go => vec![hit(Blip, 84, 0.26, 0.15)],
    }
}

/// More rows play more notes, and each step of a combo starts one note up the scale.
fn clear(lines: u32, combo: u32, spin: bool) -> Vec<Note> {
    const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];
    let pitch = |step: u32| 72 + 12 * (step / 5) as i32 + PENTATONIC[step as usize % 5];
    let lines = lines.min(4);
    let pitches: Vec<i32> = (0..=lines).map(|note| pitch(combo.min(9) + note * 3 / 2)).collect();
    let length = 0.2 + 0.07 * lines as f32;
    let gain = 0.12 + 0.015 * lines as f32;
    let mut notes = run(Bell, &pitches, 0.04, length, gain);
    if lines == 4 || spin {
        notes.push(hit(Brush, 124, 0.3, 0.1));
        notes.push(hit(Pluck, if spin { 55 } else { 48 }, 0.4, 0.16));
    }
    notes
}

/// A rush of air that rises further, and lands harder, for each row.
fn attack(rows: u8) -> Vec<Note> {
    let rows = rows.min(8);
    let pitches = Vec::from_iter((0..=i32::from(rows) + 1).map(|step| 104 + 3 * step));
    let mut notes = run(Brush, &pitches, 0.03, 0.14, 0.04 + 0.005 * f32::from(rows));
    // It lands when the window's picture of it does.
    notes.extend(later(0.3, vec![hit(Thump, 43, 0.2, 0.06 + 0.025 * f32::from(rows))]));
    notes
}

/// One note at the start of a cue, which lasts `length` seconds.
fn hit(instrument: Instrument, pitch: i32, length: f32, gain: f32) -> Note {
    Note::new(instrument, pitch, 0.0, length, gain)
}

/// Notes that start `gap` seconds apart, and last `length` seconds each.
fn run(instrument: Instrument, pitches: &[i32], gap: f32, length: f32, gain: f32) -> Vec<Note> {
    let mut notes = Vec::new();
    for (index, &pitch) in pitches.iter().enumerate() {
        notes.push(Note::new(instrument, pitch, index as f32 * gap, length, gain));
    }
    notes
}

/// Delays the notes of a cue that always comes with another, so that it waits for that one.
fn later(seconds: f32, mut notes: Vec<Note>) -> Vec<Note> {
    for note in &mut notes {
        note.start += seconds;
    }
    notes
}
