//! The laws of how a game starts, when it ends, what can be seen of it, and what two players share.

use fangkuai_engine::{Ending, GARBAGE, Match, Well};

use crate::rule_keys::RuleKeys;

/// A game begins on the field, the hold and the pieces that its file gives.
pub fn check_start(keys: &RuleKeys, state: &Match) {
    let well = state.games()[0].well();
    let scale = if keys.is_set("field", "big") { 2 } else { 1 };
    assert_eq!(u128::from(well.rules().width()), keys.amount("field", "width") / scale);
    assert_eq!(u128::from(well.rules().height()), keys.amount("field", "height") / scale);

    let drawn = keys.word("start", "field").unwrap_or_default().replace('#', "G");
    let drawn = drawn.split_whitespace().skip_while(|row| row.trim_matches('.').is_empty());
    let rows = well.board().to_rows();
    // Rubble and a handicap lift the drawn rows, and may push them out or lose the game.
    let may_be_lifted = keys.has_table("rubble") || keys.amount("match", "handicap1") > 0;
    assert!(
        may_be_lifted || rows.is_empty() && keys.is_set("lose", "empties_field") || drawn.eq(&rows),
        "a wrong start"
    );

    let fixed = keys.word("queue", "fixed").unwrap_or_default();
    let in_view = well.piece().or(well.last_piece()).into_iter().chain(well.previews());
    let is_as_fixed = fixed.chars().zip(in_view).all(|(letter, piece)| letter == piece.letter());
    assert!(is_as_fixed, "the pieces are not those of the fixed queue");
    let held = well.held().map(|piece| piece.letter().to_string());
    assert_eq!(held.as_deref(), keys.word("start", "hold"), "a wrong hold");
}

/// `earlier` is the same match some time before.
pub fn check(keys: &RuleKeys, earlier: &Match, state: &Match) {
    for (game, earlier_game) in state.games().iter().zip(earlier.games()) {
        check_ending(keys, game.well());
        // With any lock or rise in between, other cells would have the same places.
        let is_unchanged = state.round() == earlier.round()
            && game.well().board() == earlier_game.well().board()
            && (0..state.games().len())
                .all(|player| state.totals(player).pieces == earlier.totals(player).pieces);
        check_sight(keys, game.well(), is_unchanged.then_some(earlier_game.well()));
    }
    if let [first, second] = state.games()
        && keys.is_set("match", "together")
    {
        assert_eq!(first.well().board(), second.well().board(), "the field is not shared");
        assert_eq!(state.totals(0).score, state.totals(1).score, "the score is not shared");
        assert_eq!(state.totals(0).lines, state.totals(1).lines, "the lines are not shared");
        assert_eq!(state.winner(), None, "one partner has beaten the other");
    }
}

fn check_ending(keys: &RuleKeys, well: &Well) {
    let tally = well.tally();
    let counts = [
        ("lines", tally.lines),
        ("spins", tally.spins),
        ("attack", tally.attack),
        ("combo", tally.longest_combo),
        ("perfect_clears", tally.perfect_clears),
    ];
    let is_reached = |(key, count): (&str, u32)| {
        keys.number("goal", key).is_some_and(|goal| u128::from(count) >= goal)
    };
    let has_reached_goal = counts.into_iter().any(is_reached);
    let has_scored_enough =
        keys.number("goal", "score").is_some_and(|goal| u128::from(tally.score) >= goal);
    let has_other_goal = ["time", "level"].iter().any(|key| keys.value("goal", key).is_some())
        || keys.is_set("goal", "rubble");
    let limit = keys.number("queue", "limit").unwrap_or(u128::MAX);
    assert!(u128::from(tally.pieces) <= limit, "a piece too many");
    match well.ending() {
        None => assert!(!has_reached_goal && u128::from(tally.pieces) < limit, "it should be over"),
        Some(Ending::Won) => {
            assert!(has_reached_goal || has_scored_enough || has_other_goal, "a win for nothing");
        }
        Some(Ending::OutOfPieces) => {
            let may_run_dry = keys.word("queue", "after_fixed") == Some("stop");
            assert!(may_run_dry || u128::from(tally.pieces) == limit, "it still had pieces");
        }
        Some(_) => {}
    }
}

/// Cells only ever fade. Garbage does not, and all show at the end.
fn check_sight(keys: &RuleKeys, well: &Well, earlier: Option<&Well>) {
    for (cell, letter) in well.board().cells() {
        if !keys.has_table("fade") || letter == GARBAGE || well.ending().is_some() {
            assert_eq!(well.opacity(cell), 100, "a cell is hidden");
        } else if let Some(earlier) = earlier {
            assert!(well.opacity(cell) <= earlier.opacity(cell), "a cell has come back into sight");
        }
    }
}
