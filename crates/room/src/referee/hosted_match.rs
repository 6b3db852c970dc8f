//! One match, as its host runs it: what goes into the log, and when.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::Ticks;
use fastrand::Rng;
use prost::Message;

use super::aim::Aims;
use crate::allowance::Allowance;
use crate::limits::{
    CHECKSUM_EVERY, INPUTS_A_SECOND, LARGEST_LOG, LARGEST_MESSAGE, LONGEST_LAG, LONGEST_MATCH,
};
use crate::play::fault::Fault;
use crate::play::round::Round;
use crate::play::state::MatchState;
use crate::play::table::Table;
use crate::rules::RoomRules;
use crate::wire::lobby::{Empty, MemberId, Targeting};
use crate::wire::log::{
    Change, Deal, Entry, GoOn, LONGEST_LENGTH, Play, Setup, read_entries, split_log,
};
use crate::wire::reason::Reason;
use crate::wire::step::Action;
use crate::wire::to_host::{Report, RoundId};

const FIRST_COUNTDOWN: Duration = Duration::from_secs(3);
const LATER_COUNTDOWN: Duration = Duration::from_millis(2100);
/// How long the boards of a round that is over stay in view.
const LAST_LOOK: Duration = Duration::from_secs(2);
/// Two clocks never quite agree, so a board may be this far ahead of the room's.
const LONGEST_LEAD: Duration = Duration::from_millis(500);
/// How often a board that the host plays is moved on.
const PLAY_EVERY: Duration = Duration::from_millis(100);
/// One report may hold two seconds of inputs at the full rate, on top of a guest's own burst.
const INPUT_BURST: u32 = 3 * INPUTS_A_SECOND;
/// A board that differs is rebuilt from the log, but only so many times in a match.
const MOST_MISMATCHES: u32 = 2;

pub struct HostedMatch {
    pub number: u32,
    /// Who each seat is on a server. Absent for a computer that the owner has added.
    pub players: Vec<Option<u64>>,
    state: MatchState,
    log: Vec<u8>,
    /// Where the log's last entry begins.
    last_entry_at: usize,
    /// Whether the entry that ends the match is kept from the guests, until a server has the result.
    pub withholds_end: bool,
    /// Present while a match that was taken over waits for its players.
    paused_at: Option<Duration>,
    began: Duration,
    /// By seat.
    seats: Vec<Seat>,
    aims: Option<Aims>,
    /// Present between rounds.
    next_deal_at: Option<Duration>,
    dice: Rng,
}

struct Seat {
    targeting: Targeting,
    mismatches: u32,
    /// It goes by the board's own clock, so a report that was held up on its way uses no more of it.
    inputs: Allowance,
    /// When each thing in the board's inbox was sent.
    sent_at: Vec<Duration>,
}

fn input_allowance() -> Allowance {
    Allowance::a_second(INPUTS_A_SECOND, INPUT_BURST)
}

impl HostedMatch {
    /// `targeting` has an entry for each of the setup's players.
    pub fn start(
        number: u32,
        setup: &Setup,
        table: Table,
        targeting: Vec<Targeting>,
        dice: Rng,
        now: Duration,
    ) -> Self {
        let mut hosted = Self::new(number, table, setup.encode_length_delimited_to_vec(), dice);
        hosted.began = now;
        for (seat, targeting) in targeting.into_iter().enumerate() {
            hosted.set_targeting(seat, targeting);
        }
        hosted.deal(FIRST_COUNTDOWN, now);
        hosted
    }

    /// Plays a log again, and pauses the match where that ends. Also gives the room's time then.
    /// `rules` are those of the room, which need not be read again if they are the match's too.
    pub fn restore(
        number: u32,
        log: Vec<u8>,
        rules: &Arc<RoomRules>,
        dice: Rng,
    ) -> Option<(Self, Duration)> {
        let (setup, entries) = split_log(&log)?;
        let table = if setup.rules == rules.text {
            Table::with_rules(setup, rules.clone())
        } else {
            Table::read(setup)
        };
        let mut hosted = Self::new(number, table.ok()?, Vec::new(), dice);
        for entry in read_entries(entries) {
            let entry = entry?;
            hosted.state.apply(&entry).ok()?;
            if let Some(Change::Round(deal)) =
                entry.change.as_ref().filter(|_| hosted.began.is_zero())
            {
                hosted.began = Duration::from_millis(deal.starts_at_ms);
            }
        }
        hosted.log = log;

        let round = hosted.state.round()?;
        let played = hosted.state.table().rate().duration(round.furthest_mark());
        let now = Duration::from_millis(round.deal.starts_at_ms) + played;
        hosted.aims = Some(Aims::new(round, now));
        hosted.paused_at = Some(now);
        hosted.append(Entry::of_the_match(Change::Pause(Empty {})));
        Some((hosted, now))
    }

    fn new(number: u32, table: Table, log: Vec<u8>, dice: Rng) -> Self {
        let seat = |_| Seat {
            targeting: Targeting::Even,
            mismatches: 0,
            inputs: input_allowance(),
            sent_at: Vec::new(),
        };
        Self {
            number,
            players: vec![None; table.players.len()],
            seats: table.seats().map(seat).collect(),
            state: MatchState::new(Arc::new(table)),
            log,
            last_entry_at: 0,
            withholds_end: false,
            paused_at: None,
            began: Duration::ZERO,
            aims: None,
            next_deal_at: None,
            dice,
        }
    }

    pub fn state(&self) -> &MatchState {
        &self.state
    }

    pub fn log(&self) -> &[u8] {
        &self.log
    }

    /// The log as far as guests may have it.
    pub fn published_log(&self) -> &[u8] {
        let is_withheld = self.state.is_over() && self.withholds_end;
        if is_withheld { &self.log[..self.last_entry_at] } else { &self.log }
    }

    pub fn is_announced_as_over(&self) -> bool {
        self.state.is_over() && !self.withholds_end
    }

    /// When the match was paused, if it is waiting for its players.
    pub fn paused_at(&self) -> Option<Duration> {
        self.paused_at
    }

    /// Ends the pause, after a countdown.
    pub fn go_on(&mut self, now: Duration) {
        self.paused_at = None;
        let Some(round) = self.state.round_in_play() else { return };
        let played = self.state.table().rate().duration(round.furthest_mark());
        let moves_at_ms = (now + FIRST_COUNTDOWN).as_millis() as u64;
        let starts_at_ms = moves_at_ms.saturating_sub(played.as_millis() as u64);
        self.append(Entry::of_the_match(Change::GoOn(GoOn { starts_at_ms, moves_at_ms })));
    }

    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.state.table().seat_of(member)
    }

    /// Whether a seat's board is in play under its own player, who is then heard from all the time.
    pub fn is_reporting(&self, seat: usize, now: Duration) -> bool {
        let is_moving = |round: &&Round| round.elapsed_at(now).is_some();
        self.state
            .round()
            .filter(is_moving)
            .is_some_and(|round| round.is_in_play(seat) && !round.is_taken_over(seat))
    }

    /// In a match of two, the member in the other seat.
    pub fn only_opponent(&self, seat: usize) -> Option<MemberId> {
        let [first, second] = &self.state.table().players[..] else { return None };
        Some(if seat == 0 { second.member } else { first.member })
    }

    /// Takes a player's report, and gives the members whom it attacks.
    pub fn report(
        &mut self,
        seat: usize,
        report: Report,
        now: Duration,
    ) -> Result<Vec<MemberId>, Reason> {
        let Report { round: id, from, mut play } = report;
        // Reports that were on their way when the host ended a board, or took it over, are no fault.
        let Some(round) = self.round_in_play(seat, id)? else { return Ok(Vec::new()) };
        if round.is_taken_over(seat) || play.is_empty() {
            return Ok(Vec::new());
        }
        if Ticks(from) != round.boards()[seat].mark() {
            return Err(Reason::OutOfOrder);
        }
        let mark = Ticks(from) + play.length();
        if self.tick_at(round, now + LONGEST_LEAD).is_none_or(|latest| mark > latest) {
            return Err(Reason::AgainstRules);
        }
        if !self.seats[seat].inputs.take(play.inputs(), self.state.table().rate().duration(mark)) {
            return Err(Reason::TooFrequent);
        }

        // A player cannot know the checksum of a shared field, which depends on how far the host has
        // heard from their partner. The host logs its own in that place.
        let claimed = play.checksum.take();
        let (targets, checksum) = self.play(seat, play, claimed.is_some()).map_err(reason_for)?;
        if checksum != claimed && !self.state.table().is_together() {
            self.seats[seat].mismatches += 1;
            if self.seats[seat].mismatches > MOST_MISMATCHES {
                return Err(Reason::OutOfStep);
            }
            self.append(Entry::new(seat, Change::TakeOver(Empty {})));
        }
        Ok(targets)
    }

    pub fn resume(&mut self, seat: usize, id: RoundId) -> Result<(), Reason> {
        if self.round_in_play(seat, id)?.is_some_and(|round| round.is_taken_over(seat)) {
            self.append(Entry::new(seat, Change::HandBack(Empty {})));
        }
        Ok(())
    }

    pub fn set_targeting(&mut self, seat: usize, targeting: Targeting) {
        self.seats[seat].targeting = targeting;
    }

    pub fn leave(&mut self, seat: usize) {
        if !self.state.has_left(seat) {
            self.append(Entry::new(seat, Change::Leave(Empty {})));
        }
    }

    pub fn stop(&mut self) {
        self.append(Entry::of_the_match(Change::Stop(Empty {})));
    }

    pub fn tick(&mut self, now: Duration) {
        if self.state.is_over() || self.paused_at.is_some() {
            return;
        }
        if self.began + LONGEST_MATCH <= now {
            self.stop();
        } else if self.state.round_in_play().is_some() {
            for seat in self.state.table().seats() {
                self.renew_aim(seat, now);
                self.take_over_if_behind(seat, now);
                self.play_if_taken_over(seat, now);
            }
        } else if *self.next_deal_at.get_or_insert(now + LAST_LOOK) <= now {
            self.deal(LATER_COUNTDOWN, now);
        }
    }

    /// The round that a player speaks of, unless it or their board has ended.
    fn round_in_play(&self, seat: usize, id: RoundId) -> Result<Option<&Round>, Reason> {
        let Some(round) = self.state.round() else { return Err(Reason::OutOfOrder) };
        if id.round > round.number {
            return Err(Reason::OutOfOrder);
        }
        Ok((id.round == round.number && round.is_in_play(seat)).then_some(round))
    }

    /// The tick of a round that the room's clock is in. There is none in a countdown or a pause.
    fn tick_at(&self, round: &Round, now: Duration) -> Option<Ticks> {
        Some(self.state.table().rate().tick_at(round.elapsed_at(now)?))
    }

    fn deal(&mut self, countdown: Duration, now: Duration) {
        let starts_at_ms = (now + countdown).as_millis() as u64;
        let deal = Deal { seed: self.dice.u64(..), starts_at_ms };
        self.append(Entry::of_the_match(Change::Round(deal)));
        self.next_deal_at = None;
        self.aims = self.state.round().map(|round| Aims::new(round, now));
        for seat in &mut self.seats {
            seat.inputs = input_allowance();
            seat.sent_at.clear();
        }
    }

    fn renew_aim(&mut self, seat: usize, now: Duration) {
        let table = self.state.table();
        if let Some(round) = self.state.round().filter(|round| round.is_in_play(seat))
            && let Some(aims) = self.aims.as_mut().filter(|_| table.has_targets())
            && let Some(target) =
                aims.renew(table, round, seat, self.seats[seat].targeting, &mut self.dice, now)
        {
            self.append(Entry::new(seat, Change::Aim(target as u32)));
        }
    }

    /// Otherwise a player could pause by falling silent, or keep an attack waiting for ever.
    fn take_over_if_behind(&mut self, seat: usize, now: Duration) {
        let Some(round) = self.state.round().filter(|round| round.is_in_play(seat)) else { return };
        let sent_at = &mut self.seats[seat].sent_at;
        sent_at.resize(round.inbox(seat).len(), now);
        let board = &round.boards()[seat];
        let oldest_untaken = sent_at.get(board.taken()).copied();

        let long_ago = now.saturating_sub(LONGEST_LAG);
        let Some(tick_long_ago) = self.tick_at(round, long_ago) else { return };
        let is_behind =
            board.mark() < tick_long_ago || oldest_untaken.is_some_and(|sent| sent < long_ago);
        if is_behind && !round.is_taken_over(seat) {
            self.append(Entry::new(seat, Change::TakeOver(Empty {})));
        }
    }

    /// Plays a board up to the present, with no keys, and takes all that has been sent to it.
    fn play_if_taken_over(&mut self, seat: usize, now: Duration) {
        let table = self.state.table().clone();
        while let Some(round) = self.state.round()
            && round.is_in_play(seat)
            && round.is_taken_over(seat)
            && let Some(present) = self.tick_at(round, now)
        {
            let board = &round.boards()[seat];
            let behind = present - board.mark();
            if behind < table.rate().tick_at(PLAY_EVERY) {
                return;
            }
            let mut play = Play::default();
            for _ in board.taken()..round.inbox(seat).len() {
                play.push(Action::TAKE);
            }
            let length = behind.min(table.longest_play());
            play.rest = length.0 as u32;
            let Ticks(period) = table.rate().tick_at(CHECKSUM_EVERY);
            let is_checksum_due = board.mark().0 / period != (board.mark() + length).0 / period;
            if self.play(seat, play, is_checksum_due).is_err() {
                self.stop();
            }
        }
    }

    /// Logs a play, with the host's own checksum if one is wanted. Gives the members whom it
    /// attacks, and that checksum.
    fn play(
        &mut self,
        seat: usize,
        mut play: Play,
        wants_checksum: bool,
    ) -> Result<(Vec<MemberId>, Option<u32>), Fault> {
        let effects = self.state.apply(&Entry::new(seat, Change::Play(play.clone())))?;
        let round = self.state.round().filter(|_| wants_checksum);
        let checksum = round.map(|round| round.boards()[seat].checksum());
        play.checksum = checksum;
        self.write(&Entry::new(seat, Change::Play(play)));
        let players = &self.state.table().players;
        Ok((effects.attacks.iter().map(|attack| players[attack.to].member).collect(), checksum))
    }

    /// Logs one of the host's own entries, unless its round or match has just ended.
    fn append(&mut self, entry: Entry) {
        if self.state.apply(&entry).is_ok() {
            self.write(&entry);
        }
    }

    fn write(&mut self, entry: &Entry) {
        self.last_entry_at = self.log.len();
        // Logs are most of a server's memory, and left to itself each would double when it is full.
        let needed = entry.encoded_len() + LONGEST_LENGTH;
        if self.log.capacity() - self.log.len() < needed {
            self.log.reserve_exact(self.log.len() / 8 + needed);
        }
        entry.encode_length_delimited(&mut self.log).expect("a vector has room for anything");
        if self.log.len() + 2 * LARGEST_MESSAGE > LARGEST_LOG {
            self.stop();
        }
    }
}

fn reason_for(fault: Fault) -> Reason {
    match fault {
        Fault::Unreadable => Reason::Malformed,
        _ => Reason::AgainstRules,
    }
}
