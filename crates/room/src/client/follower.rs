//! Following the log of a room's latest match, from whatever position a guest has reached.

use fangkuai_datafile::error_words;

use super::line::Parting;
use super::live::LiveMatch;
use super::log_reader::LogReader;
use crate::play::fault::Fault;
use crate::play::table::Table;
use crate::wire::lobby::MemberId;
use crate::wire::log::Change;
use crate::wire::to_guest::LogPart;

/// One update reads only so much of a log, so that catching up, or a host that floods, never stops
/// the screen. An entry counts as its steps, and as one more for each so many ticks.
const WORK_AN_UPDATE: u64 = 20_000;
const TICKS_A_STEP: u64 = 20;
const WORK_A_BOARD_DEALT: u64 = 20;
/// After each entry all the boards are looked at, to see whether the round is decided.
const BOARDS_A_STEP: u64 = 10;

#[derive(Default)]
pub struct Follower {
    /// 0 before any match.
    number: u32,
    reader: LogReader,
    /// Absent until the log's setup has come.
    live: Option<LiveMatch>,
    /// The guest's seat. It is remembered, since a guest who is away too long comes back as a new member.
    seat: Option<usize>,
    /// Whether the host has said, on the present connection, that it had no more of the log.
    has_had_it_all: bool,
    /// Whether all that has been read too. Only then is it known which reports the host has had.
    is_up_to_date: bool,
    has_rebuilt: bool,
    /// The guest's last match before this one, until it is taken.
    replaced: Option<LiveMatch>,
    /// How many matches have seated the guest.
    seats_taken: u64,
    /// The number and id of the last of those. It counts once, however often its log is sent.
    last_seated_in: Option<(u32, u64)>,
    /// Whether the room has been taken over, so that the next part begins a log afresh.
    is_starting_again: bool,
}

impl Follower {
    /// The match's number and how much of its log has come.
    pub fn position(&self) -> (u32, u64) {
        if self.is_starting_again {
            return (0, 0);
        }
        (self.number, self.reader.bytes_received() as u64)
    }

    pub fn live(&self) -> Option<&LiveMatch> {
        self.live.as_ref()
    }

    pub fn live_mut(&mut self) -> Option<&mut LiveMatch> {
        self.live.as_mut()
    }

    pub fn is_up_to_date(&self) -> bool {
        self.is_up_to_date
    }

    pub fn take_replaced(&mut self) -> Option<LiveMatch> {
        self.replaced.take()
    }

    pub fn seats_taken(&self) -> u64 {
        self.seats_taken
    }

    pub fn disconnected(&mut self) {
        self.has_had_it_all = false;
        self.is_up_to_date = false;
    }

    /// Another node has taken the room over. It has the log only as far as that was stored, and
    /// sends it from the top. It may not have the match at all, if that had only just begun.
    pub fn start_again(&mut self) {
        self.is_starting_again = true;
        if let Some(live) = &mut self.live {
            live.pause();
        }
    }

    /// Whether the room was taken over in the guest's match, and nothing has been heard of that since.
    pub fn is_starting_again(&self) -> bool {
        self.is_starting_again
    }

    /// Moves on to the log of a match, from its top.
    pub fn turn_to(&mut self, number: u32) {
        let is_own_and_other = |live: &LiveMatch| live.seat().is_some() && live.number() != number;
        let own_match = self.live.take().filter(is_own_and_other);
        *self = Self {
            number,
            replaced: own_match.or(self.replaced.take()),
            seats_taken: self.seats_taken,
            last_seated_in: self.last_seated_in,
            ..Self::default()
        };
    }

    pub fn hear(&mut self, part: &LogPart) -> Result<(), Parting> {
        // A match is known by its number, so no two may have the same.
        let lowest = if self.is_starting_again { 1 } else { self.number.max(1) };
        if part.match_number < lowest {
            return Err(Parting::BadHost);
        }
        if part.match_number > self.number || self.is_starting_again {
            self.turn_to(part.match_number);
        }
        self.has_had_it_all |= !part.has_more;
        self.reader.add(part)
    }

    /// Reads on in the log, and says whether it had to stop short of what has come.
    pub fn read_on(&mut self, member: MemberId) -> Result<bool, Parting> {
        if self.live.is_none() {
            self.read_setup(member)?;
        }
        let Some(live) = &mut self.live else { return Ok(false) };
        let mut work = 0;
        while let Some(entry) = self.reader.entry()? {
            let boards = live.table().players.len() as u64;
            work += boards / BOARDS_A_STEP;
            work += match &entry.change {
                Some(Change::Play(play)) => {
                    1 + play.steps.len() as u64 + play.length().0 / TICKS_A_STEP
                }
                Some(Change::Round(_)) => boards * WORK_A_BOARD_DEALT,
                _ => 1,
            };
            match live.apply(entry) {
                Ok(()) if work < WORK_AN_UPDATE => {}
                Ok(()) => return Ok(true),
                Err(Fault::WrongChecksum) => return self.rebuild().map(|()| true),
                Err(_) => return Err(Parting::BadHost),
            }
        }
        if !self.is_up_to_date && self.has_had_it_all && self.reader.is_at_end() {
            self.is_up_to_date = true;
            live.caught_up();
        }
        Ok(false)
    }

    fn read_setup(&mut self, member: MemberId) -> Result<(), Parting> {
        let Some(setup) = self.reader.setup()? else { return Ok(()) };
        let table = Table::read(setup).map_err(|error| Parting::BadRules(error_words(&error)))?;
        if self.seat.is_none() {
            self.seat = table.seat_of(member);
            let this_match = Some((self.number, table.id));
            if self.seat.is_some() && self.last_seated_in != this_match {
                self.last_seated_in = this_match;
                self.seats_taken += 1;
            }
        }
        self.live = Some(LiveMatch::new(self.number, table, self.seat));
        Ok(())
    }

    /// Forgets a match that is neither to be shown nor kept.
    pub fn discard(&mut self) {
        self.live = None;
    }

    /// Starts again from the top of the log. If that differs too, the two programs do not agree.
    fn rebuild(&mut self) -> Result<(), Parting> {
        self.discard();
        if self.has_rebuilt {
            return Err(Parting::Disagreement);
        }
        self.has_rebuilt = true;
        self.is_up_to_date = false;
        self.reader.rewind();
        Ok(())
    }
}
