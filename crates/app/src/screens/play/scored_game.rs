//! A live game that counts. It is saved as it goes, and entered in the records when it ends.

use std::rc::Rc;
use std::time::Duration;

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::{
    Button, Ending, FileError, Input, Label, Match, Ranking, Record, Recording, Seeding, Ticks,
};
use fangkuai_library::achievements::{self, Achievement, Progress};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::records::suspended::Suspended;
use fangkuai_library::records::{Entry, GameId, Standing};
use fangkuai_library::settings::Settings;
use fangkuai_library::storage::Claim;
use fangkuai_library::theme::Media;
use fangkuai_online::boards::Leaderboard;
use jiff::{Timestamp, Unit};

use super::autosave::Autosave;
use crate::coach::game_review::GameReview;
use crate::cue::Cue;
use crate::ghost::Ghost;
use crate::host::Host;
use crate::outbox::Outbox;
use crate::place::Place;
use crate::roster::Roster;
use crate::scene::{Scene, load_media};
use crate::session::Session;
use crate::stores::scores::{FinishedGame, Scores};
use crate::stores::shared::share;
use crate::summary::{Stats, Summary};

pub struct ScoredGame {
    pub session: Session,
    pub scene: Scene,
    seed: u64,
    ranking: Ranking,
    /// Present only where the seed is not enough to tell it from other games that may be ranked.
    id: Option<u64>,
    /// Present if a server has dealt its seed.
    leaderboard: Option<Leaderboard>,
    stats: Stats,
    /// The ghost as it stands at its start, for another try.
    pub ghost: Option<Rc<Ghost>>,
    autosave: Autosave,
    /// Present once it is over.
    summary: Option<Rc<Summary>>,
    host: Host,
}

/// Everyone's daily games share a seed.
fn needs_id(game: &Playable, ranking: Ranking) -> bool {
    game.rule_set.presentation().flow.seed == Seeding::Daily && ranking == Ranking::Ranked
}

impl ScoredGame {
    pub fn new(
        game: Playable,
        chosen_seed: Option<u64>,
        media: Media,
        settings: &Settings,
        host: &Host,
    ) -> Self {
        let seed = chosen_seed.or(host.seed_of_the_day(&game.rule_set)).unwrap_or_else(host.seed);
        let ranking = if game.has_bot() {
            Ranking::Bot
        } else if chosen_seed.is_some() {
            Ranking::ChosenSeed
        } else {
            Ranking::Ranked
        };
        let id = needs_id(&game, ranking).then(host.seed);
        let session = Session::new(&game, seed, settings, host);
        let scene = Scene::new(game, media, settings);
        Self {
            stats: Stats::of(scene.roster.me(), scene.rules()),
            session,
            scene,
            seed,
            ranking,
            id,
            leaderboard: None,
            ghost: None,
            autosave: Autosave::default(),
            summary: None,
            host: host.clone(),
        }
    }

    /// Takes up a game that was put aside, by playing its file again.
    pub fn restore(
        suspended: &Suspended,
        game: Playable,
        claim: Box<dyn Claim>,
        settings: &Settings,
        host: &Host,
        outbox: &mut Outbox,
    ) -> Result<Self, FileError> {
        let source = host.files.record(&suspended.path)?;
        let rate = game.rule_set.rules().tick_rate();
        let mut stats = Stats::of(Roster::new(&game, settings).me(), game.rule_set.rules());
        let (record, recording) = Recording::replay(source.clone(), |(tick, player, event)| {
            stats.note(rate.duration(tick), player, event);
        })?;
        if record.outcome().ending.is_some() {
            let cause =
                words!("this game is over, and cannot be continued", "这一局已经结束，无法继续");
            return Err(error_in_file(source.name(), cause));
        }
        let seed = record.seed();
        let ranking = record.label().ranking;
        // A daily game that was put aside with no id gets the same one, however often it is copied.
        let id = record.label().id.or(needs_id(&game, ranking).then(|| GameId::of(&record).0));
        let mut session = Session::going_on_from(recording, &game.seats, seed, settings, host);
        release_every_button(&mut session);
        let media = load_media(&game, &host.files, outbox);
        Ok(Self {
            autosave: Autosave::of_file(suspended.path.clone(), claim, session.time()),
            scene: Scene::new(game, media, settings),
            session,
            seed,
            ranking,
            id,
            leaderboard: None,
            ghost: None,
            stats,
            summary: None,
            host: host.clone(),
        })
    }

    pub fn race(&mut self, ghost: Rc<Ghost>) {
        self.scene.race(Ghost::clone(&ghost));
        self.ghost = Some(ghost);
    }

    /// Deals a game that has not begun again, with a server's seed.
    pub fn deal_again(&mut self, seed: u64, settings: &Settings) {
        let game = &self.scene.game;
        self.seed = seed;
        self.session = Session::new(game, seed, settings, &self.host);
        self.leaderboard = Leaderboard::named(game.rule_set.name());
    }

    pub fn state(&self) -> &Match {
        self.session.state()
    }

    pub fn is_over(&self) -> bool {
        self.state().ending().is_some()
    }

    pub fn is_ranked(&self) -> bool {
        self.ranking == Ranking::Ranked
    }

    pub fn chosen_seed(&self) -> Option<u64> {
        (self.ranking == Ranking::ChosenSeed).then_some(self.seed)
    }

    /// Where a reload should lead. A game that has no file can only be begun again.
    pub fn place(&self) -> Option<Place> {
        let game = &self.scene.game;
        let name = game.rule_set.name().to_owned();
        if self.is_over() || game.is_watched() {
            None
        } else if self.is_blank() {
            let is_solo = self.state().games().len() == 1;
            is_solo.then(|| Place::NewGame(name, self.chosen_seed()))
        } else {
            Some(Place::Game(name, self.seed))
        }
    }

    /// Whether giving it up would throw away anything that the player has done.
    pub fn is_worth_a_question(&self) -> bool {
        self.has_placed() && !self.is_over() && !self.scene.game.is_watched()
    }

    /// Whether it has ended in a new best or a win, in a look that celebrates those.
    pub fn is_triumph(&self) -> bool {
        let has_triumphed =
            |summary: &Rc<Summary>| summary.is_proud_best() || summary.is_won_here();
        self.scene.theme.dress.motion > 0.0 && self.summary.as_ref().is_some_and(has_triumphed)
    }

    pub fn summary(&self) -> Option<Rc<Summary>> {
        self.summary.clone()
    }

    fn has_placed(&self) -> bool {
        (0..self.state().games().len()).any(|player| self.state().totals(player).pieces > 0)
    }

    /// Whether nothing would be lost with this game: it is unfinished, empty and in no file.
    pub fn is_blank(&self) -> bool {
        !self.has_placed() && !self.is_over() && self.autosave.file().is_none()
    }

    pub fn is_taken_over(&self) -> bool {
        self.autosave.is_taken_over()
    }

    /// Leaves the game for another copy to take up.
    pub fn let_go(&mut self) {
        drop(self.autosave.take_claim());
    }

    /// Looks up the earlier games that this one is measured against.
    pub fn load_rivals(&mut self, scores: &Scores) {
        let rivals = scores.library.table(&self.scene.game.rule_set).rivals(self.seed);
        self.scene.measure_against(rivals, &self.host);
    }

    /// Passes on what has happened in the session, and gives the ending if that was part of it.
    pub fn follow_events(&mut self, now: Duration, outbox: &mut Outbox) -> Option<Ending> {
        let events = self.session.take_events();
        for &(player, event) in &events {
            self.stats.note(self.session.time(), player, event);
        }
        self.scene.show_events(&events, self.session.state(), now, outbox);
        self.state().ending().filter(|_| self.summary.is_none())
    }

    /// The game so far, and the date that it is labelled with.
    fn record(&self) -> Option<(Record, Timestamp)> {
        let now = (self.host.calendar)().timestamp();
        let date = now.round(Unit::Second).unwrap_or(now);
        let mut label = Label::new(date.to_string(), self.ranking);
        label.id = self.id;
        label.names = self.scene.roster.names.clone();
        label.seats = self.scene.game.seats.to_words(self.state().games().len());
        Some((self.session.recording()?.record(label), date))
    }

    /// Saves every few seconds of play. A game that the computer plays alone can be had again.
    pub fn autosave_if_due(&mut self, outbox: &mut Outbox) {
        self.autosave.poll(outbox);
        let played = self.session.time();
        if self.session.is_running()
            && self.has_placed()
            && !self.scene.game.is_watched()
            && self.autosave.is_due(played)
            && let Some((record, _)) = self.record()
        {
            self.autosave.start_writing(record, played, &self.host);
        }
    }

    /// Puts an unfinished game aside, and says whether it can now be left with nothing lost. One that
    /// never got past its countdown is not worth a file.
    pub fn suspend(&mut self, outbox: &mut Outbox) -> bool {
        let has_begun = self.has_placed() || self.state().now() > Ticks(0);
        if has_begun
            && !self.is_over()
            && !self.scene.game.is_watched()
            && let Some((record, _)) = self.record()
        {
            return self.autosave.write_now(&record, &self.host.files, outbox);
        }
        true
    }

    /// Writes the game that has just ended, and works out its results.
    pub fn finish(&mut self, scores: &mut Scores, outbox: &mut Outbox) {
        self.session.end();
        let Some((record, date)) = self.record() else { return };
        let achieved_before = achievements::progress(&scores.library);
        let was_loaded = !scores.is_loading();
        let entry = self.save(&record, date, scores, outbox);
        self.scene.table = scores.library.table(record.rule_set()).rivals(self.seed);

        let me = self.scene.roster.me();
        let file_for_notes = entry.record.clone().filter(|_| entry.is_own());
        let summary = Summary {
            game: self.scene.game.clone(),
            roster: self.scene.roster.clone(),
            review: share(GameReview::new(record.clone().into(), me, file_for_notes)),
            record,
            chosen_seed: self.chosen_seed(),
            leaderboard: self.leaderboard,
            table: self.scene.table.clone(),
            entry,
            last_state: self.state().clone(),
            ghost: self.ghost.clone(),
            best_sections: self.scene.pace().best_sections().to_vec(),
            stats: self.stats.clone(),
            // With no games to go by, everything that the player has ever earned would seem new.
            achieved: if was_loaded { newly_earned(&achieved_before, scores) } else { Vec::new() },
        };
        if summary.is_new_best() {
            outbox.play(Cue::NewBest);
        } else if summary.is_won_here() && self.scene.theme.well.effects {
            outbox.play(Cue::Win);
        }
        self.summary = Some(Rc::new(summary));
    }

    fn save(
        &mut self,
        record: &Record,
        date: Timestamp,
        scores: &mut Scores,
        outbox: &mut Outbox,
    ) -> Entry {
        self.autosave.settle(outbox);
        let claim = self.autosave.take_claim();
        let copy = self.autosave.file().map(ToOwned::to_owned);
        // A game that is left before any piece has landed was not played, and is not kept.
        if !self.has_placed() && self.state().ending() == Some(Ending::Quit) {
            if let Some(copy) = copy {
                outbox.attempt("notice-not-deleted", self.host.files.remove(&copy));
            }
            return Entry { standing: Standing::Unfinished, ..Entry::of(record, date) };
        }
        scores.finish(FinishedGame { record: record.clone(), date, copy, _claim: claim }, outbox)
    }
}

fn newly_earned(before: &[Progress], scores: &Scores) -> Vec<&'static Achievement> {
    let mut earned = Vec::new();
    for (before, now) in before.iter().zip(achievements::progress(&scores.library)) {
        if now.is_earned() && !before.is_earned() {
            earned.push(now.achievement);
        }
    }
    earned
}

/// A crash leaves a game with its buttons as they were.
fn release_every_button(session: &mut Session) {
    for player in 0..session.state().games().len() {
        for &button in Button::ALL {
            if session.state().is_down(player, button) {
                session.input(player, Input::Release(button));
            }
        }
    }
}
