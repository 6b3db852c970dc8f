//! The terminal's only use of audio code.

use fangkuai_app::App;
use fangkuai_audio::Audio;

pub struct Speakers {
    audio: Audio,
}

impl Speakers {
    pub fn start(app: &App) -> Self {
        Self { audio: Audio::start(app.settings().sound) }
    }

    /// Plays the sounds that the app has made since the last call, and keeps its music in step.
    pub fn follow(&mut self, app: &mut App) {
        self.audio.follow(app);
    }
}
