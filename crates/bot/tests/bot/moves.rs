//! The fast generator against the plain search, on random rules and boards.

use std::sync::Arc;

use fangkuai_bot::{Bot, Placement, Position, paths, perft, placements};
use fangkuai_engine::{Board, Cell, RuleSet, Rules, Spin, Well};
use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, Strategy, TestCaseError, any};
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use proptest::{prop_assert, prop_assert_eq, prop_oneof, proptest};

use crate::load;

fn grid(side: usize) -> impl Strategy<Value = Vec<String>> {
    let cells = vec(proptest::bool::weighted(0.4), side * side)
        .prop_filter("empty", |cells| cells.contains(&true));
    cells.prop_map(move |cells| {
        cells
            .chunks(side)
            .map(|row| row.iter().map(|&is_filled| if is_filled { '#' } else { '.' }).collect())
            .collect()
    })
}

/// One piece with any states and kicks, on any field, with any of the buttons.
fn strange_rules() -> impl Strategy<Value = Arc<Rules>> {
    let states =
        (1..=4usize).prop_flat_map(|side| prop_oneof![vec(grid(side), 1), vec(grid(side), 1..=5)]);
    let kicks = vec(vec((-3..=3, -3..=3), 1..6), 3);
    let buttons = subsequence(vec!["left", "right", "rotate", "rotate_back", "flip"], 3..=5);
    let field = (prop_oneof![4..12u8, 4..=32u8], prop_oneof![6..22u8, 6..=60u8], 0..4u8);
    let rules = |(states, kicks, buttons, (width, height, hidden), flags): (
        Vec<Vec<String>>,
        Vec<Vec<_>>,
        Vec<_>,
        _,
        [bool; 8],
    )| {
        let [solid, steps, spins, guarded, instant, slow, in_place, immobile] = flags;
        let row = |y: usize| states.iter().map(|state| &state[y][..]).collect::<Vec<_>>().join(" ");
        let grid: Vec<String> = (0..states[0].len()).map(row).collect();
        let list = |index: usize| {
            let first = in_place.then_some((0, 0)).into_iter();
            format!("{:?}", Vec::from_iter(first.chain(kicks[index].clone()).map(|(x, y)| [x, y])))
        };
        let turns = states.len() == 1;
        let text = format!(
            "field = {{ width = {width}, height = {height}, hidden = {hidden}, above = '{}' }}
            spawn = {{ x = {}, y = {}, step_down = {steps} }}
            controls.buttons = {buttons:?}
            gravity.speeds = [{{ level = 1, every = '{}' }}]
            lock.delay = '1 s'
            lose.when = ['block-out']
            keys.player1 = {{ {} }}
            kicks.default = {{ any = {}, {} }}
            {}
            [pieces.A]
            grid = {:?}
            centre_blocks_kicks = {guarded}
            {}",
            if solid { "solid" } else { "open" },
            (width - 4) / 2,
            height + hidden - 1,
            if instant && !slow { "instant" } else { "1 s" },
            Vec::from_iter(
                buttons.iter().zip('A'..).map(|(button, key)| format!("{button} = ['{key}']"))
            )
            .join(", "),
            list(0),
            if turns {
                format!("'0>1' = {}, '3>2' = {}", list(1), list(2))
            } else {
                format!("'0>1' = {}", list(1))
            },
            format_args!(
                "spins = {{ pieces = {}, full_kick = 3, immobile = {immobile} }}",
                if turns && spins { "['A']" } else { "[]" }
            ),
            grid.join("\n"),
            if turns { "turns = 'clockwise'" } else { "" },
        );
        load(&text).ok().map(|rule_set| rule_set.rules().clone())
    };
    (states, kicks, buttons, field, any::<[bool; 8]>()).prop_filter_map("faulty rules", rules)
}

fn known_rules() -> impl Strategy<Value = Arc<Rules>> {
    let instant = ["modern", "master"].map(|name| {
        load(&format!("extends = '{name}'\ngravity.speeds = [{{ level = 1, every = 'instant' }}]"))
            .unwrap()
    });
    let all = RuleSet::built_in_names().filter_map(RuleSet::built_in).chain(instant);
    select(Vec::from_iter(all.map(|rule_set| rule_set.rules().clone())))
}

/// A stack of any height and density, with a piece that fits over it.
fn well(rules: impl Strategy<Value = Arc<Rules>>) -> impl Strategy<Value = Well> {
    let build = |(rules, share, density, dice, piece): (Arc<Rules>, usize, u8, Vec<u8>, usize)| {
        let width = usize::from(rules.width());
        let height = usize::from(rules.height()) * share / 100;
        let cell = |(x, &die): (usize, &u8)| {
            if die < density && x != usize::from(dice[0]) % width { 'G' } else { '.' }
        };
        let rows: Vec<String> = dice
            .chunks(width)
            .take(height)
            .map(|row| row.iter().enumerate().map(cell).collect())
            .collect();
        let board = Board::from_rows(&rules, &rows).unwrap();
        let piece = rules.spawns().nth(piece % rules.spawns().count())?;
        let well = board.fits(piece).then(|| Well::with_queue(rules, board, [piece]))?;
        well.piece().is_some().then_some(well)
    };
    (rules, 0..=100usize, 20..170u8, vec(any::<u8>(), 32 * 64), 0..1000usize)
        .prop_filter_map("no room", build)
}

fn sorted(placements: impl IntoIterator<Item = Placement>) -> Vec<(Vec<Cell>, Spin)> {
    let mut all = Vec::from_iter(
        placements.into_iter().map(|placement| (placement.piece.cells().collect(), placement.spin)),
    );
    all.sort();
    all
}

fn agree(well: &Well) -> Result<(), TestCaseError> {
    let falling = well.piece().unwrap();
    let plain = paths(well);
    let fast =
        placements(well.rules(), well.board(), well.rules().states(falling)[falling.state()]);
    prop_assert_eq!(
        sorted(fast),
        sorted(plain.iter().map(|(placement, _)| *placement)),
        "{:#?}",
        well.board().to_rows()
    );
    Ok(())
}

/// How many ways there are to place a well's whole queue, by playing each.
fn plainly(well: &Well) -> u64 {
    let after = |(placement, _): (Placement, _)| {
        let mut well = well.clone();
        well.lock_unchecked(placement.piece, placement.spin);
        well.spawn();
        plainly(&well)
    };
    if well.piece().is_none() { 1 } else { paths(well).into_iter().map(after).sum() }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        max_local_rejects: u32::MAX,
        ..ProptestConfig::default()
    })]

    #[test]
    fn both_find_the_same_placements_under_the_built_in_rules(well in well(known_rules())) {
        agree(&well)?;
    }

    #[test]
    fn both_find_the_same_placements_under_any_rules(well in well(strange_rules())) {
        agree(&well)?;
    }

    #[test]
    fn each_path_leads_to_its_placement(well in well(known_rules())) {
        for (placement, moves) in paths(&well).into_iter().filter(|_| !well.rules().falls_at_once(1)) {
            let mut well = well.clone();
            prop_assert!(moves.iter().all(|step| step.make(&mut well)));
            well.hard_drop();
            let placed = well.lock().unwrap();
            prop_assert_eq!(Placement { piece: placed.piece, spin: placed.spin }, placement);
        }
    }
}

#[test]
fn perft_counts_as_playing_each_placement_does_where_rows_clear() {
    let text = "extends = 'modern'\nwithout = ['spins']\nfield.width = 7\ncontrols.buttons = ['left', 'right', 'rotate', 'rotate_back']";
    let rules = load(text).unwrap().rules().clone();
    let board = Board::from_rows(&rules, &["GG...GG", "GGG..GG", "G.GGGGG"]).unwrap();
    let queue = ['T', 'S', 'I'].map(|letter| rules.spawn(letter, 0).unwrap());
    assert_eq!(
        perft(&rules, &board, &queue),
        plainly(&Well::with_queue(rules.clone(), board, queue))
    );
}

#[test]
fn a_blocked_piece_that_rises_after_a_clear_starts_from_the_lowest_free_place() {
    let rules = crate::built_in("league").rules().clone();
    // The wall is too tall to pass, unless the piece could start from above it.
    let mut rows = vec!["..G......."; 6];
    rows.extend(["..G.G....."; 22]);
    rows.push("GGGGGGGGG.");
    let board = Board::from_rows(&rules, &rows).unwrap();
    let piece = rules.spawn('O', 0).unwrap();
    assert!(!board.fits(piece));
    let mut position = Position::new(board, vec![piece]);
    position.streak = 1;
    let found = Bot::new(&rules).think(&position, 1).placements;
    assert!(!found.is_empty());
    assert!(found.iter().flat_map(|way| way.piece.cells()).all(|cell| cell.x > 2), "{found:?}");
}

#[test]
fn a_piece_that_starts_in_a_wall_has_no_placements() {
    let rules = crate::built_in("modern").rules().clone();
    for columns in [-5, 8, 25, 300] {
        let piece = rules.spawn('T', 0).unwrap().moved(columns, 0);
        assert_eq!(placements(&rules, &Board::new(&rules), piece), []);
    }
}
