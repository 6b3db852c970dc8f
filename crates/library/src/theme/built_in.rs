//! The theme files that are part of the program.

/// The theme of a rule file that names none.
pub(crate) const DEFAULT_THEME: &str = "modern";
pub(super) const DEFAULT_THEME_TEXT: &str = include_str!("../../themes/modern.toml");

/// Each theme's name and text.
pub(super) const BUILT_IN_THEMES: [(&str, &str); 10] = [
    (DEFAULT_THEME, DEFAULT_THEME_TEXT),
    ("rush", include_str!("../../themes/rush.toml")),
    ("race", include_str!("../../themes/race.toml")),
    ("retro", include_str!("../../themes/retro.toml")),
    ("master", include_str!("../../themes/master.toml")),
    ("midnight", include_str!("../../themes/midnight.toml")),
    ("turbo", include_str!("../../themes/turbo.toml")),
    ("tris", include_str!("../../themes/tris.toml")),
    ("duel", include_str!("../../themes/duel.toml")),
    ("melody", include_str!("../../themes/melody.toml")),
];
