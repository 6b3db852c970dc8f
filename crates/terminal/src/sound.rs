//! The terminal's only use of audio code. A build without the `sound` feature is silent.

use fangkuai_app::App;

pub struct Speakers {
    #[cfg(feature = "sound")]
    audio: fangkuai_audio::Audio,
}

#[cfg(feature = "sound")]
impl Speakers {
    pub fn start(app: &App) -> Self {
        Self { audio: fangkuai_audio::Audio::start(app.settings().sound) }
    }

    /// Plays the sounds that the app has made since the last call, and keeps its music in step.
    pub fn follow(&mut self, app: &mut App) {
        self.audio.follow(app);
    }
}

#[cfg(not(feature = "sound"))]
impl Speakers {
    pub fn start(_: &App) -> Self {
        Self {}
    }

    /// Sounds that nobody takes would pile up.
    pub fn follow(&mut self, app: &mut App) {
        app.take_sounds();
    }
}
