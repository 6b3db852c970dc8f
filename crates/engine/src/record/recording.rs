//! A match that writes down its inputs. Playing a record back is recording it again.

use fangkuai_datafile::{FileError, Problem, Source, with_context, words};

use crate::contest::Match;
use crate::game::event::Event;
use crate::handling::Handling;
use crate::input::Input;
use crate::record::file::RecordFile;
use crate::record::label::Label;
use crate::record::log::{LONGEST_WORD, Log, MOST_WORDS, PIECES_A_CHECKSUM, TimedInput};
use crate::record::outcome::Outcome;
use crate::record::{Record, Setup, digest, verify};
use crate::rule_file::rule_set::RuleSet;
use crate::time::Ticks;

/// A change of handling is as long in the file as so many more words.
const MORE_WORDS_FOR_HANDLING: usize = 3;

/// A [`Match`] with the log of its inputs. See [`Record`] for an example.
///
/// A game that reaches [`Record::LONGEST`] or would outgrow [`Record::LARGEST`] is ended as if the
/// player had quit.
#[derive(Clone, Debug)]
pub struct Recording {
    setup: Setup,
    log: Log,
    state: Match,
    changes_of_handling: usize,
}

impl Recording {
    /// Starts a match. A player missing from `handling` gets the default.
    pub fn new(rule_set: RuleSet, handling: &[Handling], seed: u64) -> Self {
        let mut handling = handling.to_vec();
        handling.resize(rule_set.rules().players(), Handling::default());
        let state = Match::new(rule_set.rules(), &handling, seed);
        Self {
            setup: Setup { rule_set, handling, seed },
            log: Log::default(),
            state,
            changes_of_handling: 0,
        }
    }

    /// The rule set in play.
    pub fn rule_set(&self) -> &RuleSet {
        &self.setup.rule_set
    }

    /// The match that is being recorded.
    pub fn state(&self) -> &Match {
        &self.state
    }

    #[cfg(feature = "unstable-staging")]
    pub(crate) fn inputs_after(&self, skipped: usize) -> impl Iterator<Item = (Ticks, Input)> {
        self.log.inputs.iter().skip(skipped).map(|timed| (timed.at, timed.input))
    }

    /// Logs an input, and passes it to [`Match::input`].
    pub fn input(&mut self, player: usize, input: Input, events: &mut Vec<(usize, Event)>) {
        if self.state.ending().is_some() || player >= self.state.games().len() {
            return;
        }
        let input = if self.is_full() { Input::Quit } else { input };
        if let Input::Handling(_) = input {
            self.changes_of_handling += 1;
        }
        self.log.inputs.push(TimedInput { at: self.state.now(), player, input });
        self.state.input(player, input, events);
        self.note_checksum();
    }

    /// Finishes every tick before `until`, as [`Match::advance`] does.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) {
        let limit = self.rule_set().rules().tick_rate().tick_at(Record::LONGEST);
        while !self.is_full() && self.step(until.min(limit), events) {}
        if self.is_full() || until >= limit {
            self.input(0, Input::Quit, events);
        }
    }

    /// The record so far, whether or not the match is over.
    pub fn record(&self, label: Label) -> Record {
        let mut log = self.log.clone();
        log.checksums.push(digest::checksum(&self.state));
        Record { setup: self.setup.clone(), log, label, outcome: Outcome::of(&self.state) }
    }

    /// Reads a record, plays it again and checks every checksum, the result and the seal. The
    /// recording that comes back can be played on, if the game was unfinished. `watch` sees each
    /// event with its tick and player.
    ///
    /// # Errors
    /// The first line of the file that the replay contradicts, or as [`Record::read`].
    pub fn replay(
        source: Source,
        watch: impl FnMut((Ticks, usize, Event)),
    ) -> Result<(Record, Self), FileError> {
        let file = RecordFile::open(source)?;
        // The seal is judged last, because a replay can say which line of an edited file is wrong.
        match Self::play_back(&file.record, watch) {
            Ok(recording) => Ok((file.into_sealed_record()?, recording)),
            Err(problem) if file.is_intact => Err(file.document.locate(problem)),
            Err(problem) => Err(with_context(
                file.document.locate(problem),
                words!("the record was edited", "记录被改动过"),
            )),
        }
    }

    /// Records a record's inputs again. Each checksum is compared as it is made, so that a wrong
    /// record is given up within a few pieces of its fault.
    fn play_back(
        record: &Record,
        mut watch: impl FnMut((Ticks, usize, Event)),
    ) -> Result<Self, Problem> {
        let Setup { rule_set, handling, seed } = &record.setup;
        let mut replay = Self::new(rule_set.clone(), handling, *seed);
        let mut events = Vec::new();
        let mut inputs = record.log.inputs.iter().peekable();
        loop {
            let stop = inputs.peek().map_or(record.end(), |timed| timed.at);
            if !replay.step(stop, &mut events) {
                let Some(timed) = inputs.next() else { break };
                replay.input(timed.player, timed.input, &mut events);
            }
            let now = replay.state.now();
            for (player, event) in events.drain(..) {
                watch((now, player, event));
            }
            verify::newest_checksum(&replay.log.checksums, &record.log.checksums)?;
        }
        verify::outcome(&Outcome::of(&replay.state), &record.outcome)?;

        let mut checksums = replay.log.checksums.clone();
        checksums.push(digest::checksum(&replay.state));
        verify::newest_checksum(&checksums, &record.log.checksums)?;
        if checksums.len() != record.log.checksums.len()
            || replay.log.inputs.len() != record.log.inputs.len()
        {
            let cause = words!("goes on after the end of the game", "游戏结束之后还有内容");
            return Err(Problem::new("log", cause));
        }
        Ok(replay)
    }

    fn step(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) -> bool {
        let stepped = self.state.step(until, events);
        self.note_checksum();
        stepped
    }

    /// Logs a checksum if enough pieces have locked since the last.
    fn note_checksum(&mut self) {
        let players = 0..self.state.games().len();
        let pieces: u64 = players.map(|player| u64::from(self.state.totals(player).pieces)).sum();
        if pieces / PIECES_A_CHECKSUM > self.log.checksums.len() as u64 {
            self.log.checksums.push(digest::checksum(&self.state));
        }
    }

    fn is_full(&self) -> bool {
        let extra_words = self.changes_of_handling * MORE_WORDS_FOR_HANDLING;
        let words = self.log.inputs.len() + self.log.checksums.len() + extra_words;
        // Rules that need more than their quarter of the file leave less for the words.
        let room = (Record::LARGEST - self.rule_set().most_bytes()) / LONGEST_WORD;
        words >= room.min(MOST_WORDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player_outcome::PlayerOutcome;
    use crate::record::label::Ranking;

    #[test]
    fn a_record_outlives_a_change_to_finesse_and_not_one_to_attack() {
        let verifies_with = |change: fn(&mut PlayerOutcome)| {
            let recording = Recording::new(RuleSet::built_in("versus").unwrap(), &[], 1);
            let mut record = recording.record(Label::new("", Ranking::Ranked));
            change(&mut record.outcome.players[0]);
            Recording::replay(Source::new("game.fkr", record.to_text()), |_| {}).is_ok()
        };
        assert!(verifies_with(|totals| {
            totals.keys = 3;
            totals.judged = 2;
            totals.clean = 1;
        }));
        assert!(!verifies_with(|totals| totals.sent = 1));
    }
}
