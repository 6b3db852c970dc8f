//! `share`, and `import` of a code.

use crate::shell::Shell;

#[test]
fn a_shared_game_is_imported_from_its_code_or_its_link() {
    let maker = Shell::new();
    maker.write("wide.toml", "extends = 'sprint'\nfield.width = 12");
    let code = maker.run("share wide.toml").succeeded();
    let link = maker.run("share wide.toml --site https://example.org/play/").succeeded();
    assert_eq!(link, format!("https://example.org/play/#game={code}"));

    for words in [code, link] {
        let friend = Shell::new();
        let said = friend.run(&format!("import {words}")).out;
        assert!(said.starts_with("wide: A field of 12 × 20 · 7 kinds of piece · Goal: 40 lines\n"));
        assert!(friend.run("rules show wide").succeeded().contains("width = 12"));
    }
}

#[test]
fn a_damaged_code_is_refused_by_name() {
    let refusal = Shell::new().run("import FKGAME-AAAAAAAAAAAAAAAAAAAAAAAA").refused();
    assert!(refusal.contains("the code is damaged"), "{refusal}");
}

#[test]
fn a_code_may_be_longer_than_any_files_name() {
    let shell = Shell::new();
    let code = shell.run("share marathon").succeeded();
    assert!(code.len() > 300);
    shell.run(&format!("import {code}"));
    assert!(shell.path().join("home/rules/my-marathon.toml").exists());
}
