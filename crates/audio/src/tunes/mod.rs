//! The built-in music: lead sheets, and a band that plays from them.

mod band;
mod notation;
mod sheets;
mod sky_sheets;

use fangkuai_library::theme::Tune;

use crate::synth::Note;

/// A tune's notes, and its length in seconds.
pub fn compose(tune: Tune) -> (Vec<Note>, f32) {
    let sheet = match tune {
        Tune::Melody => sheets::MELODY,
        Tune::Lanterns => sheets::LANTERNS,
        Tune::Rapids => sheets::RAPIDS,
        Tune::Cartridge => sheets::CARTRIDGE,
        Tune::Bamboo => sky_sheets::BAMBOO,
        Tune::Cranes => sky_sheets::CRANES,
        Tune::Sparks => sky_sheets::SPARKS,
        Tune::Drums => sky_sheets::DRUMS,
    };
    band::play(&sheet)
}
