//! What the frames and the page's events both work on.

use std::time::Duration;

use eframe::egui;
use fangkuai_app::App;
use fangkuai_audio::Audio;

use crate::page::{Mirror, Page};
use crate::storage::LocalStorage;

pub struct Shared {
    pub app: App,
    pub page: Page,
    /// Egui's context is a stand-in until eframe has made the real one.
    pub context: egui::Context,
    mirror: Mirror,
    /// There is no audio at first, since browsers allow sound only after a key or a click.
    audio: Option<Audio>,
    /// The page's time when the game appeared, in milliseconds.
    launched: f64,
}

impl Shared {
    pub fn new(app: App, page: Page) -> Self {
        Self {
            app,
            launched: page.now(),
            page,
            context: egui::Context::default(),
            mirror: Mirror::default(),
            audio: None,
        }
    }

    /// Turns one of the page's times into the app's. Any time before the launch counts as the
    /// launch.
    pub fn since_launch(&self, stamp: f64) -> Duration {
        Duration::try_from_secs_f64((stamp - self.launched) / 1000.0).unwrap_or_default()
    }

    pub fn allow_sound(&mut self) {
        if self.audio.is_none() {
            self.audio = Some(Audio::start(self.app.settings().sound));
        }
    }

    /// Passes on what the app has to say to the page and the speakers.
    pub fn send_outputs(&mut self) {
        self.mirror.follow(&self.page, &mut self.app);
        // Firefox asks the player before it keeps storage, which must not happen in the middle of a
        // game.
        if !self.app.is_playing() && LocalStorage::take_has_new_file() {
            self.page.keep_storage();
        }
        if let Some(audio) = &mut self.audio {
            audio.follow(&mut self.app);
        } else {
            // Sounds that cannot be heard are dropped, or they would all play once sound is
            // allowed.
            self.app.take_sounds();
        }
    }
}
