//! Two tracks, music and effects, each with its own volume.
//!
//! Kira does the mixing, on the device's thread, and this holds the handles that steer it. Each
//! effect is a [`Performance`] that is put on the effects track and forgotten, as it ends by itself.
//! The music gets a track of its own within the music track. Pausing that keeps the music's place
//! and leaves the volume free to change, and dropping it is all that it takes to stop. Nothing here
//! waits for the device, so one that has gone holds nothing up.

use std::sync::atomic::Ordering;
use std::time::Duration;

use fangkuai_app::Sound;
use fangkuai_engine::FileError;
use fangkuai_library::settings::SoundSettings;
use fangkuai_library::theme::{Music, Tune};
use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};

use crate::performance::{Performance, Tension};
#[cfg(not(target_arch = "wasm32"))]
use crate::stream::{Stream, Streaming};
use crate::{cues, tunes};

/// What the mixer can be told to do.
pub enum Order {
    /// Plays an effect.
    Play(Sound),
    /// Replaces the music, or stops it.
    Start(Option<Source>),
    /// Lets the music run, or pauses it.
    Run(bool),
    /// Makes a tune quicker and fuller. A recording stays as it is.
    Tension(u8),
    Volumes(SoundSettings),
}

/// Music that is ready to be played.
pub enum Source {
    Tune(Tune),
    #[cfg(not(target_arch = "wasm32"))]
    Stream(Stream),
}

impl Source {
    pub fn open(music: &Music) -> Result<Self, FileError> {
        match music {
            Music::BuiltIn(tune) => Ok(Self::Tune(*tune)),
            #[cfg(not(target_arch = "wasm32"))]
            Music::File(file) => Stream::open(file).map(Self::Stream),
            #[cfg(target_arch = "wasm32")]
            Music::File(file) => Err(fangkuai_datafile::error_in_file(
                &file.name,
                fangkuai_datafile::words!("cannot be played in a browser", "无法在浏览器里播放"),
            )),
        }
    }
}

pub struct Mixer<B: Backend> {
    effects: TrackHandle,
    music: TrackHandle,
    playing: Option<Playing>,
    /// All sound ends when the manager is dropped.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    manager: AudioManager<B>,
}

/// The music that is playing, which ends when this is dropped.
enum Playing {
    Tune(TrackHandle, Tension),
    #[cfg(not(target_arch = "wasm32"))]
    Stream(Streaming),
}

impl<B: Backend> Mixer<B> {
    pub fn new(backend_settings: B::Settings, volumes: SoundSettings) -> Option<Self> {
        let settings = AudioManagerSettings {
            // Room for a track is taken at once, and the usual 128 of them cost half a megabyte.
            capacities: Capacities { sub_track_capacity: 2, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_effect(limiter()),
            internal_buffer_size: 256,
            backend_settings,
        };
        let mut manager = AudioManager::<B>::new(settings).ok()?;
        let mut track = |percent| {
            manager.add_sub_track(TrackBuilder::new().volume(level(percent, volumes.muted))).ok()
        };
        let effects = track(volumes.effects)?;
        let music = track(volumes.music)?;
        Some(Self { effects, music, playing: None, manager })
    }

    #[cfg(target_os = "linux")]
    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Play(sound) => self.play(sound),
            Order::Start(source) => self.start(source),
            Order::Run(running) => self.run(running),
            Order::Tension(tension) => self.set_tension(tension),
            Order::Volumes(settings) => self.set_volumes(settings),
        }
    }

    fn set_volumes(&mut self, volumes: SoundSettings) {
        self.effects.set_volume(level(volumes.effects, volumes.muted), Tween::default());
        self.music.set_volume(level(volumes.music, volumes.muted), Tween::default());
    }

    /// A track that is full, as it becomes when the device has gone, drops the sound.
    fn play(&mut self, sound: Sound) {
        let notes =
            cues::notes(sound.cue).into_iter().map(|note| note.placed(sound.pan, sound.volume));
        _ = self.effects.play(Performance::new(notes.collect(), None));
    }

    fn start(&mut self, source: Option<Source>) {
        self.playing = source.and_then(|source| self.play_music(source));
    }

    fn play_music(&mut self, source: Source) -> Option<Playing> {
        match source {
            Source::Tune(tune) => {
                let (notes, length) = tunes::compose(tune);
                let mut track = self.music.add_sub_track(TrackBuilder::new()).ok()?;
                let tension = track.play(Performance::new(notes, Some(length))).ok()?;
                Some(Playing::Tune(track, tension))
            }
            #[cfg(not(target_arch = "wasm32"))]
            Source::Stream(stream) => stream.play(&mut self.music).map(Playing::Stream),
        }
    }

    fn set_tension(&self, wanted: u8) {
        if let Some(Playing::Tune(_, tension)) = &self.playing {
            tension.store(wanted, Ordering::Relaxed);
        }
    }

    fn run(&mut self, running: bool) {
        let track = match &mut self.playing {
            Some(Playing::Tune(track, _)) => track,
            #[cfg(not(target_arch = "wasm32"))]
            Some(Playing::Stream(streaming)) => &mut streaming.track,
            None => return,
        };
        if running { track.resume(Tween::default()) } else { track.pause(Tween::default()) }
    }
}

/// Turns the whole mix down at once where many sounds together would clip, and otherwise does nothing.
fn limiter() -> CompressorBuilder {
    CompressorBuilder::new()
        .threshold(-2.0)
        .ratio(100.0)
        .attack_duration(Duration::ZERO)
        .release_duration(Duration::from_millis(120))
}

/// The volume at which the amplitude is so many percent of the full one.
fn level(percent: u16, muted: bool) -> Decibels {
    if muted || percent == 0 {
        return Decibels::SILENCE;
    }
    Decibels(20.0 * (f32::from(percent) / 100.0).log10())
}

#[cfg(test)]
mod tests;
