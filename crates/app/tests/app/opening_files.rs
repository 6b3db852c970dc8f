//! Files that are dropped or picked: what is asked, and what is said.

use std::fs;

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::{Front, Request, Tab, Tone};
use fangkuai_engine::Key;
use fangkuai_library::catalogue;
use fangkuai_library::settings::PadButton;

use crate::player::{Folder, Player};

fn focused_title(player: &Player) -> String {
    player.card_in_focus().title
}

#[test]
fn a_text_file_is_taken_for_one_of_tris_only_after_a_question() {
    let folder = Folder::new();
    let todo = folder.write("downloads/todo.txt", "2024 11");
    let mut player = folder.open();
    assert!(player.drop_files(&[&todo]).asked().unwrap().ends_with("Tris's table: 2024, 11"));
    player.tap("Enter").settle();
    assert!(folder.scores("tris").is_empty() && player.app.notice().is_none());
    player.drop_files(&[&todo]).tap("Y").settle();
    assert_eq!(folder.scores("tris"), [2024, 11]);

    let ones = folder.write("downloads/ones.txt", "1 ".repeat(112));
    assert!(player.drop_files(&[&ones]).asked().unwrap().contains("could hold the pieces"));
    assert!(folder.list("rules").is_empty());
}

#[test]
fn a_note_that_begins_with_a_number_is_not_taken_for_scores() {
    let folder = Folder::new();
    for note in ["2024 buy milk", "# notes"] {
        let notice =
            folder.open().drop_files(&[&folder.write("downloads/todo.txt", note)]).notice();
        assert!(notice.contains("name it scores.txt"), "{notice}");
    }
}

#[test]
fn a_file_is_kept_beside_the_one_that_it_extends_and_never_replaces_it() {
    for (place, first, second) in [
        ("rules", "extends = 'tris'", "extends = 'wide'"),
        ("themes", "extends = 'tris'\nsound.volume = 5", "extends = 'wide'\nsound.volume = 6"),
    ] {
        for name in ["wide.toml", "wide (2).toml"] {
            let folder = Folder::new();
            folder.write(&format!("{place}/wide.toml"), first);
            let newcomer = folder.write(&format!("downloads/{name}"), second);
            assert_eq!(folder.open().drop_files(&[&newcomer]).asked(), None, "{place}: {name}");
            assert_eq!(folder.read(&format!("{place}/wide.toml")), first);
            assert_eq!(folder.list(place).len(), 2);
        }
    }
}

#[test]
fn an_empty_file_is_never_called_imported() {
    let folder = Folder::new();
    for (name, words) in
        [("a.txt", "the file is empty"), ("a.png", "empty"), ("scores.txt", "Nothing new")]
    {
        let mut player = folder.open();
        let notice = player.drop_files(&[&folder.write(&format!("downloads/{name}"), "")]).notice();
        assert!(notice.contains(words), "{notice}");
        assert_eq!(player.app.notice().unwrap().tone, Tone::Trouble);
    }
}

#[test]
fn files_that_need_each_other_are_imported_in_any_order_and_the_card_is_shown() {
    let folder = Folder::new();
    let child = folder.write("a/child.toml", "extends = 'base'\ntheme = 'look'");
    let base = folder.write("b/base.toml", "extends = 'tris'");
    let look = folder.write("c/look.toml", "extends = 'melody'\ncanvas.picture = 'sky.png'");
    let sky = folder.write("d/sky.png", include_bytes!("../../../library/themes/meadow.png"));
    let mut player = folder.open();
    let notice = player.tap("B").drop_files(&[&child, &look, &base, &sky]).notice();
    assert!(notice.starts_with("Imported|") && notice.contains("under Your own"), "{notice}");
    assert!(player.is_home() && focused_title(&player) == "child");
    let media = player.tap("Enter").game().playable().theme.media(&folder.files()).unwrap();
    assert!(media.picture.unwrap().name.ends_with("sky.png"));
}

#[test]
fn a_failure_is_not_hidden_behind_a_success() {
    let folder = Folder::new();
    let bad = folder.write("downloads/bad.toml", "extends = 'nothing'");
    let good = folder.write("downloads/good.toml", "extends = 'tris'");
    let notice = folder.open().drop_files(&[&bad, &good]).notice();
    assert!(notice.starts_with("Only some") && notice.contains("unknown rule set `nothing`"));
    assert!(notice.contains("good.toml"), "{notice}");
}

#[test]
fn an_edited_rule_file_replaces_the_first_or_stands_beside_it_as_the_player_says() {
    let version =
        |width| format!("extends = 'modern'\nabout.title = 'Wide'\nfield.width = {width}");
    for (name, answer, titles, width) in [
        ("mine.toml", "Y", &["Wide"][..], 13),
        ("Mine (1).toml", "Y", &["Wide"], 13),
        ("mine.toml", "K", &["Wide (mine-2)", "Wide (mine)"], 12),
        ("mine.toml", "Esc", &["Wide"], 12),
    ] {
        let folder = Folder::new();
        let mut player = folder.open();
        player.drop_files(&[&folder.write("downloads/mine.toml", version(12))]);
        let edited = folder.write(&format!("edits/{name}"), version(13));
        assert!(player.drop_files(&[&edited]).asked().unwrap().starts_with("Replace"));
        let mut shown = player.tap(answer).settle().titles();
        shown.retain(|title| title.starts_with("Wide"));
        assert_eq!(shown, titles);
        assert_eq!(
            catalogue::find(&folder.files(), "mine").unwrap().rule_set.rules().width(),
            width
        );
    }
}

#[test]
fn a_rule_file_that_an_editor_saved_as_txt_in_the_folder_says_so() {
    let folder = Folder::new();
    folder.write("rules/mine.toml.txt", "extends = 'tris'");
    assert!(folder.open().notice().contains("has added `.txt` to its name"));
}

#[test]
fn an_option_that_names_a_theme_changes_the_look_and_a_missing_one_is_refused() {
    let folder = Folder::new();
    let option =
        "options = [{ name = 'look', key = 'theme', choices = ['midnight', 'tris', 'lost'] }]";
    folder.write("rules/mine.toml", format!("extends = 'midnight'\n{option}"));
    let mut player = folder.open();
    assert!(player.focus("mine").tap("O Right Right").notice().contains("unknown theme `lost`"));
    assert_eq!(player.tap("Enter").game().playable().theme.canvas.size[0].0, 380.0);
}

#[test]
fn the_picker_finds_a_file_by_keys_by_pad_and_by_a_pasted_path() {
    let folder = Folder::new();
    for name in
        ["games/b.toml", "games/A.toml", "games/c.toml", "games/photo.gif", "games/.hidden.toml"]
    {
        folder.write(name, "extends = 'tris'");
    }
    let mut player = folder.open();
    assert_eq!(player.tap("F G Enter").list().rows, ["../", "A.toml", "b.toml", "c.toml"]);
    player.tap("Backspace Enter B Enter").wait(100).settle();
    assert_eq!(focused_title(&player), "b");

    player.tap("S Left Left").go_to("Open a file").plug(0, "Pad");
    player.thumb(&[PadButton::South, PadButton::South]).wait(100).settle();
    assert_eq!(focused_title(&player), "A");

    player.tap("F");
    player.app.pasted(&format!("'{}' ", folder.path("games/c.toml").display()), player.now);
    assert_eq!(focused_title(player.wait(100).settle()), "c");
    assert_eq!(fs::read_dir(folder.path("rules")).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_path_is_pasted_as_a_file_manager_or_a_terminal_gives_it() {
    for (start, space) in [("file://", "%20"), ("", "\\ "), ("", " ")] {
        let folder = Folder::new();
        let path = folder.write("my game.toml", "extends = 'tris'");
        let mut player = folder.open();
        let pasted = format!("{start}{} ", path.to_str().unwrap().replace(' ', space));
        player.tap("F");
        player.app.pasted(&pasted, player.now);
        assert_eq!(focused_title(player.wait(100).settle()), "my game", "{pasted}");
    }
}

#[test]
fn the_error_of_a_file_does_not_come_back_once_it_is_mended() {
    let folder = Folder::new();
    let mut player = folder.open();
    for text in ["extends = 'tris'\nfoo = 1", "extends = 'tris'"] {
        player.drop_files(&[&folder.write("downloads/mine.toml", text)]);
    }
    assert!(player.notice().starts_with("Imported"));
    assert_eq!(player.wait(9000).app.notice(), None);
}

#[test]
fn a_browser_is_asked_to_pick_the_file() {
    let mut player = Folder::new().open();
    player.app.set_front(Front::Browser);
    assert_eq!(player.tap("F").app.take_requests(), [Request::PickFile]);
}

#[test]
fn ctrl_or_command_with_v_pastes_wherever_text_is_taken() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("S Left").go_to("Name of player 1").tap("Enter");
    assert_eq!(
        player.press("LeftCtrl").tap("V").release("LeftCtrl").app.take_requests(),
        [Request::Paste]
    );
    player.app.pasted("小明", player.now);
    assert_eq!(player.app.settings().player1.name, "小明");

    player.click(AppCommand::OpenTab(Tab::PLAY));
    for keys in ["1", "P Q"] {
        player.tap(keys);
        assert!(player.app.shortcut(Key::Char('V'), player.now), "{keys}");
        assert_eq!(player.app.take_requests(), [Request::Paste]);
    }
}

#[test]
fn the_licences_of_the_game_its_fonts_and_its_crates_can_be_read_to_the_end() {
    let mut player = Folder::new().open();
    player.tap("S Left").go_to("Licences").tap("Enter PageDown End");
    let list = player.list();
    let all = list.rows.join(" ");
    for words in ["MIT License", "SIL OPEN FONT LICENSE", "Mozilla Public License", "symphonia"] {
        assert!(all.contains(words), "{words}");
    }
    assert!(
        list.rows.len() - list.focus <= 12 && list.rows.iter().all(|row| row.chars().count() <= 56)
    );
}
