//! The two languages.

use std::time::Duration;

use fangkuai_app::{Launch, clock_time, grouped};
use fangkuai_library::settings::Language;

use crate::player::{ALWAYS_CLEARS, Folder};

#[test]
fn both_languages_have_the_same_messages() {
    let [english, chinese] = Language::ALL.map(|language| {
        let lines = fangkuai_app::messages(language).lines();
        lines.filter_map(|line| Some(line.split_once(" = ")?.0)).collect::<Vec<_>>()
    });
    assert!(english.len() > 50);
    assert_eq!(english, chinese);
}

#[test]
fn the_first_screen_follows_the_locale() {
    let folder = Folder::new();
    for (locale, title) in
        [("zh-CN", "马拉松"), ("zh_TW.UTF-8", "马拉松"), ("de-DE", "Marathon"), ("", "Marathon")]
    {
        assert_eq!(
            folder.launch(Launch { locale: locale.into(), ..Launch::default() }).titles()[0],
            title
        );
    }
}

#[test]
fn a_clear_is_named_for_about_a_second() {
    let folder = Folder::new();
    let narrow = ALWAYS_CLEARS.replace("['pieces']", "['pieces', 'spins']");
    folder.write("rules/narrow.toml", format!("extends = 'marathon'\n{narrow}"));
    let mut player = folder.play("narrow");
    player.count_down().tap("Space Space");
    let callout = player.field(0).callout.unwrap();
    assert_eq!(callout.name(), "Single");
    assert_eq!(callout.combo.unwrap().count, 1);
    assert_eq!(callout.perfect.unwrap(), "Perfect clear");
    player.wait(1200);
    assert_eq!(player.field(0).callout, None);
}

#[test]
fn numbers_and_times_are_written_for_people() {
    assert_eq!([0, 999, 1000, 184_002_003].map(grouped), ["0", "999", "1,000", "184,002,003"]);
    let time = |millis, decimals| clock_time(Duration::from_millis(millis), decimals);
    assert_eq!(
        [time(51_206, 3), time(59_999, 1), time(3_725_000, 0)],
        ["0:51.206", "0:59.9", "1:02:05"]
    );
}
