//! The pause that shows a clear. Under a cascade it has many stages: each clear of the chain, and each
//! row that loose groups fall in between.

use std::collections::VecDeque;

use crate::board::{Board, FullRows};
use crate::cascade;
use crate::game::event::Event;
use crate::placed::Placed;
use crate::rules::Rules;
use crate::time::Ticks;

/// The stages that are still to be shown, the one under way first. It is empty while play goes on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ClearPause(VecDeque<Stage>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub until: Ticks,
    /// The board with its full rows still in place.
    pub board: Board,
    /// The lock, with the rows that are full at this stage.
    pub placed: Placed,
}

impl ClearPause {
    /// Whether these rules show a clear at all.
    pub fn is_needed(rules: &Rules) -> bool {
        rules.delays.clear > Ticks(0) || rules.cascade.is_some()
    }

    /// The pause for a clear that is made `now`, on what was `board` before its lock.
    pub fn new(rules: &Rules, mut board: Board, placed: Placed, now: Ticks) -> Self {
        board.write(placed.piece);
        let Some(cascade) = rules.cascade else {
            let until = rules.delays.end_of_clear(now);
            return Self(VecDeque::from([Stage { until, board, placed }]));
        };
        let mut stages = VecDeque::new();
        let mut until = now;
        let mut clears = 0;
        let mut add_stage = |board, full: FullRows| {
            if full.count() > 0 {
                clears += 1;
                until = rules.delays.end_of_clear(until);
            } else {
                until += cascade.fall;
            }
            let chain = clears - 1;
            // The field is empty only once the last clear of the chain is made.
            let perfect = placed.perfect && chain == placed.chain;
            let placed = Placed { cleared: full.rows, chain, perfect, ..placed };
            stages.push_back(Stage { until, board, placed });
        };
        cascade::run(&mut board, cascade.groups, rules.field.clearing_rows(), Some(&mut add_stage));
        Self(stages)
    }

    /// The stage under way.
    pub fn stage(&self) -> Option<&Stage> {
        self.0.front()
    }

    /// The tick at which the last stage ends.
    pub fn end(&self) -> Option<Ticks> {
        Some(self.0.back()?.until)
    }

    /// Ends every stage whose time is up, and reports each further clear that this comes to.
    pub fn move_on(&mut self, now: Ticks, events: &mut Vec<Event>) {
        while self.0.pop_front_if(|stage| stage.until <= now).is_some() {
            if let Some(next) = self.stage()
                && next.placed.lines() > 0
            {
                events.push(Event::Chained(next.placed));
            }
        }
    }
}
