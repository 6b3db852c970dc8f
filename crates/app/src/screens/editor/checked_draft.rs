//! A draft, with all that follows each change of it: its fault, its trial and its saving.

use std::time::Duration;

use fangkuai_datafile::problem_of;
use fangkuai_engine::{FileError, RuleSet};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::draft::{Draft, Saved, Undo};
use fangkuai_library::rule_keys::RuleKeys;
use fangkuai_library::settings::Settings;

use super::fault::Fault;
use super::items::Item;
use crate::host::Host;
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::trial::puzzle_proof::Solutions;
use crate::trial::{Trial, written_solution};

/// It is saved, and tried afresh, once it has been left alone for this long.
const SETTLING_TIME: Duration = Duration::from_millis(300);

pub struct CheckedDraft {
    pub draft: Draft,
    /// The game as it last was without a fault, whose look the editor goes on showing.
    pub last_sound: Playable,
    pub fault: Option<Fault>,
    /// Absent while the game is faulty, or has only just changed.
    pub trial: Option<Trial>,
    fault_caused_by: Option<Item>,
    pub settles_at: Option<Duration>,
    /// Whether it has been changed, played or shared. A new game that was only looked at leaves no file.
    is_wanted: bool,
    pub has_failed_to_save: bool,
}

impl CheckedDraft {
    pub fn new(draft: Draft) -> Self {
        let modern = RuleSet::built_in("modern").expect("Modern is built in");
        let mut checked = Self {
            draft,
            last_sound: Playable::plain(&modern),
            fault: None,
            trial: None,
            fault_caused_by: None,
            settles_at: Some(Duration::ZERO),
            is_wanted: false,
            has_failed_to_save: false,
        };
        checked.check();
        checked
    }

    pub fn keys(&self) -> &RuleKeys {
        self.draft.keys()
    }

    /// The key that is at fault, if it is written and the editor has no row for it.
    pub fn key_without_a_row(&self) -> Option<String> {
        let fault = self.fault.as_ref().filter(|fault| fault.place.is_none())?;
        let key = problem_of(&fault.error).key();
        self.keys().has(key).then(|| key.to_owned())
    }

    /// `item` is where the player made the change.
    pub fn change(
        &mut self,
        item: &Item,
        undo: Undo,
        edit: impl FnOnce(&mut RuleKeys),
        now: Duration,
        outbox: &mut Outbox,
    ) {
        if self.fault.is_none() {
            self.fault_caused_by = Some(item.clone());
        }
        let options_before = self.keys().options().len();
        self.with_draft(|draft| draft.change(undo, edit), now, outbox);
        if self.keys().options().len() < options_before {
            outbox.post(Notice::news("notice-option-dropped", String::new()));
        }
    }

    /// Does anything that may change the draft's text.
    pub fn with_draft(
        &mut self,
        act: impl FnOnce(&mut Draft) -> Result<(), FileError>,
        now: Duration,
        outbox: &mut Outbox,
    ) {
        let before = self.draft.text().to_owned();
        outbox.attempt("notice-unreadable", act(&mut self.draft));
        if self.draft.text() != before {
            self.is_wanted = true;
            self.settles_at = Some(now + SETTLING_TIME);
            self.check();
        }
    }

    /// Takes in what a text editor has done to the file. Says whether it had done anything.
    pub fn follow_file(&mut self, now: Duration) -> bool {
        let has_changed = self.draft.follow_file();
        if has_changed {
            self.fault_caused_by = None;
            self.settles_at = Some(now);
            self.check();
        }
        has_changed
    }

    fn check(&mut self) {
        match self.draft.game() {
            Ok(game) => {
                if !is_same_trial(game, &self.last_sound) {
                    self.trial = None;
                }
                self.last_sound = game.clone();
                self.fault = None;
            }
            Err(error) => {
                // Another fault has come to light, whose cause is not known.
                let key_of = |error| problem_of(error).key();
                if self.fault.as_ref().is_some_and(|old| key_of(&old.error) != key_of(error)) {
                    self.fault_caused_by = None;
                }
                self.fault = Some(Fault::locate(error, self.keys(), self.fault_caused_by.as_ref()));
                self.trial = None;
            }
        }
    }

    pub fn tick(&mut self, now: Duration, settings: &Settings, host: &Host, outbox: &mut Outbox) {
        if self.settles_at.take_if(|due| *due <= now).is_some() {
            self.save_if_wanted(outbox);
            if self.trial.is_none() && self.fault.is_none() {
                self.trial = Some(Trial::new(&self.last_sound, Solutions::Shown, settings, host));
            }
        }
        if let Some(trial) = &mut self.trial {
            trial.tick(now);
        }
    }

    /// The game, saved, for playing or sharing. Absent while it is faulty.
    pub fn finished(&mut self, outbox: &mut Outbox) -> Option<Playable> {
        self.is_wanted |= self.fault.is_none();
        self.save_if_wanted(outbox);
        self.draft.game().ok().cloned()
    }

    pub fn save_if_wanted(&mut self, outbox: &mut Outbox) {
        if !self.is_wanted {
            return;
        }
        outbox.withdraw(&["notice-not-saved"]);
        let saved = outbox.attempt("notice-not-saved", self.draft.save());
        self.has_failed_to_save = saved.is_none();
        if saved == Some(Saved::BesideAnother) {
            outbox.post(Notice::failure(
                "notice-saved-beside",
                format!("{}.toml", self.draft.name()),
            ));
        }
    }
}

/// Words and looks make no difference to a trial.
fn is_same_trial(one: &Playable, other: &Playable) -> bool {
    one.rule_set.rules() == other.rule_set.rules()
        && written_solution(one) == written_solution(other)
}
