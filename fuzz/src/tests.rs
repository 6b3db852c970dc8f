//! `GAMES=10000 cargo test -p fangkuai-fuzz` runs the laws for longer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs};

use fangkuai_engine::{Cell, Event, RuleSet, Spin, Well};
use fastrand::Rng;

use crate::laws::{Script, account};
use crate::{invent, readers};

/// One game in four is under built-in rules. A slow check takes one game in `share`.
fn for_each_game(share: u64, mut check: impl FnMut(&Script, &mut Rng)) {
    let games = env::var("GAMES").map_or(400, |games| games.parse().expect("GAMES is a number"));
    for seed in 0..games / share {
        let dice = &mut Rng::with_seed(seed);
        let name = dice.choice(Vec::from_iter(RuleSet::built_in_names())).unwrap();
        let rule_set = if seed % 4 == 3 {
            invent::variant(name, dice.bool(), dice)
        } else {
            invent::rule_set(dice)
        };
        let script = Script::new(rule_set, dice.usize(1..600), dice);
        assert!(catch_unwind(AssertUnwindSafe(|| check(&script, dice))).is_ok(), "in game {seed}");
    }
}

#[test]
fn cells_are_conserved_and_how_often_the_host_calls_changes_nothing() {
    let mut met = [0u64; 5];
    for_each_game(1, |script, _| {
        for placed in script.conserves_cells() {
            let kinds = [
                true,
                placed.lines() > 0,
                placed.spin != Spin::None,
                placed.received > 0,
                placed.perfect,
            ];
            met.iter_mut().zip(kinds).for_each(|(count, is)| *count += u64::from(is));
        }
    });
    println!("Locks, and those with a clear, a spin, garbage and a perfect clear: {met:?}");
    assert!(met.iter().all(|&count| count > 0), "random play missed a kind of lock");
}

#[test]
fn a_game_saved_and_resumed_at_any_input_equals_the_unbroken_one() {
    for_each_game(2, |script, dice| {
        let saves = [(); 3].map(|()| dice.usize(..script.steps.len()));
        script.resumes(|number| saves.contains(&number));
    });
}

#[test]
fn any_order_of_seeks_and_steps_gives_the_state_that_play_had() {
    for_each_game(2, Script::seeks);
}

#[test]
fn the_bot_and_the_coach_take_any_rules() {
    for_each_game(10, |script, _| script.suits_the_bot(6));
}

#[test]
#[should_panic(expected = "is not garbage")]
fn a_cell_from_nowhere_is_noticed() {
    let rules = RuleSet::built_in("modern").unwrap().rules().clone();
    let mut well = Well::new(rules.clone(), 1);
    let before = well.board().clone();
    well.queue_garbage(3);
    well.hard_drop();
    let (placed, mut after) = (well.lock().unwrap(), well.board().clone());
    after.set(Cell { x: 3, y: 0 }, Some('G'));
    account(&rules, &before, &after, [Event::Locked(placed)].into_iter());
}

/// A seed is accepted, unless its name begins with `refused`.
#[test]
fn every_seed_passes_its_target() {
    use readers::*;
    let targets = [rules, themes, records, settings, shapes, scores, sim, fumen, tbp];
    for (target, name) in targets
        .into_iter()
        .zip("rules themes records settings shapes scores sim fumen tbp".split(' '))
    {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(name);
        assert!(fs::read_dir(&folder).unwrap().count() > 0);
        for entry in fs::read_dir(folder).unwrap() {
            let entry = entry.unwrap();
            let is_sound = !entry.file_name().to_string_lossy().starts_with("refused");
            assert_eq!(target(&fs::read(entry.path()).unwrap()), is_sound, "{:?}", entry.path());
        }
    }
}
