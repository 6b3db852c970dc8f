//! Which pieces and holes come.

use std::collections::{BTreeMap, BTreeSet};

use fangkuai_engine::{Game, Handling, Input, Match, RuleSet, Well};

use crate::rig::{Rig, load};

/// How often each (letter, state) comes first, over many seeds.
fn first_pieces(rules: &str, seeds: u64) -> BTreeMap<(char, usize), u64> {
    let rules = RuleSet::built_in(rules).unwrap().rules().clone();
    let mut counts = BTreeMap::new();
    for piece in (0..seeds).map(|seed| Well::new(rules.clone(), seed).piece().unwrap()) {
        *counts.entry((piece.letter(), piece.state())).or_default() += 1;
    }
    counts
}

fn assert_near(count: u64, expected: u64) {
    let allowed = 4 * expected.isqrt();
    assert!(count.abs_diff(expected) <= allowed, "{count} is not within {allowed} of {expected}");
}

#[test]
fn turbo_deals_its_19_shapes_equally() {
    let counts = first_pieces("turbo", 19_000);
    assert_eq!(counts.len(), 19);
    counts.values().for_each(|&count| assert_near(count, 1000));
}

#[test]
fn midnight_deals_eight_pieces_equally_in_any_state() {
    let counts = first_pieces("midnight", 16_000);
    assert_eq!(counts.len(), 20);
    for (&(letter, _), &count) in &counts {
        let states = counts.keys().filter(|key| key.0 == letter).count() as u64;
        assert_near(count, 2000 / states);
    }
}

#[test]
fn tris_duel_and_melody_deal_seven_pieces_equally_in_state_0() {
    for rules in ["tris", "duel", "melody"] {
        let counts = first_pieces(rules, 7000);
        assert_eq!(counts.len(), 7);
        counts.values().for_each(|&count| assert_near(count, 1000));
    }
}

/// The first pieces, each dropped straight down on a field too tall to fill.
fn sequence(rules: &str, count: usize, mut before_each: impl FnMut(&mut Well)) -> Vec<char> {
    let tall = "field = { height = 62, hidden = 2 }\nspawn.y = 62";
    let mut well =
        Well::new(load(&format!("extends = '{rules}'\n{tall}")).unwrap().rules().clone(), 5);
    let mut next = |_| {
        before_each(&mut well);
        well.hard_drop();
        let letter = well.lock().unwrap().piece.letter();
        well.spawn();
        letter
    };
    (0..count).map(&mut next).collect()
}

#[test]
fn modern_deals_bags_of_seven_and_the_classics_do_not() {
    let kinds = |bag: &[char]| bag.iter().collect::<BTreeSet<_>>().len();
    let modern = sequence("modern", 21, |_| {});
    assert!(modern.chunks(7).all(|bag| kinds(bag) == 7));
    assert_ne!(modern[..7], modern[7..14]);
    assert!(sequence("tris", 21, |_| {}).chunks(7).any(|bag| kinds(bag) < 7));
}

#[test]
fn previews_show_what_then_comes() {
    let mut shown = Vec::new();
    let dealt = sequence("modern", 12, |well| shown.push(well.previews().collect::<Vec<_>>()));
    for (index, previews) in shown.iter().enumerate().take(6) {
        let letters: Vec<char> = previews.iter().map(|piece| piece.letter()).collect();
        assert_eq!(letters, dealt[index + 1..index + 6]);
    }
}

#[test]
fn garbage_does_not_change_the_pieces() {
    let rules = RuleSet::built_in("modern").unwrap().rules().clone();
    let previews = |garbage| {
        let game = Game::new(rules.clone(), Handling::default(), 3);
        let mut rig = Rig { game, events: Vec::new() };
        rig.input(Input::Garbage(garbage)).taps(fangkuai_engine::Button::HardDrop, 4);
        rig.well().previews().collect::<Vec<_>>()
    };
    assert_eq!(previews(0), previews(3));
}

#[test]
fn duel_draws_a_hole_for_each_row_and_modern_one_for_each_attack() {
    let holes = |rules: &str| {
        let mut rig = Rig::new(rules, &[], "O");
        rig.input(Input::Garbage(8)).lock_tick();
        let rows = rig.well().board().to_rows();
        rows[2..].iter().map(|row| row.find('.').unwrap()).collect::<BTreeSet<_>>().len()
    };
    assert!(holes("duel") > 3);
    assert_eq!(holes("modern"), 1);
}

#[test]
fn duel_players_have_sequences_of_their_own() {
    let rules = RuleSet::built_in("duel").unwrap().rules().clone();
    let same_first_piece = (0..700).filter(|&seed| {
        let duel = Match::new(&rules, &[], seed);
        duel.games()[0].well().piece() == duel.games()[1].well().piece()
    });
    assert_near(same_first_piece.count() as u64, 100);
}
