//! The perfect-clear trainer, which deals openings and says whether the field can still be emptied.

use std::sync::Arc;

use fangkuai_bot::{Aim, Bot, PerfectClear, Placement, Position, perfect_clear};
use fangkuai_engine::{Rules, Well};

use super::board::Board;
use super::history::Cause;
use crate::host::Host;
use crate::job::Job;
use crate::text::Text;
use crate::view::study::StudyView;
use crate::view::widgets::Mood;

/// Pieces that are already down in an opening. With one in hold, the previews show all the rest.
const OPENING_PIECES: usize = 4;
/// How far the bot thinks about each of those.
const OPENING_NODES: u64 = 3000;
const MOST_OPENINGS_TRIED: u64 = 50;

#[derive(Default)]
pub struct Solver {
    /// For the position in view. Absent while the solver works.
    answer: Option<PerfectClear>,
    solving: Job<PerfectClear>,
    /// The position to solve next. One that is passed by meanwhile is never solved.
    waiting: Option<Box<Well>>,
    dealing: Job<Well>,
}

impl Solver {
    pub fn is_dealing(&self) -> bool {
        self.dealing.is_pending()
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.solving.is_pending() || self.is_dealing()
    }

    pub fn look_at(&mut self, well: &Well) {
        self.answer = None;
        self.waiting = Some(Box::new(well.clone()));
    }

    pub fn deal(&mut self, rules: Arc<Rules>, seed: u64, host: &Host) {
        self.dealing = Job::start(host, move |_| opening(&rules, seed));
    }

    /// Keeps the work going, and gives an opening as it arrives.
    pub fn poll(&mut self, host: &Host) -> Option<Well> {
        if let Some(answer) = self.solving.poll()
            && self.waiting.is_none()
        {
            self.answer = Some(answer);
        }
        if !self.solving.is_pending()
            && let Some(well) = self.waiting.take()
        {
            self.solving = Job::start(host, move |_| solve(&well));
        }
        self.dealing.poll()
    }

    /// The next placement towards a perfect clear, if there is one.
    pub fn advice(&self, board: &Board) -> Option<Placement> {
        let answer = self.answer.clone().unwrap_or_else(|| solve(board.history.well()));
        let PerfectClear::Found(line) = answer else {
            return None;
        };
        line.first().copied()
    }

    pub fn describe(&self, board: &Board, study: &mut StudyView<'_>, text: &Text) {
        if matches!(board.history.before_hold().cause, Cause::Placed(_))
            && board.well().board().height() == 0
        {
            study.say(text.get("perfect-clear"), Mood::Good, vec![text.get("perfect-done")]);
            return;
        }
        match self.answer.as_ref().filter(|_| !self.is_dealing()) {
            None => study.say(text.get("judging"), Mood::Plain, Vec::new()),
            Some(PerfectClear::Found(line)) => {
                let pieces = text.count("perfect-in", line.len() as u64);
                study.say(text.get("perfect-yes"), Mood::Good, vec![pieces]);
            }
            Some(PerfectClear::Impossible) => {
                study.say(text.get("perfect-no"), Mood::Bad, vec![text.get("perfect-no-about")]);
            }
            Some(_) => {
                study.say(
                    text.get("perfect-maybe"),
                    Mood::Doubtful,
                    vec![text.get("perfect-maybe-about")],
                );
            }
        }
    }
}

fn solve(well: &Well) -> PerfectClear {
    match Position::of(well) {
        Some(position) => perfect_clear(well.rules(), &position),
        None => PerfectClear::Impossible,
    }
}

/// The start of a game, with a few pieces placed so that a perfect clear is left.
fn opening(rules: &Arc<Rules>, seed: u64) -> Well {
    let bot = Bot::aiming(rules, Aim::Survive);
    for attempt in 0..MOST_OPENINGS_TRIED {
        let start = Well::new(rules.clone(), seed.wrapping_add(attempt));
        if let Some(well) = place_first_pieces(start, &bot)
            && well.tally().lines == 0
            && matches!(solve(&well), PerfectClear::Found(_))
        {
            return well;
        }
    }
    Well::new(rules.clone(), seed)
}

fn place_first_pieces(mut well: Well, bot: &Bot) -> Option<Well> {
    well.hold();
    for _ in 0..OPENING_PIECES {
        let position = Position::of(&well)?;
        let placement = *bot.think(&position, OPENING_NODES).placements.first()?;
        position.play(&mut well, placement);
    }
    Some(well)
}
