//! Public and private rooms.

use fangkuai_online::wire::from_server::{Answer, Refusal};
use fangkuai_online::wire::to_server::{NewRoom, Question};
use fangkuai_room::client::Parting;
use fangkuai_room::code::Code;
use fangkuai_room::link::Link;
use fangkuai_room::wire::lobby::{Empty, RulesText};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_host::{Profile, Request};

use crate::person::{Person, answer, pair, start_match, wait_until};
use crate::site::Site;

fn listed(person: &mut Person) -> Vec<String> {
    let rooms = answer!(person, Question::Rooms(Empty {}), Answer::Rooms).unwrap().rooms;
    rooms.into_iter().map(|room| room.code).collect()
}

#[test]
fn a_private_room_and_its_matches_are_in_no_list() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|name| Person::new(&node, name));
    let private = ann.make_room(true);
    assert_eq!([ann.join(&private), bo.join(&private)], [None, None]);
    start_match(&mut ann, &mut bo);
    bo.give_up();
    wait_until([&mut ann, &mut bo], |[ann, _]| ann.has_seen_the_end());
    let public = cy.make_room(false);
    assert_eq!(cy.join(&public), None);
    wait_until([&mut cy], |[cy]| !listed(cy).is_empty());

    assert_eq!(listed(&mut cy), [public.code.to_string()]);
    assert!(cy.page_of(ann.me().id).unwrap().matches.is_empty());
    let page = ann.own_page();
    assert_eq!((page.matches.len(), page.matches[0].rating_change, page.place), (1, None, None));
}

#[test]
fn after_five_wrong_codes_a_private_room_is_shut_and_a_public_one_is_not() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut guesser] = ["Ann", "Bo"].map(|name| Person::new(&node, name));
    let link = ann.make_room(true);
    let public = ann.make_room(false);
    assert_eq!(ann.join(&link), None);
    let mut guess = |code| guesser.join(&Link { code, ..link.clone() });
    for _ in 0..5 {
        assert_eq!(guess(Code::read("CCC-CCC").unwrap()), Some(Parting::Told(Reason::WrongCode)));
    }
    assert_eq!(guess(link.code.clone()), Some(Parting::Told(Reason::TooManyGuesses)));
    assert_eq!(guess(public.code), None);
    pair(&mut ann, &mut guesser);
}

#[test]
fn a_guest_needs_a_secret_and_goes_by_the_name_that_belongs_to_it() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Person::new(&node, name));
    let link = ann.make_room(false);
    let as_ann = Profile { name: "Ann".into(), ..Profile::default() };
    assert_eq!(
        bo.join_as(&link, as_ann.clone(), String::new()),
        Some(Parting::Told(Reason::NeedsSecret))
    );
    assert_eq!(bo.join_as(&link, as_ann.clone(), bo.server.secret().code()), None);
    bo.room().set_profile(as_ann);
    bo.room().request(Request::Ready(true));
    wait_until([&mut bo], |[bo]| bo.room().me().unwrap().is_ready);
    assert_eq!(bo.room().me().unwrap().name, "Bo");

    bo.ask(Question::Rename("Cy".into())).unwrap();
    wait_until([&mut bo], |[bo]| bo.room().me().unwrap().name == "Cy");
}

#[test]
fn a_node_runs_only_so_many_computers() {
    let site = Site::new();
    let node = site.start_with(|options| options.most_computers = 1);
    let mut ann = Person::new(&node, "Ann");
    let link = ann.make_room(false);
    ann.join(&link);
    ann.room().request(Request::AddComputer(10));
    ann.room().request(Request::AddComputer(10));
    ann.room().request(Request::Ready(true));
    wait_until([&mut ann], |[ann]| ann.pieces_of_each().get(1).is_some_and(|&pieces| pieces > 0));
    assert!(ann.room().lobby().has_enough_computers && ann.pieces_of_each().len() == 2);
}

#[test]
fn rooms_are_refused_for_bad_rules_and_for_being_too_many() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    let rules = RulesText {
        name: "mine".into(),
        toml: "format = 1\n[rules]\nextends = \"/etc/passwd\"".into(),
    };
    let mut ask = || {
        ann.ask(Question::NewRoom(NewRoom { rules: rules.clone(), is_private: false })).unwrap_err()
    };
    let refusals = Vec::from_iter((0..14).map(|_| ask()));
    assert_eq!((refusals[0], refusals[13]), (Refusal::BadRules, Refusal::TooFrequent));
}

#[test]
fn new_rooms_are_spread_over_the_nodes_and_found_from_any() {
    let site = Site::new();
    let nodes =
        Vec::from_iter((0..if site.can_have_many_nodes() { 3 } else { 1 }).map(|_| site.start()));
    let mut people = Vec::from_iter((0..6).map(|_| Person::new(&nodes[0], "")));
    for person in &mut people {
        let link = person.make_room(false);
        assert_eq!(person.join(&link), None);
    }
    assert_eq!(site.sql("SELECT count(DISTINCT node) FROM rooms"), nodes.len() as i64);
}
