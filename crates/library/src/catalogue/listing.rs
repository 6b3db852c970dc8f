//! Listing all the rule sets that are on offer.

use std::path::{Path, PathBuf};

use fangkuai_datafile::words;
use fangkuai_engine::{FileError, RuleSet};

use super::find::load;
use super::playable::Playable;
use crate::files::access::Files;
use crate::files::errors::file_error;
use crate::files::names::{has_extension, stem};
use crate::reserved::is_reserved_game;

/// A rule set that is on offer.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub built_in: bool,
    /// The player's file, whether or not it works.
    pub file: Option<PathBuf>,
    /// The game, or the reason why it cannot be played.
    pub game: Result<Playable, FileError>,
}

/// The built-in rule sets, and then those in the config folder.
pub fn list(files: &Files) -> Vec<Listing> {
    let rule_sets = RuleSet::built_in_names().filter_map(RuleSet::built_in);
    with_own(files, &with_themes(files, rule_sets))
}

/// The built-in rule sets whose names no file of the player's has taken, and then those files.
pub fn with_own(files: &Files, built_in: &[Listing]) -> Vec<Listing> {
    let own = list_own(files);
    let mut listings = Vec::new();
    for listing in built_in {
        let has_namesake = own.iter().any(|file| file.name.eq_ignore_ascii_case(&listing.name));
        if is_reserved_game(&listing.name) || !has_namesake {
            listings.push(listing.clone());
        }
    }
    listings.extend(own);
    listings
}

/// Lists built-in rule sets, each in its theme.
pub fn with_themes(files: &Files, built_in: impl Iterator<Item = RuleSet>) -> Vec<Listing> {
    let mut listings = Vec::new();
    for rule_set in built_in {
        let name = rule_set.name().to_owned();
        let game = Playable::built_in(files, rule_set);
        listings.push(Listing { name, built_in: true, file: None, game });
    }
    listings
}

fn list_own(files: &Files) -> Vec<Listing> {
    let paths = match files.list_all(&files.rules_folder()) {
        Ok(paths) => paths,
        // The folder is listed in the place of its games, so that the player sees the reason.
        Err(error) => {
            let name = "rules".to_owned();
            return vec![Listing { name, built_in: false, file: None, game: Err(error) }];
        }
    };
    let mut listings = Vec::new();
    for path in paths {
        let name = stem(&path);
        let game = if has_extension(&path, "toml") {
            load_own(files, &path)
        } else if has_extension(&path, "txt") && has_extension(Path::new(&name), "toml") {
            Err(file_error(
                &path,
                words!(
                    "an editor has added `.txt` to its name; take that off",
                    "编辑器在文件名后面加了 `.txt`，请去掉"
                ),
            ))
        } else {
            continue;
        };
        listings.push(Listing { name, built_in: false, file: Some(path), game });
    }
    listings
}

fn load_own(files: &Files, path: &Path) -> Result<Playable, FileError> {
    if is_reserved_game(&stem(path)) {
        let cause = words!(
            "a built-in rule set has this name; give the file another",
            "与内置规则重名，请给文件换个名字"
        );
        return Err(file_error(path, cause));
    }
    load(files, files.text(path)?, path)
}

/// These need a built-in game from after the first release, and only unit tests have one.
#[cfg(test)]
mod tests {
    use std::fs;

    use super::list;
    use crate::catalogue::find::{find, source};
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
        let width = |name| find(&files, name).unwrap().rule_set.rules().width();
        assert_eq!((width("retro"), width("sprint")), (12, 10));
        assert_eq!(source(&files, "retro").unwrap().text(), wide);

        let mut listed = list(&files);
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
        let volume = |name| find(&files, name).unwrap().theme.sound.volume;
        assert_eq!(volume("mine"), 7);
        assert_ne!(volume("retro"), 7);
    }
}
