//! The player's own mistakes, served again.

use std::collections::VecDeque;
use std::path::PathBuf;

use fangkuai_bot::Placement;
use fangkuai_bot::review::{Coach, Judgement, Moment, Verdict, moments};
use fangkuai_engine::{FileError, RuleSet, Well};

use crate::catalogue::Playable;
use crate::coaching::MOST_PIECES;
use crate::desk::Desk;
use crate::job::Job;
use crate::{Cue, Files};

/// A missed puzzle comes back after so many others.
const BACK_AFTER: usize = 3;

struct Posed {
    /// Its record and piece.
    source: (PathBuf, u32),
    rule_set: RuleSet,
    coach: Coach,
    well: Well,
    better: Option<Placement>,
    /// Only the first try counts, and not if the hint was taken.
    is_tried: bool,
    is_given_away: bool,
}

pub(super) struct Puzzles {
    waiting: VecDeque<(PathBuf, u32)>,
    loading: Job<Result<Option<Posed>, FileError>>,
    posed: Option<Posed>,
    pub answer: Option<(Moment, Judgement)>,
    pub solved: u32,
}

fn pose(files: &Files, source: (PathBuf, u32)) -> Result<Option<Posed>, FileError> {
    // The player may have deleted the game.
    if !files.exists(&source.0) {
        return Ok(None);
    }
    let record = files.verified(&source.0)?;
    let (rule_set, coach) = (record.rule_set().clone(), Coach::new(record.rule_set().rules()));
    let moment = moments(&record, 0, MOST_PIECES).into_iter().find(|own| own.number == source.1);
    Ok(moment.map(|own| Posed {
        source,
        rule_set,
        better: coach.judge(&own).better,
        coach,
        well: own.well,
        is_tried: false,
        is_given_away: false,
    }))
}

impl Puzzles {
    pub fn new(desk: &mut Desk) -> Self {
        desk.await_library();
        let waiting = desk.library.notes.puzzles(&desk.host.files).into();
        Self { waiting, loading: Job::default(), posed: None, answer: None, solved: 0 }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_pending()
    }

    pub fn is_posed(&self) -> bool {
        self.posed.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.is_posed() && self.answer.is_none()
    }

    /// With the one in view, if it has not been tried.
    pub fn left(&self) -> usize {
        self.waiting.len() + usize::from(self.posed.as_ref().is_some_and(|own| !own.is_tried))
    }

    pub fn next(&mut self, desk: &Desk) {
        (self.posed, self.answer) = (None, None);
        if let Some(source) = self.waiting.pop_front() {
            self.loading = Job::start(&desk.host, |files| pose(files, source));
        }
    }

    /// Gives a puzzle as it arrives.
    pub fn poll(&mut self, desk: &mut Desk) -> Option<(Playable, Well)> {
        let loaded = self.loading.poll()?;
        self.posed = desk.attempt("notice-unreadable", loaded).flatten();
        if self.posed.is_none() {
            self.next(desk);
        }
        let posed = self.posed.as_ref()?;
        Some((Playable::plain(&posed.rule_set).for_study(), posed.well.clone()))
    }

    pub fn give_away(&mut self) -> Option<Placement> {
        let posed = self.posed.as_mut()?;
        posed.is_given_away = true;
        posed.better
    }

    pub fn judge(&mut self, mut moment: Moment, desk: &mut Desk) {
        let Some(posed) = &mut self.posed else { return };
        // A puzzle is about the place, and is judged under its own gravity.
        (moment.well, moment.extra_keys) = (posed.well.clone(), 0);
        let judgement = posed.coach.judge(&moment);
        let is_sound = judgement.verdict <= Verdict::Good;
        desk.sounds.push(if is_sound { Cue::LevelUp } else { Cue::Garbage }.into());
        self.answer = Some((moment, judgement));
        if std::mem::replace(&mut posed.is_tried, true) {
            return;
        }
        let is_solved = is_sound && !posed.is_given_away;
        self.solved += u32::from(is_solved);
        if !is_solved {
            self.waiting.insert(BACK_AFTER.min(self.waiting.len()), posed.source.clone());
        }
        let saved = desk.library.notes.answer(&desk.host.files, &posed.source, is_solved);
        desk.attempt("notice-not-saved", saved);
    }
}
