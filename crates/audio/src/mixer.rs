//! Two tracks, music and effects, each with its own volume.

use std::time::Duration;

use fangkuai_app::{Music, Sound, SoundSettings, Tune};
use fangkuai_engine::FileError;
use kira::backend::Backend;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};

use crate::performance::Performance;
use crate::stream::Stream;
use crate::{cues, tunes};

/// Recordings are mastered loud, and must sit under the effects as the tunes do.
const RECORDING_VOLUME: Decibels = Decibels(-8.0);
const AT_ONCE: Tween = Tween {
    start_time: kira::StartTime::Immediate,
    duration: Duration::ZERO,
    easing: kira::Easing::Linear,
};

pub enum Source {
    Tune(Tune),
    Stream(Stream),
}

impl Source {
    pub fn open(music: &Music) -> Result<Self, FileError> {
        match music {
            Music::BuiltIn(tune) => Ok(Self::Tune(*tune)),
            Music::File(file) => Stream::open(file).map(Self::Stream),
        }
    }
}

pub struct Mixer<B: Backend> {
    effects: TrackHandle,
    music: TrackHandle,
    playing: Option<Playing>,
    _manager: AudioManager<B>,
}

/// Dropping it ends the music.
struct Playing {
    track: TrackHandle,
    stream: Option<StreamingSoundHandle<symphonia::core::errors::Error>>,
}

impl Drop for Playing {
    /// Kira's decoding thread ends only when it sees its sound stop, which takes a running track.
    fn drop(&mut self) {
        if let Some(stream) = &mut self.stream {
            stream.stop(AT_ONCE);
            self.track.resume(AT_ONCE);
        }
    }
}

impl<B: Backend> Mixer<B> {
    pub fn new(backend_settings: B::Settings, volumes: SoundSettings) -> Option<Self> {
        let mut manager = AudioManager::<B>::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: Default::default(),
            internal_buffer_size: 256,
            backend_settings,
        })
        .ok()?;
        let mut track = |percent| {
            manager.add_sub_track(TrackBuilder::new().volume(level(percent, volumes.muted))).ok()
        };
        let (effects, music) = (track(volumes.effects)?, track(volumes.music)?);
        Some(Self { effects, music, playing: None, _manager: manager })
    }

    pub fn set_volumes(&mut self, volumes: SoundSettings) {
        self.effects.set_volume(level(volumes.effects, volumes.muted), Tween::default());
        self.music.set_volume(level(volumes.music, volumes.muted), Tween::default());
    }

    /// A track that is full, as it becomes when the device has gone, drops the sound.
    pub fn play(&mut self, sound: Sound) {
        let notes =
            cues::notes(sound.cue).into_iter().map(|note| note.placed(sound.pan, sound.volume));
        _ = self.effects.play(Performance::new(notes.collect(), None));
    }

    pub fn start(&mut self, source: Option<Source>) {
        self.playing = None;
        let Some(source) = source else { return };
        let streams = matches!(source, Source::Stream(_));
        let builder = TrackBuilder::new().persist_until_sounds_finish(streams);
        let Ok(mut track) = self.music.add_sub_track(builder) else { return };
        let stream = match source {
            Source::Tune(tune) => {
                let (notes, length) = tunes::compose(tune);
                _ = track.play(Performance::new(notes, Some(length)));
                None
            }
            Source::Stream(stream) => {
                track.play(StreamingSoundData::from_decoder(stream).volume(RECORDING_VOLUME)).ok()
            }
        };
        self.playing = Some(Playing { track, stream });
    }

    pub fn run(&mut self, running: bool) {
        match &mut self.playing {
            Some(playing) if running => playing.track.resume(Tween::default()),
            Some(playing) => playing.track.pause(Tween::default()),
            None => {}
        }
    }
}

fn level(percent: u8, muted: bool) -> Decibels {
    if muted || percent == 0 {
        return Decibels::SILENCE;
    }
    Decibels(20.0 * (f32::from(percent) / 100.0).log10())
}

#[cfg(test)]
mod tests;
