//! Real clients whose messages are altered on the way, as a cheat or a faulty build would send them.

use fangkuai_engine::{Button, Input};
use fangkuai_room::client::{Arrival, Parting, Status, Transport};
use fangkuai_room::wire::Encoding;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::step::Action;
use fangkuai_room::wire::to_guest::{News, ToGuest};
use fangkuai_room::wire::to_host::{Report, Request, ToHost};

use crate::rooms::narrow;
use crate::rooms::network::Plug;
use crate::rooms::party::{Party, ms, player, terms};

struct Altered {
    plug: Plug,
    report: Box<dyn FnMut(&mut Report)>,
    news: fn(&mut News),
}

impl Transport for Altered {
    fn open(&mut self, url: &str) {
        self.plug.open(url);
    }

    fn send(&mut self, message: Vec<u8>) {
        let mut request = ToHost::decode(&message[..]).unwrap().request.unwrap();
        if let Request::Report(report) = &mut request {
            (self.report)(report);
        }
        self.plug.send(request.to_bytes());
    }

    fn receive(&mut self) -> Option<Arrival> {
        let arrival = self.plug.receive()?;
        let Arrival::Message(bytes) = &arrival else { return Some(arrival) };
        let mut news = ToGuest::decode(&bytes[..]).unwrap().news.unwrap();
        (self.news)(&mut news);
        Some(Arrival::Message(news.to_bytes()))
    }

    fn close(&mut self) {
        self.plug.close();
    }
}

/// Gives what has become of the third player after some seconds. The others must play on.
fn outcome(report: impl FnMut(&mut Report) + 'static, news: fn(&mut News)) -> Status {
    let mut party = Party::gathered(narrow::rules(), terms(), 2, ms(30));
    let joining = party.joining(player("Wrong"));
    let report = Box::new(report);
    let wrong = party.join_through(joining, |plug| Box::new(Altered { plug, report, news }));
    party.get_ready();
    party.run(ms(6000));
    for _ in 0..8 {
        party.tap(0, Button::HardDrop);
        party.tap(wrong, Button::HardDrop);
        party.run(ms(1000));
    }
    assert_eq!(party.board(0).figures().pieces, 8);
    assert_eq!([party[0].status(), party[1].status()], [Status::Joined, Status::Joined]);
    let status = party[wrong].status();
    if let Status::Parted(parting) = &status {
        assert_eq!(party.state().has_left(wrong), matches!(parting, Parting::Told(_)));
    } else {
        assert!(party.live(wrong).own_board().is_some());
    }
    status
}

fn outcome_of_reports(report: impl FnMut(&mut Report) + 'static) -> Status {
    outcome(report, |_| {})
}

fn told(reason: Reason) -> Status {
    Status::Parted(Parting::Told(reason))
}

#[test]
fn a_client_that_is_not_altered_stays() {
    assert_eq!(outcome_of_reports(|_| {}), Status::Joined);
}

#[test]
fn one_wrong_checksum_is_forgiven_and_the_board_is_rebuilt() {
    let mut is_first = true;
    let status = outcome_of_reports(move |report| {
        if let Some(checksum) = &mut report.play.checksum {
            *checksum ^= u32::from(std::mem::take(&mut is_first));
        }
    });
    assert_eq!(status, Status::Joined);
}

#[test]
fn checksums_that_keep_being_wrong_are_caught() {
    let status = outcome_of_reports(|report| {
        report.play.checksum = report.play.checksum.map(|checksum| checksum ^ 1);
    });
    assert_eq!(status, told(Reason::OutOfStep));
}

#[test]
fn a_client_that_plays_by_other_rules_finds_that_it_disagrees() {
    let status = outcome(
        |_| {},
        |news| {
            let News::Log(part) = news else { return };
            let rule = b"per_row = 2";
            if let Some(at) = part.bytes.windows(rule.len()).position(|bytes| bytes == rule) {
                part.bytes[at + rule.len() - 1] = b'9';
            }
        },
    );
    assert_eq!(status, Status::Parted(Parting::Disagreement));
}

#[test]
fn taking_garbage_that_nobody_sent_is_caught() {
    let status = outcome_of_reports(|report| report.play.push(Action::TAKE));
    assert_eq!(status, told(Reason::AgainstRules));
}

#[test]
fn a_clock_that_runs_ahead_is_caught() {
    let status = outcome(
        |_| {},
        |news| {
            if let News::Ping(ping) = news {
                ping.now_ms += 700;
            }
        },
    );
    assert_eq!(status, told(Reason::AgainstRules));
}

#[test]
fn a_carry_in_the_middle_of_a_game_is_caught() {
    let carry = Action::of_input(Input::Carry(Button::Left)).unwrap();
    let status = outcome_of_reports(move |report| report.play.push(carry));
    assert_eq!(status, told(Reason::AgainstRules));
}

#[test]
fn ticks_that_run_backwards_are_caught() {
    let status = outcome_of_reports(|report| report.from = report.from.saturating_sub(1));
    assert_eq!(status, told(Reason::OutOfOrder));
}
