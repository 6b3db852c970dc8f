//! The values that a row steps through, where they are not a plain range.

use fangkuai_engine::Handling;
use fangkuai_engine::SoftDropSpeed::{self, Instant, Times};
use fangkuai_library::settings::{Colours, Language, SceneryChoice};
use fangkuai_library::theme::Figure;

/// The slowest first.
pub const SOFT_DROPS: [SoftDropSpeed; 10] = [
    Times(1),
    Times(2),
    Times(4),
    Times(6),
    Times(10),
    Times(15),
    Times(20),
    Times(30),
    Times(40),
    Instant,
];

/// Sizes of the sound buffer, in samples.
pub const BUFFERS: [u16; 6] = [128, 256, 480, 1024, 2048, 4096];

/// Each with the id of its name, in the order of the enum.
pub const PALETTES: [(Colours, &str); 3] = [
    (Colours::Theme, "palette-theme"),
    (Colours::RedGreen, "palette-red-green"),
    (Colours::BlueYellow, "palette-blue-yellow"),
];

/// With none, the language follows the system's.
pub const LANGUAGES: [Option<Language>; 3] =
    [None, Some(Language::English), Some(Language::Chinese)];

/// Where a speed stands among [`SOFT_DROPS`]. The file may give one that lies between two of them.
pub fn soft_drop_place(speed: SoftDropSpeed) -> usize {
    let times = |speed| if let Times(times) = speed { times } else { u16::MAX };
    SOFT_DROPS.partition_point(|&slower| times(slower) < times(speed))
}

/// The ready-made kinds of handling, each with the id of its name.
pub fn presets() -> [(&'static str, Handling); 3] {
    let mut fast = Handling::default();
    fast.das_ms = 133;
    fast.arr_ms = 10;
    fast.soft_drop = Times(40);

    let mut sprinter = Handling::default();
    sprinter.das_ms = 100;
    sprinter.arr_ms = 0;
    sprinter.soft_drop = Instant;
    sprinter.das_cut_ms = 17;
    sprinter.turn_at_spawn = true;
    sprinter.hold_at_spawn = true;

    [("preset-default", Handling::default()), ("preset-fast", fast), ("preset-sprinter", sprinter)]
}

/// Each with the id of its name, in the order of the enum.
pub const SCENERIES: [(SceneryChoice, &str); 3] = [
    (SceneryChoice::Auto, "scenery-auto"),
    (SceneryChoice::Full, "scenery-full"),
    (SceneryChoice::Plain, "scenery-plain"),
];

/// The figures that can be put beside the well, each with the id of its name.
pub const FIGURES: [(Figure, &str); 13] = [
    (Figure::Speed, "speed"),
    (Figure::AttackAMinute, "sent-a-minute"),
    (Figure::AttackAPiece, "attack-a-piece"),
    (Figure::Sent, "sent"),
    (Figure::Finesse, "finesse"),
    (Figure::KeysAPiece, "keys-a-piece"),
    (Figure::Pieces, "pieces"),
    (Figure::Lines, "lines"),
    (Figure::Time, "time"),
    (Figure::QuadRate, "quad-rate"),
    (Figure::Drought, "drought"),
    (Figure::Burn, "burn"),
    (Figure::Nothing, "figure-nothing"),
];

/// A file may name a figure that is not on offer, which then counts as the last.
pub fn figure_place(figure: Figure) -> usize {
    FIGURES.iter().position(|&(listed, _)| listed == figure).unwrap_or(FIGURES.len() - 1)
}
