//! Seeded matches over bad networks. `MATCHES=10000 cargo test -p fangkuai-fuzz seeded` runs more of
//! them, and `FIRST_MATCH` says which seed to begin with.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fangkuai_room::wire::log::Change;

use super::agreement::assert_agrees;
use super::ledger::Ledger;
use super::seeded_match::SeededMatch;
use crate::rooms::records::assert_kept_faithfully;

const DEFAULT_MATCHES: u64 = 150;

/// How many of the matches had each of the hard cases.
#[derive(Debug, Default)]
struct Met {
    crossings: u64,
    cancelled_rows: u64,
    entered_rows: u64,
    takeovers: u64,
    hand_backs: u64,
    reconnections: u64,
    restarts: u64,
    late_watchers: u64,
    knockouts: u64,
    later_rounds: u64,
    teams: u64,
    races: u64,
    shared_fields: u64,
    winners: u64,
}

fn number_from(variable: &str, usual: u64) -> u64 {
    env::var(variable).map_or(usual, |number| number.parse().expect("a number"))
}

fn check_match(seed: u64, met: &mut Met) {
    let mut seeded = SeededMatch::new(seed);
    seeded.play();
    let host = seeded.party.state();
    let players = host.table().players.len();
    assert_eq!(players, seeded.is_troubled.len());
    let mut late_watchers = 0;
    for (number, guest) in seeded.party.guests.iter_mut().enumerate() {
        assert!(!guest.client.take_has_lost_seat());
        let Some(live) = guest.client.live() else { continue };
        assert_agrees(live, &host);
        if number < players {
            assert_eq!(live.seat(), Some(number));
            assert_kept_faithfully(live);
        } else {
            late_watchers += 1;
        }
    }

    let log = seeded.scribe.log();
    let ledger = Ledger::audit(&host, &log);
    let mut takeovers = 0;
    let mut hand_backs = 0;
    for entry in &log {
        match entry.change {
            Some(Change::TakeOver(_)) => {
                // A board that came out differently on its client would be taken over too.
                assert!(seeded.is_troubled[entry.seat as usize], "a takeover with no cause");
                takeovers += 1;
            }
            Some(Change::HandBack(_)) => hand_backs += 1,
            _ => {}
        }
    }
    let mut seats = host.table().seats();
    met.crossings += u64::from(ledger.crossed > 0);
    met.cancelled_rows += u64::from(ledger.cancelled > 0);
    met.entered_rows += u64::from(ledger.entered > 0);
    met.takeovers += u64::from(takeovers > 0);
    met.hand_backs += u64::from(hand_backs > 0);
    met.reconnections += u64::from(seeded.cuts > 0);
    met.restarts += u64::from(seeded.restarts > 0);
    met.late_watchers += u64::from(late_watchers > 0);
    met.knockouts += u64::from(seats.clone().any(|seat| host.figures(seat).knockouts > 0));
    met.later_rounds += u64::from(host.round().unwrap().number > 1);
    met.teams += u64::from(host.table().has_teams());
    met.races += u64::from(host.table().is_race);
    met.shared_fields += u64::from(host.table().is_together());
    met.winners += u64::from(seats.any(|seat| host.has_won(seat)));
}

#[test]
fn fault_2_and_3_seeded_matches_end_with_everyone_agreed_and_every_row_accounted_for() {
    let matches = number_from("MATCHES", DEFAULT_MATCHES);
    let first = number_from("FIRST_MATCH", 0);
    let mut met = Met::default();
    let mut failed = Vec::new();
    for seed in first..first + matches {
        if catch_unwind(AssertUnwindSafe(|| check_match(seed, &mut met))).is_err() {
            println!("That was in match {seed}.");
            failed.push(seed);
        }
    }
    println!("{met:#?}");
    assert!(failed.is_empty(), "in matches {failed:?}");
    // A short run is for finding a fault, and is too small a sample to hold to the floors.
    if matches < DEFAULT_MATCHES {
        return;
    }
    let is_one_match_in = |count: u64, share: u64| count * share >= matches;
    assert!(is_one_match_in(met.crossings, 8), "too few crossings");
    assert!(is_one_match_in(met.cancelled_rows, 6), "too little garbage cancelled");
    assert!(is_one_match_in(met.entered_rows, 6), "too little garbage entered");
    assert!(is_one_match_in(met.takeovers, 4), "too few takeovers");
    assert!(is_one_match_in(met.hand_backs, 6), "too few boards handed back");
    assert!(is_one_match_in(met.reconnections, 4), "too few reconnections");
    assert!(is_one_match_in(met.restarts, 6), "too few restarts");
    assert!(is_one_match_in(met.late_watchers, 6), "too few late watchers");
    assert!(is_one_match_in(met.knockouts, 6), "too few knockouts");
    assert!(is_one_match_in(met.later_rounds, 15), "too few later rounds");
    assert!(is_one_match_in(met.teams, 6), "too few teams");
    assert!(is_one_match_in(met.races, 10), "too few races");
    assert!(is_one_match_in(met.shared_fields, 15), "too few shared fields");
    assert!(is_one_match_in(met.winners, 2), "too few matches played to a win");
}
