//! Grids that are drawn with spaces, and grids that are only indented.

use fangkuai_engine::{Recording, Source};

use crate::rig::load;

/// `grid` follows the seven columns of `grid = `, on line 3.
fn rules_with(grid: &str) -> String {
    format!("extends = 'midnight'\n[pieces.X]\ngrid = {grid}")
}

#[test]
fn a_grid_drawn_with_spaces_is_refused_at_its_row() {
    for (grid, line) in [
        ("'''\n ##\n##\n'''", 5),
        ("'''\n    ##\n     ##\n    '''", 5),
        ("'''\n#\n#\n #\n'''", 6),
        ("'''\n##\n    ##\n'''", 5),
        ("'''\n\t##\n##\n'''", 5),
        ("'''\n\t ##\n\t##\n'''", 5),
        ("'''\n.##   ##\n##.  ##\n'''", 5),
        ("'''\n\u{a0}##\n##\n'''", 5),
        ("''' ##\n##'''", 4),
        ("'''##\n ##'''", 4),
        ("''' ##\n          ##'''", 4),
        ("'''##\n           ##'''", 4),
        (r#"" ##\n##""#, 3),
    ] {
        let error = load(&rules_with(grid)).expect_err(grid).to_string();
        let start = format!("mine.toml:{line}: pieces.X.grid: this row does not line up");
        assert!(error.starts_with(&start), "{grid}: {error}");
    }
}

#[test]
fn indenting_a_grid_does_not_change_it() {
    for (plain, indented) in [
        ("##\n##", "'''\n    ##\n    ##\n    '''"),
        ("##\n##", "'''\n\t##\n\t##\n'''"),
        ("##\n##", "'''\n\t##\n    ##\n'''"),
        ("##\n##", "'''##\n          ##'''"),
        ("##\n##", "'''##\n    ##'''"),
        ("## #.\n## ##", "'''##  #.\n          ##  ##'''"),
        ("## #.\n## ##", "'''\n##\t#.\n##\t##\n'''"),
        ("###\n#..", "'''###\n  #..'''"),
        ("###\n#..", "'''\n###\n #..\n'''"),
        ("###\n###", "\"\"\"\\\n  ###\n  ###\n\"\"\""),
        (".#. #.\n### ##", "'''\n  .#. #.\n ### ##\n'''"),
    ] {
        let expected = load(&rules_with(&format!("'''\n{plain}'''"))).unwrap();
        assert_eq!(load(&rules_with(indented)).expect(indented).rules(), expected.rules());
    }
}

#[test]
fn a_choice_of_a_grid_drawn_with_spaces_is_refused() {
    let option = "[[options]]\nname = 'x'\nkey = 'pieces.X.grid'\nchoices = [\" ##\\n##\"]";
    let rule_set = load(&rules_with(&format!("'#'\n{option}"))).unwrap();
    let error = rule_set.choose("x", r" ##\n##").unwrap_err().to_string();
    assert!(error.starts_with("mine.toml:7: ") && error.contains("does not line up"), "{error}");
}

#[test]
fn an_old_record_keeps_the_square_that_it_was_played_with() {
    let source = Source::new("game.fkr", include_str!("from_1_0/spaces.fkr"));
    let (record, _) = Recording::replay(source, |_| {}).unwrap();
    let rule_set = record.rule_set().for_one().unwrap();
    let shape_of = |letter| {
        let piece = rule_set.rules().spawn(letter, 0).unwrap();
        Vec::from_iter(piece.cells())
    };
    assert_eq!(shape_of('S'), shape_of('O'));
}
