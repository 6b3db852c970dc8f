//! Which names always mean something that is built in.
//!
//! A player's file may be older than a built-in game or theme of the same name, and then it wins.
//! Only the names of the first release are reserved, since no working file can have had one.

use fangkuai_engine::RuleSet;

/// This list never grows.
const THEMES: [&str; 10] =
    ["modern", "rush", "race", "retro", "master", "midnight", "turbo", "tris", "duel", "melody"];

/// The unit tests take the game and the theme of this name to be from a later release.
const LATER_IN_TESTS: &str = "retro";

fn is_later_in_tests(name: &str) -> bool {
    cfg!(test) && name.eq_ignore_ascii_case(LATER_IN_TESTS)
}

pub fn is_reserved_game(name: &str) -> bool {
    RuleSet::is_reserved(name) && !is_later_in_tests(name)
}

pub fn is_reserved_theme(name: &str) -> bool {
    THEMES.iter().any(|theme| theme.eq_ignore_ascii_case(name)) && !is_later_in_tests(name)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use crate::catalogue;
    use crate::disk::Disk;

    fn home_with(files: &[(&str, &str)]) -> tempfile::TempDir {
        let home = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = home.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        home
    }

    #[test]
    fn a_players_game_takes_the_place_of_a_later_built_in_and_not_of_a_reserved_one() {
        let wide = "extends = 'modern'\nfield.width = 12";
        let home = home_with(&[("rules/Retro.toml", wide), ("rules/sprint.toml", wide)]);
        let files = Disk::files_in(home.path());
        let width = |name| catalogue::find(&files, name).unwrap().rule_set.rules().width();
        assert_eq!((width("retro"), width("sprint")), (12, 10));
        assert_eq!(catalogue::source(&files, "retro").unwrap().text(), wide);

        let mut listed = catalogue::list(&files);
        listed.retain(|listing| listing.name.eq_ignore_ascii_case("retro"));
        assert!(matches!(&listed[..], [only] if !only.built_in && only.game.is_ok()));
    }

    #[test]
    fn a_players_theme_wins_over_a_later_built_in_for_their_own_games_alone() {
        let home = home_with(&[
            ("rules/mine.toml", "extends = 'modern'\ntheme = 'retro'"),
            ("themes/retro.toml", "extends = 'modern'\nsound.volume = 7"),
        ]);
        let files = Disk::files_in(home.path());
        let volume = |name| catalogue::find(&files, name).unwrap().theme.sound.volume;
        assert_eq!(volume("mine"), 7);
        assert_ne!(volume("retro"), 7);
    }
}
