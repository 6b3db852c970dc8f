//! A match that writes down its inputs. Playing a record back is recording it again.

use fangkuai_datafile::{FileError, Problem, Source};

use super::file::{Opened, checksum_row};
use super::{Label, Log, Outcome, Record, Setup, TimedInput, digest};
use crate::{Event, Handling, Input, Match, RuleSet, Ticks};

/// Counting by pieces ties the work of checking a record to the size of its file.
const PIECES_A_CHECKSUM: u64 = 25;

/// The longest that an input or a checksum can be in the file, with the space after it.
const LONGEST_WORD: usize = 15;
/// A change of handling is as long as so many more words.
const MORE_FOR_HANDLING: usize = 3;
/// A quarter of the file is left for the rules.
pub(super) const MOST_WORDS: usize = Record::LARGEST / 4 * 3 / LONGEST_WORD;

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

    /// The games.
    pub fn state(&self) -> &Match {
        &self.state
    }

    /// As [`Match::input`], and logs the input.
    pub fn input(&mut self, player: usize, input: Input, events: &mut Vec<(usize, Event)>) {
        if self.state.ending().is_some() || player >= self.state.games().len() {
            return;
        }
        let input = if self.is_full() { Input::Quit } else { input };
        self.changes_of_handling += usize::from(matches!(input, Input::Handling(_)));
        self.log.inputs.push(TimedInput { at: self.state.now(), player, input });
        self.state.input(player, input, events);
        self.note_checksum();
    }

    /// As [`Match::advance`].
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
        Record { setup: self.setup.clone(), log, label, outcome: self.outcome() }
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
        let opened = Opened::new(source)?;
        match Self::play_back(&opened.record, watch) {
            Ok(recording) => Ok((opened.sealed()?, recording)),
            Err(problem) if opened.intact => Err(opened.document.locate(problem)),
            Err(problem) => Err(opened.document.locate(problem).because("the record was edited")),
        }
    }

    fn play_back(
        record: &Record,
        mut watch: impl FnMut((Ticks, usize, Event)),
    ) -> Result<Self, Problem> {
        let Setup { rule_set, handling, seed } = &record.setup;
        let mut replay = Self::new(rule_set.clone(), handling, *seed);
        let mut events = Vec::new();
        let end = record.end();
        let mut inputs = record.log.inputs.iter().peekable();
        loop {
            let next = inputs.peek().map_or(end, |input| input.at);
            if !replay.step(next, &mut events) {
                let Some(next) = inputs.next() else { break };
                replay.input(next.player, next.input, &mut events);
            }
            let now = replay.state.now();
            events.drain(..).for_each(|(player, event)| watch((now, player, event)));
            agree(&replay.log.checksums, &record.log.checksums)?;
        }
        agree_on_outcome(&replay.outcome(), &record.outcome)?;
        let checksums = [&replay.log.checksums[..], &[digest::checksum(&replay.state)]].concat();
        agree(&checksums, &record.log.checksums)?;
        if (checksums.len(), replay.log.inputs.len())
            != (record.log.checksums.len(), record.log.inputs.len())
        {
            return Err(Problem::new("log", "goes on after the end of the game"));
        }
        Ok(replay)
    }

    fn step(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) -> bool {
        let stepped = self.state.step(until, events);
        self.note_checksum();
        stepped
    }

    fn note_checksum(&mut self) {
        let players = 0..self.state.games().len();
        let pieces: u64 = players.map(|player| u64::from(self.state.totals(player).pieces)).sum();
        if pieces / PIECES_A_CHECKSUM > self.log.checksums.len() as u64 {
            self.log.checksums.push(digest::checksum(&self.state));
        }
    }

    fn is_full(&self) -> bool {
        let words = self.log.inputs.len() + self.log.checksums.len();
        // Rules that need more than their quarter of the file leave less for the words.
        let room = (Record::LARGEST - self.rule_set().most_bytes()) / LONGEST_WORD;
        words + self.changes_of_handling * MORE_FOR_HANDLING >= room.min(MOST_WORDS)
    }

    fn outcome(&self) -> Outcome {
        Outcome {
            ending: self.state.ending(),
            ticks: self.state.now(),
            between_rounds: self.state.between_rounds(),
            winner: self.state.winner(),
            grade: self.state.games()[0].grade().map(|grade| grade.name.to_owned()),
            players: (0..self.state.games().len())
                .map(|player| self.state.totals(player))
                .collect(),
        }
    }
}

/// Compares the newest checksum of a replay with the record's.
fn agree(replayed: &[u32], recorded: &[u32]) -> Result<(), Problem> {
    match replayed.len().checked_sub(1) {
        Some(index) if recorded.get(index) != replayed.last() => {
            let piece = index as u64 * PIECES_A_CHECKSUM;
            let cause = format!("the inputs give another game, from piece {} on", piece + 1);
            Err(Problem::new("log.checksums", cause).in_row(checksum_row(index)))
        }
        _ => Ok(()),
    }
}

fn agree_on_outcome(replayed: &Outcome, recorded: &Outcome) -> Result<(), Problem> {
    let mut figures = vec![("ticks".to_owned(), replayed.ticks.0, recorded.ticks.0)];
    for (player, (ours, theirs)) in replayed.players.iter().zip(&recorded.players).enumerate() {
        let key = |name| format!("players.{player}.{name}");
        figures.push((key("score"), ours.score, theirs.score));
        figures.push((key("lines"), ours.lines.into(), theirs.lines.into()));
        figures.push((key("pieces"), ours.pieces.into(), theirs.pieces.into()));
    }
    if let Some((key, ours, theirs)) = figures.iter().find(|(_, ours, theirs)| ours != theirs) {
        let cause = format!("the inputs give {ours}, not {theirs}");
        return Err(Problem::new(format!("result.{key}"), cause));
    }
    // How keys are counted and judged may be corrected, and no game turns on it.
    let [replayed, recorded] = [replayed, recorded].map(|outcome| {
        let mut outcome = outcome.clone();
        outcome.players.iter_mut().for_each(|own| (own.keys, own.judged, own.clean) = (0, 0, 0));
        outcome
    });
    if replayed != recorded {
        return Err(Problem::new("result", "the inputs give another result"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PlayerOutcome, Ranking};

    #[test]
    fn a_record_outlives_a_change_to_finesse_and_not_one_to_attack() {
        let verifies_with = |change: fn(&mut PlayerOutcome)| {
            let recording = Recording::new(RuleSet::built_in("versus").unwrap(), &[], 1);
            let mut record = recording.record(Label::new("", Ranking::Ranked));
            change(&mut record.outcome.players[0]);
            Recording::replay(Source::new("game.fkr", record.to_text()), |_| {}).is_ok()
        };
        assert!(verifies_with(|own| (own.keys, own.judged, own.clean) = (3, 2, 1)));
        assert!(!verifies_with(|own| own.sent = 1));
    }
}
