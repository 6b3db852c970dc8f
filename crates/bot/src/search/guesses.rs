//! The last step of a search: how well each line would take the piece that comes after the known
//! ones. That keeps the bot from ending on a board which only a lucky piece would suit.

use std::collections::BTreeMap;

use super::batch::Batch;
use super::judge::DEATH;

/// A piece that may come.
struct Guess {
    plan: u8,
    /// How often the piece is in the bag.
    chances: i64,
    /// By rank, the value of each line's best placement of the piece.
    values: Vec<i32>,
}

pub struct Guesses {
    /// The pieces that may come, in the order of their plans.
    pieces: Vec<Guess>,
    /// By rank, the value of each line's best placement of the piece that it has in hold.
    values_with_hold: Vec<i32>,
}

impl Guesses {
    /// `bag` has the plan of each piece that may come, as often as it is likely.
    pub fn new(bag: &[u8]) -> Self {
        let mut chances_by_plan: BTreeMap<u8, i64> = BTreeMap::new();
        for &plan in bag {
            *chances_by_plan.entry(plan).or_default() += 1;
        }
        let mut pieces = Vec::new();
        for (plan, chances) in chances_by_plan {
            pieces.push(Guess { plan, chances, values: Vec::new() });
        }
        Self { pieces, values_with_hold: Vec::new() }
    }

    /// The plans of the pieces that may come.
    pub fn plans(&self) -> Vec<u8> {
        self.pieces.iter().map(|guess| guess.plan).collect()
    }

    /// Makes room for the values of so many lines. A line with no placement is as good as dead.
    pub fn begin(&mut self, lines: usize) {
        self.values_with_hold = vec![DEATH; lines];
        for guess in &mut self.pieces {
            guess.values = vec![DEATH; lines];
        }
    }

    pub fn line_count(&self) -> usize {
        self.values_with_hold.len()
    }

    /// Notes the value of the best placement in each of a batch's lanes.
    pub fn record(&mut self, batch: &Batch, best_values: &[i32]) {
        let values = if batch.stores.is_some() {
            &mut self.values_with_hold
        } else {
            let guess = self.pieces.iter_mut().find(|guess| guess.plan == batch.plan);
            &mut guess.expect("a batch places a piece that may come").values
        };
        for (&rank, &value) in batch.ranks.iter().zip(best_values) {
            values[rank as usize] = value;
        }
    }

    /// A line's mean value over the pieces that may come. For each, it takes hold if that is better.
    pub fn expected_value(&self, rank: usize) -> i32 {
        let mut sum = 0;
        let mut chances = 0;
        for guess in &self.pieces {
            let best = guess.values[rank].max(self.values_with_hold[rank]);
            sum += i64::from(best) * guess.chances;
            chances += guess.chances;
        }
        (sum / chances) as i32
    }
}
