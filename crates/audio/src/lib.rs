//! Internal to Fangkuai: turns the app's cues and music into sound.

mod cues;
mod device;
mod mixer;
mod performance;
mod stream;
mod synth;
mod tunes;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use fangkuai_app::{App, Blob, Music, Sound, SoundSettings};
use fangkuai_engine::FileError;
use mixer::Mixer;
use stream::Stream;

enum Order {
    Play(Sound),
    Start(Option<mixer::Source>),
    Run(bool),
    Volumes(SoundSettings),
}

/// The speakers. With no device, or once it has gone, it does nothing and never fails.
///
/// A sound server can be slow to answer, so the device has a thread of its own.
pub struct Audio {
    orders: Sender<Order>,
    settings: SoundSettings,
    music: Option<Music>,
    running: bool,
}

impl Audio {
    pub fn start(settings: SoundSettings) -> Self {
        let (orders, inbox) = mpsc::channel();
        let thread = thread::Builder::new().name("audio".into());
        _ = thread.spawn(move || serve(settings, &inbox));
        Self { orders, settings, music: None, running: true }
    }

    /// Plays what has happened since the last call, and keeps the music and volumes in step.
    pub fn follow(&mut self, app: &mut App) {
        if self.settings != app.settings().sound {
            self.settings = app.settings().sound;
            self.send(Order::Volumes(self.settings));
        }
        let (music, running) = app.music().unzip();
        if self.music.as_ref() != music {
            (self.music, self.running) = (music.cloned(), true);
            let source = music.map(mixer::Source::open).transpose();
            self.send(Order::Start(source.map_err(|error| app.report(&error)).ok().flatten()));
        }
        if let Some(running) = running.filter(|&running| running != self.running) {
            self.running = running;
            self.send(Order::Run(running));
        }
        app.take_sounds().into_iter().for_each(|sound| self.send(Order::Play(sound)));
    }

    fn send(&self, order: Order) {
        _ = self.orders.send(order);
    }
}

fn serve(settings: SoundSettings, inbox: &Receiver<Order>) {
    let Some(mut mixer) = Mixer::<device::Device>::new(device::settings(settings.buffer), settings)
    else {
        return;
    };
    for order in inbox {
        match order {
            Order::Play(sound) => mixer.play(sound),
            Order::Start(source) => mixer.start(source),
            Order::Run(running) => mixer.run(running),
            Order::Volumes(settings) => mixer.set_volumes(settings),
        }
    }
}

/// Whether a theme's music can be played.
pub fn check_music(file: &Blob) -> Result<(), FileError> {
    Stream::open(file).map(drop)
}
