//! The files of the original Tris: its scores and its pieces.

use fangkuai_library::catalogue;
use fangkuai_library::import::{Answers, Clash, Doubt, Imported};
use fangkuai_library::records::Standing::Ranked;

use crate::games::listed;
use crate::home::{Home, MIB, assert_says};

const GRID: &str = "0 0 0 0\n1 1 1 0\n0 1 0 0\n0 0 0 0\n";
const GUESSING: Answers = Answers { may_guess: true, clash: Clash::Ask };

/// The scores that a `scores.txt` with this text brings in.
fn scores_of(bytes: &[u8]) -> Vec<u64> {
    let home = Home::new();
    home.import("scores.txt", bytes);
    if !home.has("imported-scores.toml") {
        return Vec::new();
    }
    let file: toml::Table = home.read("imported-scores.toml").parse().unwrap();
    let scores = file["scores"].as_array().unwrap();
    scores.iter().map(|old| old["score"].as_integer().unwrap() as u64).collect()
}

#[test]
fn scores_enter_the_table_of_tris_once_each() {
    let home = Home::new();
    assert_eq!(home.import("scores.txt", "500 500 0"), Imported::Scores { added: 2 });
    assert!(!home.import("scores.txt", "500 500 0").is_new());
    assert_eq!(home.changes("imported-scores.toml"), 1);
    assert!(home.import("My Scores.txt", "900 500 500").is_new());
    let library = home.library();
    assert_eq!(library.tables()[0].rule_set().name(), "tris");
    assert_eq!(library.tables()[0].best_three(), [900, 500, 500]);
    assert_eq!(library.games().count(), 3);
}

#[test]
fn whatever_follows_the_scores_is_ignored() {
    let cases: [(&[u8], &[u64]); 10] = [
        (b"", &[]),
        (b"# none yet", &[]),
        (b"30\r\n20\r\n10\x1a", &[30, 20, 10]),
        (b"30 20 10 5", &[30, 20, 10]),
        (b"30 20 10th 5", &[30, 20, 10]),
        (b"30 20 \xb7\xd6", &[30, 20]),
        (b"30 points", &[30]),
        (b"30pts", &[30]),
        (b"30 // in 1999", &[30]),
        (b"30;best of 2", &[30]),
    ];
    for (bytes, expected) in cases {
        assert_eq!(scores_of(bytes), expected, "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_mistyped_score_is_refused_and_not_cut_short() {
    let home = Home::new();
    for text in
        ["1,200", "9O0", "30 x2", "30 and 20", "30pts 20", "# best\n30", "none", "4294967296", "-5"]
    {
        assert_says(home.refusal("scores.txt", text), "expected a score");
    }
    assert_says(home.refusal("scores.txt", "30\n2O0\n10"), "scores.txt:2");
}

#[test]
fn a_score_for_another_table_is_reported_and_left_out() {
    let score = |rules, score| {
        format!("[[scores]]\nrules = '{rules}'\nscore = {score}\ndate = '2026-01-01T12:00:00Z'\n")
    };
    let text = [score("Tris", 5), score("marathon", 9), score("tris", 0)].concat();
    let (library, problems) = Home::with(&[("imported-scores.toml", &text)]).library_and_problems();
    assert_eq!(listed(&library), [(5, Ranked)]);
    assert_says(problems, "imported-scores.toml:6");
}

#[test]
fn a_damaged_file_of_imported_scores_is_reported_and_never_written_over() {
    let home = Home::with(&[("imported-scores.toml", "[[scores")]);
    assert_says(home.library_and_problems().1, "imported-scores.toml:1");
    assert_says(home.refusal("scores.txt", "5"), "imported-scores.toml:1");
    assert_eq!(home.read("imported-scores.toml"), "[[scores");
}

#[test]
fn the_file_of_imported_scores_never_grows_too_large_to_be_read_again() {
    // One score with a long name for its table fills the file, and is quicker to read than many.
    let home_padded_by = |bytes: usize| {
        let rules = "x".repeat(bytes);
        let text =
            format!("[[scores]]\nrules = '{rules}'\nscore = 1\ndate = '2026-01-01T12:00:00Z'");
        Home::with(&[("imported-scores.toml", &text)])
    };
    let unpadded = home_padded_by(0);
    unpadded.import("scores.txt", "5");
    let room = MIB - unpadded.read("imported-scores.toml").len();

    let home = home_padded_by(room);
    home.import("scores.txt", "5");
    assert_says(home.refusal("scores.txt", "6"), "has no room for more scores");
    assert_eq!(home.read("imported-scores.toml").len(), MIB);
}

#[test]
fn shapes_become_a_game_of_tris() {
    let home = Home::new();
    home.import("shapes.txt", format!("{}\x1a and a remark", GRID.repeat(7).trim_end()));
    assert_says(home.read("rules/shapes.toml"), "[pieces.L]\ngrid = '''\n....\n###.\n.#..\n....\n");
    assert!(catalogue::find(&home.files, "shapes").is_ok());
}

#[test]
fn faulty_shapes_are_refused_at_their_line() {
    let home = Home::new();
    let refusal = |text: String| home.refusal("shapes.txt", text);
    assert_says(refusal(GRID.repeat(6)), ":24: the file ends after 96 numbers");
    assert_says(refusal(format!("{GRID}2 {}", GRID.repeat(6))), ":5: expected 0 or 1, not `2`");
    assert_says(refusal(format!("1x {}", GRID.repeat(7))), "not `1x`");
    let second_is_empty = [GRID, &GRID.replace('1', "0"), &GRID.repeat(5)].concat();
    assert_says(refusal(second_is_empty), ":5: grid 2 is empty");
}

#[test]
fn a_file_of_numbers_with_another_name_is_taken_only_if_the_player_agrees() {
    let home = Home::new();
    assert_eq!(home.doubt("a.txt", "30 20 10"), Doubt::MaybeScores(vec![30, 20, 10]));
    assert_eq!(home.doubt("b.txt", GRID.repeat(7)), Doubt::MaybeShapes);
    assert_says(home.refusal("c.txt", "2 eggs"), "name it scores.txt");
    assert_says(home.refusal("d.txt", "5 6 7 8"), "not a file that Fangkuai knows");
    assert_eq!(home.import("e.txt", "0 0 0"), Imported::Scores { added: 0 });
    assert_eq!(home.changes(""), 0);

    let scores = home.import_with("a.txt", "30 20 10", GUESSING).unwrap();
    assert_eq!(scores, Imported::Scores { added: 3 });
    home.import_with("b.txt", GRID.repeat(7), GUESSING).unwrap();
    assert!(home.has("rules/b.toml"));
}
