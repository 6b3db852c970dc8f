//! Ghosts, exact handling, chosen figures, and what players of Retro and Master watch.

use fangkuai_app::Tab;
use fangkuai_app::app_command::AppCommand;
use fangkuai_app::view::View;
use fangkuai_app::view::field::Tint;
use fangkuai_app::view::form::Value;
use fangkuai_library::theme::Figure;

use crate::player::{ALWAYS_CLEARS, Folder, Player};

fn gap(player: &Player) -> (String, Option<Tint>) {
    let gap = player.app.frame().page.game().unwrap().fields[0].gap.clone().unwrap();
    (gap.words, gap.tint)
}

fn ghosts_progress(player: &Player) -> String {
    let frame = player.app.frame();
    let [_, ghost] = &frame.page.game().unwrap().fields[..] else { panic!("there is no ghost") };
    assert!(ghost.is_ghost);
    ghost.badge.clone().unwrap().words
}

fn reading(player: &Player, field: usize, figure: Figure) -> Option<String> {
    Some(
        player.app.frame().page.game().unwrap().fields[field]
            .reading(figure)?
            .words
            .trim()
            .to_owned(),
    )
}

#[test]
fn a_ghost_plays_beside_the_player_stops_in_a_pause_and_comes_back_for_a_retry() {
    let folder = Folder::new().with_race();
    let mut player = folder.race([1000; 3]);
    player.tap("H").count_down();
    assert_eq!(ghosts_progress(player.wait(400).tap("Space")), "0 / 3");
    assert_eq!(gap(&player), ("−0.6 s".into(), Some(Tint::Good)));
    assert_eq!(ghosts_progress(player.wait(700)), "1 / 3");
    assert_eq!(ghosts_progress(player.tap("Esc").wait(5000)), "1 / 3");
    player.tap("Esc").count_down().wait(1400).tap("Space");
    assert_eq!(gap(&player), ("+0.5 s".into(), Some(Tint::Bad)));
    player.tap("Space").wait(3000);
    let frame = player.app.frame();
    let View::Results(results) = &frame.page else { panic!("no results are in view") };
    assert_eq!(results.details[0].values, ["−0.5 s"]);
    assert!(results.verdict.as_ref().unwrap().good, "a race counts like any game");
    drop(frame);
    assert_eq!(ghosts_progress(player.tap("R")), "0 / 3");
}

#[test]
fn any_record_can_be_raced_from_the_records_or_its_replay_and_the_best_from_home() {
    let folder = Folder::new().with_race();
    folder.race([1000; 3]);
    folder.race([2000; 3]);
    for (keys, after_1500_ms) in
        [("H", "1 / 3"), ("B Enter Down H", "0 / 3"), ("B Enter Down Enter H", "0 / 3")]
    {
        let mut player = folder.open();
        player.focus("race").tap(keys).count_down().wait(1500);
        assert_eq!(ghosts_progress(&player), after_1500_ms, "{keys}");
    }
}

#[test]
fn a_race_never_takes_the_place_of_a_paused_game() {
    let folder = Folder::new().with_race();
    folder.race([1000; 3]);
    let mut player = folder.play("race");
    player.count_down().tap("Space Esc").click(AppCommand::OpenTab(Tab::RECORDS)).tap("Enter H");
    assert_eq!(player.notice(), "First finish or leave the game that is open|");
    assert_eq!(player.tap("Esc Esc").well(0).tally().lines, 1);
}

#[test]
fn a_time_can_be_typed_in_milliseconds_or_in_frames() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("S").go_to("Repeat delay (DAS)");
    let after_typing = |player: &mut Player, typed: &str| {
        player.tap("Enter").app.typed(typed);
        let das = player.tap("Enter").app.settings().player1.handling.das_ms;
        (das, player.app.notice().is_some())
    };
    for (typed, das) in
        [("83", 83), ("5F", 83), (" 6,5 f", 108), ("7帧", 117), ("450 MS", 450), ("0", 0), ("", 0)]
    {
        assert_eq!(after_typing(&mut player, typed), (das, false), "{typed}");
    }
    for typed in ["-5", "fast", "5001", "1e3", "5 s", ".", "1,000"] {
        assert_eq!(after_typing(&mut player, typed), (0, true), "{typed}");
    }
    player.go_to("Times in frames").tap("Enter").go_to("Repeat delay (DAS)");
    assert_eq!(after_typing(&mut player, "6"), (100, false));
    assert!(matches!(player.tap("Right").row().value, Value::Slider(words, _) if words == "6.1 F"));
}

#[test]
fn a_soft_drop_delay_is_in_the_settings_file_only_while_there_is_one() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("S").go_to("Soft-drop delay").tap("Right").wait(1000);
    assert!(folder.read("settings.toml").contains("\nsoft_drop_delay_ms = 1\n"));
    player.tap("Left").wait(1000);
    assert!(!folder.read("settings.toml").contains("\nsoft_drop_delay_ms"));
}

#[test]
fn the_player_chooses_the_figures_beside_the_well_and_under_it() {
    let folder = Folder::new();
    folder.write("settings.toml", "look.figures = ['pieces', 'nothing', 'drought', 'time']\nlook.match_figures = ['finesse', 'speed', 'burn']");
    let mut player = folder.play("marathon");
    player.count_down().tap("Space");
    assert_eq!(reading(&player, 0, Figure::Pieces).as_deref(), Some("1"));
    assert_eq!(
        (reading(&player, 0, Figure::Speed), reading(&player, 0, Figure::Finesse)),
        (None, None)
    );
    let player = folder.play("versus");
    assert_eq!(
        (reading(&player, 1, Figure::Burn).as_deref(), reading(&player, 1, Figure::AttackAMinute)),
        (Some("0"), None)
    );
    assert!(
        reading(&folder.play("retro"), 0, Figure::Lines).is_some(),
        "other looks keep their own"
    );
}

#[test]
fn retro_changes_its_colours_with_the_level_and_can_show_a_score_past_its_cap() {
    let folder = Folder::new();
    let one_piece = "without = ['pieces', 'queue.ids']\nqueue.randomiser = 'bag'\nfield.width = 4\nspawn.x = 0\npieces.J = { grid = '####', turns = 'clockwise' }";
    folder.write("rules/easy.toml", format!("extends = 'retro'\n{one_piece}\nscore.most = 100"));
    let colour = |player: &Player| {
        let frame = player.app.frame();
        let game = frame.page.game().unwrap();
        game.theme_of(&game.fields[0]).palette.of('J')
    };
    for (settings, score) in [("", "100"), ("look.uncapped_score = true", "440")] {
        folder.write("settings.toml", settings);
        let mut player = folder.play("easy");
        let at_level_0 = colour(player.count_down());
        assert_eq!(colour(player.clear_lines(9)), at_level_0);
        assert_ne!(colour(player.clear_lines(10)), at_level_0);
        assert_eq!(reading(&player, 0, Figure::Score).as_deref(), Some(score));
        assert_eq!(reading(&player, 0, Figure::Burn).as_deref(), Some("10"));
    }
}

#[test]
fn a_retro_race_goes_on_for_the_player_who_is_left() {
    let folder = Folder::new();
    let mut player = folder.play("retro-race");
    player.count_down();
    while player.well(0).ending().is_none() {
        player.press("S").wait(700).release("S").wait(20);
    }
    assert!(player.is_running() && player.app.frame().page.game().unwrap().fields[0].is_beaten);
    let lead = player.well(0).tally().score;
    assert_eq!(reading(&player, 1, Figure::Pace), Some(format!("−{lead}")));
    assert_eq!(player.lose().state().winner(), Some(0));
}

#[test]
fn master_times_each_section_against_the_best_game() {
    let folder = Folder::new();
    let narrow = ALWAYS_CLEARS
        .replace("['pieces']", "['pieces', 'queue.history', 'queue.first', 'queue.draws']");
    folder.write("rules/short.toml", format!("extends = 'master'\n{narrow}\nqueue.randomiser = 'bag'\nlevels.every = 4\ngoal.level = 8"));
    let mut best = folder.play("short");
    best.count_down().press("Down").lose().wait(3000);

    let mut player = folder.play("short");
    player.count_down().wait(1000).press("Down");
    player.wait_until(|play| play.state().games()[0].well().level() >= 4);
    let frame = player.app.frame();
    let times = &frame.page.game().unwrap().fields[0].sections.as_ref().unwrap().times;
    let [first, second] = &times[..] else { panic!("not two sections") };
    assert_eq!((first.level, first.gap.as_ref().unwrap().tint), (4, Some(Tint::Bad)));
    assert_eq!((second.level, &second.gap), (8, &None));
}
