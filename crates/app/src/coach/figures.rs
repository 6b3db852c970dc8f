//! The figures that versus players compare.

use std::time::Duration;

use fangkuai_bot::review::Moment;
use fangkuai_engine::{Spin, TickRate, Ticks};

use crate::reel::RoundSpan;
use crate::text::rate;

/// One player's counts, over a round or several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub time: Duration,
    pub pieces: u64,
    pub lines: u64,
    /// Rows of attack, before cancelling.
    pub attack: u64,
    /// Rows of garbage cleared.
    pub dug: u64,
    /// Spins that cleared rows.
    pub spins: u64,
}

impl Figures {
    pub fn pieces_a_second(&self) -> f64 {
        rate(self.pieces, self.time)
    }

    pub fn attack_a_minute(&self) -> f64 {
        60.0 * rate(self.attack, self.time)
    }

    pub fn attack_a_piece(&self) -> f64 {
        self.attack as f64 / self.pieces.max(1) as f64
    }

    /// The rows of attack and of garbage cleared, in a hundred seconds.
    pub fn vs_score(&self) -> f64 {
        100.0 * rate(self.attack + self.dug, self.time)
    }

    pub fn sum(all: impl Iterator<Item = Self>) -> Self {
        let mut sum = Self::default();
        for figures in all {
            sum.time += figures.time;
            sum.pieces += figures.pieces;
            sum.lines += figures.lines;
            sum.attack += figures.attack;
            sum.dug += figures.dug;
            sum.spins += figures.spins;
        }
        sum
    }
}

/// One lock, as a chart shows it.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub at: Ticks,
    /// The stack's height afterwards.
    pub height: i32,
    pub attack: u8,
}

/// One player's part of a round.
pub struct PlayersRound {
    pub figures: Figures,
    pub steps: Vec<Step>,
}

impl PlayersRound {
    /// `moments` are the player's in that round. Of a very long one, they may be only its end.
    pub fn of(moments: &[Moment], round: &RoundSpan, player: usize, rate: TickRate) -> Self {
        let start = moments.first().map_or(round.start, |first| first.at.max(round.start));
        let length = round.board_lengths.get(player).copied().unwrap_or(round.length);
        let time = rate.duration(round.start + length - start);
        let mut figures = Figures { time, ..Figures::default() };
        let mut steps = Vec::new();
        for (index, moment) in moments.iter().enumerate() {
            let Some(placed) = moment.placed else { continue };
            figures.pieces += 1;
            figures.lines += u64::from(placed.lines());
            figures.attack += u64::from(placed.attack);
            figures.dug += u64::from(placed.dug);
            figures.spins += u64::from(placed.spin != Spin::None && placed.lines() > 0);
            let height = match moments.get(index + 1) {
                Some(next) => next.well.board().height(),
                None => moment.after().board().height(),
            };
            steps.push(Step { at: moment.locked_at, height, attack: placed.attack });
        }
        Self { figures, steps }
    }
}
