//! Which pieces and holes come.

use std::collections::{BTreeMap, BTreeSet};

use fangkuai_engine::{Cell, Game, Handling, Input, Match, RuleSet, Well};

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
    for &count in counts.values() {
        assert_near(count, 1000);
    }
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
        for &count in counts.values() {
            assert_near(count, 1000);
        }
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

/// The letters that a rule set deals, on a field that is emptied whenever it fills.
fn dealt(name: &str, seed: u64, count: usize) -> Vec<char> {
    let rules = load(&format!("extends = '{name}'\nlose.empties_field = true")).unwrap();
    let mut well = Well::new(rules.rules().clone(), seed);
    let deal = |_| {
        let letter = well.lock().unwrap().piece.letter();
        well.spawn();
        letter
    };
    (0..count).map(deal).collect()
}

#[test]
fn retro_follows_each_piece_as_its_two_draws_say() {
    let pieces = dealt("retro", 1, 100_000);
    let order = "TJZOSLI";
    let ids = [2, 7, 8, 10, 11, 14, 18];
    for (previous, id) in order.chars().zip(ids) {
        let after: Vec<char> =
            pieces.windows(2).filter(|two| two[0] == previous).map(|two| two[1]).collect();
        for (index, next) in order.chars().enumerate() {
            let second_draws = (0..8).filter(|b| (b + id) % 7 == index).count();
            let in_64 = 8 * usize::from(next != previous) + 2 * second_draws;
            let count = after.iter().filter(|&&letter| letter == next).count();
            assert_near(count as u64, (after.len() * in_64 / 64) as u64);
        }
    }
}

#[test]
fn master_opens_on_i_j_l_or_t_and_draws_four_times_to_avoid_its_history() {
    let firsts = first_pieces("master", 4000);
    assert_eq!(firsts.keys().map(|key| key.0).collect::<String>(), "IJLT");
    for &count in firsts.values() {
        assert_near(count, 1000);
    }
    // The history is then Z and the first piece: (2/7)^4 of repeats, half of them Z.
    let rules = RuleSet::built_in("master").unwrap().rules().clone();
    let second = |seed| Well::new(rules.clone(), seed).previews().next().unwrap().letter();
    let early = (0..60_000).filter(|&seed| second(seed) == 'Z').count();
    assert_near(early as u64, 60_000 * 8 / 2401);

    let pieces = dealt("master", 1, 60_000);
    let varied = pieces.windows(5).filter(|five| BTreeSet::from_iter(&five[..4]).len() == 4);
    let repeats: Vec<bool> = varied.map(|five| five[..4].contains(&five[4])).collect();
    assert_near(
        repeats.iter().filter(|&&repeat| repeat).count() as u64,
        repeats.len() as u64 * 256 / 2401,
    );
}

#[test]
fn pentomino_deals_the_18_one_sided_pentominoes_from_a_bag() {
    let rules = RuleSet::built_in("pentomino").unwrap().rules().clone();
    let outlines = |letter| {
        let outline = |state| {
            let cells: Vec<_> = rules.spawn(letter, state).unwrap().cells().collect();
            let touches =
                |a: &&Cell| cells.iter().any(|b| (a.x - b.x).abs() + (a.y - b.y).abs() == 1);
            assert_eq!(cells.iter().filter(touches).count(), 5, "{letter}");
            cells.iter().map(|cell| (cell.x - cells[0].x, cell.y - cells[0].y)).collect::<Vec<_>>()
        };
        (0..4).map(outline).collect::<BTreeSet<_>>()
    };
    assert_eq!(rules.letters().map(outlines).collect::<BTreeSet<_>>().len(), 18);
    assert!(dealt("pentomino", 3, 54).chunks(18).all(|bag| BTreeSet::from_iter(bag).len() == 18));
}

#[test]
fn a_bag_that_is_set_is_dealt_before_a_new_one() {
    let rules = RuleSet::built_in("marathon").unwrap().rules().clone();
    let pieces =
        |letters: &str| Vec::from_iter(letters.chars().filter_map(|letter| rules.spawn(letter, 0)));
    for seed in 0..20 {
        let mut well = Well::new(rules.clone(), seed);
        well.set_pieces(&pieces("OOOOOO"), None);
        well.set_bag(&pieces("ZT"));
        assert_eq!(well.bag(), pieces("TZ"));

        let mut dealt = BTreeSet::new();
        for _ in 0..2 {
            well.hard_drop();
            well.lock();
            well.spawn();
            dealt.insert(well.queue().last().unwrap().letter());
        }
        assert_eq!(dealt, BTreeSet::from(['T', 'Z']));
    }
}
