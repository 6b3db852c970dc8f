//! Players' rule files and themes.

use fangkuai_app::view::View;
use fangkuai_engine::RuleSet;
use fangkuai_library::catalogue;
use fangkuai_library::theme::{Colour, Music, Theme};

use crate::player::{Folder, Player};

fn refusal(folder: &Folder, rules: &str) -> String {
    catalogue::find(&folder.files(), rules).unwrap_err().to_string()
}

#[test]
fn a_copy_in_the_config_folder_gets_a_card_and_a_table_of_its_own() {
    let folder = Folder::new();
    folder.write("rules/Mine.TOML", RuleSet::built_in_source("midnight").unwrap().text());
    let mut player = folder.open();
    assert_eq!(player.titles()[19], "Mine");
    player.tap("End Enter").lose();
    assert_eq!((folder.scores("mine").len(), folder.scores("midnight").len()), (1, 0));
}

#[test]
fn editing_the_rules_starts_a_new_table_and_editing_the_rest_does_not() {
    let folder = Folder::new();
    let write =
        |lines: &str| folder.write("rules/mine.toml", format!("extends = 'midnight'\n{lines}"));
    write("");
    folder.play("mine").lose();
    write("# A comment\ntheme = 'turbo'\nabout.title = 'Ours'");
    assert_eq!(folder.scores("mine").len(), 1);
    write("flow.seed = 'daily'");
    assert_eq!(folder.scores("mine").len(), 0);
    write("field.width = 11");
    assert_eq!(folder.scores("mine").len(), 0);

    let mut player = folder.open();
    assert_eq!(player.tap("B").records().tables[1], "mine (earlier rules)");
    write("");
    assert_eq!(folder.scores("mine").len(), 1, "undoing the edit brings the table back");
}

#[test]
fn a_broken_file_gets_a_card_that_names_the_fault_and_stops_nothing() {
    let folder = Folder::new();
    folder.write("rules/bad.toml", "extends = 'midnite'");
    folder.write("rules/huge.toml", "#".repeat((1 << 20) + 1));
    folder.write("rules/tris.toml", "extends = 'tris'");
    let mut player = folder.open();
    assert_eq!(player.titles()[19..], ["bad", "huge", "tris"]);
    for (keys, cause) in [
        (
            "End Left Left Enter",
            "bad.toml:1: extends: unknown rule set `midnite`; did you mean `midnight`?",
        ),
        ("Right Enter", "huge.toml: is larger than the limit of 1 MiB"),
        ("Right Enter", "tris.toml: a built-in rule set has this name; give the file another"),
    ] {
        let detail = &player.tap(keys).app.notice().unwrap().detail;
        assert!(detail.ends_with(cause), "{detail}");
    }
    player.tap("Home Down Enter").count_down();
}

#[test]
fn a_faulty_file_is_explained_in_the_players_language() {
    let folder = Folder::new();
    folder.write("settings.toml", "language = 'zh-CN'");
    folder.write("rules/bad.toml", "extends = 'midnite'");
    let mut player = folder.open();
    let cause = "bad.toml:1: extends: 未知的规则 `midnite`；是不是想写 `midnight`？";
    assert!(player.notice().ends_with(cause), "{}", player.notice());

    for (name, contents, cause) in [
        ("look.toml", "extends = 'tris'\npalette.others = ['red']", "`red` 不是颜色"),
        ("lost.toml", "extends = 'tris'\ntheme = 'trs'", "未知的主题 `trs`"),
        ("pack.toml", "[[terms]]\ntitle = ' '", "缺少配置项"),
        ("game.fkr", "format = 1", "缺少 `seal`"),
        ("match.ttrm", "{", "文件不完整"),
    ] {
        let path = folder.write(&format!("downloads/{name}"), contents);
        let notice = player.drop_files(&[&path]).notice();
        assert!(notice.contains(cause), "{notice}");
    }
    let notice = player.drop_files(&[&folder.path("gone.toml")]).notice();
    assert!(notice.ends_with("无法读取：找不到文件或文件夹"), "{notice}");
}

#[test]
fn a_file_that_was_mended_meanwhile_works_when_the_window_is_focused_again() {
    let folder = Folder::new();
    folder.write("rules/mine.toml", "extends = 'trs'");
    let mut player = folder.open();
    folder.write("rules/mine.toml", "extends = 'tris'");
    player.app.focus_gained();
    assert!(player.tap("End Enter").is_running());
}

#[test]
fn open_options_follow_their_file_and_close_when_it_goes() {
    let folder = Folder::new();
    let path = folder.write("rules/mine.toml", "extends = 'tris'");
    let rows = |player: &mut Player| {
        player.app.focus_gained();
        let View::Options(options) = player.app.frame().overlay? else { return None };
        Some(options.form.rows.len())
    };
    let mut player = folder.open();
    assert_eq!(rows(player.focus("mine").tap("O")), Some(0));
    let option = "{ name = 'lines', key = 'goal.lines', title = 'Length', choices = [20, 40] }";
    folder.write("rules/mine.toml", format!("extends = 'sprint'\noptions = [{option}]"));
    assert_eq!(rows(&mut player), Some(1));
    std::fs::remove_file(path).unwrap();
    assert_eq!(rows(&mut player), None);
}

#[test]
fn a_file_finds_its_parent_and_theme_beside_it_or_in_the_config_folder() {
    let folder = Folder::new();
    folder.write("rules/wide.toml", "extends = 'marathon'\nfield.width = 14");
    folder.write("elsewhere/base.toml", "extends = 'Wide'\ntheme = 'red.toml'");
    folder.write("elsewhere/red.toml", "extends = 'shared'\npalette.pieces.I = '#FF0000'");
    folder.write("themes/shared.toml", "extends = 'melody'\nsound.music = 'song.ogg'");
    folder.write("themes/song.ogg", "some bytes");
    let path = folder.write("elsewhere/mine.toml", "extends = 'base.toml'");
    let player = folder.play(path.to_str().unwrap());
    assert_eq!(player.rules().width(), 14);
    assert_eq!(player.game().playable().theme.palette.of('I'), Colour([255, 0, 0, 255]));
    let Music::File(song) = player.app.music().unwrap().music else { panic!("no music") };
    assert_eq!(&song.bytes[..], b"some bytes");
}

#[test]
fn a_file_cannot_reach_outside_its_folders() {
    let folder = Folder::new();
    let outside = folder.write("secret.toml", "extends = 'tris'");
    folder.write("themes/prying.toml", "extends = 'tris'\ncanvas.picture = '../secret.toml'");
    for (text, cause) in [
        ("extends = '../secret.toml'".to_owned(), "without any folder"),
        (format!("extends = '{}'", outside.display()), "without any folder"),
        ("extends = 'tris'\ntheme = '..\\secret'".to_owned(), "without any folder"),
        ("extends = 'tris'\ntheme = 'prying'".to_owned(), "with no folder"),
    ] {
        folder.write("rules/mine.toml", text);
        assert!(refusal(&folder, "mine").ends_with(cause));
    }
}

#[test]
fn a_bad_theme_is_refused_with_its_file_and_line() {
    let folder = Folder::new();
    folder.write("rules/mine.toml", "extends = 'tris'\ntheme = 'melodie'");
    assert!(
        refusal(&folder, "mine")
            .ends_with("mine.toml:2: theme: unknown theme `melodie`; did you mean `melody`?")
    );
    folder.write("rules/mine.toml", "extends = 'tris'\ntheme = 'look'");
    for (line, cause) in [
        ("canvas.backgruond = '#000000'", "did you mean `background`?"),
        ("panels.scor.at = [0, 0]", "did you mean `score`?"),
        ("palette.pieces.I = 'red'", "`red` is not a colour"),
        ("palette.others = []", "at least one colour"),
        ("cells.falling = [{ fill = 'piece * 1/0' }]", "is not a colour"),
        ("well.cell = 0", "from 4 to 256"),
        ("well.at = [nan, 0]", "from -4096 to 4096"),
        ("canvas.picture = 'gone.png'", "there is no file `gone.png`"),
    ] {
        folder.write("themes/look.toml", format!("extends = 'tris'\n{line}"));
        let refusal = refusal(&folder, "mine");
        assert!(refusal.contains("look.toml:2: ") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_mix_up_of_names_or_kinds_of_file_is_explained() {
    let folder = Folder::new();
    for (text, cause) in [
        ("extends = 'midnight.toml'", "the built-in rule set is just `midnight`"),
        ("extends = 'tris'\ntheme = 'mine'", "unknown theme `mine`"),
        ("extends = 'tris'\n[canvas]", "this is a theme"),
        ("\n", "the file is empty"),
    ] {
        folder.write("rules/mine.toml", text);
        assert!(refusal(&folder, "mine").contains(cause), "{}", refusal(&folder, "mine"));
    }
}

#[test]
fn a_printed_theme_works_as_the_players_own() {
    let folder = Folder::new();
    folder.write("themes/copy.toml", Theme::built_in_source("melody").unwrap().text());
    folder.write("rules/mine.toml", "extends = 'marathon'\ntheme = 'copy'");
    assert!(folder.play("mine").game_view().picture.is_some());
}
