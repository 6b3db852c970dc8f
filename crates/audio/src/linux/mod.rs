//! Sound on Linux, where the server may start after the game, or restart under it.
//!
//! The device is looked at only when there is something to hear: at each effect, and now and then
//! while music runs. So a game that is idle or muted never wakes for it.

mod device;

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use device::Device;
use fangkuai_library::settings::SoundSettings;

use crate::mixer::{Mixer, Order};

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// With no device, an order is followed by so much unheard sound. That is longer than the fade of a
/// pause or of a change of volume.
const TIME_TO_SETTLE: Duration = Duration::from_millis(30);

/// The mixer, with what is needed to tell whether its device is worth opening again.
struct Speakers {
    mixer: Mixer<Device>,
    muted: bool,
    has_music: bool,
    music_runs: bool,
    /// When opening the device was last tried.
    last_try: Instant,
}

/// Obeys orders until there can be no more.
pub fn serve(settings: SoundSettings, first: Option<Order>, inbox: Receiver<Order>) {
    let Some(mut speakers) = Speakers::new(settings) else { return };
    if let Some(order) = first {
        speakers.obey(order);
    }
    loop {
        let wait = if speakers.wants_music() { RETRY_EVERY } else { Duration::MAX };
        match inbox.recv_timeout(wait) {
            Ok(order) => speakers.obey(order),
            Err(RecvTimeoutError::Timeout) => speakers.reopen_if_lost(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Speakers {
    fn new(settings: SoundSettings) -> Option<Self> {
        let mut mixer = Mixer::<Device>::new(settings.buffer, settings)?;
        mixer.backend().open();
        Some(Self {
            mixer,
            muted: settings.muted,
            has_music: false,
            music_runs: false,
            last_try: Instant::now(),
        })
    }

    fn wants_music(&self) -> bool {
        self.has_music && self.music_runs && !self.muted
    }

    fn obey(&mut self, order: Order) {
        match &order {
            Order::Play(_) | Order::Tension(_) => {}
            Order::Start(source) => {
                self.has_music = source.is_some();
                self.music_runs = true;
            }
            Order::Run(running) => self.music_runs = *running,
            Order::Volumes(settings) => self.muted = settings.muted,
        }
        let is_effect = matches!(order, Order::Play(_));
        if is_effect && !self.muted {
            self.reopen_if_lost();
        }
        if self.mixer.backend().is_open() {
            self.mixer.obey(order);
        } else if !is_effect {
            self.mixer.obey(order);
            self.mixer.backend().play_unheard(TIME_TO_SETTLE);
        }
        if self.wants_music() {
            self.reopen_if_lost();
        }
    }

    fn reopen_if_lost(&mut self) {
        let device = self.mixer.backend();
        device.close_if_dead();
        if !device.is_open() && self.last_try.elapsed() >= RETRY_EVERY {
            device.open();
            self.last_try = Instant::now();
        }
    }
}
