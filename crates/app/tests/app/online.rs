//! A server, as the screens meet it.

use fangkuai_app::screens::play::Stage;
use fangkuai_app::view::View;
use fangkuai_app::view::records::RecordsBody;
use fangkuai_fuzz::fake_server::{DEALT_SEED, SERVER};
use fangkuai_room::wire::to_host::Request;

use crate::player::Player;
use crate::room_street::Street;

/// Ann, on the Online tab of a server that has let her in.
fn connected() -> Street {
    let mut street = Street::default();
    street.arrive("Ann");
    street[0].tap("4").paste(SERVER);
    street.pass(200);
    street
}

fn rows(player: &Player) -> Vec<String> {
    player.form().form.rows.into_iter().map(|row| row.label).collect()
}

fn results_heading(player: &Player) -> String {
    let View::Results(results) = player.app.frame().page else { panic!("no results") };
    results.heading
}

fn leads(player: &Player) -> Vec<String> {
    let View::Records(records) = player.app.frame().page else { panic!("no list is in view") };
    let RecordsBody::Games(list) = records.body else { panic!("the list is empty") };
    (0..list.count).map(|row| (list.line)(row).lead).collect()
}

/// Starts Marathon from its leaderboard, and drops a few pieces.
fn play_for_the_leaderboard(street: &mut Street) {
    street[0].go_to("Leaderboards and ladder").tap("Enter Down Down Down Down P");
    street.pass(2400);
    for _ in 0..3 {
        street[0].tap("Space");
        street.pass(400);
    }
}

fn lose(street: &mut Street) {
    while street[0].app.is_playing() {
        street[0].tap("Space");
        street.pass(200);
    }
    street.pass(1500);
}

fn saved_seeds(street: &Street) -> Vec<u64> {
    let folder = &street.folders[0];
    folder
        .list("records")
        .iter()
        .map(|path| folder.files().verified(path).unwrap().seed())
        .collect()
}

#[test]
fn nothing_is_opened_until_a_server_is_chosen_and_it_is_offered_again_under_the_same_secret() {
    let mut street = Street::default();
    street.arrive("Ann");
    assert_eq!(
        (rows(street[0].tap("4")), street.network.uses()),
        (vec!["Choose a server".into()], 0)
    );
    street[0].paste(SERVER);
    street.pass(200);
    street.restart(0);
    let uses = street.network.uses();
    assert_eq!(rows(street[0].tap("4"))[0], "Connect to blocks.example");
    assert_eq!(street.network.uses(), uses);
    street[0].tap("Enter");
    street.pass(200);
    assert_eq!(rows(&street[0])[0], "Quick match");
    street[0].paste("https://other.example");
    street.pass(200);
    let secrets = street.network.server().secrets.clone();
    assert!(secrets[0] == secrets[1] && secrets[1] != secrets[2]);
}

#[test]
fn a_server_that_is_down_is_named_and_not_remembered() {
    let mut street = Street::default();
    street.arrive("Ann");
    street.network.server().is_down = true;
    street[0].tap("4").paste("10.0.0.9");
    street.pass(200);
    assert!(
        street[0]
            .notice()
            .starts_with("Could not connect|No Fangkuai server answers at 10.0.0.9:7460.")
    );
    assert!(street.folders[0].list("identities").is_empty());
}

#[test]
fn a_damaged_identity_is_never_written_over() {
    let mut street = connected();
    let file = street.folders[0].list("identities").remove(0);
    let damaged = std::fs::read_to_string(&file).unwrap().replace("secret = \"", "secret = \"A");
    std::fs::write(&file, &damaged).unwrap();
    street.restart(0);
    street[0].tap("4").paste(SERVER);
    street.pass(200);
    assert!(street[0].notice().contains("secret"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), damaged);
}

#[test]
fn a_leaderboard_leads_to_a_players_best_games_and_is_read_again_on_the_way_back() {
    let mut street = connected();
    street[0].go_to("Leaderboards and ladder").tap("Enter Down");
    street.pass(500);
    street[0].tap("Enter I");
    street.pass(300);
    assert!(leads(&street[0])[0].contains("Sprint"), "{:?}", leads(&street[0]));
    street.network.server().name = "Annie".into();
    street[0].tap("Esc");
    street.pass(300);
    assert_eq!(leads(&street[0])[4], "1,234 · Annie");
}

#[test]
fn a_game_is_dealt_by_the_server_entered_kept_here_and_watched_from_its_link() {
    let mut street = connected();
    play_for_the_leaderboard(&mut street);
    assert_eq!(street[0].game_view().remark.unwrap(), "For the leaderboard");
    lose(&mut street);
    assert!(results_heading(&street[0]).ends_with("Leaderboard: #1,234"));
    assert_eq!(street[0].notice(), "On the leaderboard|All time #1,234 · This week #56 · Today #7");
    assert_eq!(saved_seeds(&street), [DEALT_SEED]);
    street[0].tap("B");
    street.pass(300);
    assert_eq!(
        leads(&street[0])[1..],
        [
            "2 · Guest 0002",
            "3 · Bo (Dragon · level 10)",
            "4 · Wilhelmina Brown-Johnson",
            "1,234 · Ann"
        ]
    );

    let link = street[0].tap("Enter C").copied();
    assert_eq!(link, format!("{SERVER}#entry=0000000000000001"));
    let other = street.arrive("Cy");
    street[other].tap("4").paste(&format!("{SERVER}#join=BCD"));
    assert_eq!(street[other].app.notice().unwrap().heading, "notice-no-server");
    street[other].tap("1").paste(&link);
    street.pass(300);
    let View::Replay(replay) = street[other].app.frame().page else { panic!("no replay") };
    assert!(replay.game.remark.is_some());
}

#[test]
fn a_lost_connection_costs_the_entry_and_not_the_record() {
    let mut street = connected();
    play_for_the_leaderboard(&mut street);
    street.network.server().drop_connections();
    street.pass(200);
    assert!(street[0].notice().starts_with("No server") && street[0].is_running());
    assert_eq!(street[0].game_view().remark, None);
    lose(&mut street);
    assert!(results_heading(&street[0]).ends_with("Not on the leaderboard"));
    assert!(street.network.server().entered.is_none());
    assert_eq!(
        (saved_seeds(&street), street.folders[0].scores("marathon").len()),
        (vec![DEALT_SEED], 1)
    );
}

#[test]
fn a_game_whose_seed_does_not_come_starts_without_it() {
    let mut street = connected();
    street.network.server().is_slow = true;
    street[0].go_to("Leaderboards and ladder").tap("Enter Down P");
    street.pass(500);
    assert!(matches!(street[0].game().stage(), Stage::Dealing { .. }));
    assert!(street[0].game_view().fields[0].next.as_ref().unwrap().pieces.is_empty());
    street.pass(3000);
    assert!(street[0].notice().starts_with("No server") && street[0].is_running());
}

#[test]
fn a_pause_ends_the_game_on_the_server_and_play_goes_on_here() {
    let mut street = connected();
    play_for_the_leaderboard(&mut street);
    street[0].tap("P");
    street.pass(5000);
    assert!(street[0].notice().starts_with("Paused: the leaderboard has the game up to here"));
    let entered = street.network.server().entered.clone();
    street[0].tap("Enter");
    street.pass(1000);
    lose(&mut street);
    assert!(results_heading(&street[0]).ends_with("Leaderboard: up to the pause"));
    assert!(entered.as_ref().unwrap().has_quit && street.network.server().entered == entered);
}

#[test]
fn a_game_with_other_rules_or_a_chosen_seed_asks_the_server_nothing() {
    let mut street = connected();
    let now = street[0].now;
    street[0].app.follow_link("sprint", Some("5"), now);
    assert!(matches!(street[0].game().stage(), Stage::Countdown(_)));
    street[0].app.follow_link("zen", None, now);
    assert!(matches!(street[0].game().stage(), Stage::Countdown(_)));
}

#[test]
fn a_match_that_is_found_calls_the_player_from_the_computer_and_leads_to_the_next() {
    let mut street = connected();
    street[0].tap("Enter Down");
    assert_eq!(rows(&street[0])[1], "Play Tortoise · level 1 while you wait");
    street[0].tap("Enter");
    street.pass(3000);
    assert!(street[0].tap("Space").game().playable().has_bot());

    street.network.find_rated_match("Bo");
    street.pass(500);
    assert!(street[0].app.title().starts_with("Match found"));
    assert_eq!(street.folders[0].list("suspended").len(), 1);
    assert!(street[0].tap("Space Right C").app.frame().overlay.is_none());
    street[0].tap("Enter");
    street.pass_until(|street| street[0].app.title().starts_with("Match ·"));
    street.pass(3500);
    street.network.party()[0].request(Request::GiveUp(1));
    street.pass(3000);
    let View::Results(results) = street[0].app.frame().page else { panic!("no results") };
    assert!(results.verdict.unwrap().words.ends_with("Rating 1662 (+162)"));

    street.network.server().is_searching = false;
    street[0].tap("Enter");
    street.pass(200);
    assert!(
        street.network.server().is_searching
            && rows(&street[0])[0].starts_with("Looking for an opponent")
    );
}

#[test]
fn only_a_player_who_accepted_goes_back_into_the_queue() {
    for has_accepted in [true, false] {
        let mut street = connected();
        street[0].tap("Enter");
        street.network.find_rated_match("Bo");
        street.network.party()[0].request(Request::Ready(false));
        street.pass(500);
        if has_accepted {
            street[0].tap("Enter");
        }
        street.pass(21_000);
        assert_eq!(rows(&street[0])[0].starts_with("Looking"), has_accepted);
    }
}

#[test]
fn an_identity_is_carried_to_another_device_and_deleted() {
    let mut street = connected();
    let code = street[0].go_to("Your identity").tap("Enter Down Enter").copied();
    let phone = street.arrive("");
    street[phone].tap("4").paste(SERVER);
    street.pass(200);
    let own_code = street.network.server().secrets[1].clone();
    let carry_in = |street: &mut Street, code: &str| {
        street[phone]
            .go_to("Your identity")
            .tap("Enter Down Down Enter")
            .paste(code)
            .tap("Enter Y");
        street.pass(300);
        street[phone].notice()
    };
    assert!(carry_in(&mut street, &"C".repeat(30)).contains("No player on this server has it"));
    assert_eq!(carry_in(&mut street, &code.to_lowercase()), "This device now plays as|Ann");
    let file = std::fs::read_to_string(&street.folders[phone].list("identities")[0]).unwrap();
    assert!(file.contains(&format!("\nsecret = \"{code}\"")) && file.contains(&own_code));

    street[0].tap("Down Down Enter Y");
    street.pass(200);
    assert!(street[0].notice().starts_with("Your identity is deleted"));
    assert_eq!(
        (rows(&street[0]), street.folders[0].list("identities")),
        (vec!["Choose a server".into()], Vec::new())
    );
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let mut street = connected();
    street[0]
        .go_to("Your name")
        .tap("Enter Backspace Backspace Backspace")
        .paste("Bo")
        .tap("Enter");
    street.pass(200);
    assert_eq!(street[0].notice(), "The server could not do that|Another player has that name.");
}

#[test]
fn the_settings_lead_to_the_code_once_there_is_a_server() {
    let mut street = Street::default();
    street.arrive("Ann");
    street[0].tap("S Left Left").go_to("Your identity").tap("Enter");
    assert!(street[0].notice().starts_with("You are not connected to a server"));

    let mut street = connected();
    street[0].tap("S Left Left").go_to("Your identity").tap("Enter Enter");
    assert_eq!(rows(&street[0])[0], street.network.server().secrets[0]);
}

#[test]
fn after_a_restart_in_a_rated_match_the_first_row_leads_back_to_it() {
    let mut street = connected();
    street[0].tap("Enter");
    street.network.find_rated_match("Bo");
    street.pass(500);
    street[0].tap("Enter");
    street.pass_until(|street| street[0].app.title().starts_with("Match ·"));
    street.restart(0);
    assert!(rows(street[0].tap("4"))[0].starts_with("Rejoin room"));
    street[0].tap("Enter");
    street.pass_until(|street| street[0].app.title().starts_with("Match ·"));
}

#[test]
fn a_rooms_code_that_is_pasted_is_not_taken_for_another_server() {
    let mut street = connected();
    street[0].paste("KXW-7PD");
    assert!(street[0].app.title().contains("Room KXW-7PD"));
}
