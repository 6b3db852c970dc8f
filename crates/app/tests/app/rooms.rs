//! Getting into a room, and its lobby.

use fangkuai_app::Front;
use fangkuai_app::screens::room::RoomCommand;
use fangkuai_fuzz::rooms::narrow;
use fangkuai_library::theme::Colour;

use crate::player::{Folder, Player};
use crate::room_street::Street;

/// Each member's name, what is said about them, and their state.
fn members(player: &Player) -> Vec<String> {
    let rows = player.lobby().members.into_iter();
    rows.map(|row| format!("{}|{}|{}", row.name, row.about, row.state.0)).collect()
}

fn chat(player: &Player) -> Vec<String> {
    player.lobby().chat.into_iter().map(|line| format!("{}: {}", line.name, line.words)).collect()
}

fn say(player: &mut Player, words: &str) {
    player.tap("T").app.typed(words);
    player.tap("Enter");
}

#[test]
fn the_network_is_not_touched_until_the_player_asks() {
    let mut street = Street::default();
    let ann = street.arrive("Ann");
    street[ann].tap("3 Down Down Up Esc B Esc S Esc Enter");
    street.pass(5000);
    assert_eq!(street.network.uses(), 0);

    street[ann].tap("Esc Q 3 Down Enter");
    assert_eq!(street.network.uses(), 1);
}

#[test]
fn a_room_is_joined_from_the_list_by_its_code_and_by_its_address() {
    let mut street = Street::gathered(&["Ann"]);
    let link = street.network.link();
    assert_eq!(street[0].lobby().code, link.code.to_string());
    assert!(street[0].lobby().rules.starts_with("League"));

    let bo = street.arrive("小波");
    street[bo].tap("3 Down Enter");
    street.pass(100);
    assert_eq!(street[bo].row().label, "Ann · League · 1 player");
    street[bo].tap("Enter");
    street.pass(300);

    let cy = street.arrive("Cy");
    street[cy].tap("3").paste(&link.code.to_string().to_lowercase());
    street.pass(300);

    let di = street.arrive("Di");
    street[di].tap("3").paste(link.address.short());
    street[di].app.typed(&link.code.to_string());
    street[di].tap("Enter");
    street.pass(1000);

    let names = Vec::from_iter(street[0].lobby().members.into_iter().map(|row| row.name));
    assert_eq!(names, ["Ann", "小波", "Cy", "Di"]);
}

#[test]
fn a_wrong_code_and_a_room_that_is_not_there_each_say_so() {
    let mut street = Street::default();
    let ann = street.arrive("Ann");
    street[ann].tap("3").paste("http://192.168.1.5:7460/#join=BCD-FGH");
    street.pass_until(|street| street[ann].app.notice().is_some());
    let notice = street[ann].notice();
    assert!(notice.starts_with("Could not join the room|Nothing answers at 192.168.1.5:7460."));

    let address = street.network.open_room(narrow::rules()).address;
    street[ann].paste(&format!("{address}/#join=BCD-FGH"));
    street.pass(500);
    assert!(street[ann].notice().contains("has the code BCD-FGH"));
    assert_eq!(street[ann].form().form.rows[0].label, "Host a room");
}

#[test]
fn the_lobby_shows_who_is_ready_and_what_they_play_on() {
    let mut street = Street::gathered(&["Ann", "Bo"]);
    // A terminal says what it is only once the room of its command line has been joined.
    street[1].app.set_front(Front::Terminal { releases: true });
    street[1].tap("Enter");
    street.pass(500);
    assert_eq!(members(&street[0]), ["Ann|You · Owner|Not ready", "Bo|Terminal|Ready"]);
    assert_eq!(street[0].lobby().status.0, "Everyone else is ready.");
    assert_eq!(street[1].lobby().status.0, "Waiting for 1 player to be ready.");
}

#[test]
fn chat_stays_text_and_muting_hides_it_from_one_player_alone() {
    let mut street = Street::gathered(&["Ann", "Bo", "Cy"]);
    say(&mut street[1], "你好 \u{1b}[2J\u{202e}<b>{ $name }");
    street.pass(300);
    assert_eq!(chat(&street[0]), ["Bo: 你好 [2J<b>{ $name }"]);

    street[2].tap("Down Space Right Enter");
    say(&mut street[1], "again");
    say(&mut street[0], "hello");
    street.pass(300);
    assert_eq!(chat(&street[2]), ["Ann: hello"]);
    assert_eq!(chat(&street[0]).len(), 3);

    street[2].tap("Space Right Enter");
    assert_eq!(chat(&street[2]), chat(&street[0]));
}

#[test]
fn a_phrase_is_read_in_each_players_own_language() {
    let mut street = Street::gathered(&["Ann"]);
    let folder = Folder::new();
    folder.write("settings.toml", "language = 'zh-CN'");
    let bo = street.arrive_from(folder);
    street.join(bo);
    street[0].tap("Y Enter");
    street.pass(300);
    assert_eq!(chat(&street[0]), ["Ann: Hello!"]);
    assert_eq!(chat(&street[bo]), ["Ann: 你好！"]);
}

#[test]
fn someone_kicked_can_come_back_and_someone_banned_cannot() {
    let mut street = Street::gathered(&["Ann", "Bo"]);
    street[0].tap("Down Space K Y");
    street.pass(300);
    assert_eq!(street[1].notice(), "You are no longer in the room|The owner has sent you out.");

    street.join(1);
    assert_eq!(street[0].lobby().members.len(), 2);
    street[0].tap("Down Space B Y");
    street.pass(300);
    assert!(street[1].notice().ends_with("|The owner has banned you from this room."));
    assert_eq!(street[0].lobby().members.len(), 1);
}

#[test]
fn a_guest_is_not_offered_what_only_the_owner_may_do() {
    let mut street = Street::gathered(&["Ann", "Bo"]);
    street[1].tap("O B Space K B Esc");
    street.pass(300);
    assert!(!street[1].has_overlay());
    assert_eq!(street[1].lobby().members.len(), 2);
}

#[test]
fn the_hosts_own_rules_are_sent_whole_and_can_name_no_file_of_a_guests() {
    let mut street = Street::default();
    let folder = Folder::new();
    folder.write("rules/base.toml", "extends = 'versus'\nfield.width = 12");
    folder.write("rules/wide.toml", "extends = 'base'\nabout.title = 'Wide'\ntheme = 'mine'");
    folder.write("themes/mine.toml", "extends = 'modern'");
    let ann = street.arrive_from(folder);
    street.host(ann);
    let bo = street.arrive("Bo");
    street.folders[bo].write("themes/mine.toml", "extends = 'modern'\ncanvas.text = '#123456'");
    street.join(bo);

    street[ann].tap("O");
    for _ in 0..30 {
        if !street[bo].lobby().rules.starts_with("Wide") {
            street[ann].tap("Right");
            street.pass(300);
        }
    }
    street[ann].tap("Enter");
    street.start();
    assert_eq!(street[bo].field(0).columns, 12);
    assert_ne!(street[bo].game_view().theme.canvas.text, Colour::hex(0x123456));
    assert!(street.folders[bo].list("rules").is_empty());
}

#[test]
fn a_host_who_leaves_chooses_whether_the_room_stays_open() {
    let mut street = Street::gathered(&["Ann", "Bo"]);
    street[0].tap("Esc");
    assert!(street[0].asked().unwrap().starts_with("Close the room?"));
    street[0].tap("K");
    street.pass(300);
    assert_eq!(members(&street[1]), ["Bo|You · Owner|Not ready"]);

    assert!(street[0].row().label.starts_with("Go back to your room"));
    street[0].tap("Enter");
    street.pass(300);
    street[0].click(RoomCommand::Leave);
    street.pass(300);
    assert!(street[1].notice().ends_with("|The host has closed the room."));
}

#[test]
fn someone_who_finds_every_seat_taken_comes_in_to_watch() {
    let mut street = Street::gathered(&["Ann", "Bo"]);
    street[0].tap("O Down Down Down Down Right Enter");
    street.pass(300);
    let cy = street.arrive("Cy");
    street.join(cy);
    street.pass(300);
    assert_eq!(members(&street[cy])[2], "Cy|You|Watching");
    assert!(street[cy].notice().starts_with("Every seat is taken|You are watching."));
}
