//! A starting field, a fixed queue, a limit on pieces, and the goals that puzzles have.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, Event, Input, Match, Measure, Objective, Ticks};

use crate::rig::{Rig, fault_of, load};

fn letters_played(rig: &mut Rig, pieces: usize) -> String {
    (0..pieces).map(|_| rig.tap(HardDrop).last_placed().piece.letter()).collect()
}

#[test]
fn a_game_starts_on_the_field_and_the_hold_that_are_drawn() {
    let rig = Rig::dealt("[start]\nhold = 'T'\nfield = '''\n  ..JJ......\n\n  ####.####G\n'''");
    assert_eq!(rig.well().board().to_rows(), ["..JJ......", "GGGG.GGGGG"]);
    assert_eq!(rig.well().held().unwrap().letter(), 'T');
}

#[test]
fn a_faulty_row_is_named_by_its_line() {
    let fault = |row: &str| fault_of(&format!("start.field = '''\n#.........\n{row}\n'''"));
    assert_eq!(fault("#."), "mine.toml:4: start.field: this row is 2 wide, and the field 10");
    assert!(fault("##########").ends_with("this row is full; leave a gap in it"));
    assert!(fault("x.........").contains("`x` is not"));
    let to_the_top = format!("extends = 'retro'\nstart.field = {:?}", "#########.\n".repeat(20));
    assert!(load(&to_the_top).unwrap_err().to_string().contains("no room to appear"));
}

#[test]
fn a_fixed_queue_is_followed_by_bags_or_by_itself() {
    let mut then_bags = Rig::dealt("queue.fixed = 'i, i O'");
    assert_eq!(letters_played(&mut then_bags, 3), "IIO");
    assert_eq!(letters_played(&mut then_bags, 7), letters_played(&mut Rig::dealt(""), 7));
    let mut repeated = Rig::dealt("queue = { fixed = 'IT', after_fixed = 'repeat' }");
    assert_eq!(letters_played(&mut repeated, 7), "ITITITI");
    assert!(fault_of(&format!("queue.fixed = '{}'", "I".repeat(10_001))).ends_with("10000"));
    assert!(fault_of("queue.fixed = 'IQ'").contains("unknown piece `Q`"));
}

#[test]
fn a_queue_that_stops_lets_the_held_piece_be_played_last() {
    let mut rig = Rig::dealt("queue = { fixed = 'TO', after_fixed = 'stop' }");
    assert_eq!(letters_played(rig.tap(Hold), 1), "O");
    assert!(!rig.well().can_hold());
    assert_eq!(letters_played(&mut rig, 1), "T");
    assert_eq!(rig.well().ending(), Some(Ending::OutOfPieces));
}

#[test]
fn the_last_piece_of_a_limit_can_still_win() {
    let ending = |lines: u32| {
        let start = "start.field = '###....###'\nqueue = { fixed = 'I', limit = 1 }";
        Rig::dealt(&format!("{start}\ngoal.lines = {lines}")).tap(HardDrop).well().ending()
    };
    assert_eq!([1, 2].map(ending), [Some(Ending::Won), Some(Ending::OutOfPieces)]);
}

#[test]
fn each_goal_is_reached_by_what_it_counts_and_not_sooner() {
    let two_singles = "start.field = \"###....###\\n###....###\"\nqueue.fixed = 'II'";
    for goal in ["combo = 1", "perfect_clears = 1", "attack = 10", "score = 900", "rubble = true"] {
        let mut rig = Rig::dealt(&format!("{two_singles}\ngoal.{goal}"));
        assert_eq!(rig.tap(HardDrop).well().ending(), None, "{goal}");
        assert_eq!(rig.tap(HardDrop).well().ending(), Some(Ending::Won), "{goal}");
    }

    let slot = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
    let mut rig = Rig::new("modern\ngoal.spins = 1", &slot, "T");
    assert_eq!(rig.well().progress().unwrap().objective, Objective::Spins);
    rig.tap(Rotate);
    while !rig.well().is_grounded() {
        rig.input(Input::Tap(Down));
    }
    assert_eq!(rig.tap(Rotate).tap(HardDrop).well().ending(), Some(Ending::Won));
}

#[test]
fn a_ranking_needs_what_it_ranks_by() {
    let measure = |changes| Rig::dealt(changes).well().rules().measure();
    assert_eq!(measure("goal.score = 5000"), Measure::Time);
    assert_eq!(measure("goal = { spins = 5, rank = 'time' }"), Measure::Time);
    assert_eq!(measure("goal.spins = 5"), Measure::Score);
    assert!(fault_of("goal.rank = 'time'").contains("a race needs a goal"));
    assert!(fault_of("without = ['spins']\ngoal.spins = 1").ends_with("needs `[spins]`"));
}

#[test]
fn of_two_with_a_limit_the_quicker_waits_and_the_better_score_wins() {
    let rules =
        "extends = 'modern'\nstart.field = '###....###'\nqueue = { fixed = 'I', limit = 1 }";
    let rule_set = load(rules).unwrap().for_two().unwrap().choose("rounds", "1").unwrap();
    let mut state = Match::new(rule_set.rules(), &[], 1);
    let events = &mut Vec::new();
    state.input(0, Input::Tap(Left), events);
    state.input(0, Input::Tap(HardDrop), events);
    assert_eq!(state.ending(), None);
    state.input(1, Input::Tap(HardDrop), events);
    assert_eq!(state.winner(), Some(1));
}

#[test]
fn a_goal_of_points_counts_those_beyond_the_highest_score() {
    let mut rig = Rig::new("modern\nscore.most = 5\ngoal.score = 100", &["GGG....GGG"], "I");
    rig.tap(HardDrop);
    assert_eq!((rig.score(), rig.well().ending()), (5, Some(Ending::Won)));
}

#[test]
fn a_starting_field_that_would_lose_the_game_is_refused() {
    let tower = format!("start.field = {:?}", "....J.....\n".repeat(13));
    assert!(load(&format!("extends = 'modern'\n{tower}")).is_ok());
    for lift in ["rubble = { rows = 10, shown = 10 }", "players = 2\nmatch.handicap2 = 10"] {
        let error = load(&format!("extends = 'versus'\n{tower}\n{lift}")).unwrap_err().to_string();
        assert!(error.ends_with("no room to appear, with 10 rows of garbage under it"), "{error}");
    }
    let in_a_zone = "start.field = '#.........'\nlose.zones = [{ x = [0, 0], y = [0, 0] }]";
    assert!(fault_of(in_a_zone).ends_with("has a cell in one of `lose.zones`"));
}

#[test]
fn grey_starting_rows_that_are_swept_away_rise_again_to_be_dug() {
    let field = format!("start.field = {:?}", "....#.....\n".repeat(18));
    let mut rig = Rig::dealt(&format!("{field}\ngoal.rubble = true\nlose.empties_field = true"));
    while !rig.events.contains(&Event::Emptied) {
        rig.tap(HardDrop);
    }
    let rows = rig.tap(HardDrop).well().board().to_rows();
    assert_eq!(rows.iter().filter(|row| row.contains('G')).count(), 10);
    assert_eq!(rig.well().progress().unwrap().done, 0);
}

#[test]
fn a_match_that_is_ranked_by_lines_goes_to_the_most_lines_whatever_the_scores() {
    let text = "extends = 'versus'\nmatch.rounds = 1\nscore = { clear = [0], hard_drop = 1 }
        goal = { time = '1 s', rank = 'lines' }\nstart.field = '###....###'\nqueue.fixed = 'II'";
    let mut state = Match::new(load(text).unwrap().rules(), &[], 1);
    for (player, button) in [(0, HardDrop), (1, Left), (1, HardDrop), (1, HardDrop)] {
        state.input(player, Input::Tap(button), &mut Vec::new());
    }
    state.advance(Ticks(2000), &mut Vec::new());
    assert!(state.totals(0).score < state.totals(1).score);
    assert_eq!(state.winner(), Some(0));
}
