//! The commands for whoever runs a server, while it runs.

use fangkuai_online::link::write_id;
use fangkuai_online::secret::Secret;
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::to_server::{Period, Question};
use fangkuai_room::client::{Parting, Status};
use fangkuai_room::wire::reason::Reason;

use crate::person::{Person, wait_until};
use crate::site::Site;

const BANNED: Parting = Parting::Told(Reason::BannedFromServer);

#[test]
fn a_ban_sends_a_player_out_and_off_the_leaderboards_until_it_is_undone() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Person::new(&node, name));
    ann.enter_marathon(3).unwrap();
    let link = ann.make_room(false);
    ann.join(&link);

    assert_eq!(
        site.command(&["ban", "ann"]),
        (0, format!("player {} (\"Ann\") is banned\n", write_id(ann.me().id)))
    );
    wait_until([&mut ann], |[ann]| {
        ann.parting() == Some(BANNED) && ann.server.status() == Status::Parted(BANNED)
    });
    assert_eq!(ann.on_another_device(&node).server.status(), Status::Parted(BANNED));
    assert!(bo.standings("marathon", Period::AllTime).is_empty());
    assert_eq!(site.command(&["bans"]).1, format!("player {} (\"Ann\")\n", write_id(ann.me().id)));
    assert_eq!(bo.page_of(ann.me().id), Err(Refusal::NotFound));

    assert_eq!(
        site.command(&["unban", &format!("{}#player={}", node.address, write_id(ann.me().id))]).0,
        0
    );
    assert_eq!(ann.on_another_device(&node).standings("marathon", Period::ThisWeek).len(), 1);
}

#[test]
fn a_ban_on_an_address_keeps_out_new_identities_too() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    assert_eq!(site.command(&["ban", "127.0.0.1"]).0, 0);
    wait_until([&mut ann], |[ann]| ann.server.status() == Status::Parted(BANNED));
    let newcomer =
        Person::with_secret(&node.address, "", Secret::draw(fangkuai_host::secret), false);
    assert_eq!(newcomer.server.status(), Status::Parted(BANNED));
}

#[test]
fn a_name_that_is_set_stays_and_shows_in_old_replays() {
    let site = Site::new();
    let node = site.start();
    let [mut rude, _bo] = ["Rude", "Bo"].map(|name| Person::new(&node, name));
    let entry = rude.enter_marathon(1).unwrap().entry.unwrap();
    assert_eq!(
        site.command(&["rename", "Rude", "bo"]),
        (1, "fangkuai-server: another player is called \"bo\"\n".into())
    );
    assert_eq!(site.command(&["rename", "Rude", "Polite"]).0, 0);
    assert_eq!(rude.ask(Question::Rename("Rude".into())), Err(Refusal::NameLocked));
    assert_eq!(rude.fetch(entry).unwrap().names, ["Polite"]);
    assert_eq!(site.command(&["rename", "Polite", "Kind", "--unlocked"]).0, 0);
    assert!(rude.ask(Question::Rename("Kinder".into())).is_ok());
    assert_eq!(
        site.command(&["ban", "Rude"]),
        (1, "fangkuai-server: there is no player \"Rude\"\n".into())
    );
}

#[test]
fn a_struck_entry_gives_way_to_its_players_next_best() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    ann.enter_marathon(1).unwrap();
    let before = ann.standings("marathon", Period::AllTime);
    let entry = ann.enter_marathon(4).unwrap().entry.unwrap();
    assert_ne!(ann.standings("marathon", Period::AllTime), before);
    assert_eq!(site.command(&["strike", &write_id(entry)]).0, 0);
    assert_eq!(
        (ann.standings("marathon", Period::AllTime), ann.fetch(entry)),
        (before, Err(Refusal::NotFound))
    );
    assert_eq!(site.command(&["strike", &write_id(entry)]).0, 1);
}

#[test]
fn a_second_server_on_one_sqlite_file_is_refused() {
    let site = Site::on_sqlite();
    let _node = site.start();
    let (status, words) = site.command(&["--listen", "127.0.0.1:0"]);
    assert!(status == 1 && words.contains("several need PostgreSQL"), "{words}");
}
