//! `GAMES=10000 cargo test -p fangkuai-fuzz` runs the laws for longer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs};

use fangkuai_engine::{Board, Cell, Event, Placed, Recording, RuleSet, Spin, Stack, Well};
use fastrand::Rng;

use crate::coverage::Coverage;
use crate::laws::{Script, label};
use crate::rule_keys::RuleKeys;
use crate::scoring::ScoringLaws;
use crate::transition::Transition;
use crate::{cells, invent, learn, online_target, readers, rooms};

const DEFAULT_GAMES: u64 = 400;

fn games() -> u64 {
    match env::var("GAMES") {
        Ok(games) => games.parse().expect("GAMES is a number"),
        Err(_) => DEFAULT_GAMES,
    }
}

/// Two games in eight are under built-in rules, one is under modern rules on a narrow field, and
/// the rest are under invented rules.
fn rule_set_of_game(number: u64, dice: &mut Rng) -> RuleSet {
    let names: Vec<&str> = RuleSet::built_in_names().collect();
    let name = dice.choice(names).unwrap();
    match number % 8 {
        3 | 7 => invent::variant(name, dice.bool(), dice),
        1 => invent::narrow_modern(dice),
        _ => invent::rule_set(dice),
    }
}

/// A slow check takes one game in `share`. A game's number is its seed, and a failure names it.
fn for_each_rule_set(share: u64, mut check: impl FnMut(RuleSet, &mut Rng)) {
    for number in 0..games() / share {
        let dice = &mut Rng::with_seed(number);
        let rule_set = rule_set_of_game(number, dice);
        let result = catch_unwind(AssertUnwindSafe(|| check(rule_set, dice)));
        assert!(result.is_ok(), "in game {number}");
    }
}

fn for_each_game(share: u64, mut check: impl FnMut(&Script, &mut Rng)) {
    for_each_rule_set(share, |rule_set, dice| {
        let script = Script::guided(rule_set, dice.usize(1..100), dice);
        check(&script, dice);
    });
}

#[test]
fn cells_scores_and_attacks_follow_the_rules_however_often_the_host_calls() {
    let mut met = Coverage::default();
    for_each_game(1, |script, _| {
        script.follows_its_rules(|placed, rows_cancelled| met.count(placed, rows_cancelled));
    });
    println!("{met:#?}");
    // A short run is for finding a fault, and is too small a sample to hold to the floors.
    if games() < DEFAULT_GAMES {
        return;
    }
    let is_one_lock_in = |count: u64, locks: u64| count * locks >= met.locks;
    assert!(is_one_lock_in(met.clears, 10), "too few clears");
    assert!(is_one_lock_in(met.combos, 50), "too few combos");
    assert!(is_one_lock_in(met.attacks, 50), "too few attacks");
    assert!(is_one_lock_in(met.raised_garbage, 100), "too little garbage raised");
    assert!(is_one_lock_in(met.back_to_backs, 200), "too few back-to-backs");
    assert!(is_one_lock_in(met.mini_spins, 200), "too few mini spins");
    assert!(is_one_lock_in(met.full_spins, 200), "too few full spins");
    assert!(is_one_lock_in(met.spins_that_cleared, 200), "too few spins that cleared");
    assert!(is_one_lock_in(met.perfect_clears, 200), "too few perfect clears");
    assert!(is_one_lock_in(met.chains, 500), "too few chains");
    assert!(is_one_lock_in(met.cancelled_garbage, 200), "too little garbage cancelled");
}

#[test]
fn a_game_saved_and_resumed_at_any_input_equals_the_unbroken_one() {
    for_each_game(2, |script, dice| {
        let saves: Vec<usize> = (0..3).map(|_| dice.usize(..script.steps.len())).collect();
        script.resumes(|number| saves.contains(&number));
    });
}

#[test]
fn any_order_of_seeks_and_steps_gives_the_state_that_play_had() {
    for_each_game(2, Script::seeks);
}

#[test]
fn the_bot_and_the_coach_take_any_rules() {
    // The bot makes its own inputs, so the script needs none.
    for_each_rule_set(10, |rule_set, dice| Script::new(rule_set, 0, dice).suits_the_bot(6));
}

#[test]
#[should_panic(expected = "is not garbage")]
fn a_cell_from_nowhere_is_noticed() {
    let rules = RuleSet::built_in("modern").unwrap().rules().clone();
    let mut well = Well::new(rules.clone(), 1);
    well.queue_garbage(3);
    let before = well.stack().clone();
    well.hard_drop();
    let events = [Event::Locked(well.lock().unwrap())];
    let mut board = well.board().clone();
    board.set(Cell { x: 3, y: 0 }, Some('G'));
    let keys =
        RuleKeys::of(&Recording::new(RuleSet::built_in("modern").unwrap(), &[], 1).record(label()));
    cells::check(
        &rules,
        &keys,
        &Transition { before: &before, after: &Stack::new(board), events: &events },
    );
}

/// Puts a single under modern rules before the scoring laws, with a lie told about it.
fn check_a_single_with(lie: fn(&mut Placed)) {
    let modern = RuleSet::built_in("modern").unwrap();
    let rules = modern.rules();
    let before = Stack::new(Board::from_rows(rules, &["GGG....GGG", "GGGGGGGGG."]).unwrap());
    let mut after = before.clone();
    let landed = before.board().landing(rules.spawn('I', 0).unwrap());
    let mut placed = after.place(rules, landed, Spin::None);
    lie(&mut placed);
    let laws = ScoringLaws::of(&Recording::new(modern.clone(), &[], 1).record(label()));
    laws.check(&Transition { before: &before, after: &after, events: &[Event::Locked(placed)] });
}

#[test]
fn a_true_account_of_a_single_passes() {
    check_a_single_with(|_| {});
}

#[test]
#[should_panic(expected = "wrong points")]
fn a_point_too_many_is_noticed() {
    check_a_single_with(|placed| placed.points += 1);
}

#[test]
#[should_panic(expected = "a wrong combo")]
fn a_combo_from_nowhere_is_noticed() {
    check_a_single_with(|placed| placed.combo = 1);
}

#[test]
#[should_panic(expected = "a wrong back-to-back")]
fn a_back_to_back_from_nowhere_is_noticed() {
    check_a_single_with(|placed| placed.back_to_back = true);
}

#[test]
#[should_panic(expected = "a wrong spin")]
fn a_spin_from_nowhere_is_noticed() {
    check_a_single_with(|placed| placed.spin = Spin::Mini);
}

#[test]
#[should_panic(expected = "a wrong attack")]
fn an_attack_from_nowhere_is_noticed() {
    check_a_single_with(|placed| placed.sent = 1);
}

#[test]
fn every_seed_passes_its_target() {
    check_seeds("rules", readers::rules);
    check_seeds("themes", readers::themes);
    check_seeds("packs", learn::packs);
    check_seeds("learning", learn::progress);
    check_seeds("records", readers::records);
    check_seeds("matches", readers::matches);
    check_seeds("settings", readers::settings);
    check_seeds("shapes", readers::shapes);
    check_seeds("scores", readers::scores);
    check_seeds("sim", readers::sim);
    check_seeds("fumen", readers::fumen);
    check_seeds("game_codes", crate::game_codes::read);
    check_seeds("tbp", readers::tbp);
    check_seeds("kept_files", crate::launches::kept_file);
    check_seeds("archives", crate::launches::archive);
    check_seeds("pasted", crate::launches::pasted);
    check_seeds("referee", rooms::referee::obey);
    check_seeds("guest", rooms::guest::hear);
    check_seeds("room_records", rooms::records::read);
    check_seeds("online", online_target::take);
}

/// A seed must be accepted, unless its name begins with `refused`.
fn check_seeds(name: &str, target: fn(&[u8]) -> bool) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(name);
    assert!(fs::read_dir(&folder).unwrap().count() > 0);
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let is_sound = !entry.file_name().to_string_lossy().starts_with("refused");
        assert_eq!(target(&fs::read(entry.path()).unwrap()), is_sound, "{:?}", entry.path());
    }
}
