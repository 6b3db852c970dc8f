//! The perfect-clear solver, against the engine and a plain search.

use fangkuai_bot::{PerfectClear, Placement, Position, paths, perfect_clear};
use fangkuai_engine::{Board, Well};

use crate::{built_in, given, load};

fn solve(well: &Well) -> PerfectClear {
    perfect_clear(well.rules(), &Position::of(well).unwrap())
}

/// By the engine's own moves.
fn empties(mut well: Well, line: &[Placement]) -> bool {
    for placement in line {
        if well.piece().unwrap().letter() != placement.piece.letter() {
            assert!(well.hold());
        }
        let (_, moves) =
            paths(&well).into_iter().find(|(reached, _)| reached == placement).unwrap();
        assert!(moves.iter().all(|step| step.make(&mut well)));
        well.hard_drop();
        well.lock();
        well.spawn();
    }
    well.board().height() == 0
}

/// Tries everything. The O is in no queue here, and stands for a piece that is not known.
fn by_brute_force(well: &Well, rows_left: i32) -> bool {
    let mut swapped = well.clone();
    swapped.hold();
    for before in [well, &swapped] {
        if before.piece().is_none_or(|piece| piece.letter() == 'O') {
            continue;
        }
        for (Placement { piece, spin }, _) in paths(before) {
            let mut after = before.clone();
            let lines = after.lock_unchecked(piece, spin).unwrap().lines() as i32;
            after.spawn();
            if piece.cells().all(|cell| cell.y < rows_left)
                && (after.board().height() == 0 || by_brute_force(&after, rows_left - lines))
            {
                return true;
            }
        }
    }
    false
}

#[test]
fn it_agrees_with_brute_force_on_small_positions() {
    let rules = load("extends = 'modern'\nfield = { width = 5, height = 6, hidden = 4 }\nspawn = { x = 0, y = 7 }\npieces.O.x = 1").unwrap().rules().clone();
    let mut dice: u64 = 1;
    let mut solved = 0;
    let mut roll = |sides: usize| {
        dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (dice >> 33) as usize % sides
    };
    for _ in 0..500 {
        let mut cells = [['.'; 5]; 4];
        while cells.as_flattened().iter().filter(|&&cell| cell == 'G').count() < 8 {
            cells[roll(4).max(roll(4))][roll(5).min(roll(5))] = 'G';
        }
        let queue =
            [0; 4].map(|_| rules.spawn(['I', 'T', 'S', 'Z', 'J', 'L'][roll(6)], 0).unwrap());
        let board = Board::from_rows(&rules, &cells.map(String::from_iter)).unwrap();
        let well = Well::with_queue(
            rules.clone(),
            board.clone(),
            queue.into_iter().chain([rules.spawn('O', 0).unwrap(); 2]),
        );
        let found = perfect_clear(&rules, &Position::new(board, queue.into()));
        assert_eq!(
            found != PerfectClear::Impossible,
            by_brute_force(&well, 4),
            "{cells:?} {queue:?}"
        );
        if let PerfectClear::Found(line) = found {
            assert!(empties(well, &line));
            solved += 1;
        }
    }
    assert!((20..480).contains(&solved), "{solved}");
}

#[test]
fn every_solution_of_an_opening_replays_in_the_engine() {
    let mut solved = 0;
    for seed in 0..30 {
        let mut well = Well::new(built_in("modern").rules().clone(), seed);
        well.hold();
        well.set_board(
            Board::from_rows(
                well.rules(),
                &["GGG.......", "GGGG......", "GGGGG.....", "GGGG......"],
            )
            .unwrap(),
        );
        if let PerfectClear::Found(line) = solve(&well) {
            assert!(empties(well, &line));
            solved += 1;
        }
    }
    assert!(solved > 15, "{solved}");
}

#[test]
fn it_says_when_too_few_pieces_are_known_and_when_the_stack_is_too_high() {
    assert_eq!(solve(&given("modern", &[], "SZSZSZ")), PerfectClear::Undecided);
    assert_eq!(solve(&given("modern", &["GGGG......"; 4], "IIIIISI")), PerfectClear::Undecided);
    assert_eq!(solve(&given("modern", &["GGGGGG...."; 5], "IIIIII")), PerfectClear::Impossible);
}
