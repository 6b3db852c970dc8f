//! A whole match, as far as its log has been read.

use std::sync::Arc;

use super::board::Effects;
use super::fault::Fault;
use super::figures::Figures;
use super::places;
use super::round::Round;
use super::table::Table;
use crate::wire::log::{Change, Deal, Entry};

/// Players who have all walked away from the same pieces would otherwise draw for ever.
const MOST_DRAWS_IN_A_ROW: u32 = 3;
/// This bounds the boards that a log can have dealt. A match is stopped rather than go past it.
const MOST_BOARDS: usize = 10_000;
/// One byte of a log can make several attacks, and each is kept until its round ends. So a match is
/// stopped too when a round has had this many attacks and changes of target.
const MOST_DELIVERIES: usize = 500_000;

#[derive(Clone, Debug)]
pub struct MatchState {
    table: Arc<Table>,
    /// The latest round. There is none until the first is dealt.
    round: Option<Round>,
    /// Every list of a match goes by seat.
    rounds_won: Vec<u8>,
    has_left: Vec<bool>,
    /// The figures of the rounds before the latest.
    earlier_figures: Vec<Figures>,
    draws_in_a_row: u32,
    is_over: bool,
}

impl MatchState {
    pub fn new(table: Arc<Table>) -> Self {
        let seats = table.players.len();
        Self {
            table,
            round: None,
            rounds_won: vec![0; seats],
            has_left: vec![false; seats],
            earlier_figures: vec![Figures::default(); seats],
            draws_in_a_row: 0,
            is_over: false,
        }
    }

    pub fn table(&self) -> &Arc<Table> {
        &self.table
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_over())
    }

    /// By seat. A team's players all have the team's.
    pub fn rounds_won(&self) -> &[u8] {
        &self.rounds_won
    }

    pub fn has_left(&self, seat: usize) -> bool {
        self.has_left[seat]
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether a seat's side has won: by its rounds, or else as the only one that has not left.
    pub fn has_won(&self, seat: usize) -> bool {
        let has_enough = |&rounds: &u8| rounds >= self.table.rounds;
        if self.rounds_won.iter().any(has_enough) || self.table.is_together() {
            return has_enough(&self.rounds_won[seat]);
        }
        let is_on_its_side = |other| !self.table.are_opponents(seat, other);
        self.is_over && self.present().next().is_some() && self.present().all(is_on_its_side)
    }

    /// Each seat's place as things stand, from 1: by winning, then by staying, by rounds won and by the
    /// latest round.
    pub fn places(&self) -> Vec<usize> {
        let in_round = self.round.as_ref().map(|round| round.places(&self.table));
        // Where one round is all, someone who is out need not stay to keep their place.
        let must_stay = self.table.rounds > 1;
        places::by_merit(&self.table, |seat| {
            let has_stayed = !(must_stay && self.has_left[seat]);
            let place = in_round.as_ref().map_or(0, |places| places[seat]);
            (self.has_won(seat), has_stayed, self.rounds_won[seat], std::cmp::Reverse(place))
        })
    }

    /// A seat's figures over all rounds.
    pub fn figures(&self, seat: usize) -> Figures {
        let mut figures = self.earlier_figures[seat];
        if let Some(round) = &self.round {
            figures += round.figures(seat);
        }
        figures
    }

    /// Follows one entry, and gives what came of it on its seat's board. An entry that is refused
    /// changes nothing. Any checksum in it is not looked at.
    pub fn apply(&mut self, entry: &Entry) -> Result<Effects, Fault> {
        let seat = entry.seat as usize;
        let change = entry.change.as_ref().ok_or(Fault::Unreadable)?;
        if self.is_over {
            return Err(Fault::MatchIsOver);
        }
        if !self.table.seats().contains(&seat) {
            return Err(Fault::NoSuchSeat);
        }
        let table = self.table.clone();
        let mut effects = Effects::default();
        match change {
            Change::Round(deal) => self.deal(*deal)?,
            Change::Play(play) => {
                let round = self.open_round()?;
                round.check(&table, seat, play)?;
                round.play(seat, play, &mut effects);
            }
            Change::Aim(target) => {
                let target = *target as usize;
                let is_opponent =
                    table.seats().contains(&target) && table.are_opponents(seat, target);
                if table.is_race || !is_opponent {
                    return Err(Fault::NoSuchSeat);
                }
                self.open_round()?.aim(seat, target);
            }
            Change::TakeOver(_) => self.open_round()?.take_over(seat, &mut effects),
            Change::HandBack(_) => self.open_round()?.hand_back(seat),
            Change::Leave(_) => {
                self.has_left[seat] = true;
                if let Ok(round) = self.open_round() {
                    round.leave(seat, &mut effects);
                }
            }
            Change::Stop(_) => self.stop(),
            Change::Pause(_) => self.open_round()?.pause(),
            Change::GoOn(times) => self.open_round()?.go_on(*times),
        }
        self.settle();
        Ok(effects)
    }

    /// As [`MatchState::apply`], for a reader of the log, whose boards must come out as the host's did.
    pub fn apply_checked(&mut self, entry: &Entry) -> Result<Effects, Fault> {
        let effects = self.apply(entry)?;
        if let Some(Change::Play(play)) = &entry.change
            && let Some(checksum) = play.checksum
            && let Some(round) = &self.round
            && round.boards()[entry.seat as usize].checksum() != checksum
        {
            return Err(Fault::WrongChecksum);
        }
        Ok(effects)
    }

    fn open_round(&mut self) -> Result<&mut Round, Fault> {
        self.round.as_mut().filter(|round| !round.is_over()).ok_or(Fault::NoRoundInPlay)
    }

    fn present(&self) -> impl Iterator<Item = usize> {
        self.table.seats().filter(|&seat| !self.has_left[seat])
    }

    fn deal(&mut self, deal: Deal) -> Result<(), Fault> {
        if self.round_in_play().is_some() {
            return Err(Fault::RoundNotOver);
        }
        self.earlier_figures = self.table.seats().map(|seat| self.figures(seat)).collect();
        let number = self.round.as_ref().map_or(1, |last| last.number + 1);
        let mut round = Round::new(&self.table, number, deal);
        for seat in self.table.seats().filter(|&seat| self.has_left[seat]) {
            round.leave(seat, &mut Effects::default());
        }
        self.round = Some(round);
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(round) = &mut self.round {
            round.stop();
        }
        self.is_over = true;
    }

    /// Ends the round if it is decided, and then the match if that is.
    fn settle(&mut self) {
        if let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) {
            if !round.end_if_decided(&self.table) {
                if round.deliveries() >= MOST_DELIVERIES {
                    self.stop();
                }
                return;
            }
            let winners = round.winners(&self.table);
            self.draws_in_a_row = if winners.is_empty() { self.draws_in_a_row + 1 } else { 0 };
            for seat in winners {
                self.rounds_won[seat] += 1;
            }
        }
        if self.table.is_together() {
            self.is_over |= self.round.is_some() || self.has_left.contains(&true);
            return;
        }
        let rounds_played = self.round.as_ref().map_or(0, |round| round.number as usize);
        self.is_over |= self.rounds_won.iter().any(|&won| won >= self.table.rounds)
            || self.table.is_one_side(self.present())
            || self.draws_in_a_row >= MOST_DRAWS_IN_A_ROW
            || (rounds_played + 1) * self.table.players.len() > MOST_BOARDS;
    }
}
