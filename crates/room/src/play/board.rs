//! One player's game in one round, on that player's own clock.
//!
//! Where two share a field, each has a board with the same game for two, which is played only as far as
//! [both have got](super::shared_field).

use std::collections::BTreeMap;

use fangkuai_engine::{Button, Ending, Event, Game, Input, Match, Measure, Ticks, online};

use super::crossing::Exchange;
use super::delivery::{Attack, Delivery};
use super::figures::{Figures, RowsTaken};
use super::shared_field::{TimedInput, WaitingInputs};
use super::table::Table;
use crate::wire::log::Play;
use crate::wire::step::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Playing,
    /// The rules' goal was reached.
    Finished,
    OutOfTime,
    OutOfPieces,
    Lost,
    /// The player gave up, or was away for too long.
    Left,
}

/// What came of playing a board on.
#[derive(Debug, Default)]
pub struct Effects {
    /// What its game was given, with attacks as the garbage that was left of them.
    pub inputs: Vec<TimedInput>,
    pub events: Vec<Event>,
    /// What happened to a partner on the same field.
    pub partners_events: Vec<Event>,
    pub attacks: Vec<Attack>,
    pub has_ended: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    seat: usize,
    /// A match for one, or for two who share a field.
    state: Match,
    /// Present where the field is shared.
    waiting: Option<Box<WaitingInputs>>,
    /// Every tick before this one is final.
    mark: Ticks,
    fate: Fate,
    /// How many of its deliveries it has taken.
    taken: usize,
    /// The seat that it attacks. There is none in a race.
    aim: Option<usize>,
    attacks_made: u32,
    /// By the opponent's seat.
    exchanges: BTreeMap<usize, Exchange>,
    last_attacker: Option<usize>,
    /// Those figures that its game does not keep.
    counts: Figures,
    rows_taken: RowsTaken,
}

impl Board {
    /// It begins by aiming at the next opponent round the table.
    pub fn new(table: &Table, seat: usize, round_seed: u64) -> Self {
        let rules = table.board_rules(seat).rules();
        let mut others = table.seats().cycle().skip(seat).take(table.players.len());
        let next_opponent = others.find(|&other| table.are_opponents(seat, other));
        Self {
            seat,
            state: Match::new(
                rules,
                &table.board_handling(seat),
                table.board_seed(seat, round_seed),
            ),
            waiting: table.is_together().then(Box::default),
            mark: Ticks(0),
            fate: Fate::Playing,
            taken: 0,
            aim: next_opponent.filter(|_| !table.is_race),
            attacks_made: 0,
            exchanges: BTreeMap::new(),
            last_attacker: None,
            counts: Figures::default(),
            rows_taken: RowsTaken::default(),
        }
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn game(&self) -> &Game {
        &self.state.games()[self.player()]
    }

    fn is_shared(&self) -> bool {
        self.waiting.is_some()
    }

    /// Which player of its match it belongs to.
    pub fn player(&self) -> usize {
        if self.is_shared() { self.seat } else { 0 }
    }

    /// The tick that its game has been played to. On a shared field, that may be short of its mark.
    pub fn reached(&self) -> Ticks {
        self.waiting.as_ref().map_or(self.mark, |waiting| waiting.agreed())
    }

    /// A shared field at the board's own mark, as it is if the partner has done nothing more than is known.
    pub fn predicted(&self) -> Match {
        let mut state = self.state.clone();
        let waiting = self.waiting.iter().flat_map(|waiting| waiting.iter());
        for (at, player, input) in waiting.take_while(|&(at, _, _)| at <= self.mark) {
            state.advance(at, &mut Vec::new());
            state.input(player, input, &mut Vec::new());
        }
        state.advance(self.mark, &mut Vec::new());
        state
    }

    pub fn mark(&self) -> Ticks {
        self.mark
    }

    pub fn fate(&self) -> Fate {
        self.fate
    }

    pub fn is_playing(&self) -> bool {
        self.fate == Fate::Playing
    }

    pub fn taken(&self) -> usize {
        self.taken
    }

    pub fn aim(&self) -> Option<usize> {
        self.aim
    }

    pub fn attacks_made(&self) -> u32 {
        self.attacks_made
    }

    /// Whose garbage reached it last.
    pub fn last_attacker(&self) -> Option<usize> {
        self.last_attacker
    }

    pub fn rows_taken(&self) -> RowsTaken {
        self.rows_taken
    }

    pub fn checksum(&self) -> u32 {
        online::checksum(&self.state)
    }

    /// Knockouts are for the round to add.
    pub fn figures(&self) -> Figures {
        let well = self.game().well();
        let tally = well.tally();
        Figures {
            time_ms: well.rules().tick_rate().duration(self.game().now()).as_millis() as u64,
            score: tally.score,
            lines: tally.lines.into(),
            pieces: tally.pieces.into(),
            combo: if well.rules().measure() == Measure::Combo {
                tally.longest_combo.into()
            } else {
                0
            },
            ..self.counts
        }
    }

    pub fn wait(&mut self, ticks: Ticks, effects: &mut Effects) {
        self.mark += ticks;
        if let Some(waiting) = &mut self.waiting {
            waiting.wait(self.seat, ticks);
        }
        self.catch_up(effects);
    }

    /// Takes in a play that the partner on its field has made.
    pub fn follow_partner(&mut self, play: &Play, effects: &mut Effects) {
        let Some(waiting) = &mut self.waiting else { return };
        let partner = 1 - self.seat;
        for step in play.known_steps() {
            waiting.wait(partner, Ticks(step.wait.into()));
            if let Some(input) = step.action.input() {
                waiting.add(partner, input);
            }
        }
        waiting.wait(partner, Ticks(play.rest.into()));
        self.catch_up(effects);
    }

    /// Takes over all that a partner's board knows of the field that they share.
    pub fn copy_field_of(&mut self, partner: &Self) {
        self.state.clone_from(&partner.state);
        self.waiting.clone_from(&partner.waiting);
        self.fate = partner.fate;
    }

    /// Plays the game as far as it can be.
    fn catch_up(&mut self, effects: &mut Effects) {
        let mut events = Vec::new();
        while let Some(timed) = self.waiting.as_mut().and_then(|waiting| waiting.take_agreed()) {
            let (at, player, input) = timed;
            self.state.advance(at, &mut events);
            self.state.input(player, input, &mut events);
            effects.inputs.push(timed);
        }
        self.state.advance(self.reached(), &mut events);
        self.follow(events, effects);
    }

    /// `inbox` is all that has been sent to the board in this round.
    pub fn act(&mut self, action: Action, inbox: &[Delivery], effects: &mut Effects) {
        if !self.is_playing() {
            return;
        }
        if let Some(input) = action.input() {
            self.give(input, effects);
        } else if let Some(&delivery) = inbox.get(self.taken) {
            self.taken += 1;
            match delivery {
                Delivery::Attack(attack) => self.take_attack(attack, effects),
                Delivery::Aim(target) => self.aim = Some(target),
            }
        }
    }

    pub fn release_every_button(&mut self, effects: &mut Effects) {
        for &button in Button::ALL {
            // On a shared field, a button may be down by a press that is still waiting.
            if self.is_shared() || self.state.is_down(0, button) {
                self.give(Input::Release(button), effects);
            }
        }
    }

    /// Follows a takeover of the partner's board, at which their buttons were let go.
    pub fn release_partners_buttons(&mut self) {
        let Some(waiting) = &mut self.waiting else { return };
        for &button in Button::ALL {
            waiting.add(1 - self.seat, Input::Release(button));
        }
    }

    pub fn leave(&mut self, effects: &mut Effects) {
        if self.is_playing() {
            self.give(Input::Quit, effects);
        }
    }

    fn take_attack(&mut self, attack: Attack, effects: &mut Effects) {
        let rows = self.exchanges.entry(attack.from).or_default().take(attack);
        self.rows_taken.crossed += u64::from(attack.rows - rows);
        self.rows_taken.queued += u64::from(rows);
        if rows > 0 {
            self.last_attacker = Some(attack.from);
            self.give(Input::Garbage(rows), effects);
        }
    }

    fn give(&mut self, input: Input, effects: &mut Effects) {
        // Whoever leaves will report no more, so that cannot wait for its turn.
        if input != Input::Quit
            && let Some(waiting) = &mut self.waiting
        {
            waiting.add(self.seat, input);
            return;
        }
        effects.inputs.push((self.reached(), self.player(), input));
        let mut events = Vec::new();
        self.state.input(self.player(), input, &mut events);
        self.follow(events, effects);
    }

    fn follow(&mut self, events: Vec<(usize, Event)>, effects: &mut Effects) {
        for (player, event) in events {
            if player != self.player() {
                effects.partners_events.push(event);
                continue;
            }
            effects.events.push(event);
            let Event::Locked(placed) = event else { continue };
            // Two who share a field have nobody to attack, and are not told apart by their garbage.
            if self.is_shared() {
                continue;
            }
            self.counts.attack += u64::from(placed.attack);
            self.counts.received += u64::from(placed.received);
            self.counts.dug += u64::from(placed.dug);
            for rows in online::attacks_sent(&placed) {
                self.send(rows, effects);
            }
        }
        if self.is_playing()
            && let Some(ending) = self.state.ending()
        {
            self.fate = self.fate_of(ending);
            effects.has_ended = true;
        }
    }

    fn send(&mut self, rows: u8, effects: &mut Effects) {
        let Some(to) = self.aim else { return };
        self.attacks_made += 1;
        self.counts.sent += u64::from(rows);
        let can_cross = online::cancels(self.game().well().rules());
        let exchange = self.exchanges.entry(to).or_default();
        let seen = exchange.last_taken;
        let attack = Attack { from: self.seat, to, rows, number: self.attacks_made, seen };
        if can_cross {
            exchange.note_sent(attack);
        }
        effects.attacks.push(attack);
    }

    fn fate_of(&self, ending: Ending) -> Fate {
        let time_limit = self.game().well().rules().goal().time;
        // On a shared field, the clock of a player who is out of pieces has stopped.
        let is_time_up = self.state.games().iter().any(|game| time_limit == Some(game.now()));
        match ending {
            Ending::Won if is_time_up => Fate::OutOfTime,
            Ending::Won => Fate::Finished,
            Ending::OutOfPieces => Fate::OutOfPieces,
            Ending::Quit => Fate::Left,
            _ => Fate::Lost,
        }
    }
}
