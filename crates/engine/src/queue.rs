//! The pieces to come.
//!
//! Records depend on every draw here, and on the order of the draws.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::piece::Piece;
use crate::random::{Random, Stream};
use crate::rules::Rules;
use crate::rules::pieces::SpawnState;
use crate::rules::randomiser::{AfterFixed, History, NumberedKind, Randomiser};

#[derive(Clone, Debug, Eq)]
pub(crate) struct Queue {
    /// Pieces that were set, which come first. There may be thousands, and practice keeps a copy of
    /// the game for every placement, so the copies share them.
    given: Arc<[Piece]>,
    /// How many of the given pieces have been played.
    taken: usize,
    /// The pieces that follow the given ones, dealt only as far as the previews show.
    dealt: VecDeque<Piece>,
    /// The dealer is absent when there are to be no pieces but the given ones.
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
        let mut queue = Self { dealer: Some(Dealer::new(seed)), ..Self::given([]) };
        queue.deal_up_to(rules.previews(), rules);
        queue
    }

    pub fn given(pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self { given: pieces.into_iter().collect(), taken: 0, dealt: VecDeque::new(), dealer: None }
    }

    /// Puts these pieces in place of all that were to come. The dealer goes on where it was.
    pub fn replace(&mut self, pieces: &[Piece], rules: &Rules) {
        *self = Self { dealer: self.dealer.take(), ..Self::given(pieces.iter().copied()) };
        self.deal_up_to(rules.previews(), rules);
    }

    pub fn next(&mut self, rules: &Rules) -> Option<Piece> {
        self.deal_up_to(rules.previews() + 1, rules);
        if let Some(&piece) = self.given.get(self.taken) {
            self.taken += 1;
            return Some(piece);
        }
        self.dealt.pop_front()
    }

    fn deal_up_to(&mut self, length: usize, rules: &Rules) {
        let Some(dealer) = &mut self.dealer else { return };
        let given_left = self.given.len() - self.taken;
        while given_left + self.dealt.len() < length && !dealer.has_stopped(rules) {
            self.dealt.push_back(dealer.deal(rules));
        }
    }

    /// Whether the rules' own fixed queue has been played to its end, and nothing follows it.
    pub fn has_stopped(&self, rules: &Rules) -> bool {
        let is_last_dealt = self.dealer.as_ref().is_some_and(|dealer| dealer.has_stopped(rules));
        is_last_dealt && self.upcoming().next().is_none()
    }

    /// What a player who counts could know: the kinds that the next unseen piece may be, each as
    /// often as it is likely, in the order of their letters.
    pub fn unseen(&self, rules: &Rules) -> Vec<Piece> {
        let bag = match &self.dealer {
            Some(dealer) if !dealer.bag.is_empty() => dealer.bag.clone(),
            _ => full_bag(rules),
        };
        bag.into_iter().map(|kind| rules.pieces[usize::from(kind)].spawns[0]).collect()
    }

    /// Makes these the pieces that are left in the bag. Other randomisers never take any out.
    pub fn set_unseen(&mut self, pieces: &[Piece], rules: &Rules) {
        if let Some(dealer) = &mut self.dealer
            && rules.randomiser == Randomiser::Bag
        {
            let kinds = full_bag(rules);
            let letter_of = |kind: &u8| rules.pieces[usize::from(*kind)].spawns[0].letter();
            let kind_of =
                |piece: &Piece| kinds.iter().find(|kind| letter_of(kind) == piece.letter());
            dealer.bag = pieces.iter().filter_map(kind_of).copied().collect();
            // A bag is kept in the order of its letters.
            dealer.bag.sort_unstable();
        }
    }

    pub fn upcoming(&self) -> impl Iterator<Item = Piece> {
        self.given[self.taken..].iter().chain(&self.dealt).copied()
    }
}

/// The state of a [`Randomiser`].
#[derive(Clone, Debug, PartialEq, Eq)]
struct Dealer {
    random: Random,
    /// The kinds left to draw from, each as often as its weight. Only a bag takes any out.
    bag: Vec<u8>,
    /// The kinds that the randomiser remembers, oldest first. It is empty before the first piece.
    latest: VecDeque<u8>,
    /// The place of the next piece in the rules' fixed queue.
    next_fixed: usize,
}

impl Dealer {
    fn new(seed: u64) -> Self {
        let random = Random::new(seed, Stream::Pieces);
        Self { random, bag: Vec::new(), latest: VecDeque::new(), next_fixed: 0 }
    }

    fn has_stopped(&self, rules: &Rules) -> bool {
        let Some(fixed) = &rules.fixed_queue else { return false };
        fixed.then == AfterFixed::Stop && self.next_fixed >= fixed.kinds.len()
    }

    fn deal(&mut self, rules: &Rules) -> Piece {
        let kind = self.take_fixed(rules).unwrap_or_else(|| self.draw(rules));
        let states = &rules.pieces[usize::from(kind)].spawns;
        match rules.spawn_state {
            SpawnState::First => states[0],
            SpawnState::Random => self.random.pick(states),
        }
    }

    fn take_fixed(&mut self, rules: &Rules) -> Option<u8> {
        let fixed = rules.fixed_queue.as_ref()?;
        let kind = *fixed.kinds.get(self.next_fixed)?;
        self.next_fixed += 1;
        if fixed.then == AfterFixed::Repeat {
            self.next_fixed %= fixed.kinds.len();
        }
        Some(kind)
    }

    fn draw(&mut self, rules: &Rules) -> u8 {
        if self.bag.is_empty() {
            self.bag = full_bag(rules);
        }
        match &rules.randomiser {
            Randomiser::Independent => self.random.pick(&self.bag),
            Randomiser::Bag => {
                let index = self.random.index(self.bag.len());
                self.bag.remove(index)
            }
            Randomiser::History(history) => self.draw_by_history(history),
            Randomiser::SecondDraw(kinds) => self.draw_twice_on_a_repeat(kinds),
        }
    }

    /// The arcade's randomiser. It remembers the last few pieces, and draws again while it gets
    /// one of them, but only so many times: a repeat is rare and still possible.
    fn draw_by_history(&mut self, history: &History) -> u8 {
        let is_first = self.latest.is_empty();
        if is_first {
            self.latest.extend(&history.start);
        } else {
            // The oldest is dropped before a draw and not after it. Even a memory of no pieces then
            // holds one between draws, which shows that the game has begun.
            self.latest.pop_front();
        }
        let kind = if is_first && !history.first.is_empty() {
            self.random.pick(&history.first)
        } else {
            self.draw_avoiding_latest(history.draws)
        };
        self.latest.push_back(kind);
        kind
    }

    fn draw_avoiding_latest(&mut self, draws: u8) -> u8 {
        let mut kind = self.random.pick(&self.bag);
        for _ in 1..draws {
            if !self.latest.contains(&kind) {
                break;
            }
            kind = self.random.pick(&self.bag);
        }
        kind
    }

    /// The console's randomiser. A draw has one more outcome than there are pieces, as its three
    /// bits had for seven. That spare outcome, or a repeat of the last piece, leads to a second
    /// draw, which stands. The console added the last piece's id to it, and so biased it.
    fn draw_twice_on_a_repeat(&mut self, kinds: &[NumberedKind]) -> u8 {
        let last_kind = self.latest.pop_back();
        let outcomes = kinds.len() + 1;
        let kind = match kinds.get(self.random.index(outcomes)) {
            Some(drawn) if Some(drawn.kind) != last_kind => drawn.kind,
            _ => {
                let last = kinds.iter().find(|listed| Some(listed.kind) == last_kind);
                let last_id = last.map_or(0, |last| usize::from(last.id));
                kinds[(self.random.index(outcomes) + last_id) % kinds.len()].kind
            }
        };
        self.latest.push_back(kind);
        kind
    }
}

/// Every kind, as often as its weight.
fn full_bag(rules: &Rules) -> Vec<u8> {
    let mut bag = Vec::new();
    for (index, kind) in rules.pieces.iter().enumerate() {
        bag.extend(std::iter::repeat_n(index as u8, kind.weight.into()));
    }
    bag
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule_file::rule_set::RuleSet;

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
