//! `export` and `import`.

use std::fs;

use crate::shell::{Shell, in_repository};

#[test]
fn an_export_of_any_name_is_merged_by_import() {
    let old = Shell::new();
    let new = Shell::new();
    let record = fs::read(in_repository("tests/stored/1/records/marathon.fkr")).unwrap();
    old.write("home/records/marathon.fkr", record);
    old.write("home/rules/mine.toml", "extends = 'tris'");
    assert_eq!(old.run("export backup").succeeded(), "Your files, with one game, are in backup\n");

    new.write("backup", fs::read(old.path().join("backup")).unwrap());
    assert!(
        new.run("import backup")
            .succeeded()
            .starts_with("Games added: 1. Rule files and themes added: 1.")
    );
    assert!(new.run("import backup").succeeded().starts_with("Nothing changed"));
    assert_eq!(
        new.run("scores --json").json()[0]["score"],
        old.run("scores --json").json()[0]["score"]
    );
    new.run("rules check mine").succeeded();
}

#[test]
fn an_export_replaces_only_an_earlier_export() {
    let shell = Shell::new();
    for _ in 0..2 {
        shell.run("export all.zip").succeeded();
    }
    shell.write("essay.txt", "my essay");
    assert!(shell.run("export essay.txt").refused().contains("already holds something else"));
    assert_eq!(fs::read_to_string(shell.path().join("essay.txt")).unwrap(), "my essay");
}

#[test]
fn an_edited_rule_file_replaces_the_first_only_when_that_is_asked_for() {
    let shell = Shell::new();
    let width = || shell.run("rules check mine").succeeded();
    shell.write("mine.toml", "extends = 'modern'\nfield.width = 12");
    assert!(shell.run("import mine.toml").messages.contains("under Your own"));

    shell.write("mine.toml", "extends = 'modern'\nfield.width = 13");
    let beside = shell.run("import mine.toml");
    assert!(beside.messages.contains("--replace") && beside.out.contains("mine-2"));
    assert!(width().contains("12 x 20"));

    shell.run("import mine.toml --replace").succeeded();
    assert!(width().contains("13 x 20"));
}

#[test]
fn a_choice_that_names_a_missing_theme_fails_the_check() {
    let shell = Shell::new();
    let option = "[[options]]\nname = 'look'\nkey = 'theme'\nchoices = ['midnight', 'lost']";
    shell.write("mine.toml", format!("extends = 'midnight'\n{option}"));
    let refusal = shell.run("rules check mine.toml").refused();
    assert!(
        refusal.contains("mine.toml:5") && refusal.contains("unknown theme `lost`"),
        "{refusal}"
    );
}

#[test]
fn an_export_does_not_replace_a_fuller_one_unless_that_is_asked_for() {
    let shell = Shell::new();
    shell.write("home/rules/mine.toml", "extends = 'tris'");
    shell.run("export all.zip").succeeded();
    let backup = || fs::read(shell.path().join("all.zip")).unwrap();
    let fuller = backup();
    fs::remove_file(shell.path().join("home/rules/mine.toml")).unwrap();
    assert!(shell.run("export all.zip").refused().contains("import it first"));
    assert_eq!(backup(), fuller);
    shell.run("export all.zip --replace").succeeded();
    assert_ne!(backup(), fuller);
}
