//! What matters in a review: a few things to work on, one thing done well, and how each round was lost.
//!
//! Every point names a place among the review's moments, so that its position can be shown. Boards that
//! differ from their file are left out of all of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use fangkuai_bot::review::{Judgement, Moment, Opener, Plan, Reason, Verdict};
use fangkuai_engine::{Placed, Spin};

use super::material::Material;

/// Nobody in a match looks at one piece for longer.
const LONGEST_THOUGHT: Duration = Duration::from_secs(12);
const MOST_LESSONS: usize = 3;
/// A cost above this says no more than that it was very bad.
const DISASTER: u32 = 400;
/// The fewest rows in one run of clears that are worth more praise than a clean opener.
const BIG_SPIKE: u32 = 12;
/// The fewest rows, and the fewest pieces with no fault, that are worth any praise.
const SMALL_SPIKE: u32 = 4;
const SHORTEST_CLEAN_RUN: usize = 8;
/// A round is not lost by anything that came earlier before its end than so many pieces.
const LONGEST_DECLINE: usize = 30;
/// A mistake with seven rows to spare does this much harm. A lesser fault loses no round under garbage.
const DECISIVE_HARM: u32 = 500;

/// One kind of fault in a game.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The fault of the example.
    pub reason: Reason,
    /// The place of the example, which is the costliest.
    pub place: usize,
    pub count: u32,
    /// What they all cost, in hundredths of a hole.
    pub cost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    PerfectClear,
    /// So many rows of attack in one run of clears.
    Spike(u32),
    /// An opener that was played to its first spin with no fault.
    Opener(&'static Opener),
    /// So many pieces in a row with no fault.
    CleanRun(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Praise {
    pub feat: Feat,
    pub place: usize,
}

/// The moment that lost a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub place: usize,
    /// Whether the placement was a fault that did it. If not, it is where the garbage came.
    pub is_to_blame: bool,
    /// The rows of garbage that entered from then to the end.
    pub garbage: u32,
    /// The pieces that were placed from then to the end.
    pub pieces: usize,
}

/// A game, as far as it has been judged.
#[derive(Clone, Copy)]
pub struct Advice<'a> {
    pub material: &'a Material,
    /// One for each of the first so many moments.
    pub judgements: &'a [Judgement],
}

impl Advice<'_> {
    fn moment(&self, place: usize) -> &Moment {
        &self.material.moments[place]
    }

    fn is_fault(&self, place: usize) -> bool {
        self.judgements[place].verdict > Verdict::Good
    }

    fn trusted_places(&self) -> impl Iterator<Item = usize> {
        (0..self.judgements.len()).filter(|&place| !self.material.is_doubtful(place))
    }

    pub fn trusted_judgements(&self) -> Vec<Judgement> {
        self.trusted_places().map(|place| self.judgements[place]).collect()
    }

    /// A fault's cost, by the room that was left. Near the top every slip costs a lot, and the cause
    /// lies earlier.
    fn harm(&self, place: usize) -> u32 {
        let well = &self.moment(place).well;
        let room = (i32::from(well.rules().height()) - well.board().height()).max(1) as u32;
        self.judgements[place].cost.min(DISASTER) * room
    }

    /// Whether a piece of a match was left to fall while its player was away.
    fn was_left_alone(&self, place: usize) -> bool {
        let Moment { well, at, locked_at, .. } = self.moment(place);
        let time = well.rules().tick_rate().duration(*locked_at - *at);
        self.material.is_contested && time > LONGEST_THOUGHT
    }

    /// The places of the faults that teach something, the costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        let mut places: Vec<usize> =
            self.trusted_places().filter(|&place| self.is_fault(place)).collect();
        places.retain(|&place| !self.was_left_alone(place));
        places.sort_by_key(|&place| Reverse((self.judgements[place].verdict, self.harm(place))));
        places
    }

    /// Every kind of fault in the game, the costliest first.
    pub fn all_lessons(&self) -> Vec<Lesson> {
        let mut by_kind: BTreeMap<&str, Lesson> = BTreeMap::new();
        for place in self.costliest() {
            let Judgement { reason: Some(reason), cost, .. } = self.judgements[place] else {
                continue;
            };
            let first = Lesson { reason, place, count: 0, cost: 0 };
            let lesson = by_kind.entry(reason.kind()).or_insert(first);
            lesson.count += 1;
            lesson.cost += cost.min(DISASTER);
        }
        let mut lessons: Vec<Lesson> = by_kind.into_values().collect();
        lessons.sort_by_key(|lesson| Reverse(lesson.cost));
        lessons
    }

    /// The things to work on. Topping out is not one of them, since it only ends what others began.
    pub fn lessons(&self) -> Vec<Lesson> {
        let mut lessons = self.all_lessons();
        lessons.retain(|lesson| lesson.reason != Reason::ToppedOut);
        lessons.truncate(MOST_LESSONS);
        lessons
    }

    pub fn praise(&self) -> Option<Praise> {
        let spike = self.biggest_spike();
        let spike_of = |least| {
            spike.filter(|praise| matches!(praise.feat, Feat::Spike(rows) if rows >= least))
        };
        self.perfect_clear()
            .or(spike_of(BIG_SPIKE))
            .or_else(|| self.clean_opener())
            .or(spike_of(SMALL_SPIKE))
            .or_else(|| self.longest_clean_run())
    }

    fn locks(&self) -> impl Iterator<Item = (usize, Placed)> {
        self.trusted_places().filter_map(|place| Some((place, self.moment(place).placed?)))
    }

    fn perfect_clear(&self) -> Option<Praise> {
        let (place, _) = self.locks().find(|(_, placed)| placed.perfect)?;
        Some(Praise { feat: Feat::PerfectClear, place })
    }

    /// The run of clears that attacked most, at its largest attack.
    fn biggest_spike(&self) -> Option<Praise> {
        let locks: Vec<(usize, Placed)> = self.locks().collect();
        let runs = locks.chunk_by(|_, (_, next)| next.combo > 0);
        let rows =
            |run: &[(usize, Placed)]| run.iter().map(|(_, placed)| u32::from(placed.attack)).sum();
        let run = runs.max_by_key(|run| rows(run))?;
        let &(place, _) = run.iter().max_by_key(|(_, placed)| placed.attack)?;
        Some(Praise { feat: Feat::Spike(rows(run)), place })
    }

    fn clean_opener(&self) -> Option<Praise> {
        for (place, placed) in self.locks() {
            let Some(Plan::Opener { opener, .. }) = self.judgements[place].plan else { continue };
            let first = place.saturating_sub(self.moment(place).well.tally().pieces as usize);
            let is_spin = placed.spin == Spin::Full && placed.lines() >= 2;
            if is_spin && !(first..place).any(|earlier| self.is_fault(earlier)) {
                return Some(Praise { feat: Feat::Opener(opener), place });
            }
        }
        None
    }

    fn longest_clean_run(&self) -> Option<Praise> {
        let places: Vec<usize> = self.trusted_places().collect();
        let run = places.split(|&place| self.is_fault(place)).max_by_key(|run| run.len())?;
        let &place = run.last().filter(|_| run.len() >= SHORTEST_CLEAN_RUN)?;
        Some(Praise { feat: Feat::CleanRun(run.len()), place })
    }

    /// The moment that lost a round, once all of it has been judged. That is the worst fault since the
    /// stack was last low, or if that did little harm, the piece after which most garbage came in.
    pub fn loss(&self, round: u32) -> Option<Loss> {
        let moments = &self.material.moments;
        let first = moments.partition_point(|moment| moment.round < round);
        let end = moments.partition_point(|moment| moment.round <= round);
        if first == end || end > self.judgements.len() || self.material.is_doubtful(first) {
            return None;
        }
        let earliest = first.max(end.saturating_sub(LONGEST_DECLINE));
        let is_low = |&place: &usize| {
            let well = &moments[place].well;
            well.board().height() <= i32::from(well.rules().height()) * 2 / 5
        };
        let decline = (earliest..end).rfind(is_low).unwrap_or(earliest)..end;
        let received =
            |place: usize| moments[place].placed.map_or(0, |placed| u32::from(placed.received));
        // Of equals the earliest is taken, which a reversed list has last.
        let faults = decline.clone().rev().filter(|&place| self.is_fault(place));
        let worst = faults.max_by_key(|&place| self.harm(place));
        let flooded = decline.rev().max_by_key(|&place| received(place))?;
        let culprit =
            worst.filter(|&place| self.harm(place) >= DECISIVE_HARM || received(flooded) == 0);
        let place = culprit.unwrap_or(flooded);
        Some(Loss {
            place,
            is_to_blame: culprit.is_some(),
            garbage: (place..end).map(received).sum(),
            pieces: end - place,
        })
    }
}
