//! The player's own mistakes, served again.

use std::collections::VecDeque;
use std::path::PathBuf;

use fangkuai_bot::Placement;
use fangkuai_bot::review::{Coach, Judgement, Moment, Reason, Verdict};
use fangkuai_engine::{FileError, RuleSet, Well};
use fangkuai_library::files::Files;

use crate::coach::marks;
use crate::coach::material::{MOST_PIECES, moments_of};
use crate::coach::words::{advise, habit_name};
use crate::cue::Cue;
use crate::host::Host;
use crate::job::Job;
use crate::outbox::Outbox;
use crate::roster::own_side;
use crate::stores::scores::Scores;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::view::study::StudyView;
use crate::view::widgets::Mood;

/// A missed puzzle comes back after so many others.
const BACK_AFTER: usize = 3;

/// A record, and the number of a piece in it.
type Source = (PathBuf, u32);

pub struct Puzzle {
    source: Source,
    pub rule_set: RuleSet,
    pub well: Well,
    coach: Coach,
    better: Option<Placement>,
    /// The kind of fault that the player made here.
    fault: Option<&'static str>,
    /// Only the first try counts.
    is_tried: bool,
}

/// A placement, and what the coach made of it.
pub struct Answer {
    moment: Moment,
    judgement: Judgement,
    /// The id of the words over it.
    heading: &'static str,
}

pub struct Puzzles {
    waiting: VecDeque<Source>,
    loading: Job<Result<Option<Puzzle>, FileError>>,
    posed: Option<Puzzle>,
    /// What the player has just tried.
    pub answer: Option<Answer>,
    /// Those whose hint has been seen, and not yet followed by a try.
    given_away: Vec<Source>,
    solved: u32,
    scores: Shared<Scores>,
    host: Host,
}

impl Puzzles {
    pub fn new(scores: Shared<Scores>, host: Host, outbox: &mut Outbox) -> Self {
        scores.borrow_mut().wait_until_loaded(outbox);
        let waiting = scores.borrow().library.notes.puzzles(&host.files).into();
        Self {
            waiting,
            loading: Job::default(),
            posed: None,
            answer: None,
            given_away: Vec::new(),
            solved: 0,
            scores,
            host,
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_pending()
    }

    pub fn is_posed(&self) -> bool {
        self.posed.is_some()
    }

    /// Whether there is a puzzle that waits for its answer.
    pub fn is_open(&self) -> bool {
        self.is_posed() && self.answer.is_none()
    }

    /// A puzzle that is passed over comes back after the others.
    pub fn load_next(&mut self) {
        if let Some(skipped) = self.posed.take().filter(|puzzle| !puzzle.is_tried) {
            self.waiting.push_back(skipped.source);
        }
        self.answer = None;
        if let Some(source) = self.waiting.pop_front() {
            let name = self.scores.borrow().library.notes.tetrio_name().map(str::to_owned);
            self.loading = Job::start(&self.host, |files| load(files, source, name));
        }
    }

    /// Gives a puzzle as it arrives.
    pub fn poll(&mut self, outbox: &mut Outbox) -> Option<&Puzzle> {
        let loaded = self.loading.poll()?;
        self.posed = outbox.attempt("notice-unreadable", loaded).flatten();
        if self.posed.is_none() {
            self.load_next();
        }
        self.posed.as_ref()
    }

    pub fn give_away(&mut self) -> Option<Placement> {
        let puzzle = self.posed.as_ref()?;
        self.given_away.push(puzzle.source.clone());
        puzzle.better
    }

    pub fn judge(&mut self, mut moment: Moment, outbox: &mut Outbox) {
        let Some(puzzle) = &mut self.posed else { return };
        // A puzzle is about the place, and is judged under its own gravity.
        moment.well = puzzle.well.clone();
        moment.extra_keys = 0;
        let judgement = puzzle.coach.judge(&moment);
        let is_sound = judgement.verdict <= Verdict::Good;
        outbox.play(if is_sound { Cue::LevelUp } else { Cue::Garbage });
        let was_hinted = self.given_away.contains(&puzzle.source);
        self.given_away.retain(|source| *source != puzzle.source);
        let heading = if !is_sound {
            "puzzle-missed"
        } else if was_hinted {
            "puzzle-hinted"
        } else if puzzle.is_tried {
            "puzzle-retried"
        } else {
            "puzzle-solved"
        };
        self.answer = Some(Answer { moment, judgement, heading });
        if !puzzle.is_tried {
            puzzle.is_tried = true;
            let source = puzzle.source.clone();
            self.note_first_try(source, is_sound, was_hinted, outbox);
        }
    }

    /// A puzzle waits again for as long as it is owed. Following the hint neither pays nor adds to that.
    fn note_first_try(
        &mut self,
        source: Source,
        is_sound: bool,
        was_hinted: bool,
        outbox: &mut Outbox,
    ) {
        let notebook = &mut self.scores.borrow_mut().library.notes;
        if !(is_sound && was_hinted) {
            outbox
                .attempt("notice-not-saved", notebook.answer(&self.host.files, &source, is_sound));
        }
        if !notebook.puzzles(&self.host.files).contains(&source) {
            self.solved += 1;
        } else if is_sound && !was_hinted {
            self.waiting.push_back(source);
        } else {
            self.waiting.insert(BACK_AFTER.min(self.waiting.len()), source);
        }
    }

    fn describe_answer(&self, answer: &Answer, study: &mut StudyView<'_>, text: &Text) {
        let Answer { moment, judgement, heading } = answer;
        let mut lines = advise(moment, judgement, text);
        let comes_back =
            self.posed.as_ref().is_some_and(|puzzle| self.waiting.contains(&puzzle.source));
        if comes_back && judgement.verdict <= Verdict::Good {
            lines.push(text.get("puzzle-comes-back"));
        }
        study.say(text.get(heading), marks::mood(judgement.verdict), lines);
        study.mark(marks::compare(moment, Some(judgement)));
        study.focus = Some(0);
    }

    pub fn describe(&self, study: &mut StudyView<'_>, text: &Text) {
        if let Some(puzzle) = &self.posed {
            let left = self.waiting.len() + usize::from(!puzzle.is_tried);
            study.add_to_caption(&text.count("puzzles-left", left as u64));
        }
        if let Some(answer) = &self.answer {
            self.describe_answer(answer, study, text);
        } else if self.is_loading() {
            study.say(text.get("judging"), Mood::Plain, Vec::new());
        } else if let Some(puzzle) = &self.posed {
            let about =
                if puzzle.well.can_hold() { "puzzle-about" } else { "puzzle-about-no-hold" };
            let mut lines = vec![text.get(about)];
            if let Some(habit) = self.scores.borrow().library.notes.habit()
                && puzzle.fault == Some(&habit.kind)
                && let Some(name) = habit_name(&habit, text)
            {
                lines.push(text.fill("puzzle-of-habit", &[("fault", &name)]));
            }
            study.say(text.get("puzzle-task"), Mood::Plain, lines);
        } else if self.solved > 0 {
            let solved = text.count("puzzles-solved", self.solved.into());
            study.say(text.get("puzzles-done"), Mood::Good, vec![solved]);
        } else {
            study.say(text.get("puzzles-none"), Mood::Plain, vec![text.get("puzzles-none-about")]);
        }
    }
}

/// Gives nothing if the player has deleted the game.
fn load(
    files: &Files,
    source: Source,
    tetrio_name: Option<String>,
) -> Result<Option<Puzzle>, FileError> {
    let (path, piece) = &source;
    if !files.exists(path) {
        return Ok(None);
    }
    let played = files.played(path)?;
    let all = moments_of(&played, own_side(&played, tetrio_name.as_deref()), MOST_PIECES);
    let Some(moment) = all.into_iter().find(|moment| moment.number == *piece) else {
        return Ok(None);
    };
    let coach = Coach::new(played.rule_set().rules());
    let judgement = coach.judge(&moment);
    Ok(Some(Puzzle {
        source,
        rule_set: played.rule_set().clone(),
        // An earlier coach may have set a puzzle whose placement was sound all along.
        better: judgement.better.or(Some(moment.played)),
        fault: judgement.reason.map(Reason::kind),
        well: moment.well,
        coach,
        is_tried: false,
    }))
}
