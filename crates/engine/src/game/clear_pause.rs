//! The pause that shows a clear. Under a cascade it has many stages: each clear of the chain, and each
//! row that loose groups fall in between.

use std::collections::VecDeque;

use crate::board::Board;
use crate::cascade;
use crate::fading::Fading;
use crate::game::event::Event;
use crate::placed::Placed;
use crate::rules::Rules;
use crate::time::Ticks;
use crate::well::Well;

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
    /// The cells of that board, as far as they had faded at the lock.
    fading: Fading,
    locked_at: Ticks,
    /// What the well has counted already for clears of the chain that are yet to be shown.
    to_come: Earnings,
}

impl Stage {
    /// Takes a well back from the end of the clear to this stage of it.
    pub fn rewind(&self, well: &mut Well, now: Ticks) {
        well.stack.board = self.board.clone();
        well.fading = self.fading.clone();
        well.fading.pass_time(now - self.locked_at);
        let tally = &mut well.stack.tally;
        tally.lines = tally.lines.saturating_sub(self.to_come.lines);
        tally.uncapped_score = tally.uncapped_score.saturating_sub(self.to_come.points);
        tally.score = tally.score.min(tally.uncapped_score);
    }
}

/// What a pause needs of the well as it was, since the well clears and scores as it locks.
pub(super) struct BeforeLock {
    board: Board,
    fading: Fading,
    level: u32,
}

impl BeforeLock {
    pub fn of(well: &Well) -> Self {
        Self { board: well.board().clone(), fading: well.fading.clone(), level: well.level() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Earnings {
    lines: u32,
    points: u64,
}

impl Earnings {
    /// What a lock earns if its chain goes on for clears of `further_rows`, and no more.
    fn of(well: &Well, level_before: u32, placed: &Placed, further_rows: &[u32]) -> Self {
        let points = match &well.rules().score {
            Some(score) => {
                score.points(placed, further_rows, well.tally(), level_before, well.level())
            }
            None => 0,
        };
        Self { lines: placed.lines() + further_rows.iter().sum::<u32>(), points }
    }
}

impl ClearPause {
    /// Whether these rules show a clear at all.
    pub fn is_needed(rules: &Rules) -> bool {
        rules.delays.clear > Ticks(0) || rules.cascade.is_some()
    }

    /// The pause for a clear that is made `now`. `well` is as the lock has left it.
    pub fn new(well: &Well, before: BeforeLock, placed: Placed, now: Ticks) -> Self {
        let rules = well.rules();
        let BeforeLock { mut board, mut fading, level } = before;
        board.write(placed.piece);
        if let Some(fade) = rules.fade {
            fading.add(placed.piece, fade);
        }
        let Some(cascade) = rules.cascade else {
            let until = rules.delays.end_of_clear(now);
            let to_come = Earnings::default();
            let stage = Stage { until, board, placed, fading, locked_at: now, to_come };
            return Self(VecDeque::from([stage]));
        };

        let steps = cascade::steps(board, cascade.groups, rules.field.clearing_rows());
        let rows_of_steps = steps.iter().map(|step| step.full.count());
        let further_rows = Vec::from_iter(rows_of_steps.filter(|&rows| rows > 0).skip(1));
        let in_all = Earnings::of(well, level, &placed, &further_rows);

        let mut stages = VecDeque::new();
        let mut until = now;
        let mut clears_shown = 0;
        for step in steps {
            if step.full.count() > 0 {
                clears_shown += 1;
                until = rules.delays.end_of_clear(until);
            } else {
                until += cascade.fall;
            }
            let chain = clears_shown - 1;
            // The field is empty only once the last clear of the chain is made.
            let perfect = placed.perfect && chain == placed.chain;
            let placed = Placed { chain, perfect, ..placed };
            let so_far = Earnings::of(well, level, &placed, &further_rows[..chain.into()]);
            stages.push_back(Stage {
                until,
                board: step.board.clone(),
                placed: Placed { cleared: step.full.rows, ..placed },
                fading: fading.clone(),
                locked_at: now,
                to_come: Earnings {
                    lines: in_all.lines - so_far.lines,
                    points: in_all.points - so_far.points,
                },
            });
            fading.follow_cascade(&step);
        }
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
