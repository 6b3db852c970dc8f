//! The player's own board, which runs ahead of the log so that keys act at once.
//!
//! A shared field cannot run ahead for certain, as the partner's last moments are not known yet. So it is
//! predicted: played on as if the partner had pressed nothing more, and played again from the last tick
//! that is certain whenever more is heard. The player's own events come from the prediction, at once, and
//! the partner's from the certain game, so that each is seen and heard once.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Button, Event, Input, Match, Ticks};

use crate::allowance::Allowance;
use crate::limits::{CHECKSUM_EVERY, INPUTS_A_SECOND, LONGEST_LAG};
use crate::play::board::{Board, Effects};
use crate::play::delivery::Delivery;
use crate::play::table::Table;
use crate::wire::log::Play;
use crate::wire::step::Action;

const REPORT_EVERY: Duration = Duration::from_millis(100);
/// Every report goes to every guest, so with more players than this they are made half as often.
const A_CROWD: usize = 30;
/// An attack is reported at once, but no sooner than this after the last report.
const LEAST_GAP: Duration = Duration::from_millis(20);
/// Presses past the limit are dropped here, where the host would close the connection for them.
const INPUT_BURST: u32 = INPUTS_A_SECOND / 2;
/// A board that is this far behind has been taken over, though the word of that has yet to come.
const GIVEN_UP_AFTER: Duration = LONGEST_LAG.saturating_add(Duration::from_secs(1));

pub struct OwnBoard {
    table: Arc<Table>,
    board: Board,
    /// Present where the field is shared.
    predicted: Option<Match>,
    /// The play since the last report.
    open: Play,
    open_from: Ticks,
    /// Whether that play has attacked or ended the game, which others are waiting to hear.
    is_urgent: bool,
    last_checksum_at: Ticks,
    /// The reports that have not come back in the log, each with the tick that it begins at.
    unconfirmed: VecDeque<(Ticks, Play)>,
    /// How many of those have been sent on the present connection.
    sent: usize,
    /// Inputs that a computer has timed beforehand.
    planned: VecDeque<(Ticks, Input)>,
    presses: Allowance,
    is_stalled: bool,
    events: Vec<Event>,
}

impl OwnBoard {
    /// Goes on from the log's copy of the board.
    pub fn new(table: Arc<Table>, board: Board) -> Self {
        let mark = board.mark();
        let mut own = Self {
            predicted: table.is_together().then(|| board.predicted()),
            table,
            board,
            open: Play::default(),
            open_from: mark,
            is_urgent: false,
            last_checksum_at: mark,
            unconfirmed: VecDeque::new(),
            sent: 0,
            planned: VecDeque::new(),
            presses: Allowance::a_second(INPUTS_A_SECOND, INPUT_BURST),
            is_stalled: false,
            events: Vec::new(),
        };
        // After a restart, the log still has the keys that were down.
        for &button in Button::ALL {
            own.input(Input::Release(button));
        }
        own
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The game to show, at the board's mark.
    pub fn state(&self) -> &Match {
        self.predicted.as_ref().unwrap_or(self.board.state())
    }

    /// The log has a play of the partner on a shared field.
    pub fn hear_partner(&mut self, play: &Play) {
        let mut effects = Effects::default();
        self.board.follow_partner(play, &mut effects);
        self.note(effects);
        self.predicted = Some(self.board.predicted());
    }

    /// The host has taken over the board of the partner on a shared field.
    pub fn lose_partner(&mut self) {
        self.board.release_partners_buttons();
        self.predicted = Some(self.board.predicted());
    }

    /// Gives up the inputs that were timed beforehand, but for letting go of what is down.
    pub fn abandon_plan(&mut self) {
        self.planned.retain(|(_, input)| matches!(input, Input::Release(_)));
        self.planned.truncate(1);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn plan(&mut self, inputs: impl IntoIterator<Item = (Ticks, Input)>) {
        self.planned.extend(inputs);
    }

    pub fn has_plan(&self) -> bool {
        !self.planned.is_empty()
    }

    /// Plays on to a tick, and there takes all that has been sent to the board.
    pub fn advance(&mut self, until: Ticks, inbox: &[Delivery]) {
        self.is_stalled |= until - self.board.mark() > self.ticks(GIVEN_UP_AFTER);
        if self.is_stalled {
            return;
        }
        while let Some((at, input)) = self.planned.pop_front_if(|(at, _)| *at <= until) {
            self.wait_until(at);
            self.input(input);
        }
        self.wait_until(until);
        while self.board.is_playing() && self.board.taken() < inbox.len() {
            self.act(Action::TAKE, inbox);
        }
        self.close_play_if_due();
    }

    /// Gives an input on the present tick.
    pub fn input(&mut self, input: Input) {
        if let Some(action) = self.allowed(input).and_then(Action::of_input) {
            self.act(action, &[]);
            self.close_play_if_due();
        }
    }

    /// The next report to send, with the tick that it begins at.
    pub fn next_report(&mut self) -> Option<(Ticks, Play)> {
        let report = self.unconfirmed.get(self.sent)?.clone();
        self.sent += 1;
        Some(report)
    }

    /// For a new connection. Whatever the log still lacks was lost with the old one.
    pub fn send_again(&mut self) {
        self.sent = 0;
    }

    /// The log has a play of this board. Says whether it is the one that was made here.
    pub fn confirm(&mut self, logged: &Play) -> bool {
        self.sent = self.sent.saturating_sub(1);
        let made = self.unconfirmed.pop_front();
        made.is_some_and(|(_, made)| made.steps == logged.steps && made.rest == logged.rest)
    }

    /// An input as the host will accept it, or none if it is needless or too many.
    fn allowed(&mut self, input: Input) -> Option<Input> {
        if self.is_stalled || !self.board.is_playing() {
            return None;
        }
        let mark = self.board.mark();
        let input = match input {
            Input::Release(button) => {
                // A prediction that has ended takes no presses, and its end may yet be undone.
                let may_be_down = self.state().is_down(self.board.player(), button)
                    || self.state().ending().is_some();
                return may_be_down.then_some(input);
            }
            Input::Carry(_) if mark == Ticks(0) => input,
            // In play, a key that was held all along must earn its repeat like any other.
            Input::Carry(button @ (Button::Left | Button::Right | Button::Down)) => {
                Input::Press(button)
            }
            Input::Carry(_) => return None,
            _ => input,
        };
        // A press pays for its release too, so that no key is ever left stuck down.
        let cost = if matches!(input, Input::Tap(_)) { 1 } else { 2 };
        self.presses.take(cost, self.table.rate().duration(mark)).then_some(input)
    }

    fn act(&mut self, action: Action, inbox: &[Delivery]) {
        let mut effects = Effects::default();
        self.board.act(action, inbox, &mut effects);
        self.open.push(action);
        if let Some(input) = action.input() {
            let player = self.board.player();
            self.predict(|state, events| state.input(player, input, events));
        }
        self.note(effects);
    }

    fn wait_until(&mut self, until: Ticks) {
        let longest = self.table.longest_play();
        while self.board.is_playing() && self.board.mark() < until {
            let ticks_left = self.open_from + longest - self.board.mark();
            let ticks = ticks_left.min(until - self.board.mark());
            let mut effects = Effects::default();
            self.board.wait(ticks, &mut effects);
            self.open.rest += ticks.0 as u32;
            let mark = self.board.mark();
            self.predict(|state, events| state.advance(mark, events));
            // A partner whose clock is ahead has made moves that the prediction only now comes to.
            if self.predicted.is_some() && self.board.reached() == mark {
                self.predicted = Some(self.board.predicted());
            }
            self.note(effects);
            if ticks == ticks_left {
                self.close_play();
            }
        }
    }

    /// Plays the prediction on, if there is one, and keeps what that did to the player's own piece.
    fn predict(&mut self, play_on: impl FnOnce(&mut Match, &mut Vec<(usize, Event)>)) {
        let Some(state) = &mut self.predicted else { return };
        let mut events = Vec::new();
        play_on(state, &mut events);
        for (player, event) in events {
            // An end is told only once it is certain.
            if player == self.board.player() && !matches!(event, Event::Ended(_)) {
                // The sooner the partner hears of a lock, the less of their game is played again.
                self.is_urgent |= matches!(event, Event::Locked(_));
                self.events.push(event);
            }
        }
    }

    fn note(&mut self, mut effects: Effects) {
        self.is_urgent |= effects.has_ended || !effects.attacks.is_empty();
        if self.predicted.is_some() {
            effects.events.retain(|event| matches!(event, Event::Ended(_)));
        }
        self.events.extend(effects.events);
        self.events.extend(effects.partners_events);
    }

    fn close_play_if_due(&mut self) {
        let usual_gap =
            if self.table.players.len() > A_CROWD { 2 * REPORT_EVERY } else { REPORT_EVERY };
        let gap = if self.is_urgent { LEAST_GAP } else { usual_gap };
        if !self.board.is_playing() || self.board.mark() - self.open_from >= self.ticks(gap) {
            self.close_play();
        }
    }

    fn close_play(&mut self) {
        if self.open.is_empty() {
            return;
        }
        let mark = self.board.mark();
        let mut play = std::mem::take(&mut self.open);
        if mark - self.last_checksum_at >= self.ticks(CHECKSUM_EVERY) || !self.board.is_playing() {
            play.checksum = Some(self.board.checksum());
            self.last_checksum_at = mark;
        }
        self.unconfirmed.push_back((self.open_from, play));
        self.open_from = mark;
        self.is_urgent = false;
    }

    fn ticks(&self, time: Duration) -> Ticks {
        self.table.rate().tick_at(time)
    }
}
