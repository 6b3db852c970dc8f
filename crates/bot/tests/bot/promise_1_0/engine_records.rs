//! The engine's records.

use std::fmt::Debug;
use std::time::Duration;

use fangkuai_engine::{
    Button, Ending, Event, FileError, Handling, Input, Label, Match, Outcome, Playback,
    PlayerOutcome, Ranking, Record, Recording, RuleSet, Source, Ticks,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::AutoTraits;

fn label(value: Label) {
    implements!(Label: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: String = value.date;
    let _: Ranking = value.ranking;
    let _: Vec<String> = value.names;
    let _: Vec<String> = value.seats;

    fn new(date: impl Into<String>, ranking: Ranking) -> Label {
        Label::new(date, ranking)
    }
}

fn outcome(value: Outcome) {
    implements!(Outcome: Clone + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
    implements!(Outcome: AutoTraits);
    let _: Option<Ending> = value.ending;
    let _: Ticks = value.ticks;
    let _: Option<usize> = value.winner;
    let _: Option<String> = value.grade;
    let _: Vec<PlayerOutcome> = value.players;
    let _: fn(&Outcome) -> PlayerOutcome = Outcome::leader;
}

fn playback() {
    implements!(Playback: Clone + Debug + AutoTraits);
    let _: fn(Record) -> Playback = Playback::new;
    let _: fn(&Playback) -> &Record = Playback::record;
    let _: fn(&Playback) -> &Match = Playback::state;
    let _: fn(&Playback) -> Ticks = Playback::position;
    let _: fn(&Playback) -> Ticks = Playback::end;
    let _: fn(&Playback) -> &[Ticks] = Playback::locks;
    let _: fn(&Playback, usize, Button) -> bool = Playback::shows_down;
    let _: fn(&mut Playback, Ticks, &mut Vec<(usize, Event)>) = Playback::advance;
    let _: fn(&mut Playback, Ticks) = Playback::seek;

    fn with_locks(record: Record, at_lock: impl FnMut(Ticks, &Match)) -> Playback {
        Playback::with_locks(record, at_lock)
    }
}

fn player_outcome(value: PlayerOutcome) {
    implements!(PlayerOutcome: Clone + Copy + Debug + Default + PartialEq + Eq + Serialize);
    implements!(PlayerOutcome: DeserializeOwned + AutoTraits);
    let _: u64 = value.score;
    let _: u32 = value.lines;
    let _: u32 = value.pieces;
    let _: u64 = value.sent;
    let _: u32 = value.keys;
    let _: u32 = value.judged;
    let _: u32 = value.clean;
    let _: u8 = value.rounds;
}

fn ranking() {
    implements!(Ranking: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
    implements!(Ranking: AutoTraits);
    let _: &[Ranking] = &[Ranking::Ranked, Ranking::ChosenSeed, Ranking::Duplicate, Ranking::Bot];
}

fn record() {
    implements!(Record: Clone + Debug + AutoTraits);
    let _: fn(Source) -> Result<Record, FileError> = Record::read;
    let _: fn(&Record) -> String = Record::to_text;
    let _: usize = Record::LARGEST;
    let _: Duration = Record::LONGEST;
    const { assert!(Record::LARGEST == 64 << 20 && Record::LONGEST.as_secs() == 100 * 3600) };
    let _: fn(&Record) -> &RuleSet = Record::rule_set;
    let _: fn(&Record) -> u64 = Record::seed;
    let _: fn(&Record) -> &Label = Record::label;
    let _: fn(&Record) -> &Outcome = Record::outcome;
    let _: fn(&Record) -> bool = Record::has_taps;
    let _: fn(&Record) -> Duration = Record::duration;
    let _: fn(&Record) -> Duration = Record::time_in_play;
}

fn recording() {
    implements!(Recording: Clone + Debug + AutoTraits);
    let _: fn(RuleSet, &[Handling], u64) -> Recording = Recording::new;
    let _: fn(&Recording) -> &RuleSet = Recording::rule_set;
    let _: fn(&Recording) -> &Match = Recording::state;
    let _: fn(&mut Recording, usize, Input, &mut Vec<(usize, Event)>) = Recording::input;
    let _: fn(&mut Recording, Ticks, &mut Vec<(usize, Event)>) = Recording::advance;
    let _: fn(&Recording, Label) -> Record = Recording::record;

    fn replay(
        source: Source,
        watch: impl FnMut((Ticks, usize, Event)),
    ) -> Result<(Record, Recording), FileError> {
        Recording::replay(source, watch)
    }
}
