//! Proving puzzles that are rule files.

use std::sync::Arc;

use fangkuai_engine::{RuleSet, Rules, Source};
use fangkuai_learn::game_puzzle::{Solution, Solver, Verdict};

fn puzzle(field: &str, queue: &str, more: &str) -> Arc<Rules> {
    let text = format!(
        "extends = 'modern'\nstart.field = '''\n{}'''\nqueue.fixed = '{queue}'\n\
         queue.after_fixed = 'stop'\n{more}",
        field.replace(' ', "\n")
    );
    let rule_set = RuleSet::load("p", Source::new("p", text), |name| Err(name.into())).unwrap();
    assert!(rule_set.rules().is_puzzle());
    rule_set.rules().clone()
}

fn verdict(rules: &Arc<Rules>) -> Verdict {
    let mut solver = Solver::new(rules);
    std::iter::repeat_with(|| solver.step()).flatten().next().unwrap()
}

/// The solver's solution as it is written, once that has been read back and proved.
fn solved(rules: &Arc<Rules>) -> String {
    let Verdict::Solved(solution) = verdict(rules) else { panic!("it is not solved") };
    assert_eq!(Solution::proven(rules, &solution.to_text()).as_ref(), Some(&solution));
    solution.to_text()
}

const SLOT: &str = "##........ #...###### ##.#######";

#[test]
fn a_spin_is_found_by_way_of_hold() {
    let rules = puzzle(SLOT, "OT", "goal.attack = 4");
    assert_eq!(solved(&rules), "T 1,1 2,0 2,1 3,1 spin");
}

#[test]
fn a_perfect_clear_is_found_beyond_the_previews() {
    let rules = puzzle("", "OOOOO", "goal.perfect_clears = 1\nqueue.previews = 0");
    assert_eq!(solved(&rules).split("; ").count(), 5);
    solved(&puzzle(
        "######.... ######.... ######.... ######....",
        "TTLJI",
        "goal.perfect_clears = 1",
    ));
}

#[test]
fn groups_that_fall_can_fill_more_rows_than_the_pieces_could() {
    let field = ".........S ##....#### #########.";
    assert_eq!(verdict(&puzzle(field, "I", "goal.lines = 2")), Verdict::Impossible);
    assert_eq!(solved(&puzzle(field, "I", "goal.lines = 2\n[cascade]")), "I 2,1 3,1 4,1 5,1");
}

#[test]
fn impossible_is_said_only_once_everything_has_been_tried() {
    assert_eq!(verdict(&puzzle(SLOT, "OS", "goal.spins = 1")), Verdict::Impossible);
    assert_eq!(verdict(&puzzle("", "IIIII", "goal.lines = 3")), Verdict::Impossible);
    assert_eq!(verdict(&puzzle("", "SZSZS", "goal.spins = 1")), Verdict::GaveUp);
}

#[test]
fn a_written_solution_counts_only_if_it_can_be_played_and_wins() {
    let rules = puzzle(SLOT, "OT", "goal.attack = 4");
    for wrong in ["", "T 1,1 2,0 2,1 3,1", "O 4,2 4,3 5,2 5,3", "T 0,9 1,9 1,8 2,9 spin", "é"] {
        assert_eq!(Solution::proven(&rules, wrong), None, "{wrong}");
    }
}
