//! Cells of twice the size.

use fangkuai_engine::Button::*;
use fangkuai_engine::RuleSet;

use crate::rig::{Rig, fault_of, load};

#[test]
fn five_cells_fill_a_row_and_a_piece_appears_just_over_the_tenth() {
    let mut rig = Rig::new("big", &["G...G"], "T");
    assert_eq!((rig.x(), rig.y()), (1, 9));
    assert_eq!(rig.tap(HardDrop).last_placed().lines(), 1);
    assert_eq!(rig.well().board().to_rows(), ["..T.."]);
}

#[test]
fn the_one_key_makes_a_big_game_of_any_built_in_that_is_wide_enough() {
    for name in RuleSet::built_in_names().filter(|&name| name != "combo") {
        let whole = RuleSet::built_in(name).unwrap();
        let big = load(&format!("extends = '{name}'\nfield.big = true"));
        let big = big.unwrap_or_else(|error| panic!("{name}: {error}"));
        let scale = if whole.rules().is_big() { 1 } else { 2 };
        assert_eq!(big.rules().width(), whole.rules().width() / scale, "{name}");
    }
    assert!(fault_of("field = { big = true, width = 7 }").ends_with("at least 8 x 8"));
}

#[test]
fn a_fault_that_quotes_halved_numbers_says_so() {
    let note = "counted in big cells, of which the field has 5 x 10";
    for keys in [
        "rubble = { rows = 10, shown = 18 }",
        "start.field = 'GGGG.GGGGG'",
        "match.handicap1 = 14",
        "spawn.y = 24",
    ] {
        let fault = fault_of(&format!("field.big = true\n{keys}"));
        assert!(fault.contains(note), "{fault}");
    }
    assert!(!fault_of("field.big = true\ngoal.lines = 0").contains(note));
    assert!(!fault_of("start.field = 'GG.G'").contains("big"));
}
