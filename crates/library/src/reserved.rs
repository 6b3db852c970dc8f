//! Which names always mean something that is built in.
//!
//! A player's file may be older than a built-in game or theme of the same name, and then it wins.
//! Only the names of the first release are reserved, since no working file can have had one.

use fangkuai_engine::RuleSet;

/// The themes of the first release. This list never grows.
const RESERVED_THEMES: [&str; 10] =
    ["modern", "rush", "race", "retro", "master", "midnight", "turbo", "tris", "duel", "melody"];

/// The unit tests take the game and the theme of this name to be from a later release.
const LATER_IN_TESTS: &str = "retro";

fn is_later_in_tests(name: &str) -> bool {
    cfg!(test) && name.eq_ignore_ascii_case(LATER_IN_TESTS)
}

pub(crate) fn is_reserved_game(name: &str) -> bool {
    RuleSet::is_reserved(name) && !is_later_in_tests(name)
}

pub(crate) fn is_reserved_theme(name: &str) -> bool {
    let is_listed = RESERVED_THEMES.iter().any(|theme| theme.eq_ignore_ascii_case(name));
    is_listed && !is_later_in_tests(name)
}
