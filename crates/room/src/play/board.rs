//! One player's game in one round, on that player's own clock.

use std::collections::BTreeMap;

use fangkuai_engine::{Button, Ending, Event, Game, Input, Match, Ticks, online};

use super::crossing::Exchange;
use super::delivery::{Attack, Delivery};
use super::figures::{Figures, RowsTaken};
use super::table::Table;
use crate::wire::step::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Playing,
    /// The rules' goal was reached.
    Finished,
    OutOfTime,
    Lost,
    /// The player gave up, or was away for too long.
    Left,
}

/// What came of playing a board on.
#[derive(Debug, Default)]
pub struct Effects {
    /// What its game was given, with attacks as the garbage that was left of them.
    pub inputs: Vec<(Ticks, Input)>,
    pub events: Vec<Event>,
    pub attacks: Vec<Attack>,
    pub has_ended: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    seat: usize,
    /// A match for one.
    state: Match,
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
        let handling = table.players[seat].handling.into();
        let mut others = table.seats().cycle().skip(seat).take(table.players.len());
        let next_opponent = others.find(|&other| table.are_opponents(seat, other));
        Self {
            seat,
            state: Match::new(rules, &[handling], table.board_seed(seat, round_seed)),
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
        &self.state.games()[0]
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
            ..self.counts
        }
    }

    pub fn wait(&mut self, ticks: Ticks, effects: &mut Effects) {
        self.mark += ticks;
        let mut events = Vec::new();
        self.state.advance(self.mark, &mut events);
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
            if self.state.is_down(0, button) {
                self.give(Input::Release(button), effects);
            }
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
        effects.inputs.push((self.mark, input));
        let mut events = Vec::new();
        self.state.input(0, input, &mut events);
        self.follow(events, effects);
    }

    fn follow(&mut self, events: Vec<(usize, Event)>, effects: &mut Effects) {
        for (_, event) in events {
            effects.events.push(event);
            let Event::Locked(placed) = event else { continue };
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
        match ending {
            Ending::Won if time_limit == Some(self.game().now()) => Fate::OutOfTime,
            Ending::Won => Fate::Finished,
            Ending::Quit => Fate::Left,
            _ => Fate::Lost,
        }
    }
}
