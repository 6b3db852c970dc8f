//! The home screen's leads, the computers, achievements, and what a game gives back.

use fangkuai_app::view::View;
use fangkuai_app::view::reward::MomentKind;
use fangkuai_app::view::shelves::CardStatus;
use fangkuai_app::{Cue, Picture, Request};
use fangkuai_engine::{Button, Input, Label, Ranking, Recording, RuleSet, Source, Ticks};
use fangkuai_library::achievements::{self, SHELVES};
use fangkuai_library::records::Library;
use fangkuai_library::theme::{Landscape, Music, Tune};

use crate::player::{ALWAYS_CLEARS, Folder, Player};

/// The heading of the first shelf, and the title and status of each card at the top.
fn leads(player: &Player) -> (String, Vec<(String, CardStatus)>) {
    let frame = player.app.frame();
    let View::Shelves(view) = &frame.page else { panic!("no shelves are in view") };
    let cards = &view.cards[..view.shelves[1].plan.cards.end];
    (
        view.shelves[0].heading.clone(),
        cards.iter().map(|card| (card.title.clone(), card.status.clone())).collect(),
    )
}

fn landscape(player: &Player) -> Option<Landscape> {
    player.app.frame().page.game().unwrap().landscape
}

/// A folder with `easy`: Marathon, in which every hard drop clears the field.
fn with_easy_marathon() -> Folder {
    let folder = Folder::new();
    let narrow = ALWAYS_CLEARS.replace("['pieces']", "['pieces', 'spins']");
    folder.write("rules/easy.toml", format!("extends = 'marathon'\n{narrow}"));
    folder
}

#[test]
fn the_one_thing_to_do_next_follows_what_the_player_has_done() {
    let folder = Folder::new();
    let mut player = folder.open();
    let (heading, cards) = leads(&player);
    assert_eq!((heading.as_str(), cards[0].0.as_str()), ("New here?", "Learn in three minutes"));
    player.tap("Down Enter").count_down().tap("Space");
    assert_eq!(player.game().playable().rule_set.name(), "marathon");
    player.app.close().unwrap();

    let mut player = folder.open();
    assert_eq!(leads(&player).1[0].0, "Marathon · unfinished");
    player.tap("Enter Enter").count_down().lose().wait(3000).tap("Esc");
    assert_eq!(leads(&player).1[0].0, "Try Sprint");
}

#[test]
fn the_keys_move_between_the_top_of_the_page_and_the_cards_as_they_lie() {
    let mut player = Folder::new().open();
    let mut after = |keys: &str| {
        player.tap(keys);
        let frame = player.app.frame();
        let View::Shelves(view) = &frame.page else { panic!("no shelves are in view") };
        view.cards[view.focus].title.clone()
    };
    assert_eq!(after("Down"), "Marathon");
    assert_eq!(after("Right Up"), "Learn in three minutes");
    assert_eq!(after("Right"), "Daily Sprint");
    assert_eq!(after("Down Down Down"), "Achievements");
    assert_eq!(after("Down"), "Zen");
    assert_eq!(after("Up Left"), "Learn in three minutes");
}

#[test]
fn versus_leads_to_rooms_and_online_and_stays_lit_over_them() {
    let folder = Folder::new();
    for (keys, screen) in [("2 Right Enter", "RoomsScreen"), ("2 Right Down Enter", "OnlineScreen")]
    {
        let mut player = folder.open();
        player.tap(keys);
        assert!(player.app.screen_names().0.ends_with(screen));
        let tabs = player.app.frame().tabs;
        let tabs = Vec::from_iter(tabs.iter().map(|tab| (tab.label.as_str(), tab.is_current)));
        assert_eq!(
            tabs,
            [
                ("Play", false),
                ("Versus", true),
                ("Learn", false),
                ("Create", false),
                ("Records", false),
                ("Settings", false)
            ]
        );
    }
}

/// Saves a match of one round that a computer has lost, by dropping its pieces where they appear.
fn save_win(folder: &Folder, level: u8) {
    let versus = RuleSet::built_in("versus").unwrap().choose("rounds", "1").unwrap();
    let mut recording = Recording::new(versus, &[], level.into());
    while recording.state().ending().is_none() {
        recording.advance(recording.state().now() + Ticks(10), &mut Vec::new());
        recording.input(1, Input::Tap(Button::HardDrop), &mut Vec::new());
    }
    let mut label = Label::new("2027-01-01T00:00:00Z", Ranking::Bot);
    label.seats = vec!["person".into(), format!("computer-{level}")];
    folder.write(&format!("records/win-{level}.fkr"), recording.record(label).to_text());
}

fn earned(folder: &Folder) -> Vec<&'static str> {
    let progress = achievements::progress(&Library::load(&folder.files(), &mut Vec::new()));
    let earned = progress.into_iter().filter(|progress| progress.is_earned());
    earned.map(|progress| progress.achievement.title.get("en").unwrap()).collect()
}

#[test]
fn beating_a_computer_suggests_the_next_and_locks_none() {
    let folder = Folder::new();
    assert_eq!(leads(folder.open().tap("2")).1[0].0, "Tortoise · level 1");
    save_win(&folder, 6);
    let mut player = folder.open();
    assert_eq!(leads(player.tap("2")).1[0].0, "Fox · level 7");
    assert_eq!(earned(&folder), ["First win", "Past the Crane"]);
    player.focus("Dragon · level 10").tap("Enter");
    assert_eq!(player.app.frame().page.game().unwrap().fields[1].name, "Dragon · level 10");
}

#[test]
fn a_win_is_celebrated_and_its_results_offer_the_next_computer() {
    let folder = Folder::new();
    // The computer starts so high that the first attack puts it out.
    let narrow = ALWAYS_CLEARS.replace("['pieces']", "['pieces', 'spins']");
    folder.write(
        "rules/unfair.toml",
        format!(
            "extends = 'versus'\n{narrow}\nmatch.rounds = 1\ngoal.lines = 1\nabout.title = 'Unfair'"
        ),
    );
    let mut player = folder.open();
    player.focus_against_computer("Unfair").tap("Enter Enter").count_down();
    player.app.take_sounds();
    player.tap("Space").wait(100);
    assert!(player.app.take_sounds().iter().any(|sound| sound.cue == Cue::Win));
    let frame = player.app.frame();
    let fanfare = frame.page.game().unwrap().message.as_ref().unwrap().fanfare;
    assert!(fanfare.is_some_and(|fanfare| fanfare.is_grand));
    drop(frame);
    assert!(!player.tap("Space").is_at_results(), "a key of the game is ignored at first");
    assert!(player.wait(500).tap("Space").is_at_results(), "any key skips it");
    player.wait(600).tap("Enter");
    assert_eq!(player.app.frame().page.game().unwrap().fields[1].name, "Panda · level 2");
}

#[test]
fn achievements_come_from_records_and_not_from_own_rules_or_chosen_seeds() {
    let folder = with_easy_marathon();
    let mut player = folder.play("easy");
    player.count_down().tap("Space Space Space Space Esc Q Y");
    assert_eq!(earned(&folder), [""; 0]);

    let on_a_chosen_seed = include_str!("../../../../tests/corpus/marathon.fkr");
    folder.write("records/chosen.fkr", on_a_chosen_seed);
    folder.write("records/left.fkr", include_str!("../../../../tests/corpus/sprint-2.fkr"));
    assert_eq!(earned(&folder), [""; 0]);

    let folder = Folder::new();
    let source = Source::decode("", on_a_chosen_seed.as_bytes()).unwrap();
    let (_, game) = Recording::replay(source, |_| {}).unwrap();
    let ranked = game.record(Label::new("2027-01-01T00:00:00Z", Ranking::Ranked));
    folder.write("records/ranked.fkr", ranked.to_text());
    let from_the_records = earned(&folder);
    assert!(from_the_records.contains(&"First line"), "{from_the_records:?}");
    assert_eq!(earned(&folder), from_the_records, "the index gives the same");
}

#[test]
fn every_achievement_has_words_in_both_languages_and_names_real_games() {
    let all = Vec::from_iter(SHELVES.iter().flat_map(|shelf| &shelf.achievements));
    assert!(all.len() >= 36);
    for achievement in all {
        for caption in [&achievement.title, &achievement.about] {
            assert_ne!(caption.get("en"), caption.get("zh-CN"));
        }
        assert!(achievement.games.iter().all(|game| RuleSet::built_in(game).is_some()));
    }
}

#[test]
fn the_sky_and_its_music_move_on_with_the_level() {
    let folder = with_easy_marathon();
    let mut player = folder.play("easy");
    let tune = |player: &Player| player.app.music().unwrap().music;
    let first = landscape(player.count_down()).unwrap();
    assert_eq!(tune(&player), Music::BuiltIn(Tune::Lanterns));
    player.tap(&["Space"; 10].join(" "));
    let second = landscape(&player).unwrap();
    assert!(second.colours != first.colours && second.hills == first.hills);
    player.tap(&["Space"; 60].join(" "));
    assert_eq!(tune(&player), Music::BuiltIn(Tune::Rapids));
}

#[test]
fn a_level_has_a_moment_unless_a_perfect_clear_has_one() {
    let folder = with_easy_marathon();
    // A row of rubble stays under every clear, so that none is perfect.
    folder.write("rules/untidy.toml", "extends = 'easy'\nrubble = { rows = 1, shown = 1 }");
    for (rules, kind) in [("untidy", MomentKind::Level), ("easy", MomentKind::PerfectClear)] {
        let mut player = folder.play(rules);
        player.count_down().tap(&["Space"; 10].join(" "));
        assert_eq!(player.field(0).moment.unwrap().kind, kind);
    }
}

#[test]
fn danger_warms_the_sky_and_tightens_the_music_and_so_does_a_last_round() {
    let folder = Folder::new();
    let mut player = folder.play("versus");
    let tension = |player: &Player| player.app.music().unwrap().tension;
    let calm = landscape(player.count_down()).unwrap().colours.middle;
    while player.app.frame().page.game().unwrap().fields[1].danger == 0.0 {
        assert_eq!(tension(&player), 0);
        player.tap("Up");
    }
    assert_eq!(tension(&player), 1);
    assert!(landscape(&player).unwrap().colours.middle.0[0] > calm.0[0]);
    while player.state().totals(0).rounds < 2 {
        player.wait(100).tap("Up");
    }
    assert_eq!(tension(player.wait(4000)), 1);
}

#[test]
fn each_modern_game_has_its_own_sky_and_no_classic_has_any() {
    let folder = Folder::new();
    let mut skies = Vec::new();
    for game in ["marathon", "sprint", "ultra", "dig", "zen", "versus"] {
        let player = folder.play(game);
        let sky = (landscape(&player).unwrap().colours, player.app.music().unwrap().music);
        assert!(
            skies.iter().all(|(colours, music)| *colours != sky.0 && *music != sky.1),
            "{game}"
        );
        skies.push(sky);
    }
    for game in ["midnight", "turbo", "tris", "duel", "melody"] {
        assert_eq!(landscape(&folder.play(game)), None);
    }
    folder.write("settings.toml", "look.scenery = 'plain'");
    assert_eq!(landscape(&folder.play("marathon")), None);
    assert_eq!(folder.open().app.frame().landscape, None);
}

#[test]
fn a_theme_from_before_the_scenery_keeps_its_own_ground_and_music() {
    let folder = Folder::new();
    folder.write("rules/mine.toml", "extends = 'marathon'\ntheme = 'mine'");
    folder.write(
        "themes/mine.toml",
        "format = 1\nextends = 'modern'\ncanvas.background = '#ffffff'\nsound.music = 'melody'",
    );
    let player = folder.play("mine");
    assert_eq!(landscape(&player), None);
    assert_eq!(player.app.music().unwrap().music, Music::BuiltIn(Tune::Melody));
}

#[test]
fn a_theme_may_still_do_without_a_key_that_its_parent_has_dropped() {
    for (parent, key) in
        [("modern", "panels_for_two.speed.caption"), ("duel", "panels.garbage.caption")]
    {
        let folder = Folder::new();
        folder.write("rules/mine.toml", "extends = 'versus'\ntheme = 'mine'");
        folder.write("themes/mine.toml", format!("extends = '{parent}'\nwithout = ['{key}']"));
        assert_eq!(folder.play("mine").problems, []);
    }
}

#[test]
fn an_attack_flies_to_the_other_field_with_its_number() {
    let folder = Folder::new();
    let narrow = ALWAYS_CLEARS.replace("['pieces']", "['pieces', 'spins']");
    folder.write("rules/war.toml", format!("extends = 'versus'\n{narrow}"));
    let mut player = folder.play("war");
    player.count_down().tap("Up").wait(100);
    let waiting = player.well(0).stack().incoming();
    let frame = player.app.frame();
    let [flight] = frame.page.game().unwrap().flights[..] else { panic!("not one flight") };
    assert_eq!((flight.from, flight.to, usize::from(flight.rows)), (1, 0, waiting));
    drop(frame);
    assert_eq!(player.wait(1200).app.frame().page.game().unwrap().flights, []);
}

#[test]
fn one_key_saves_and_copies_a_picture_of_the_results() {
    let folder = Folder::new().with_race();
    folder.race([300; 3]);
    let paint = |poster: &fangkuai_app::view::results::PosterView<'_>| Picture {
        size: [1, 1],
        rgba: vec![0; 4],
        png: format!("{} on {} board", poster.results.headline, poster.game.fields.len()).into(),
    };
    let host = fangkuai_app::Host { paint_poster: Some(paint), ..folder.host(folder.files()) };
    let mut player = folder.launch_on(host, Default::default());
    player.focus("race").tap("Enter").count_down();
    player.wait(1000).tap("Space Space Space").wait(3000).tap("P");
    let notice = player.notice();
    let (heading, path) = notice.split_once('|').unwrap();
    assert_eq!(heading, "The picture is copied, and saved");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "0:01.000 on 1 board");
    assert!(matches!(player.app.take_requests()[..], [Request::CopyPicture(_)]));
    assert!(player.tap("Esc").app.notice().is_none());
}

#[test]
fn a_newcomers_first_help_is_for_a_game_for_one() {
    let folder = Folder::new();
    let mut player = folder.open();
    let Some(View::Help(help)) = player.tap("F1").app.frame().overlay else { panic!("no help") };
    assert_eq!(help.title, "Marathon");
}
