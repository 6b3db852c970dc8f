//! Games between bots stop at their number of pieces, whatever the rules.

use fangkuai_bot::Bot;
use fangkuai_bot::arena::{Adviser, Effort, Thinker, play};
use fangkuai_engine::{Ending, Label, Ranking, Recording, RuleSet, Source};

use crate::load;

/// Plays to `pieces`, checks that the record verifies, and gives its recording.
fn played(rule_set: RuleSet, pieces: u32) -> Recording {
    let thinker = Thinker::new(Bot::new(rule_set.rules()), Effort::Nodes(100));
    let mut thinkers = vec![thinker; rule_set.rules().players()];
    let mut advisers = Vec::from_iter(thinkers.iter_mut().map(|bot| bot as &mut dyn Adviser));
    let bout = play(rule_set, &mut advisers, 1, pieces);
    let text = bout.recording.record(Label::new("", Ranking::Bot)).to_text();
    Recording::replay(Source::new("game.fkr", text), |_| {}).unwrap().1
}

#[test]
fn pieces_that_lock_by_themselves_do_not_pass_the_limit() {
    let rules = "extends = 'modern'\nlose.empties_field = true\nlock.delay = '1 ms'
        gravity.speeds = [{ level = 1, every = 'instant' }]";
    let alone = load(rules).unwrap();
    for rule_set in [alone.clone(), alone.for_two().unwrap()] {
        for pieces in [1, 20, 33, 100] {
            let recording = played(rule_set.clone(), pieces);
            assert_eq!(recording.state().ending(), Some(Ending::Quit));
            let players = 0..rule_set.rules().players();
            let placed = players.map(|player| recording.state().totals(player).pieces);
            assert_eq!(placed.max(), Some(pieces));
        }
    }
}

#[test]
fn an_entry_delay_of_an_hour_is_waited_out() {
    let rules = "extends = 'modern'\nentry.delays = [{ row = 0, wait = '3600 s' }]";
    let recording = played(load(rules).unwrap(), 90);
    assert_eq!(recording.state().totals(0).pieces, 90);
    assert_eq!(recording.state().now().0 / 3_600_000, 89);
}

#[test]
fn a_game_in_which_no_piece_can_ever_lock_is_given_up() {
    let rules =
        "extends = 'tris'\nfield.big = true\nrise.every = '1 tick'\nlose.empties_field = true";
    let recording = played(load(rules).unwrap(), 1);
    assert_eq!(recording.state().totals(0).pieces, 0);
    assert_eq!(recording.state().ending(), Some(Ending::Quit));
}
