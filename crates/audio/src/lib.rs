//! Internal to Fangkuai: turns the app's cues and music into sound.

mod cues;
#[cfg(not(target_os = "linux"))]
mod device;
#[cfg(target_os = "linux")]
mod linux;
mod mixer;
mod output;
mod performance;
#[cfg(not(target_arch = "wasm32"))]
mod stream;
mod synth;
mod tunes;

use fangkuai_app::{App, Music, SoundSettings};
use fangkuai_engine::FileError;
use mixer::{Order, Source};
use output::Output;

/// The speakers. While there is no device it is silent, and it never fails.
pub struct Audio {
    output: Output,
    settings: SoundSettings,
    music: Option<Music>,
    running: bool,
}

impl Audio {
    pub fn start(settings: SoundSettings) -> Self {
        Self { output: Output::open(settings), settings, music: None, running: true }
    }

    /// Plays what has happened since the last call, and keeps the music and volumes in step.
    pub fn follow(&mut self, app: &mut App) {
        if self.settings != app.settings().sound {
            if self.settings.buffer != app.settings().sound.buffer {
                *self = Self::start(app.settings().sound);
            }
            self.settings = app.settings().sound;
            self.output.send(Order::Volumes(self.settings));
        }
        // Music that is new and held has no place to keep, and must not sound for a moment.
        let wanted =
            app.music().filter(|&(music, running)| running || self.music.as_ref() == Some(music));
        let (music, running) = wanted.unzip();
        if self.music.as_ref() != music {
            (self.music, self.running) = (music.cloned(), true);
            let source = music.map(Source::open).transpose();
            self.output
                .send(Order::Start(source.map_err(|error| app.report(&error)).ok().flatten()));
        }
        if let Some(running) = running.filter(|&running| running != self.running) {
            self.running = running;
            self.output.send(Order::Run(running));
        }
        app.take_sounds().into_iter().for_each(|sound| self.output.send(Order::Play(sound)));
    }
}

/// Whether a theme's music can be played.
pub fn check_music(music: &Music) -> Result<(), FileError> {
    Source::open(music).map(drop)
}
