//! Players' progress is kept by id, and within a lesson by the number of a board. `stored/ids.txt` has
//! each id that has been released, with a lesson's count of boards. Lines are only ever added to it.

use fangkuai_learn::pack::built_in;

#[test]
fn every_released_lesson_puzzle_and_opener_keeps_its_id() {
    let mut ids = Vec::new();
    for pack in built_in::all() {
        for lesson in &pack.lessons {
            ids.push(format!("{} {}", lesson.progress_id, lesson.boards.len()));
        }
        ids.extend(pack.puzzles.iter().map(|puzzle| puzzle.progress_id.clone()));
        ids.extend(pack.openers.iter().map(|opener| opener.progress_id.clone()));
    }
    for released in include_str!("../stored/ids.txt").lines() {
        assert!(ids.iter().any(|id| id == released), "progress in {released} would be lost");
    }
}
