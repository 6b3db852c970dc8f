//! Games as codes.

use fangkuai_engine::RuleSet;
use fangkuai_library::catalogue;
use fangkuai_library::files::stem;
use fangkuai_library::import::Imported;
use fangkuai_library::share::{Refusal, SharedGame, code_of, link_to};

use crate::home::{Home, assert_says};

const WIDE: &str = "# A secret\nextends = 'sprint'\nabout.title = 'Wide'\nfield.width = 12";

fn code(home: &Home, name: &str) -> String {
    code_of(&home.files, &catalogue::find(&home.files, name).unwrap()).unwrap().code
}

fn code_of_wide() -> String {
    code(&Home::with(&[("rules/wide.toml", WIDE)]), "wide")
}

/// Gives the name of the game's file.
fn install(home: &Home, words: &str) -> String {
    let (path, _) = SharedGame::read(&home.files, words).unwrap().install(&home.files).unwrap();
    stem(&path)
}

fn refusal(words: &str) -> Refusal {
    SharedGame::read(&Home::new().files, words).err().unwrap()
}

#[test]
fn every_built_in_game_arrives_with_the_same_rules() {
    for name in RuleSet::built_in_names() {
        let friend = Home::new();
        let installed = install(&friend, &code(&Home::new(), name));
        let arrived = catalogue::find(&friend.files, &installed).unwrap().rule_set;
        assert_eq!(arrived.rules(), RuleSet::built_in(name).unwrap().rules(), "{name}");
    }
}

/// Codes that people have sent each other must open in every later release.
#[test]
fn a_code_of_version_1_opens() {
    let code = "FKGAME-AEAAASHBCWFTCDUAEAIAJ635AXQQPWX3BYFUHANZENPIEYDARU7F72JGGOMVJWYZ5ELDOQK7NKI75M7PK6ZUED3MOGXTOA3IZQ5MU2VCYMT5GLABR4EY64OP7AABHUNHOM";
    let shared = SharedGame::read(&Home::new().files, code).unwrap();
    assert_eq!(shared.game.rule_set.rules().width(), 12);
}

#[test]
fn a_code_survives_a_chat() {
    let code = code_of_wide();
    let lines = Vec::from_iter(code.as_bytes().chunks(40).map(String::from_utf8_lossy));
    for words in [
        format!("try this: {code} it is fun"),
        format!("> {}\r\nnice", lines.join("\r\n> ")),
        format!("试试“{code}”吧"),
        format!("`{}`", lines.join("\u{200b}\u{ad}")),
        code.to_lowercase(),
        format!("<{}>", link_to(&code, "https://example.org/play/#old")),
        format!("{}… here is all of it: {code}", &code[..30]),
    ] {
        let shared = SharedGame::read(&Home::new().files, &words);
        assert_eq!(shared.map(|shared| shared.game.rule_set.rules().width()), Ok(12), "{words}");
    }
}

#[test]
fn a_bad_code_is_refused_by_name() {
    let code = code_of_wide();
    assert_eq!(refusal("hello"), Refusal::NoCode);
    assert_eq!(refusal(&code[..code.len() - 1]), Refusal::CutShort);
    assert_eq!(refusal(&format!("{}AAAA{}", &code[..30], &code[34..])), Refusal::Damaged);

    let newer = SharedGame::of_parcel(&Home::new().files, "format = 99").err().unwrap();
    assert_says(newer.words().english, "comes from a newer Fangkuai");
}

#[test]
fn a_code_can_name_no_file_even_one_that_is_there() {
    let home = Home::with(&[
        ("rules/base.toml", "extends = 'modern'"),
        ("rules/survival.toml", "extends = 'modern'"),
        ("themes/look.toml", "extends = 'modern'"),
        ("themes/photo.png", ""),
    ]);
    let option = "options = [{ name = 'a', key = 'theme', choices = ['modern', 'look'] }]";
    for (parcel, key) in [
        ("extends = 'base'", "extends"),
        ("extends = 'survival'", "extends"),
        ("extends = '../rules/base'", "extends"),
        ("extends = 'modern'\ntheme = 'look'", "theme"),
        (&format!("extends = 'modern'\n{option}"), "theme"),
        ("extends = 'modern'\0extends = 'look'", "extends"),
        ("extends = 'modern'\0extends = 'modern'\ncanvas.picture = 'photo.png'", "canvas.picture"),
        ("extends = 'modern'\0extends = 'modern'\nsound.music = '/etc/passwd'", "sound.music"),
    ] {
        let refusal = SharedGame::of_parcel(&home.files, parcel).err();
        assert_eq!(refusal, Some(Refusal::NamesAFile(key)), "{parcel}");
    }
    assert_eq!(home.storage().opened.len(), 0);
}

#[test]
fn a_game_travels_with_its_parents_and_its_look_and_without_its_files() {
    let sender = Home::with(&[
        ("rules/base.toml", WIDE),
        ("rules/mine.toml", "extends = 'base'\ntheme = 'look'\ngoal.lines = 7"),
        ("themes/plain.toml", "extends = 'tris'\nsound.volume = 7"),
        ("themes/look.toml", "extends = 'plain'\ncanvas.picture = 'photo.png'"),
        ("themes/photo.png", ""),
    ]);
    let sent = catalogue::find(&sender.files, "mine").unwrap();
    let outgoing = code_of(&sender.files, &sent).unwrap();
    assert!(outgoing.leaves_media_behind);

    let friend = Home::with(&[("themes/mine-look.toml", "extends = 'retro'")]);
    assert_eq!(install(&friend, &outgoing.code), "mine");
    let arrived = catalogue::find(&friend.files, "mine").unwrap();
    assert_eq!(arrived.rule_set.rules(), sent.rule_set.rules());
    assert_eq!(arrived.theme.sound.volume, 7);
    assert!(arrived.theme.media(&friend.files).unwrap().picture.is_none());
    assert_eq!(friend.read("themes/mine-look.toml"), "extends = 'retro'");
    assert!(!friend.read("rules/mine.toml").contains("secret"));

    assert_eq!(install(&friend, &outgoing.code), "mine");
    assert_eq!((friend.names_in("rules").len(), friend.names_in("themes").len()), (1, 2));
}

#[test]
fn a_game_is_never_installed_over_another_and_only_once() {
    let home = Home::with(&[("rules/WIDE.toml", "extends = 'zen'")]);
    assert_eq!(install(&home, &code_of_wide()), "wide-2");
    assert_eq!(install(&home, &code_of_wide()), "wide-2");
    assert_eq!(home.read("rules/WIDE.toml"), "extends = 'zen'");
}

#[test]
fn a_text_file_with_a_code_in_it_is_imported() {
    let saved = format!("\u{feff}From Ann:\r\n\r\n{}\r\n", code_of_wide());
    let imported = Home::new().import("message.txt", saved);
    assert!(matches!(imported, Imported::Rules { path, new: true } if stem(&path) == "wide"));
}

#[test]
fn options_travel_as_far_as_they_can() {
    let option = |key: &str, choices: &str| {
        format!(
            "extends = 'modern'\noptions = [{{ name = 'a', key = '{key}', choices = {choices} }}]\n"
        )
    };
    let sender = Home::with(&[
        ("rules/default.toml", &(option("field.big", "[false, true]") + "field.big = false")),
        ("rules/themed.toml", &(option("theme", "['modern', 'retro']") + "theme = 'look'")),
        ("themes/look.toml", "extends = 'tris'"),
    ]);
    let options = |name| {
        let shared = SharedGame::read(&Home::new().files, &code(&sender, name)).unwrap();
        shared.game.rule_set.options().len()
    };
    assert_eq!((options("default"), options("themed")), (1, 0));
}

#[test]
fn a_strangers_comments_are_not_installed_and_deep_tables_are_refused() {
    let home = Home::new();
    let wordy = format!("extends = 'modern'\n{}\0extends = 'modern'", "#\n".repeat(100_000));
    let (path, _) =
        SharedGame::of_parcel(&home.files, &wordy).unwrap().install(&home.files).unwrap();
    assert!(home.read(path).len() < 100);

    let deep = vec!["a"; 60].join(".");
    let nested = format!(
        "extends = 'sprint'\n[[options]]\nname = 'a'\nkey = 'goal.lines'\n[[options.choices]]\n\
         [options.choices.{deep}]\n{deep} = 1"
    );
    assert!(matches!(SharedGame::of_parcel(&home.files, &nested), Err(Refusal::Faulty(_))));
}
