//! A puzzle is proved by its maker's solution, or else by the solver's.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Rules, Well};
use fangkuai_learn::game_puzzle::{Solution, Solver, Verdict, well_after};

use crate::card::still::of_well;
use crate::host::Host;
use crate::job::Job;
use crate::scene::pieces;
use crate::text::Text;
use crate::view::shelves::Still;
use crate::view::widgets::Mood;

// The solver works in slices, so that it stops soon after the puzzle changes. A browser's slice must
// fit between two frames.
const STEPS_A_SLICE: u32 = 400;
const BROWSER_STEPS_A_SLICE: u32 = 20;
const TIME_A_PIECE: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solutions {
    Shown,
    /// Someone who has been sent a puzzle wants to know only that there is one.
    Hidden,
}

pub struct PuzzleProof {
    start: Well,
    solving: Job<(Solver, Option<Verdict>)>,
    /// The verdict, and the time at which it came.
    outcome: Option<(Verdict, Duration)>,
    is_makers: bool,
    solutions: Solutions,
    host: Host,
}

impl PuzzleProof {
    /// `written` is the maker's solution, which counts only if it still wins.
    pub fn new(
        rules: &Arc<Rules>,
        written: Option<&str>,
        solutions: Solutions,
        host: &Host,
    ) -> Self {
        let makers = written.and_then(|text| Solution::proven(rules, text));
        let mut proof = Self {
            start: Well::new(rules.clone(), 0),
            solving: Job::default(),
            is_makers: makers.is_some(),
            outcome: makers.map(|solution| (Verdict::Solved(solution), Duration::ZERO)),
            solutions,
            host: host.clone(),
        };
        if proof.outcome.is_none() {
            proof.solve_on(Solver::new(rules));
        }
        proof
    }

    fn solve_on(&mut self, mut solver: Solver) {
        let has_one_thread = self.host.front().has_one_thread();
        let steps = if has_one_thread { BROWSER_STEPS_A_SLICE } else { STEPS_A_SLICE };
        self.solving = Job::start(&self.host, move |_| {
            let verdict = (0..steps).find_map(|_| solver.step());
            (solver, verdict)
        });
    }

    pub fn advance(&mut self, time: Duration) {
        match self.solving.poll() {
            Some((_, Some(verdict))) => self.outcome = Some((verdict, time)),
            Some((solver, None)) => self.solve_on(solver),
            None => {}
        }
    }

    pub fn is_moving(&self, time: Duration) -> bool {
        self.solving.is_pending() || self.step_in_view(time).is_some()
    }

    /// The solution is played through once. This gives it, and the place of the piece that is shown.
    fn step_in_view(&self, time: Duration) -> Option<(&Solution, usize)> {
        let Some((Verdict::Solved(solution), since)) = &self.outcome else { return None };
        let step = (time - *since).div_duration_f32(TIME_A_PIECE) as usize;
        let is_shown = self.solutions == Solutions::Shown && step < solution.0.len();
        is_shown.then_some((solution, step))
    }

    pub fn picture(&self, time: Duration) -> Still {
        let Some((solution, step)) = self.step_in_view(time) else { return of_well(&self.start) };
        let mut well = self.start.clone();
        for &placement in &solution.0[..step] {
            well = well_after(&well, placement);
        }
        Still { piece: Some(pieces::on_field(solution.0[step].piece)), ..of_well(&well) }
    }

    pub fn verdict(&self, text: &Text) -> (String, Mood) {
        match &self.outcome {
            None => (text.get("trial-solving"), Mood::Plain),
            Some((Verdict::Solved(solution), _)) => {
                let id = if self.is_makers { "trial-makers-solution" } else { "trial-solved" };
                (text.count(id, solution.0.len() as u64), Mood::Good)
            }
            Some((Verdict::Impossible, _)) => (text.get("trial-impossible"), Mood::Bad),
            Some((Verdict::GaveUp, _)) => (text.get("trial-gave-up"), Mood::Doubtful),
        }
    }
}
