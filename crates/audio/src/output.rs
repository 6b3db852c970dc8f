//! Where the mixer lives.

use fangkuai_app::SoundSettings;

use crate::device::{self, Device};
use crate::mixer::{Mixer, Order};

fn mixer(settings: SoundSettings) -> Option<Mixer<Device>> {
    Mixer::new(device::settings(settings.buffer), settings)
}

/// A sound server can be slow to answer, so the mixer has a thread of its own.
#[cfg(not(target_arch = "wasm32"))]
pub struct Output(std::sync::mpsc::Sender<Order>);

#[cfg(not(target_arch = "wasm32"))]
impl Output {
    pub fn open(settings: SoundSettings) -> Self {
        let (orders, inbox) = std::sync::mpsc::channel();
        let serve = move || {
            // Loading the system's libraries would slow the first frame, which makes no sound.
            let first = match inbox.recv_timeout(std::time::Duration::from_millis(250)) {
                // Opening the device now would hide the program's last words.
                Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => return None,
                first => first.ok(),
            };
            mixer(settings)
                .map(|mut mixer| first.into_iter().chain(inbox).for_each(|order| mixer.obey(order)))
        };
        _ = std::thread::Builder::new().name("audio".into()).spawn(serve);
        Self(orders)
    }

    pub fn send(&mut self, order: Order) {
        _ = self.0.send(order);
    }
}

/// A page has only the one thread.
#[cfg(target_arch = "wasm32")]
pub struct Output(Option<Mixer<Device>>);

#[cfg(target_arch = "wasm32")]
impl Output {
    pub fn open(settings: SoundSettings) -> Self {
        Self(mixer(settings))
    }

    pub fn send(&mut self, order: Order) {
        if let Some(mixer) = &mut self.0 {
            mixer.obey(order);
        }
    }
}
