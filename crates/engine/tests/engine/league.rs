//! The League rules, and each of the keys that they are made of.

use std::sync::Arc;

use fangkuai_engine::Button::*;
use fangkuai_engine::{
    Board, Ending, Input, Label, Match, Placed, Ranking, Record, Recording, RuleSet, Rules,
    SoftDropSpeed, Source, Spin, Ticks, Turn, Well,
};

use crate::rig::{ALWAYS_CLEARS, Rig, load};

/// A row of the player's own, with a gap that an upright I falls into.
const WELL: &str = "LLLLL.LLLL";
const GARBAGE_WELL: &str = "GGGGG.GGGG";
/// Keeps a clear from being perfect.
const BASE: &str = ".LLLLLLLLL";

fn league() -> Arc<Rules> {
    RuleSet::built_in("league").unwrap().rules().clone()
}

/// A well that deals only the I.
fn well_of(rules: Arc<Rules>) -> Well {
    let pieces = [rules.spawn('I', 0).unwrap(); 99];
    Well::with_queue(rules.clone(), Board::new(&rules), pieces)
}

/// Drops an upright I on a board.
fn drop_on(well: &mut Well, rows: &[&str]) -> Placed {
    well.set_board(Board::from_rows(well.rules(), rows).unwrap());
    well.turn(Turn::Forward);
    well.hard_drop();
    let placed = well.lock().unwrap();
    well.spawn();
    placed
}

fn clear(well: &mut Well, rows: usize) -> Placed {
    drop_on(well, &[vec![WELL; rows], vec![BASE]].concat())
}

/// Clears rows, and then ends the combo.
fn clear_alone(well: &mut Well, rows: usize) -> Placed {
    let placed = clear(well, rows);
    clear(well, 0);
    placed
}

#[test]
fn clears_attack_by_size_and_back_to_back_adds_one() {
    let well = &mut well_of(league());
    assert_eq!([1, 2, 3, 4, 4].map(|rows| clear_alone(well, rows).attack), [0, 1, 2, 4, 5]);
}

#[test]
fn a_combo_multiplies_the_attack_and_singles_get_the_logarithm() {
    let well = &mut well_of(league());
    assert_eq!([4; 4].map(|rows| clear(well, rows).attack), [4, 6, 7, 8]);
    let well = &mut well_of(league());
    for combo in 0..40 {
        let least = if combo < 2 { 0.0 } else { (1.0 + 1.25 * f64::from(combo)).ln() };
        assert_eq!(clear(well, 1).attack, least as u8, "combo {combo}");
    }
}

#[test]
fn a_plain_clear_sends_a_chain_of_four_or_more_as_a_surge() {
    for (back_to_backs, surge) in [(3, 0), (4, 4), (8, 8)] {
        let well = &mut well_of(league());
        for _ in 0..=back_to_backs {
            clear_alone(well, 4);
        }
        assert_eq!(well.tally().back_to_backs, back_to_backs);
        assert_eq!(clear_alone(well, 2).attack, surge + 1);
        assert_eq!(clear_alone(well, 2).attack, 1);
    }
}

#[test]
fn a_perfect_clear_adds_five_and_keeps_back_to_back() {
    let well = &mut well_of(league());
    clear_alone(well, 4);
    well.set_board(Board::from_rows(well.rules(), &["LLL....LLL"]).unwrap());
    well.hard_drop();
    let placed = well.lock().unwrap();
    assert_eq!((placed.perfect, placed.back_to_back, placed.attack), (true, true, 1 + 5));
}

#[test]
fn a_quad_that_digs_sends_one_more_and_a_plain_clear_does_not() {
    let quad = drop_on(&mut well_of(league()), &[WELL, WELL, WELL, GARBAGE_WELL, BASE]);
    assert_eq!((quad.dug, quad.attack), (1, 5));
    let double = drop_on(&mut well_of(league()), &[GARBAGE_WELL, GARBAGE_WELL, BASE]);
    assert_eq!((double.dug, double.attack), (2, 1));
}

#[test]
fn in_the_opening_a_player_who_is_behind_cancels_double_and_sends_none_of_it() {
    for (pieces_before, waiting, left) in [(13, 10, 2), (14, 10, 6), (0, 5, 0)] {
        let well = &mut well_of(league());
        for _ in 0..pieces_before {
            clear(well, 0);
        }
        well.receive(waiting);
        assert_eq!((clear(well, 4).sent, well.stack().incoming()), (0, left));
    }
    let ahead = &mut well_of(league());
    for _ in 0..3 {
        clear_alone(ahead, 4);
    }
    ahead.receive(10);
    clear(ahead, 4);
    assert_eq!(ahead.stack().incoming(), 5);
}

#[test]
fn garbage_travels_for_333_ms_and_can_be_cancelled_on_its_way() {
    let well = &mut well_of(league());
    well.receive_travelling(20);
    well.pass_time(Ticks(332));
    assert_eq!((clear(well, 0).received, well.stack().arrived()), (0, 0));
    clear(well, 3);
    assert_eq!(well.stack().incoming(), 16);
    well.pass_time(Ticks(1));
    assert_eq!((clear(well, 0).received, well.stack().arrived()), (8, 8));
}

#[test]
fn an_attack_in_a_match_travels_on_the_matchs_clock() {
    let changes =
        format!("extends = 'league'\n{ALWAYS_CLEARS}").replace("'queue'", "'queue', 'spins'");
    let mut state = Match::new(load(&changes).unwrap().rules(), &[], 7);
    let events = &mut Vec::new();
    state.advance(Ticks(1000), events);
    state.input(0, Input::Tap(HardDrop), events);
    let waiting_and_arrived = |state: &Match| {
        let stack = state.games()[1].well().stack();
        (stack.incoming(), stack.arrived())
    };
    state.advance(Ticks(1332), events);
    assert_eq!(waiting_and_arrived(&state), (5, 0));
    state.advance(Ticks(1333), events);
    assert_eq!(waiting_and_arrived(&state), (5, 5));
}

#[test]
fn attack_grows_from_180_seconds_and_is_rounded_down() {
    for (seconds, attack) in [(180, 4), (211, 4), (212, 5), (305, 8)] {
        let well = &mut well_of(league());
        well.pass_time(Ticks(seconds * 1000));
        assert_eq!(clear(well, 4).attack, attack, "at {seconds} s");
    }
}

#[test]
fn gravity_is_1_2_rows_a_second_and_grows_after_the_margin() {
    let mut rig = Rig::new("league\nmargin.gravity.after = '1 s'", &[], "O");
    let early = rig.falls(2);
    assert!((833..=834).contains(&(early[1] - early[0])), "{early:?}");
    // Ten seconds past the margin it has gained 2.1 rows a second.
    let late = rig.at(11_000).tap(HardDrop).falls(2);
    assert!((302..=304).contains(&(late[1] - late[0])), "{late:?}");
}

#[test]
fn any_piece_that_is_turned_into_a_place_where_it_cannot_move_is_a_mini() {
    let board = ["LL..LLLLLL", "LLL..LLLLL"];
    for (rules, spin) in [("league", Spin::Mini), ("versus", Spin::None)] {
        let instant =
            |handling: &mut fangkuai_engine::Handling| handling.soft_drop = SoftDropSpeed::Instant;
        let mut rig = Rig::handled(rules, &board, "Z", instant);
        let placed = rig.tap(RotateBack).tap(Down).tap(RotateBack).tap(HardDrop).last_placed();
        assert_eq!((placed.lines(), placed.spin), (2, spin), "{rules}");
    }
}

#[test]
fn a_blocked_piece_spawns_higher_only_after_a_clear() {
    for (top_row, ending) in [("LLLL.LLLLL", None), (".LLL.LLLLL", Some(Ending::Lost))] {
        let rules = league();
        let well = &mut well_of(rules.clone());
        let rows = [vec![top_row], vec![BASE; 19]].concat();
        well.set_board(Board::from_rows(&rules, &rows).unwrap());
        let upright = rules.spawn('I', 1).unwrap();
        let corner = upright.cells().min_by_key(|cell| cell.y).unwrap();
        well.lock_unchecked(upright.moved(4 - corner.x, 19 - corner.y), Spin::None);
        well.spawn();
        assert_eq!(well.ending(), ending);
    }
}

#[test]
fn only_a_record_that_needs_the_new_keys_is_of_format_2() {
    for (name, format) in [("versus", "format = 1"), ("league", "format = 2")] {
        let recording = Recording::new(RuleSet::built_in(name).unwrap(), &[], 1);
        let text = recording.record(Label::new("", Ranking::Bot)).to_text();
        assert_eq!(text.lines().find(|line| line.starts_with("format")), Some(format));
        assert!(Record::read(Source::new("game.fkr", text)).is_ok());
    }
}
