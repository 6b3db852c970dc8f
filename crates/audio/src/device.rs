//! The system's sound output, as a backend for kira, everywhere but on Linux.

use fangkuai_library::settings::SoundSettings;
use kira::backend::cpal::{CpalBackend, CpalBackendSettings};

use crate::mixer::Mixer;

pub type Device = CpalBackend;

/// These systems refuse sizes of buffer that they dislike, so they choose their own.
pub fn mixer(settings: SoundSettings) -> Option<Mixer<Device>> {
    Mixer::new(CpalBackendSettings::default(), settings)
}

/// Obeys orders until there can be no more.
#[cfg(not(target_arch = "wasm32"))]
pub fn serve(
    settings: SoundSettings,
    first: Option<crate::mixer::Order>,
    inbox: std::sync::mpsc::Receiver<crate::mixer::Order>,
) {
    let Some(mut mixer) = mixer(settings) else { return };
    for order in first.into_iter().chain(inbox) {
        mixer.obey(order);
    }
}
