//! The pieces to come.

use std::collections::VecDeque;

use crate::Piece;
use crate::random::{Random, Stream};
use crate::rules::{Randomiser, Rules, SpawnState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Queue {
    upcoming: VecDeque<Piece>,
    /// Absent when the pieces were given.
    dealer: Option<Dealer>,
}

impl Queue {
    pub fn dealt(rules: &Rules, seed: u64) -> Self {
        let mut dealer = Dealer { random: Random::new(seed, Stream::Pieces), bag: Vec::new() };
        let upcoming = (0..rules.queue.previews).map(|_| dealer.deal(rules)).collect();
        Self { upcoming, dealer: Some(dealer) }
    }

    pub fn given(pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self { upcoming: pieces.into_iter().collect(), dealer: None }
    }

    pub fn next(&mut self, rules: &Rules) -> Option<Piece> {
        self.upcoming.extend(self.dealer.as_mut().map(|dealer| dealer.deal(rules)));
        self.upcoming.pop_front()
    }

    pub fn upcoming(&self) -> impl Iterator<Item = Piece> {
        self.upcoming.iter().copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Dealer {
    random: Random,
    /// Kinds left to draw from, each as often as its weight.
    bag: Vec<u8>,
}

impl Dealer {
    fn deal(&mut self, rules: &Rules) -> Piece {
        if self.bag.is_empty() {
            for (kind, index) in rules.pieces.iter().zip(0..) {
                self.bag.extend(std::iter::repeat_n(index, kind.weight.into()));
            }
        }
        let drawn = self.random.below(self.bag.len() as u32) as usize;
        let kind = match rules.queue.randomiser {
            Randomiser::Independent => self.bag[drawn],
            Randomiser::Bag => self.bag.remove(drawn),
        };
        let states = &rules.pieces[usize::from(kind)].spawns;
        match rules.spawn_state {
            SpawnState::First => states[0],
            SpawnState::Random => states[self.random.below(states.len() as u32) as usize],
        }
    }
}
