//! The pieces of one board, in the order that they are dealt.

use fangkuai_engine::{Piece, Rules};

use crate::lehmer::Lehmer;

/// A bag before it is shuffled.
const BAG: [char; 7] = ['Z', 'L', 'O', 'S', 'I', 'J', 'T'];

#[derive(Clone, Debug)]
pub struct Queue {
    random: Lehmer,
    unshuffled: [Piece; 7],
    /// Every piece from the start of the game, to the end of a bag that is not yet in view.
    dealt: Vec<Piece>,
    taken: usize,
    previews: usize,
}

impl Queue {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let unshuffled =
            BAG.map(|letter| rules.spawn(letter, 0).expect("League has the usual seven"));
        let previews = rules.previews();
        Self { random: Lehmer::new(seed), unshuffled, dealt: Vec::new(), taken: 0, previews }
    }

    pub fn take(&mut self) -> Piece {
        self.taken += 1;
        while self.dealt.len() <= self.taken + self.previews {
            self.deal_bag();
        }
        self.dealt[self.taken - 1]
    }

    fn deal_bag(&mut self) {
        let mut bag = self.unshuffled;
        for place in (1..bag.len()).rev() {
            bag.swap(place, self.random.below(place + 1));
        }
        self.dealt.extend(bag);
    }

    /// How many pieces have been taken.
    pub fn taken(&self) -> usize {
        self.taken
    }

    /// The previews as they were when so many pieces had been taken.
    pub fn previews_after(&self, taken: usize) -> &[Piece] {
        &self.dealt[taken..][..self.previews]
    }

    /// What was left of the bag behind those previews.
    pub fn bag_after(&self, taken: usize) -> &[Piece] {
        let first_unseen = taken + self.previews;
        &self.dealt[first_unseen..(first_unseen + 1).next_multiple_of(BAG.len())]
    }
}
