//! The pieces to come.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::Piece;
use crate::random::{Random, Stream};
use crate::rules::{Randomiser, Rules, SpawnState};

#[derive(Clone, Debug, Eq)]
pub(crate) struct Queue {
    /// Pieces that were set, which come first. There may be thousands, and practice keeps a copy of
    /// the game for every placement, so the copies share them.
    given: Arc<[Piece]>,
    /// How many of those have been played.
    taken: usize,
    /// What follows them, dealt only as far as the previews show.
    dealt: VecDeque<Piece>,
    /// Absent when there are to be no pieces but the given ones.
    dealer: Option<Dealer>,
}

/// Pieces that have been played make no difference.
impl PartialEq for Queue {
    fn eq(&self, other: &Self) -> bool {
        self.upcoming().eq(other.upcoming()) && self.dealer == other.dealer
    }
}

impl Queue {
    pub fn dealt(rules: &Rules, seed: u64) -> Self {
        let random = Random::new(seed, Stream::Pieces);
        let dealer = Dealer { random, bag: Vec::new(), latest: VecDeque::new() };
        let mut queue = Self { dealer: Some(dealer), ..Self::given([]) };
        queue.deal_up_to(rules.previews(), rules);
        queue
    }

    pub fn given(pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self { given: pieces.into_iter().collect(), taken: 0, dealt: VecDeque::new(), dealer: None }
    }

    pub fn replace(&mut self, pieces: &[Piece], rules: &Rules) {
        *self = Self { dealer: self.dealer.take(), ..Self::given(pieces.iter().copied()) };
        self.deal_up_to(rules.previews(), rules);
    }

    pub fn next(&mut self, rules: &Rules) -> Option<Piece> {
        self.deal_up_to(rules.previews() + 1, rules);
        let Some(&piece) = self.given.get(self.taken) else { return self.dealt.pop_front() };
        self.taken += 1;
        Some(piece)
    }

    fn deal_up_to(&mut self, length: usize, rules: &Rules) {
        let Some(dealer) = &mut self.dealer else { return };
        while self.given.len() - self.taken + self.dealt.len() < length {
            self.dealt.push_back(dealer.deal(rules));
        }
    }

    /// What a player who counts could know: the kinds that the next unseen piece may be, each as
    /// often as it is likely, in the order of their letters.
    pub fn unseen(&self, rules: &Rules) -> Vec<Piece> {
        let left =
            self.dealer.as_ref().map(|dealer| dealer.bag.clone()).filter(|bag| !bag.is_empty());
        left.unwrap_or_else(|| full_bag(rules))
            .iter()
            .map(|&kind| rules.pieces[usize::from(kind)].spawns[0])
            .collect()
    }

    pub fn upcoming(&self) -> impl Iterator<Item = Piece> {
        self.given[self.taken..].iter().chain(&self.dealt).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Dealer {
    random: Random,
    /// Kinds left to draw from, each as often as its weight.
    bag: Vec<u8>,
    /// The kinds that the randomiser remembers, oldest first. Empty before the first piece.
    latest: VecDeque<u8>,
}

impl Dealer {
    fn deal(&mut self, rules: &Rules) -> Piece {
        if self.bag.is_empty() {
            self.bag = full_bag(rules);
        }
        let kind = match &rules.randomiser {
            Randomiser::Independent => pick(&mut self.random, &self.bag),
            Randomiser::Bag => self.bag.remove(self.random.below(self.bag.len() as u32) as usize),
            Randomiser::History { start, draws, first } => self.by_history(start, *draws, first),
            Randomiser::SecondDraw(listed) => self.by_second_draw(listed),
        };
        let states = &rules.pieces[usize::from(kind)].spawns;
        match rules.spawn_state {
            SpawnState::First => states[0],
            SpawnState::Random => states[self.random.below(states.len() as u32) as usize],
        }
    }

    fn by_history(&mut self, start: &[u8], draws: u8, first: &[u8]) -> u8 {
        let opening = self.latest.is_empty() && !first.is_empty();
        if self.latest.is_empty() {
            self.latest.extend(start);
        }
        let mut kind = pick(&mut self.random, if opening { first } else { &self.bag });
        let remembered = self.latest.len() - start.len()..;
        for _ in 1..if opening { 1 } else { draws } {
            if self.latest.range(remembered.clone()).any(|&old| old == kind) {
                kind = pick(&mut self.random, &self.bag);
            }
        }
        self.latest.drain(..remembered.start);
        self.latest.push_back(kind);
        kind
    }

    /// Each draw has one more outcome than there are pieces, as a console's three bits do.
    fn by_second_draw(&mut self, listed: &[(u8, u8)]) -> u8 {
        let previous =
            self.latest.pop_back().and_then(|old| listed.iter().find(|new| new.0 == old));
        let mut draw = || self.random.below(listed.len() as u32 + 1) as usize;
        let (kind, _) = match listed.get(draw()) {
            Some(drawn) if Some(drawn) != previous => *drawn,
            _ => listed[(draw() + previous.map_or(0, |&(_, id)| id.into())) % listed.len()],
        };
        self.latest.push_back(kind);
        kind
    }
}

fn pick(random: &mut Random, kinds: &[u8]) -> u8 {
    kinds[random.below(kinds.len() as u32) as usize]
}

fn full_bag(rules: &Rules) -> Vec<u8> {
    rules
        .pieces
        .iter()
        .zip(0..)
        .flat_map(|(kind, index)| std::iter::repeat_n(index, kind.weight.into()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RuleSet;

    #[test]
    fn copies_share_a_long_queue_and_the_randomiser_deals_on_after_it() {
        let rules = RuleSet::built_in("modern").unwrap().rules().clone();
        let square = rules.spawn('O', 0).unwrap();
        let mut queue = Queue::dealt(&rules, 7);
        queue.replace(&vec![square; 10_000], &rules);
        let first = queue.clone();
        for _ in 0..10_000 {
            assert_eq!(queue.next(&rules), Some(square));
            assert!(queue.dealt.len() <= rules.previews());
        }
        assert!(Arc::ptr_eq(&first.given, &queue.given));

        let mut untouched = Queue::dealt(&rules, 7);
        for _ in 0..rules.previews() {
            untouched.next(&rules);
        }
        assert!(queue.upcoming().eq(untouched.upcoming()));
    }
}
