//! Writing a game to disk as it goes, when it ends and when it is put aside, and taking it up again.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{
    Button, Ending, FileError, Input, Label, Ranking, Record, Recording, Seeding, Ticks,
};
use jiff::{Timestamp, Unit};

use super::{Play, Stats, Summary};
use crate::catalogue::Playable;
use crate::coaching::Reviewing;
use crate::desk::{Desk, Unsaved};
use crate::job::Job;
use crate::scene::Props;
use crate::{Claim, Cue, Files};
use fangkuai_library::records::GameId;
use fangkuai_library::records::suspended::Suspended;
use fangkuai_library::records::{Entry, Standing};

/// With the time that a write takes, a crash loses five seconds of play at most.
const SAVE_EVERY: Duration = Duration::from_secs(4);

/// A file, and a claim on it if it had none.
type Written = Result<(PathBuf, Option<Box<dyn Claim>>), FileError>;

/// The copy on disk of a game that is not over.
#[derive(Default)]
pub(super) struct Keeping {
    file: Option<PathBuf>,
    /// Keeps another running copy from taking the game up meanwhile.
    claim: Option<Box<dyn Claim>>,
    /// The game's time when the last write began.
    played: Duration,
    writing: Job<Written>,
    /// A full disk is worth one message, and not one every few seconds.
    has_failed: bool,
}

impl Keeping {
    fn note(&mut self, written: Option<Written>, desk: &mut Desk) {
        let Some(written) = written else { return };
        let told = std::mem::replace(&mut self.has_failed, written.is_err());
        let written = if told { written.ok() } else { desk.attempt("notice-not-saved", written) };
        if let Some((path, claim)) = written {
            (self.file, self.claim) = (Some(path), self.claim.take().or(claim));
        }
    }

    /// Waits for any write, so that no other can overtake it.
    fn settle(&mut self, desk: &mut Desk) {
        let written = self.writing.wait();
        self.note(written, desk);
    }
}

fn write_unfinished(files: &Files, record: &Record, file: Option<&Path>) -> Written {
    if let Some(path) = file {
        files.replace(path, record.to_text())?;
        return Ok((path.to_owned(), None));
    }
    let (path, _) = files.add_record(&files.suspended_folder(), record)?;
    let claim = files.claim(&path);
    Ok((path, claim))
}

impl Play {
    /// A game that never got past its countdown or opening screen is not worth a file.
    fn has_begun(&self) -> bool {
        self.has_placed() || self.state().now() > Ticks(0)
    }

    /// Whether its seed is not enough to tell it from other games that may be ranked.
    pub(super) fn needs_id(&self) -> bool {
        self.flow().seed == Seeding::Daily && self.ranking == Ranking::Ranked
    }

    fn has_placed(&self) -> bool {
        (0..self.rules().players()).any(|player| self.state().totals(player).pieces > 0)
    }

    /// Whether another tab has taken the game up, so that this one must not go on or save it.
    pub(crate) fn is_taken_over(&self) -> bool {
        let claim = self.keeping.as_ref().and_then(|keeping| keeping.claim.as_ref());
        claim.is_some_and(|claim| claim.is_lost())
    }

    fn file(&self) -> Option<&Path> {
        self.keeping.as_ref()?.file.as_deref()
    }

    /// Whether nothing would be lost with this game: it is unfinished, empty and in no file.
    pub(crate) fn is_blank(&self) -> bool {
        !self.has_placed() && self.state().ending().is_none() && self.file().is_none()
    }

    fn record(&mut self, desk: &mut Desk) -> (Record, Timestamp) {
        self.keeping.iter_mut().for_each(|keeping| keeping.settle(desk));
        let now = (desk.host.calendar)().timestamp();
        let date = now.round(Unit::Second).unwrap_or(now);
        let mut label = Label::new(date.to_string(), self.ranking);
        label.id = self.id;
        label.names = self.props.roster.names.clone();
        label.seats = self.game().seats.to_words(self.rules().players());
        (self.recording.record(label), date)
    }

    /// Saves every few seconds of play, off the drawing thread.
    pub(super) fn keep_safe(&mut self, desk: &mut Desk) {
        let (played, is_worth_it) =
            (self.time(), self.is_running() && self.has_placed() && !self.game().is_watched());
        let Some(keeping) = &mut self.keeping else { return };
        let written = keeping.writing.poll();
        keeping.note(written, desk);
        if !is_worth_it || keeping.writing.is_pending() || played < keeping.played + SAVE_EVERY {
            return;
        }
        let (file, (record, _)) = (keeping.file.clone(), self.record(desk));
        let writing =
            Job::start(&desk.host, move |files| write_unfinished(files, &record, file.as_deref()));
        self.keeping = self.keeping.take().map(|keeping| Keeping { played, writing, ..keeping });
    }

    /// Puts an unfinished game aside.
    pub(crate) fn suspend(&mut self, desk: &mut Desk) {
        self.pause(desk);
        if self.has_begun() && self.state().ending().is_none() && !self.game().is_watched() {
            let (record, _) = self.record(desk);
            let written = write_unfinished(&desk.host.files, &record, self.file());
            if let Some(keeping) = &mut self.keeping {
                keeping.has_failed = false;
                keeping.note(Some(written), desk);
            }
        }
    }

    /// Writes the finished game, and works out its results.
    pub(super) fn save(&mut self, desk: &mut Desk) {
        let Some(keeping) = &mut self.keeping else { return };
        keeping.settle(desk);
        let claim = keeping.claim.take();
        let copy = keeping.file.clone();
        let (record, date) = self.record(desk);
        // A game that is left before any piece has landed was not played, and is not kept.
        let entry = if !self.has_placed() && self.state().ending() == Some(Ending::Quit) {
            if let Some(copy) = copy {
                let removed = desk.host.files.remove(&copy);
                desk.attempt("notice-not-deleted", removed);
            }
            Entry { standing: Standing::Unfinished, ..Entry::of(&record, date) }
        } else {
            desk.finish(Unsaved { record: record.clone(), date, copy, _claim: claim })
        };
        self.props.table = desk.library.table(record.rule_set()).rivals(record.seed());
        let best_before = [0, 2].map(|place| self.props.table.merit_without(&entry, place));
        let well = self.state().games()[0].well();
        let review =
            Reviewing::new(record.clone(), 0, entry.record.clone().filter(|_| entry.is_own()));
        let summary = Summary {
            review: Rc::new(review.into()),
            game: self.game().clone(),
            chosen_seed: self.chosen_seed(),
            table: self.props.table.clone(),
            entry,
            best_before,
            level: well.level(),
            progress: well.progress(),
            stats: self.stats.clone(),
            record,
        };
        if summary.is_new_best() {
            desk.sounds.push(Cue::NewBest.into());
        }
        self.summary = Some(Rc::new(summary));
    }

    /// Leaves the game for another copy to take up.
    pub(crate) fn let_go(&mut self) {
        self.keeping.iter_mut().for_each(|keeping| keeping.claim = None);
    }

    /// Takes up a game that was put aside, paused.
    pub(crate) fn restore(
        Suspended { path, record }: &Suspended,
        game: Playable,
        claim: Box<dyn Claim>,
        desk: &mut Desk,
    ) -> Result<Self, FileError> {
        let source = desk.host.files.record(path)?;
        let rate = record.rule_set().rules().tick_rate();
        let mut stats = Stats::default();
        let (record, recording) = Recording::replay(source.clone(), |(tick, player, event)| {
            stats.note(rate.duration(tick), player, event);
        })?;
        if record.outcome().ending.is_some() {
            return Err(source.error("this game is over, and cannot be continued"));
        }
        let props = Props::new(game, None, desk);
        let play = Self::around(props, recording, record.seed(), record.label().ranking, desk);
        let keeping = Keeping {
            file: Some(path.clone()),
            claim: Some(claim),
            played: play.time(),
            ..Keeping::default()
        };
        // A daily game that was put aside with no id gets the same one, however often it is copied.
        let id = record.label().id.or(play.needs_id().then(|| GameId::of(&record).0));
        let mut play = Self { stage: play.paused(desk), keeping: Some(keeping), stats, id, ..play };
        // A crash leaves a game with its buttons as they were.
        for (player, &button) in (0..play.rules().players())
            .flat_map(|player| Button::ALL.iter().map(move |button| (player, button)))
        {
            if play.state().is_down(player, button) {
                play.input(player, Input::Release(button), desk);
            }
        }
        play.measure(desk);
        play.follow_settings(desk.settings.handling(), desk);
        Ok(play)
    }
}
