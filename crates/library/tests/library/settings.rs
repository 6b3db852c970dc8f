//! Reading, saving and merging the player's settings.

use fangkuai_engine::Source;
use fangkuai_library::settings::{Language, Settings, cut_name};

use crate::home::{Home, assert_says, lines};

pub fn load(home: &Home) -> (Settings, String) {
    let mut problems = Vec::new();
    let settings = Settings::load(&home.files, &mut problems);
    (settings, lines(&problems))
}

fn load_text(text: &str) -> (Settings, String) {
    load(&Home::with(&[("settings.toml", text)]))
}

fn parse(text: &str) -> Settings {
    let mut problems = Vec::new();
    let settings = Settings::read(Source::new("settings.toml", text), &mut problems).unwrap();
    assert_eq!(lines(&problems), "");
    settings
}

/// Changes settings as the Settings screen does.
fn change(home: &Home, edit: impl FnOnce(&mut Settings)) {
    let (before, _) = load(home);
    let mut after = before.clone();
    edit(&mut after);
    after.save(&home.files, &before).unwrap();
}

#[test]
fn the_first_save_writes_a_file_that_explains_itself() {
    let home = Home::new();
    assert_eq!(load(&home), (Settings::default(), String::new()));
    change(&home, |settings| settings.sound.music = 35);
    assert_says(home.read("settings.toml"), "music = 35    # volumes");
    assert_eq!(load(&home), (parse("sound.music = 35"), String::new()));
}

#[test]
fn a_faulty_key_is_named_with_its_line_and_costs_only_itself() {
    let (settings, problems) = load_text("[sound]\nmusic = 101\neffects = 5\nmutd = true");
    assert_eq!(settings, parse("sound.effects = 5"));
    assert_says(&problems, "settings.toml:2: sound.music: must be from 0 to 100, not 101");
    assert_says(&problems, "settings.toml:4: sound.mutd");
}

#[test]
fn each_limit_is_kept() {
    for faulty in [
        "sound.effects = 101",
        "sound.buffer = 63",
        "look.effects = 101",
        "opponent.level = 11",
        "opponent.think_ms = 0",
        "pads.dead_zone = 91",
        "window.width = 0",
        "window.height = 16385",
        "player2.name = 'seventeen letters'",
        "language = 'fr'",
    ] {
        let (settings, problems) = load_text(faulty);
        assert_eq!(settings, Settings::default());
        assert_says(problems, faulty.split(' ').next().unwrap());
    }
}

#[test]
fn an_unknown_table_is_one_fault_and_at_most_five_are_told() {
    assert_eq!(load_text("[later]\na = 1\nb = 2").1.lines().count(), 1);
    assert_eq!(load_text("a=1\nb=1\nc=1\nd=1\ne=1\nf=1").1.lines().count(), 5);
}

#[test]
fn a_file_that_is_not_toml_or_is_a_later_releases_is_reported_and_never_written() {
    for text in ["[sound\nmusic = 5", "format = 2\nsound.music = 5"] {
        let home = Home::with(&[("settings.toml", text)]);
        let (settings, problems) = load(&home);
        assert_eq!(settings, Settings::default());
        assert_says(problems, "settings.toml:1");
        assert!(parse("sound.muted = true").save(&home.files, &settings).is_err());
        assert_eq!(home.read("settings.toml"), text);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_reported_and_never_written() {
    let home = Home::with(&[("settings.toml", "sound.music = 5")]);
    home.storage().unreadable = Some("settings.toml".into());
    let (settings, problems) = load(&home);
    assert_says(problems, "cannot be read");
    assert!(parse("sound.muted = true").save(&home.files, &settings).is_err());
}

#[test]
fn a_save_keeps_comments_layout_and_keys_that_it_does_not_know() {
    let text = "# Mine.\nlater = 1\nlook = { grid = true }\n\n[sound]\nmusic  =  5 # quiet\n";
    let home = Home::with(&[("settings.toml", text)]);
    change(&home, |settings| {
        settings.sound.music = 7;
        settings.look.grid = false;
    });
    assert_eq!(home.read("settings.toml"), text.replace('5', "7").replace("true", "false"));
}

#[test]
fn a_save_keeps_what_another_copy_has_changed_meanwhile() {
    let home = Home::new();
    let (before, _) = load(&home);
    change(&home, |settings| settings.sound.music = 1);
    parse("look.grid = false").save(&home.files, &before).unwrap();
    assert_eq!(load(&home).0, parse("sound.music = 1\nlook.grid = false"));
}

#[test]
fn keys_that_are_put_back_to_the_usual_leave_the_file() {
    let home = Home::with(&[("settings.toml", "[keys.modern]\nretry = ['F4']\nmute = ['N']\n")]);
    change(&home, |settings| settings.keys.get_mut("modern").unwrap().retry = None);
    assert_eq!(home.read("settings.toml"), "[keys.modern]\nmute = ['N']\n");
}

#[test]
fn options_are_saved_as_a_player_would_write_them() {
    let home = Home::with(&[("settings.toml", "")]);
    change(&home, |settings| {
        settings.choose_option("sprint", "kicks", "SRS+");
        settings.choose_option("sprint", "lines", "20");
    });
    assert_eq!(home.read("settings.toml"), "[options.sprint]\nkicks = \"SRS+\"\nlines = 20\n");
    let (settings, _) = load(&home);
    let chosen = [("kicks", "SRS+".to_owned()), ("lines", "20".to_owned())];
    assert_eq!(settings.chosen_options("sprint"), chosen);
    assert!(settings.chosen_options("ultra").is_empty());
}

#[test]
fn a_merge_takes_what_only_the_other_has_changed_and_replaces_only_if_asked() {
    let ours = parse("sound.music = 1\nsound.effects = 1");
    let theirs = parse("sound.music = 2\nlook.grid = false\noptions.sprint.lines = 20");
    let with_music = |volume| {
        let rest = "sound.effects = 1\nlook.grid = false\noptions.sprint.lines = 20";
        parse(&format!("sound.music = {volume}\n{rest}"))
    };
    assert_eq!(ours.merged(&theirs, false), with_music(1));
    assert_eq!(ours.merged(&theirs, true), with_music(2));
}

#[test]
fn a_merge_never_brings_a_program_to_run_or_a_windows_size() {
    let theirs = parse("opponent = { command = ['bot'], outside = true }\nwindow.width = 640");
    assert_eq!(Settings::default().merged(&theirs, true), Settings::default());
}

#[test]
fn a_name_is_cut_to_sixteen_characters_as_they_are_seen() {
    assert_eq!(cut_name("seventeen letters"), "seventeen letter");
    let accented = "e\u{301}".repeat(16);
    assert_eq!(cut_name(&format!("{accented}x")), accented);
    assert_eq!(cut_name(&format!("e{}", "\u{301}".repeat(500))).len(), 255);
}

#[test]
fn each_player_has_a_name_and_a_handling_of_their_own() {
    let mut settings = Settings::default();
    settings.player_mut(1).name = "Mei".into();
    settings.player_mut(0).handling.das_ms = 90;
    assert_eq!(settings.names(2), ["", "Mei"]);
    assert!(settings.names(1).is_empty());
    assert_eq!(settings.handling().map(|handling| handling.das_ms), [90, 167]);
}

#[test]
fn a_language_is_known_by_its_tag_in_any_spelling() {
    assert_eq!(parse("language = 'ZH_cn'").language.0, Some(Language::Chinese));
    assert_eq!(parse("language = 'Auto'").language.0, None);
    assert_eq!(Language::for_locale("zh_TW.UTF-8"), Language::Chinese);
    assert_eq!(Language::for_locale("de_DE"), Language::English);

    let home = Home::new();
    change(&home, |settings| settings.language.0 = Some(Language::Chinese));
    assert_says(home.read("settings.toml"), "language = \"zh-CN\"");
}

#[test]
fn each_language_is_named_as_its_speakers_write_it() {
    assert_eq!(Language::ALL.map(Language::own_name), ["English", "中文"]);
}
