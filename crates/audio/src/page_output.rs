//! The mixer in a browser.

use fangkuai_library::settings::SoundSettings;

use crate::device::{self, Device};
use crate::mixer::{Mixer, Order};

/// A page has only the one thread, so orders are obeyed at once. With no device there is no mixer.
pub struct Output(Option<Mixer<Device>>);

impl Output {
    pub fn open(settings: SoundSettings) -> Self {
        Self(device::mixer(settings))
    }

    pub fn send(&mut self, order: Order) {
        if let Some(mixer) = &mut self.0 {
            mixer.obey(order);
        }
    }
}
