//! Internal to Fangkuai: turns the app's cues and music into sound.
//!
//! [`Audio`] compares what the app wants with what it last asked for, and sends the difference to
//! the mixer as orders. The mixer lives on a thread of its own, except in a browser. Effects and
//! tunes are both lists of notes, which are synthesised as they play.

mod cues;
#[cfg(not(target_os = "linux"))]
mod device;
#[cfg(target_os = "linux")]
mod linux;
mod mixer;
#[cfg(target_arch = "wasm32")]
mod page_output;
mod performance;
#[cfg(not(target_arch = "wasm32"))]
mod stream;
mod synth;
#[cfg(not(target_arch = "wasm32"))]
mod thread_output;
mod tunes;

use fangkuai_app::{App, Soundtrack};
use fangkuai_engine::FileError;
use fangkuai_library::settings::SoundSettings;
use fangkuai_library::theme::Music;
use mixer::{Order, Source};
#[cfg(target_arch = "wasm32")]
use page_output::Output;
#[cfg(not(target_arch = "wasm32"))]
use thread_output::Output;

/// The speakers. While there is no device it is silent, and it never fails.
pub struct Audio {
    output: Output,
    settings: SoundSettings,
    /// The music that the mixer was last told to start.
    music: Option<Music>,
    /// Whether that music is running, and not paused.
    running: bool,
    tension: u8,
}

impl Audio {
    pub fn start(settings: SoundSettings) -> Self {
        Self { output: Output::open(settings), settings, music: None, running: true, tension: 0 }
    }

    /// Plays what has happened since the last call, and keeps the music and volumes in step.
    pub fn follow(&mut self, app: &mut App) {
        self.follow_settings(app.settings().sound);
        self.follow_music(app);
        for sound in app.take_sounds() {
            self.output.send(Order::Play(sound));
        }
    }

    fn follow_settings(&mut self, settings: SoundSettings) {
        if self.settings == settings {
            return;
        }
        // The size of a device's buffer is fixed when the device is opened.
        if self.settings.buffer != settings.buffer {
            *self = Self::start(settings);
        }
        self.settings = settings;
        self.output.send(Order::Volumes(settings));
    }

    fn follow_music(&mut self, app: &mut App) {
        let Some(Soundtrack { music, is_running: running, tension }) = app.music() else {
            self.stop_music();
            return;
        };
        if self.music.as_ref() != Some(&music) {
            // Music that is new and held has no place to keep, and must not sound for a moment.
            if !running {
                self.stop_music();
                return;
            }
            self.music = Some(music.clone());
            self.running = true;
            self.tension = 0;
            match Source::open(&music) {
                Ok(source) => self.output.send(Order::Start(Some(source))),
                Err(error) => {
                    app.report(&error);
                    self.output.send(Order::Start(None));
                }
            }
        }
        if self.tension != tension {
            self.tension = tension;
            self.output.send(Order::Tension(tension));
        }
        if self.running != running {
            self.running = running;
            self.output.send(Order::Run(running));
        }
    }

    fn stop_music(&mut self) {
        if self.music.is_some() {
            self.music = None;
            self.output.send(Order::Start(None));
        }
    }
}

/// Whether a theme's music can be played.
pub fn check_music(music: &Music) -> Result<(), FileError> {
    Source::open(music).map(drop)
}
