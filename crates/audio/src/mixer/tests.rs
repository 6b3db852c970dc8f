use std::convert::Infallible;

use fangkuai_app::{Cue, Sound};
use fangkuai_library::settings::SoundSettings;
use fangkuai_library::theme::Tune;
use kira::backend::{Backend, Renderer};

use super::{Mixer, Source};
use crate::tunes;

const RATE: usize = 8000;

/// A device that plays only when it is asked to.
struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn mixer() -> Mixer<Tape> {
    Mixer::new((), SoundSettings::default()).unwrap()
}

/// Plays for so long, and gives the samples, with left and right interleaved.
fn listen(mixer: &mut Mixer<Tape>, seconds: f32) -> Vec<f32> {
    let renderer = mixer.manager.backend_mut().0.as_mut().unwrap();
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize * 2];
    renderer.on_start_processing();
    renderer.process(&mut samples, 2);
    samples
}

fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn heard(sound: impl Into<Sound>) -> Vec<f32> {
    let mut mixer = mixer();
    mixer.play(sound.into());
    listen(&mut mixer, 2.5)
}

#[test]
fn every_cue_is_audible_distinct_unclipped_and_over_within_two_seconds() {
    use Cue::{
        Chime, Clear, Count, Finish, GameOver, Garbage, Go, HardDrop, Hold, Land, LevelUp, Lock,
        Menu, Move, NewBest, PerfectClear, Rotate, Spin, Sweep,
    };
    let clear = |lines, combo, spin| Clear { lines, combo, spin, back_to_back: false };
    let mut cues =
        vec![Move, Rotate, Spin, Hold, Land, Lock, HardDrop, PerfectClear, Chime, Garbage];
    cues.extend([LevelUp, NewBest, Finish, GameOver, Count, Go, Menu, Sweep]);
    cues.extend((1..=4).map(|lines| clear(lines, 0, false)));
    cues.extend([clear(1, 1, false), clear(2, 0, true)]);
    cues.extend([Cue::Attack(1), Cue::Attack(7), Cue::Knockout, Cue::Win, Cue::Achievement]);
    cues.push(Clear { lines: 4, combo: 0, spin: false, back_to_back: true });
    let sounds: Vec<_> = cues.iter().map(|&cue| heard(cue)).collect();
    for (index, (cue, sound)) in cues.iter().zip(&sounds).enumerate() {
        assert!((0.02..0.9).contains(&peak(sound)), "{cue:?} peaks at {}", peak(sound));
        assert_eq!(peak(&sound[RATE * 4..]), 0.0, "{cue:?}");
        assert!(!sounds[..index].contains(sound), "{cue:?}");
    }
}

#[test]
fn a_sound_on_the_left_is_louder_on_the_left() {
    let sound = heard(Sound { cue: Cue::Lock, pan: -0.5, volume: 1.0 });
    assert!(peak(sound.iter().step_by(2)) > 1.5 * peak(sound.iter().skip(1).step_by(2)));
}

#[test]
fn each_tune_lasts_over_a_minute_stays_under_the_effects_and_loops() {
    for (_, tune) in Tune::ALL {
        check_tune(tune);
    }
}

fn check_tune(tune: Tune) {
    let (_, length) = tunes::compose(tune);
    assert!(length >= 60.0);
    let mut mixer = mixer();
    mixer.start(Some(Source::Tune(tune)));
    let music = listen(&mut mixer, length + 4.0);
    assert!(music.chunks(RATE).all(|half_second| peak(half_second) > 0.02), "there is a gap");
    assert!(peak(&music) < peak(&heard(Cue::Chime)).min(peak(&heard(Cue::HardDrop))), "{tune:?}");
    let seam = (length * RATE as f32) as usize * 2;
    let first = &music[RATE * 4..RATE * 6];
    let second = &music[seam + RATE * 4..seam + RATE * 6];
    assert!((peak(first) / peak(second) - 1.0).abs() < 0.1, "the second time differs");
}

#[test]
fn music_can_be_paused_muted_and_stopped() {
    let mut mixer = mixer();
    let audible = |mixer: &mut Mixer<Tape>| peak(&listen(mixer, 0.5)[RATE / 4..]) > 0.0;
    mixer.start(Some(Source::Tune(Tune::Melody)));
    assert!(audible(&mut mixer));
    for (running, muted) in [(false, false), (true, true), (true, false)] {
        mixer.run(running);
        mixer.set_volumes(SoundSettings { muted, ..SoundSettings::default() });
        assert_eq!(audible(&mut mixer), running && !muted);
    }
    mixer.start(None);
    assert!(!audible(&mut mixer));
}

#[test]
fn a_device_that_stops_taking_sound_holds_nothing_up() {
    let mut mixer = mixer();
    for _ in 0..1000 {
        mixer.play(Cue::Move.into());
        mixer.start(Some(Source::Tune(Tune::Melody)));
    }
    assert_eq!(mixer.effects.num_sounds(), mixer.effects.sound_capacity());
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

#[test]
fn a_greater_clear_or_attack_is_a_greater_sound() {
    let clear = |lines, spin, back_to_back| Cue::Clear { lines, combo: 0, spin, back_to_back };
    let clears = [
        clear(1, false, false),
        clear(2, false, false),
        clear(2, true, false),
        clear(2, true, true),
    ];
    for cues in [clears, [1, 2, 4, 8].map(Cue::Attack)] {
        let energies = cues.map(|cue| energy(&heard(cue)));
        assert!(energies.is_sorted_by(|less, more| less < more), "{cues:?}: {energies:?}");
    }
}

#[test]
fn each_step_of_tension_makes_a_tune_fuller() {
    let energies = [0, 1, 2].map(|tension| {
        let mut mixer = mixer();
        mixer.start(Some(Source::Tune(Tune::Lanterns)));
        mixer.set_tension(tension);
        energy(&listen(&mut mixer, 15.0))
    });
    assert!(energies.is_sorted_by(|less, more| less < more), "{energies:?}");
}

#[test]
fn everything_at_once_at_full_volume_does_not_clip() {
    let loudest = SoundSettings { music: 100, effects: 100, ..SoundSettings::default() };
    let mut mixer: Mixer<Tape> = Mixer::new((), loudest).unwrap();
    mixer.start(Some(Source::Tune(Tune::Sparks)));
    mixer.set_tension(2);
    let quad = Cue::Clear { lines: 4, combo: 9, spin: true, back_to_back: true };
    for _ in 0..4 {
        for cue in [Cue::HardDrop, quad, Cue::PerfectClear, Cue::Attack(8), Cue::Knockout, Cue::Win]
        {
            mixer.play(cue.into());
        }
    }
    let peak = peak(&listen(&mut mixer, 2.0));
    assert!((0.7..0.95).contains(&peak), "{peak}");
}
