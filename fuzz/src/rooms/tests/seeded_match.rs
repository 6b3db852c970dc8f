//! One match in which everything is drawn from a seed: the rules, the players and what goes wrong.

use std::time::Duration;

use fangkuai_engine::{Button, Input, RuleSet};
use fangkuai_room::client::{Client, Status};
use fangkuai_room::computer::Computer;
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::{Targeting, Terms};
use fangkuai_room::wire::to_host::{Profile, Request, Seating};
use fastrand::Rng;

use crate::invent;
use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, watcher};
use crate::rooms::raw_guest::RawGuest;

/// After the players' time is up they all stack as fast as they can. Under some rules even that
/// takes long, and so the owner stops the match after this much more.
const LAST_ORDERS: Duration = Duration::from_secs(8);

enum Style {
    Masher,
    /// Drops pieces as they come, which under the narrow rules is a stream of attacks.
    Dropper,
    Computer(Box<Computer>),
}

pub struct SeededMatch {
    pub party: Party,
    /// A watcher that keeps the log as the host sent it.
    pub scribe: RawGuest,
    /// By seat, whether anything has been done to the player that could get their board taken over.
    pub is_troubled: Vec<bool>,
    pub cuts: u64,
    pub restarts: u64,
    styles: Vec<Style>,
    dice: Rng,
}

fn draw_rules(dice: &mut Rng) -> RoomRules {
    let names = Vec::from_iter(RuleSet::built_in_names());
    let rule_set = match dice.u8(..10) {
        0..3 => return narrow::rules(),
        3 => return narrow::rules_with("garbage.enters = 'any-lock'"),
        4 => invent::narrow_modern(dice),
        5 => invent::variant("together", true, dice),
        6 => invent::variant(dice.choice(names).unwrap(), dice.bool(), dice),
        _ => invent::rule_set(dice),
    };
    RoomRules::of(&rule_set).unwrap()
}

fn draw_player(rules: &RoomRules, dice: &mut Rng) -> (Profile, Style) {
    if dice.u8(..5) == 0 {
        let level = fangkuai_bot::Level::new(dice.u8(1..=3)).unwrap();
        return (Computer::profile(level), Style::Computer(Box::default()));
    }
    let profile = Profile { handling: invent::handling(dice).into(), ..player("Player") };
    let droppers_in_four = if rules.rule_set.rules().width() == 4 { 3 } else { 1 };
    (profile, if dice.u8(..4) < droppers_in_four { Style::Dropper } else { Style::Masher })
}

fn mash(client: &mut Client, dice: &mut Rng) {
    let button = *dice.choice(Button::ALL).unwrap();
    client.input(match dice.u8(..10) {
        0 => Input::Carry(button),
        1..4 => Input::Tap(button),
        4..7 => Input::Press(button),
        _ => Input::Release(button),
    });
}

impl SeededMatch {
    /// Gathers the players, and waits for their match to begin.
    pub fn new(seed: u64) -> Self {
        let mut dice = Rng::with_seed(seed);
        let rules = draw_rules(&mut dice);
        let players = match dice.u8(..100) {
            _ if rules.rule_set.rules().is_together() => 2,
            0 => dice.usize(9..=16),
            1..20 => dice.usize(5..=8),
            20..55 => dice.usize(3..=4),
            _ => 2,
        };
        let usual = rules.usual_terms();
        let terms = Terms {
            rounds: if dice.u8(..5) == 0 { 2 } else { 1 },
            is_race: usual.is_race != (dice.u8(..8) == 0),
            has_teams: dice.u8(..3) == 0,
            ..usual
        };
        let mut party = Party::new(rules.clone(), terms, seed);
        let mut styles = Vec::new();
        for _ in 0..players {
            let (profile, style) = draw_player(&rules, &mut dice);
            styles.push(style);
            let guest = party.join(profile);
            let member = party.id(guest);
            let team = if guest < 2 { guest as u32 + 1 } else { dice.u32(1..=3) };
            let handicap = if dice.u8(..4) == 0 { dice.u32(..=10) } else { 0 };
            party[guest].request(Request::Seating(Seating { member, team, handicap, level: 0 }));
            party[guest].set_targeting(dice.choice(Targeting::ALL).unwrap());
            draw_wire(&party, guest, &mut dice);
        }
        let scribe = RawGuest::join(&mut party, watcher());
        party.frame = ms(100);
        party.get_ready();
        party.run_until(Party::has_match);
        party.run(ms(2000));
        party.frame = ms(dice.choice([16, 33, 50, 50]).unwrap());
        Self {
            party,
            scribe,
            is_troubled: vec![false; players],
            cuts: 0,
            restarts: 0,
            styles,
            dice,
        }
    }

    /// Plays to the end, and then until every guest has heard of it.
    pub fn play(&mut self) {
        let time_up_at = self.party.now() + ms(self.dice.u64(3000..12_000));
        while !self.party.is_over() {
            let now = self.party.now();
            assert!(now < time_up_at + Duration::from_secs(120), "the match never ends");
            if now < time_up_at && self.happens_every(ms(1500)) {
                self.make_trouble();
            }
            self.party.step();
            for seat in 0..self.styles.len() {
                self.press_keys(seat, time_up_at <= now);
            }
            if time_up_at + LAST_ORDERS <= now && self.happens_every(ms(500)) {
                self.stop();
            }
        }
        self.party.frame = ms(100);
        self.party.run_until(|party| party.guests.iter().all(|guest| has_heard_all(&guest.client)));
        self.party.run(ms(1600));
    }

    fn happens_every(&mut self, time: Duration) -> bool {
        self.dice.f64() < self.party.frame.div_duration_f64(time)
    }

    fn stop(&mut self) {
        for guest in &mut self.party.guests {
            if guest.client.is_owner() {
                guest.client.request(Request::Stop(1));
            }
        }
        // Where all the players are computers, the room belongs to the first person who came.
        if self.styles.iter().all(|style| matches!(style, Style::Computer(_))) {
            self.scribe.send(Request::Stop(1));
        }
    }

    fn press_keys(&mut self, seat: usize, is_time_up: bool) {
        if self.party.now() < self.party.guests[seat].asleep_until {
            return;
        }
        let is_due_to_drop = self.happens_every(ms(200));
        let is_due_to_mash = self.happens_every(ms(80));
        let client = &mut self.party[seat];
        if let Some(live) = client.live_mut() {
            live.take_events();
        }
        match &mut self.styles[seat] {
            _ if is_time_up && is_due_to_mash => {
                client.input(Input::Press(Button::Down));
                client.input(Input::Tap(Button::Rotate));
                client.input(Input::Tap(Button::HardDrop));
            }
            Style::Computer(computer) if !is_time_up => computer.play(client),
            Style::Dropper if is_due_to_drop => client.input(Input::Tap(Button::HardDrop)),
            Style::Masher if is_due_to_mash => mash(client, &mut self.dice),
            _ => {}
        }
    }

    fn make_trouble(&mut self) {
        let guest = self.dice.usize(..self.party.guests.len());
        // A guest who is cut off before its first welcome rightly gives up.
        if self.party[guest].status() == Status::Connecting {
            return;
        }
        let is_player = guest < self.styles.len();
        let time = ms(self.dice.u64(..6000));
        match self.dice.u8(..20) {
            0..4 => self.party.stall(guest, time / 3),
            4..7 => self.party.stall(guest, ms(3000) + time),
            7..11 => {
                self.cuts += 1;
                self.party.cut(guest, if self.dice.bool() { time } else { Duration::ZERO });
            }
            11..13 => self.party.sleep(guest, time),
            13..16 if is_player => {
                self.restarts += 1;
                self.party.restart(guest, time / 2);
            }
            16 if is_player => self.party[guest].request(Request::GiveUp(1)),
            _ => {
                let late = self.party.join(watcher());
                draw_wire(&self.party, late, &mut self.dice);
                return;
            }
        }
        if is_player {
            self.is_troubled[guest] = true;
        }
    }
}

fn draw_wire(party: &Party, guest: usize, dice: &mut Rng) {
    party.set_wire(guest, |wire| {
        let between = dice.u64(..400);
        wire.delay = ms(dice.choice([0, between, between, 400]).unwrap());
        wire.jitter = ms(dice.choice([0, 20, 150]).unwrap());
    });
}

fn has_heard_all(client: &Client) -> bool {
    let status = client.status();
    assert!(!matches!(status, Status::Parted(_)), "an honest guest has {status:?}");
    match client.live() {
        Some(live) => status == Status::Joined && live.state().is_over(),
        // A watcher can come just too late.
        None => client.profile().is_watcher && client.me().is_some() && !client.lobby().is_in_match,
    }
}
