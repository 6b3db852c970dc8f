//! What each trainer adds to practice.

use std::sync::Arc;

use fangkuai_bot::review::Moment;
use fangkuai_bot::{Aim, Bot, PerfectClear, Placement, Position, perfect_clear};
use fangkuai_engine::{Rules, Well};

use super::Practice;
use super::puzzles::Puzzles;
use crate::desk::Desk;
use crate::job::Job;
use crate::{Cue, Text};

const HINT_NODES: u64 = 60_000;
/// Pieces that are already down in an opening. With one in hold, the previews show all the rest.
const OPENING_PIECES: usize = 4;
const MOST_OPENINGS_TRIED: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Free,
    Finesse,
    PerfectClear,
    Mistakes,
}

impl Drill {
    pub const ALL: [Self; 4] = [Self::Free, Self::Finesse, Self::PerfectClear, Self::Mistakes];

    /// The id of its title. With `-about` it is that of its summary, and with `-help` of its help.
    pub(crate) fn label(self) -> &'static str {
        ["drill-free", "drill-finesse", "drill-perfect", "drill-mistakes"][self as usize]
    }

    pub(crate) fn help(self, text: &Text) -> String {
        text.get(&format!("{}-help", self.label()))
    }

    /// No file's name has a slash.
    pub(crate) fn card_name(self) -> String {
        format!("/{}", self.label())
    }

    pub(crate) fn emblem(self) -> char {
        ['O', 'J', 'I', 'S'][self as usize]
    }
}

pub(super) enum Course {
    Free,
    Finesse {
        /// Pieces in a row with no fault.
        run: u32,
        best_run: u32,
        /// The presses too many, while the piece has been given back.
        fault: Option<u32>,
    },
    PerfectClear {
        /// Absent while the solver works.
        answer: Option<PerfectClear>,
        solving: Job<PerfectClear>,
        /// The position to solve next. One that is passed by meanwhile is never solved.
        waiting: Option<Box<Well>>,
        dealing: Job<Well>,
    },
    Mistakes(Box<Puzzles>),
}

impl Course {
    pub fn new(drill: Drill, desk: &mut Desk) -> Self {
        match drill {
            Drill::Free => Self::Free,
            Drill::Finesse => Self::Finesse { run: 0, best_run: 0, fault: None },
            Drill::PerfectClear => Self::PerfectClear {
                answer: None,
                waiting: None,
                solving: Job::default(),
                dealing: Job::default(),
            },
            Drill::Mistakes => Self::Mistakes(Puzzles::new(desk).into()),
        }
    }

    pub fn drill(&self) -> Drill {
        match self {
            Self::Free => Drill::Free,
            Self::Finesse { .. } => Drill::Finesse,
            Self::PerfectClear { .. } => Drill::PerfectClear,
            Self::Mistakes(_) => Drill::Mistakes,
        }
    }

    pub fn is_busy(&self) -> bool {
        match self {
            Self::PerfectClear { solving, waiting, dealing, .. } => {
                waiting.is_some() || solving.is_pending() || dealing.is_pending()
            }
            Self::Mistakes(puzzles) => puzzles.is_loading(),
            _ => false,
        }
    }

    /// Whether the piece may be moved.
    pub fn is_open(&self) -> bool {
        match self {
            Self::PerfectClear { dealing, .. } => !dealing.is_pending(),
            Self::Mistakes(puzzles) => puzzles.is_open(),
            _ => true,
        }
    }

    /// The position has changed.
    pub fn look(&mut self, well: &Well) {
        match self {
            Self::Free => {}
            Self::Finesse { fault, .. } => *fault = None,
            Self::PerfectClear { answer, waiting, .. } => {
                (*answer, *waiting) = (None, Some(well.clone().into()))
            }
            Self::Mistakes(puzzles) => puzzles.answer = None,
        }
    }
}

fn solve(well: &Well) -> PerfectClear {
    Position::of(well)
        .map_or(PerfectClear::Impossible, |position| perfect_clear(well.rules(), &position))
}

/// The start of a game, with a few pieces placed so that a perfect clear is left.
fn opening(rules: &Arc<Rules>, seed: u64) -> Well {
    let bot = Bot::aiming(rules, Aim::Survive);
    let start = |attempt: u64| {
        let mut well = Well::new(rules.clone(), seed.wrapping_add(attempt));
        well.hold();
        for _ in 0..OPENING_PIECES {
            let position = Position::of(&well)?;
            position.play(&mut well, *bot.think(&position, 3000).placements.first()?);
        }
        (well.tally().lines == 0 && matches!(solve(&well), PerfectClear::Found(_))).then_some(well)
    };
    (0..MOST_OPENINGS_TRIED).find_map(start).unwrap_or_else(|| Well::new(rules.clone(), seed))
}

impl Practice {
    /// Starts afresh: with new pieces, or on the next position.
    pub(super) fn deal(&mut self, desk: &mut Desk) {
        let (rules, seed) = (self.game().rule_set.rules().clone(), (desk.host.seed)());
        self.pages = None;
        match &mut self.course {
            Course::PerfectClear { dealing, .. } => {
                *dealing = Job::start(&desk.host, move |_| opening(&rules, seed))
            }
            Course::Mistakes(puzzles) => puzzles.next(desk),
            _ => self.start_from(Well::new(rules, seed), desk),
        }
    }

    pub(super) fn follow_course(&mut self, desk: &mut Desk) {
        match &mut self.course {
            Course::PerfectClear { answer, solving, waiting, dealing } => {
                *answer = solving.poll().filter(|_| waiting.is_none()).or(answer.take());
                if let Some(well) = waiting.take_if(|_| !solving.is_pending()) {
                    *solving = Job::start(&desk.host, move |_| solve(&well));
                }
                dealing.poll().into_iter().for_each(|well| self.start_from(well, desk));
            }
            Course::Mistakes(puzzles) => {
                if let Some((game, well)) = puzzles.poll(desk) {
                    self.keymap = crate::Keymap::new(game.keyed(), &desk.settings);
                    self.props = crate::scene::Props::new(game, None, desk);
                    self.start_from(well, desk);
                }
            }
            _ => {}
        }
    }

    /// A piece has been placed, and the history has it.
    pub(super) fn judge(&mut self, moment: Moment, desk: &mut Desk) {
        let is_given_back = match self.course {
            Course::Finesse { .. } => moment.extra_keys > 0,
            _ => self.course.drill() == Drill::Mistakes,
        };
        if is_given_back {
            self.history.step(-1);
            self.rewind(desk);
            self.props.recent.clear();
        }
        match &mut self.course {
            Course::Finesse { run, fault, .. } if is_given_back => {
                (*run, *fault) = (0, Some(moment.extra_keys));
                desk.sounds.push(Cue::Garbage.into());
                self.show_hint(moment.played);
            }
            Course::Finesse { run, best_run, .. } => {
                (*run, *best_run) = (*run + 1, (*run + 1).max(*best_run))
            }
            Course::Mistakes(puzzles) => puzzles.judge(moment, desk),
            _ => {}
        }
    }

    /// The solver's next placement, the coach's, or else the bot's.
    pub(super) fn advice(&mut self) -> Option<Placement> {
        let origin = self.origin();
        let found = match &mut self.course {
            Course::PerfectClear { answer, .. } => {
                // The answer is for the position before any hold.
                let answer = answer.clone().filter(|_| origin == *self.history.well());
                if let PerfectClear::Found(line) = answer.unwrap_or_else(|| solve(&origin)) {
                    line.first().copied()
                } else {
                    None
                }
            }
            Course::Mistakes(puzzles) => puzzles.give_away(),
            _ => None,
        };
        let bot = || Bot::new(self.game().rule_set.rules());
        found.or_else(|| {
            bot().think(&Position::of(&origin)?, HINT_NODES).placements.first().copied()
        })
    }
}
