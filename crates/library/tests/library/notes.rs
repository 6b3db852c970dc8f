//! The coach's notes, and the puzzles in them.

use std::path::{Path, PathBuf};

use fangkuai_library::records::{Notebook, Notes, Puzzle};

use crate::games::game;
use crate::home::Home;

/// Notes with a fresh puzzle at each of these pieces.
pub fn notes(pieces: &[u32]) -> Notes {
    Notes {
        name: None,
        pieces: 40,
        accuracy: 80,
        faults: [("hole".to_owned(), 2)].into(),
        costs: Some([("hole".to_owned(), 300)].into()),
        puzzles: pieces.iter().map(|&piece| Puzzle { piece, owed: 1, kind: None }).collect(),
    }
}

/// Saves a game with notes, and gives the path of its record.
pub fn reviewed(home: &Home, seed: u8, puzzles: &[u32]) -> PathBuf {
    let record = home.save(&game(seed).finished());
    Notebook::default().add(&home.files, &record, notes(puzzles)).unwrap();
    record
}

/// The pieces of the puzzles that the next launch would pose.
pub fn waiting(home: &Home) -> Vec<u32> {
    let notebook = home.library().notes;
    let puzzles = notebook.puzzles(&home.files);
    assert_eq!(notebook.count_puzzles(), puzzles.len());
    puzzles.into_iter().map(|(_, piece)| piece).collect()
}

#[test]
fn notes_are_there_at_the_next_launch() {
    let home = Home::new();
    let unreviewed = home.save(&game(1).finished());
    let record = reviewed(&home, 2, &[5]);
    let notebook = home.library().notes;
    assert_eq!(notebook.of(&record), Some(&notes(&[5])));
    assert_eq!(notebook.of(&unreviewed), None);
    assert!(!notebook.lacks(&home.files, &record));
    assert!(notebook.lacks(&home.files, &unreviewed));
    assert_eq!(notebook.puzzles(&home.files), [(record, 5)]);
}

#[test]
fn a_missed_puzzle_comes_first_and_must_be_solved_twice() {
    let home = Home::new();
    let older = reviewed(&home, 1, &[1, 2]);
    reviewed(&home, 2, &[3]);
    assert_eq!(waiting(&home), [3, 1, 2]);

    let mut notebook = home.library().notes;
    for (solved, expected) in [(false, &[2, 3, 1][..]), (true, &[3, 1, 2]), (true, &[3, 1])] {
        notebook.answer(&home.files, &(older.clone(), 2), solved).unwrap();
        assert_eq!(waiting(&home), expected);
    }
}

#[test]
fn two_running_copies_keep_each_others_answers() {
    let home = Home::new();
    let record = reviewed(&home, 1, &[1, 2, 3]);
    let mut first = home.library().notes;
    let mut second = home.library().notes;
    assert!(!second.is_stale(&home.files));
    first.answer(&home.files, &(record.clone(), 1), true).unwrap();
    assert!(second.is_stale(&home.files));
    second.answer(&home.files, &(record, 2), true).unwrap();
    assert_eq!(waiting(&home), [3]);
}

#[test]
fn a_second_review_brings_no_solved_puzzle_back() {
    let home = Home::new();
    let record = reviewed(&home, 1, &[1, 2]);
    let mut notebook = home.library().notes;
    notebook.answer(&home.files, &(record.clone(), 1), true).unwrap();
    let changes = home.changes("coach");
    notebook.add(&home.files, &record, notes(&[1, 2, 9])).unwrap();
    assert_eq!(waiting(&home), [2]);
    assert_eq!(home.changes("coach"), changes);
}

#[test]
fn the_notes_of_1_0_0_are_replaced_and_progress_on_their_puzzles_is_kept() {
    let home = Home::new();
    let record = home.save(&game(1).finished());
    let name = record.file_stem().unwrap().to_str().unwrap();
    let solved_missed_and_untried = "format = 1\npieces = 40\naccuracy = 50\nfaults = { hole = 9 }
        puzzles = [{ piece = 1, owed = 0 }, { piece = 2, owed = 2 }, { piece = 3, owed = 1 }]";
    home.write(format!("coach/{name}.toml"), solved_missed_and_untried);
    assert_eq!(waiting(&home), [2, 3]);

    let mut notebook = home.library().notes;
    assert!(notebook.lacks(&home.files, &record));
    notebook.add(&home.files, &record, notes(&[1, 2, 4])).unwrap();
    assert!(!notebook.lacks(&home.files, &record));
    assert_eq!(home.library().notes.of(&record).unwrap().accuracy, 80);
    assert_eq!(waiting(&home), [2, 4]);
}

#[test]
fn the_puzzles_of_the_costliest_habit_come_first() {
    let home = Home::new();
    let mut notebook = Notebook::default();
    for (seed, kind, count, cost) in [(1, "blocked-spin", 1, 900), (2, "uneven", 8, 400)] {
        let mut notes = notes(&[seed.into()]);
        notes.faults = [(kind.to_owned(), count)].into();
        notes.costs = Some([(kind.to_owned(), cost)].into());
        notes.puzzles[0].kind = Some(kind.to_owned());
        assert_eq!(notebook.habit(), None, "one game makes no habit");
        notebook.add(&home.files, &home.save(&game(seed).finished()), notes).unwrap();
    }
    assert_eq!(notebook.habit().unwrap().kind, "blocked-spin");
    assert_eq!(waiting(&home), [1, 2]);
}

#[test]
fn notes_whose_record_has_gone_pose_no_puzzles() {
    let home = Home::new();
    let record = reviewed(&home, 1, &[1]);
    home.files.remove(&record).unwrap();
    assert_eq!(waiting(&home), [0; 0]);
}

#[test]
fn damaged_notes_are_replaced_and_a_later_releases_are_not() {
    let record = Path::new("records/a.fkr");
    for (text, is_replaced) in [
        ("pieces = [", true),
        ("format = 1\npieces = 'many'", true),
        ("format = 3\nnew = true", false),
    ] {
        let home = Home::with(&[("coach/a.toml", text)]);
        let mut notebook = Notebook::default();
        assert_eq!(notebook.lacks(&home.files, record), is_replaced, "{text}");
        notebook.add(&home.files, record, notes(&[1])).unwrap();
        assert_eq!(home.read("coach/a.toml") != text, is_replaced, "{text}");
        assert_eq!(notebook.count_puzzles(), 1);
    }
}

#[test]
fn only_the_notes_of_the_latest_500_games_are_read() {
    let home = Home::new();
    for number in 0..=500 {
        home.write(format!("records/{number:03}.fkr"), "");
        let text = "pieces = 1\naccuracy = 1\nfaults = {}\npuzzles = []";
        home.write(format!("coach/{number:03}.toml"), text);
    }
    let (library, _) = home.library_and_problems();
    assert!(library.notes.of("records/000.fkr".as_ref()).is_none());
    assert!(library.notes.of("records/001.fkr".as_ref()).is_some());
}
