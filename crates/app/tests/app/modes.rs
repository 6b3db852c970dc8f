//! Races, options, the daily game and matches.

use fangkuai_app::screens::options::OptionsScreen;
use fangkuai_app::view::field::Tint;
use fangkuai_app::view::results::History;
use fangkuai_library::theme::Figure;
use jiff::Zoned;

use crate::player::{Folder, Player};

fn figure(player: &Player, figure: Figure) -> Option<(String, Option<Tint>)> {
    player.field(0).reading(figure).map(|reading| (reading.words.clone(), reading.tint))
}

fn outcome(player: &Player) -> [String; 2] {
    let results = player.results();
    [results.headline, results.verdict.unwrap().words]
}

#[test]
fn a_race_ranks_by_time_and_gives_the_gap() {
    let folder = Folder::new().with_race();
    assert_eq!(outcome(&folder.race([1000; 3])), ["0:03.000", "New best"]);
    assert_eq!(outcome(&folder.race([1000, 500, 288])), ["0:01.788", "New best  −1.212 s"]);
    let slower = folder.race([1000, 500, 500]);
    assert_eq!(outcome(&slower), ["0:02.000", "0.212 s short of your best"]);
    let History::Solo { chart, .. } = slower.results().history else { panic!("it has no chart") };
    assert_eq!(chart.labels, ["0:01", "0:02", "0:03"]);
    let points: Vec<_> = chart.points.iter().map(|point| (point.height, point.best)).collect();
    assert_eq!(points, [(1.0, 1.0), (0.394, 0.394), (0.5, 0.394)]);
}

#[test]
fn a_race_that_stops_short_shows_how_far_it_got_and_is_not_ranked() {
    let folder = Folder::new().with_race();
    let mut player = folder.play("race");
    assert_eq!(player.count_down().tap("Space").field(0).finish_line, Some(2));
    assert_eq!(outcome(player.tap("Esc Q Y V")), ["1 / 3", "Not finished: not ranked"]);
    assert_eq!((folder.list("records").len(), folder.scores("race").len()), (1, 0));
}

#[test]
fn the_pace_is_the_gap_to_the_best_run_at_the_same_line() {
    let folder = Folder::new().with_race();
    assert_eq!(figure(&folder.play("race"), Figure::Pace), None);
    folder.race([2000, 1000, 1000]);
    let mut player = folder.play("race");
    assert_eq!(
        figure(player.count_down().wait(800).tap("Space"), Figure::Pace),
        Some(("−1.2 s".into(), Some(Tint::Good)))
    );
    assert_eq!(
        figure(player.wait(2700).tap("Space"), Figure::Pace),
        Some(("+0.5 s".into(), Some(Tint::Bad)))
    );
    assert_eq!(figure(player.wait(2500), Figure::Pace).unwrap().0, "+2.0 s", "with no clear");
}

#[test]
fn finesse_and_speed_are_live() {
    let folder = Folder::new();
    let mut player = folder.play("sprint");
    player.count_down().wait(1000).tap("Space").wait(1000).tap("Left Right Space");
    assert_eq!(figure(&player, Figure::Finesse), Some(("50%".into(), Some(Tint::Bad))));
    assert_eq!(figure(&player, Figure::Speed), Some(("1.00".into(), None)));
}

#[test]
fn an_option_is_remembered_and_has_a_table_of_its_own() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("Down O Right Down Right Right Enter").count_down();
    assert_eq!((player.rules().goal().lines, player.well(0).level()), (Some(200), 3));
    player.tap("Space Esc Q Y");

    let mut player = folder.open();
    player.focus("Marathon");
    let card = |player: &Player| (player.card_in_focus().summary, player.best_in_focus().is_some());
    assert_eq!(card(&player), ("200 lines · Level 3".into(), true));
    assert_eq!(
        card(player.tap("O Left Down Left Left Esc")),
        ("150 lines, ever faster".into(), false)
    );
}

#[test]
fn the_daily_seed_is_the_date_in_utc_and_each_day_has_its_own_best() {
    let days: [fn() -> Zoned; 3] = [
        || "2027-03-04T23:30[UTC]".parse().unwrap(),
        || "2027-03-05T07:59[+08:00]".parse().unwrap(),
        || "2027-03-05T08:00[+08:00]".parse().unwrap(),
    ];
    let mut folder = Folder::new().with_race();
    folder.write("rules/race.toml", folder.read("rules/race.toml").replace("sprint", "daily"));
    let seen = days.map(|day| {
        folder.1 = day;
        (folder.play("daily").game().state().clone(), outcome(&folder.race([500; 3]))[1].clone())
    });
    assert!(seen[0].0 == seen[1].0 && seen[1].0 != seen[2].0);
    assert_eq!(seen.map(|day| day.1), ["New best", "Equals your best", "New best"]);
}

#[test]
fn a_match_has_terms_rounds_names_a_replay_and_a_rematch() {
    let folder = Folder::new();
    folder.write("settings.toml", "player2.name = '小明'");
    let mut player = folder.open();
    assert_eq!(
        player.tap("2").titles()[10..15],
        ["Versus", "League", "Retro race", "Together", "Duel"]
    );
    assert!(player.focus("Versus").tap("Enter").app.overlay::<OptionsScreen>().is_some());
    player.tap("Left Down Down Right Enter").count_down();
    assert_eq!([0, 1].map(|side| player.well(side).board().height()), [0, 2]);
    assert!(player.well(0).previews().eq(player.well(1).previews()));

    let lose_round = |player: &mut Player| {
        while player.well(0).ending().is_none() {
            player.wait(20).tap("W");
        }
    };
    lose_round(&mut player);
    assert_eq!(player.words(), "小明 takes the round|0 : 1");
    assert_eq!(player.wait(1900).game_view().count, Some(3));
    lose_round(player.wait(1900));
    let end = player.game().state().clone();
    assert_eq!(outcome(player.wait(2600).wait(500)), ["小明 wins", "0 : 2"]);
    assert_eq!(folder.list("records").len(), 1);
    assert!(player.summary().entry.time.as_secs() < 2, "the interval is left out");
    assert_eq!(player.tap("W End").state(), &end);
    assert_eq!(player.tap("Esc R").rules().rounds(), 2);
}
