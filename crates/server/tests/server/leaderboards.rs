//! Games for leaderboards.

use std::thread;
use std::time::{Duration, Instant};

use fangkuai_bot::{Level, Position, Route};
use fangkuai_engine::{Label, Ranking, Recording, RuleSet, Ticks};
use fangkuai_online::solo::{Reporter, record_of};
use fangkuai_online::wire::from_server::{Answer, Refusal};
use fangkuai_online::wire::game::{Finish, Game, GameOption, Progress};
use fangkuai_online::wire::to_server::{Period, Question, WhichGame};

use crate::person::{Person, answer, drop_pieces, wait_until};
use crate::site::Site;

fn names(standings: &[(u32, String, u64)]) -> Vec<(u32, &str)> {
    standings.iter().map(|(place, name, _)| (*place, name.as_str())).collect()
}

#[test]
fn each_player_has_one_line_with_their_best_and_it_plays_back() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Person::new(&node, name));
    ann.enter_marathon(1).unwrap();
    bo.enter_marathon(3).unwrap();
    let worse = bo.enter_marathon(1).unwrap();
    assert_eq!((worse.entry, worse.places[0].place, worse.places[0].is_new), (None, 1, false));

    let (mut recording, reporter) = ann.deal("marathon");
    drop_pieces(&mut recording, 5);
    let best = ann.finish(&recording, reporter).unwrap();
    for in_period in &best.places {
        assert_eq!(in_period.place, 1);
        assert!(in_period.is_new);
    }
    for period in Period::ALL {
        assert_eq!(names(&bo.standings("marathon", period)), [(1, "Ann"), (2, "Bo")]);
    }
    assert!(bo.standings("sprint", Period::AllTime).is_empty());

    let replay = bo.fetch(best.entry.unwrap()).unwrap();
    let record = record_of(&replay.bytes, Label::new("", Ranking::Ranked)).unwrap();
    assert_eq!(
        (replay.names, record.outcome().players[0]),
        (vec!["Ann".into()], recording.state().totals(0))
    );
    assert_eq!(bo.page_of(ann.me().id).unwrap().bests[0].score, recording.state().totals(0).score);
}

#[test]
fn last_weeks_game_is_only_among_those_of_all_time() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    ann.enter_marathon(5).unwrap();
    site.sql("UPDATE bests SET began_at = began_at - 604800000 WHERE period > 0");
    assert!(ann.standings("marathon", Period::ThisWeek).is_empty());
    let entered = ann.enter_marathon(1).unwrap();
    let is_new = entered.places.iter().map(|in_period| in_period.is_new);
    assert_eq!(Vec::from_iter(is_new), [false, true, true]);
}

#[test]
fn a_player_beyond_the_first_hundred_is_shown_their_own_place() {
    let site = Site::new();
    let node = site.start();
    for _ in 0..101 {
        Person::new(&node, "").enter_marathon(3).unwrap();
    }
    let mut ann = Person::new(&node, "Ann");
    assert_eq!(ann.enter_marathon(1).unwrap().places[0].place, 102);
    let standings = ann.standings("marathon", Period::AllTime);
    assert_eq!(names(&standings)[100..], [(102, "Ann")]);
}

#[test]
fn a_forged_game_is_refused_by_name() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    let (_, reporter) = ann.deal("marathon");
    let mut with_chosen_pieces = Recording::new(RuleSet::built_in("marathon").unwrap(), &[], 1);
    drop_pieces(&mut with_chosen_pieces, 5);
    assert_eq!(ann.finish(&with_chosen_pieces, reporter), Err(Refusal::Forged));

    let options = vec![GameOption { name: "lines".into(), choice: "20".into() }];
    let shorter =
        WhichGame { game: Game { board: "sprint".into(), options }, ..WhichGame::default() };
    assert_eq!(ann.ask(Question::Deal(shorter)), Err(Refusal::BadRules));
    assert_eq!((site.count("entries"), node.metric(r#"refusals_total{cause="Forged"}"#)), (0, 1.0));
}

#[test]
fn a_seed_counts_once_and_only_for_whom_it_was_dealt() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Person::new(&node, name));
    let (mut recording, reporter) = ann.deal("marathon");
    let seed = reporter.finish(&recording).seed;
    drop_pieces(&mut recording, 3);
    bo.deal("marathon");
    assert_eq!(bo.finish(&recording, Reporter::new(seed)), Err(Refusal::Replayed));
    assert!(ann.finish(&recording, reporter).is_ok());
    assert_eq!(ann.finish(&recording, Reporter::new(seed)), Err(Refusal::Replayed));
}

/// The bot's whole game, as fast as a player's keys may go, with its reports.
fn sprint_by_the_bot(seed: u64) -> (Recording, Vec<Progress>) {
    let mut reporter = Reporter::new(seed);
    let mut reports = Vec::new();
    let rule_set = RuleSet::built_in("daily").unwrap();
    let level = Level::new(7).unwrap();
    let bot = level.bot(rule_set.rules());
    let mut recording = Recording::new(rule_set, &[Route::handling()], seed);
    while recording.state().ending().is_none() {
        let position = Position::of(recording.state().games()[0].well()).unwrap();
        let mut search = bot.search(&position, level.nodes());
        while search.step() {}
        let wanted = Level::STRONGEST.choose(&position, search.advice(), 0);
        for (at, input) in
            Route::find(recording.state(), 0, &wanted, Duration::from_millis(12)).inputs()
        {
            recording.advance(at, &mut Vec::new());
            recording.input(0, input, &mut Vec::new());
        }
        recording.advance(recording.state().now() + Ticks(10), &mut Vec::new());
        reports.push(reporter.report(&recording));
    }
    (recording, reports)
}

#[test]
fn another_players_daily_game_is_refused_though_its_seed_is_right() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Person::new(&node, name));
    let game = Game::of(&RuleSet::built_in("daily").unwrap()).unwrap();
    let deal = Question::Deal(WhichGame { game, handling: Route::handling().into() });
    let seed = answer!(ann, deal.clone(), Answer::Seed).unwrap();
    let (recording, reports) = sprint_by_the_bot(seed);

    for person in [&mut ann, &mut bo] {
        person.ask(deal.clone()).unwrap();
    }
    let end = Instant::now() + recording.record(Label::new("", Ranking::Ranked)).duration();
    wait_until([&mut ann, &mut bo], |_| Instant::now() >= end - Duration::from_secs(1));
    let [first, second] = [ann, bo].map(|mut person| {
        for progress in &reports {
            person.server.report(progress.clone());
        }
        answer!(person, Question::Finish(Finish { seed, has_quit: false }), Answer::Entered)
    });
    assert!(first.unwrap().entry.is_some());
    assert_eq!(second, Err(Refusal::Replayed));
}

#[test]
fn a_game_that_is_slowed_down_or_sped_up_is_refused_by_name() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    let (mut recording, reporter) = ann.deal("marathon");
    drop_pieces(&mut recording, 3);
    thread::sleep(Duration::from_secs(4));
    assert_eq!(ann.finish(&recording, reporter), Err(Refusal::SlowedDown));

    let (mut recording, reporter) = ann.deal("marathon");
    recording.advance(Ticks(100_000), &mut Vec::new());
    assert_eq!(ann.finish(&recording, reporter), Err(Refusal::SpedUp));

    let (mut recording, reporter) = ann.deal("sprint");
    drop_pieces(&mut recording, 3);
    assert_eq!(ann.finish(&recording, reporter), Err(Refusal::Unfinished));
}
