//! Finding, listing and naming rule sets.

use fangkuai_engine::{Button, RuleSet};
use fangkuai_library::catalogue::{self, Listing, Playable, full_title, is_variant_of, title};
use fangkuai_library::seat::{Seat, Seats};
use fangkuai_library::settings::Language::{Chinese, English};

use crate::games::{ROWS, duel, rows, rules};
use crate::home::{Home, MIB, assert_says};

const HEIGHT_OPTION: &str =
    "[[options]]\nname = 'height'\nkey = 'field.height'\ntitle = 'Height'\nchoices = [8, 9]";

fn home_with_rows(files: &[(&str, &str)]) -> Home {
    let home = Home::with(files);
    home.write("rules/rows.toml", ROWS);
    home
}

fn find(home: &Home, name: &str) -> Playable {
    catalogue::find(&home.files, name).unwrap()
}

fn error(home: &Home, name: &str) -> String {
    catalogue::find(&home.files, name).unwrap_err().to_string()
}

#[test]
fn a_game_is_found_by_its_name_in_either_case_or_by_its_path() {
    let home = home_with_rows(&[("elsewhere/far.toml", ROWS)]);
    assert_eq!(find(&home, "TRIS").path, None);
    assert_eq!(find(&home, "ROWS").path, Some("rules/rows.toml".into()));
    assert_eq!(find(&home, "elsewhere/far.toml").rule_set.name(), "far");
    assert_eq!(catalogue::source(&home.files, "rows.toml").unwrap().text(), ROWS);
    assert_says(catalogue::source(&home.files, "tris").unwrap().text(), "[pieces.I]");
}

#[test]
fn the_exact_case_wins_where_two_files_differ_only_in_case() {
    let home = home_with_rows(&[("rules/Rows.toml", ROWS)]);
    for name in ["Rows", "rows"] {
        assert_eq!(find(&home, name).rule_set.name(), name);
    }
}

#[test]
fn a_name_means_the_folder_of_rules_first_and_a_path_means_itself_first() {
    let home = home_with_rows(&[("rows.toml", "path"), ("rows", "bare"), ("loose", "bare")]);
    let text = |name| catalogue::source(&home.files, name).unwrap().text().to_owned();
    assert_eq!(text("rows"), ROWS);
    assert_eq!(text("rows.toml"), "path");
    assert_eq!(text("loose"), "bare");
}

#[test]
fn a_game_that_is_not_found_gets_a_hint() {
    let home = home_with_rows(&[
        ("rules/look.toml", "extends = 'modern'\nsound.volume = 5"),
        ("rules/child.toml", "extends = '../rows'"),
    ]);
    assert_says(error(&home, "rowz"), "`rows`");
    assert_says(error(&home, "sprnt"), "`sprint`");
    assert_says(error(&home, "gone/x.toml"), "cannot be read");
    assert_says(error(&home, "look"), "this is a theme");
    assert_says(error(&home, "child"), "without any folder");
}

#[test]
fn a_file_extends_one_beside_it_before_one_in_the_folder_of_rules() {
    let home = home_with_rows(&[
        ("near/child.toml", "extends = 'rows'"),
        ("near/rows.toml", &ROWS.replace("width = 4", "width = 6")),
        ("far/child.toml", "extends = 'rows'"),
    ]);
    assert_eq!(find(&home, "near/child.toml").rule_set.rules().width(), 6);
    assert_eq!(find(&home, "far/child.toml").rule_set.rules().width(), 4);
}

#[test]
fn a_rule_file_may_have_one_mebibyte_and_no_more() {
    let full = format!("{ROWS}#{}", " ".repeat(MIB - ROWS.len() - 1));
    let home = Home::with(&[("rules/full.toml", &full), ("rules/over.toml", &format!("{full} "))]);
    assert!(catalogue::source(&home.files, "full").is_ok());
    assert_says(error(&home, "over"), "is larger than the limit of 1 MiB");
}

#[test]
fn the_list_has_every_built_in_game_and_then_the_players_with_their_faults() {
    let home = home_with_rows(&[
        ("rules/broken.toml", "extends = 'rows'\nfield.width = 0"),
        ("rules/notepad.toml.txt", ROWS),
        ("rules/readme.txt", ""),
        ("rules/tris.toml", ROWS),
    ]);
    let listings = catalogue::list(&home.files);
    let (built_in, own) = listings.split_at(RuleSet::built_in_names().count());
    for (listing, name) in built_in.iter().zip(RuleSet::built_in_names()) {
        assert!(listing.built_in);
        assert_eq!(listing.game.as_ref().unwrap().rule_set.name(), name);
    }
    let [broken, notepad, sound, reserved] = own else { panic!("{} files", own.len()) };
    let fault = |listing: &Listing| listing.game.as_ref().unwrap_err().to_string();
    assert_says(fault(broken), "broken.toml:2: field.width");
    assert_says(fault(notepad), "an editor has added `.txt`");
    assert_says(fault(reserved), "a built-in rule set has this name");
    assert!(sound.game.is_ok() && !sound.built_in);
    assert_eq!(find(&home, "tris").path, None);

    let listed_tris = built_in.iter().find(|listing| listing.name == "tris").unwrap();
    let listed_theme = &listed_tris.game.as_ref().unwrap().theme;
    assert_eq!(listed_theme.canvas.size, find(&home, "tris").theme.canvas.size);
}

#[test]
fn a_game_starts_with_the_options_last_chosen_and_then_with_those_given() {
    let home = home_with_rows(&[
        ("rules/tall.toml", &format!("extends = 'rows'\n{HEIGHT_OPTION}")),
        ("settings.toml", "[options.tall]\ngone = 1\nheight = 9"),
    ]);
    let chosen = |choices: &[(String, String)]| {
        let game = catalogue::find_as_chosen(&home.files, "tall", false, choices)?;
        Ok::<_, fangkuai_engine::FileError>(game.rule_set.options()[0].chosen())
    };
    assert_eq!(chosen(&[]), Ok(1));
    assert_eq!(chosen(&[("height".into(), "8".into())]), Ok(0));
    assert!(chosen(&[("height".into(), "7".into())]).is_err());
    assert!(catalogue::find_as_chosen(&home.files, "tall", true, &[]).is_err());
}

#[test]
fn an_option_that_names_another_theme_changes_the_look_as_well_as_the_choice() {
    let option = "[[options]]\nname = 'look'\nkey = 'theme'\ntitle = 'Look'\nchoices = ['a', 'b']";
    let home = home_with_rows(&[
        ("rules/mine.toml", &format!("extends = 'rows'\ntheme = 'a'\n{option}")),
        ("themes/a.toml", "extends = 'tris'\nsound.volume = 1"),
        ("themes/b.toml", "extends = 'tris'\nsound.volume = 2"),
    ]);
    let chosen = find(&home, "mine").choose(&home.files, "look", "b").unwrap();
    assert_eq!(chosen.theme.sound.volume, 2);
    assert_eq!(chosen.rule_set.options()[0].chosen(), 1);
}

#[test]
fn a_game_has_its_title_in_each_language() {
    let game = Playable::plain(&duel());
    assert_eq!(game.title(English), "Duel");
    assert_eq!(game.title(Chinese), "对决");
}

#[test]
fn a_title_tells_the_first_option_and_any_that_was_changed() {
    let sprint = RuleSet::built_in("sprint").unwrap();
    assert_eq!(full_title(&sprint, English), "Sprint · 40 lines");
    let changed = sprint.choose("lines", "20").unwrap().choose("kicks", "SRS+").unwrap();
    assert_eq!(full_title(&changed, Chinese), "竞速 · 20 行 · SRS+");
    assert_eq!(full_title(&rules("tall", HEIGHT_OPTION), English), "tall");
}

#[test]
fn a_copy_with_a_built_in_title_goes_by_its_files_name() {
    assert_eq!(title(&rules("mine", "about.title = 'Sprint'"), English), "mine");
    assert_eq!(title(&rules("mine", "about.title = 'Dash'"), English), "Dash");
}

#[test]
fn an_old_game_belongs_to_a_file_only_while_some_choice_of_options_gives_its_rules() {
    let file = rules("rows", HEIGHT_OPTION);
    let played = file.choose("height", "9").unwrap();
    assert!(is_variant_of(&played, &file));
    assert!(!is_variant_of(&played, &rows()));
    assert!(!is_variant_of(&played, &rules("other", HEIGHT_OPTION)));
    assert!(is_variant_of(&duel(), &duel()));
}

#[test]
fn one_person_against_the_computer_gets_the_keys_of_a_game_for_one() {
    let versus = Playable::plain(&RuleSet::built_in("versus").unwrap());
    let challenge = versus.clone().seated(Seats::new([Seat::Person, Seat::Computer(1)]));
    assert_eq!(challenge.keyed().rules().players(), 1);
    assert!(challenge.is_challenge() && !challenge.is_watched());

    let watched = versus.clone().seated(Seats::new([Seat::Computer(1); 2]));
    assert!(watched.is_watched() && !watched.is_challenge());

    let people = challenge.seated(Seats::default());
    assert_eq!(people.keyed().name(), "versus");
    assert!(!people.has_bot() && !people.is_challenge());

    let study = versus.for_study();
    assert_eq!(study.rule_set.rules().players(), 1);
    assert!(study.keys.is_some() && !study.has_bot());
}

#[test]
fn a_game_for_one_keeps_its_own_keys() {
    let sprint = Playable::plain(&RuleSet::built_in("sprint").unwrap());
    assert!(sprint.seated(Seats::default()).keys.is_none());
}

#[test]
fn the_keys_against_the_computer_are_for_the_buttons_that_the_game_has() {
    for name in ["duel", "versus"] {
        let game = Playable::plain(&RuleSet::built_in(name).unwrap());
        let challenge = game.seated(Seats::new([Seat::Person, Seat::Computer(1)]));
        for &button in Button::ALL {
            let has_button = challenge.rule_set.rules().has(button);
            assert_eq!(challenge.keyed().rules().has(button), has_button, "{name} {button:?}");
        }
    }
}
