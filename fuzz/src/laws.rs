//! What holds for any game. Each check panics if it does not.

use fangkuai_bot::arena::{self, Effort, Thinker};
use fangkuai_bot::review::{Coach, moments};
use fangkuai_bot::{Bot, Position, perfect_clear};
use fangkuai_engine::{
    Event, Handling, Label, Match, Placed, Playback, Ranking, Record, Recording, RuleSet, Source,
    Stack, Ticks,
};
use fastrand::Rng;

use crate::invent::{self, Step};
use crate::rule_keys::RuleKeys;
use crate::scoring::ScoringLaws;
use crate::transition::{Locks, Transition};
use crate::{cells, guided, position_laws};

/// The most events that one tick may give. It allows for two players' pieces crossing the widest
/// field, with room to spare.
const MOST_EVENTS_A_TICK: usize = 1000;

type Events = Vec<(usize, Event)>;

/// All that decides a game.
pub struct Script {
    pub rule_set: RuleSet,
    pub handling: [Handling; 2],
    pub seed: u64,
    pub steps: Vec<Step>,
}

pub fn label() -> Label {
    Label::new("2026-01-01T00:00:00Z", Ranking::ChosenSeed)
}

impl Script {
    /// A game of so many random inputs.
    pub fn new(rule_set: RuleSet, steps: usize, dice: &mut Rng) -> Self {
        let steps = invent::steps(&rule_set, steps, dice);
        let handling = [invent::handling(dice), invent::handling(dice)];
        let seed = dice.u64(..);
        Self { rule_set, handling, seed, steps }
    }

    /// A game of about so many pieces, in which the bot's play is mixed with random inputs.
    pub fn guided(rule_set: RuleSet, pieces: usize, dice: &mut Rng) -> Self {
        let handling = [invent::handling(dice), invent::handling(dice)];
        let seed = dice.u64(..);
        let steps = guided::steps(&rule_set, &handling, seed, pieces, dice);
        Self { rule_set, handling, seed, steps }
    }

    fn start(&self) -> Recording {
        Recording::new(self.rule_set.clone(), &self.handling, self.seed)
    }

    /// Plays the game in long strides, from each step to the next. `before_input` has the recording
    /// at the tick of each step, with that step's number.
    pub fn play(&self, mut before_input: impl FnMut(usize, &mut Recording)) -> (Recording, Events) {
        let mut recording = self.start();
        let mut now = Ticks(0);
        let mut events = Vec::new();
        for (number, step) in self.steps.iter().enumerate() {
            now += step.wait;
            recording.advance(now, &mut events);
            before_input(number, &mut recording);
            recording.input(step.player, step.input, &mut events);
        }
        (recording, events)
    }

    /// Plays one timer or input at a time, and shows `examine` what each did to each player. The
    /// game must be the one that long strides give.
    fn play_slowly(&self, mut examine: impl FnMut(&Transition<'_>)) {
        let mut state = Match::new(self.rule_set.rules(), &self.handling, self.seed);
        let mut now = Ticks(0);
        let mut events = Vec::new();
        for step in &self.steps {
            now += step.wait;
            while state.ending().is_none() && state.now() < now {
                let from = state.now();
                let until = after_next_timer(&state).map_or(now, |tick| tick.min(now));
                events.extend(watch(&mut state, &mut examine, |state, events| {
                    state.advance(until, events);
                }));
                let has_stopped = state.ending().is_some() || state.interval().is_some();
                assert!(state.now() > from || has_stopped, "time stands still");
            }
            events.extend(watch(&mut state, &mut examine, |state, events| {
                state.input(step.player, step.input, events);
            }));
        }
        let (in_strides, events_in_strides) = self.play(|_, _| {});
        assert!(*in_strides.state() == state, "the length of the strides changed the game");
        assert!(events_in_strides == events, "the length of the strides changed the events");
    }

    /// No cell is made or lost, and how often the host calls changes nothing.
    pub fn conserves_cells(&self) {
        let keys = RuleKeys::of(&self.start().record(label()));
        self.play_slowly(|transition| cells::check(self.rule_set.rules(), &keys, transition));
    }

    /// The game [conserves cells](Self::conserves_cells), and starts, ends, scores and attacks as its
    /// rule file says. `at_lock` sees each lock that was checked, with the rows of garbage that it cancelled.
    pub fn follows_its_rules(&self, mut at_lock: impl FnMut(&Placed, usize)) {
        let scoring = ScoringLaws::of(&self.start().record(label()));
        let keys = RuleKeys::of(&self.start().record(label()));
        let mut earlier = self.start().state().clone();
        position_laws::check_start(&keys, &earlier);
        self.play(|_, recording| {
            position_laws::check(&keys, &earlier, recording.state());
            earlier = recording.state().clone();
        });
        self.play_slowly(|transition| {
            cells::check(self.rule_set.rules(), &keys, transition);
            let rows_cancelled = scoring.check(transition);
            if let Locks::One(placed) = transition.locks() {
                at_lock(&placed, rows_cancelled);
            }
        });
    }

    /// A game that is saved and read back before these steps goes on as if it had not been.
    pub fn resumes(&self, saved_before: impl Fn(usize) -> bool) {
        let (unbroken, unbroken_events) = self.play(|_, _| {});
        let (resumed, resumed_events) = self.play(|number, recording| {
            if saved_before(number) {
                let (_, read) = read_back(&recording.record(label()));
                *recording = read;
            }
        });
        assert!(resumed.state() == unbroken.state(), "saving changed the game");
        assert!(resumed_events == unbroken_events, "saving changed the events");
        assert_eq!(resumed.record(label()).to_text(), unbroken.record(label()).to_text());
    }

    /// Any order of seeks and steps gives the state that play had at that time.
    pub fn seeks(&self, dice: &mut Rng) {
        let mut seen = Vec::new();
        let (recording, _) = self.play(|number, recording| {
            // A position comes before all of its tick's inputs, so only a first input shows one.
            if self.steps[number].wait > Ticks(0) && recording.state().ending().is_none() {
                seen.push(recording.state().clone());
            }
        });
        let mut playback = Playback::new(recording.record(label()));
        for _ in 0..seen.len().min(12) {
            let state = dice.choice(&seen).unwrap();
            if dice.bool() && state.now() >= playback.position() {
                playback.advance(state.now(), &mut Vec::new());
            } else {
                playback.seek(state.now());
            }
            assert!(playback.state() == state, "the replay differs at {:?}", state.now());
        }
        playback.seek(playback.end());
        assert!(playback.state() == recording.state(), "the replay ends differently");
    }

    /// The bot plays a game that verifies, and the coach and the solver have something to say of it.
    pub fn suits_the_bot(&self, pieces: u32) {
        let rules = self.rule_set.rules();
        let mut first = Thinker::new(Bot::new(rules), Effort::Nodes(300));
        let mut second = Thinker::new(Bot::new(rules), Effort::Nodes(300));
        let bout =
            arena::play(self.rule_set.clone(), &mut [&mut first, &mut second], self.seed, pieces);
        let (record, _) = read_back(&bout.recording.record(label()));
        for moment in moments(&record, 0, 1) {
            let coach = Coach::new(rules);
            if let Some(better) = coach.judge(&moment).better {
                coach.line(&moment.well, better);
            }
            // A wide field or a long queue would keep the solver busy for too long.
            if let Some(mut position) = Position::of(&moment.well)
                && rules.width() <= 10
            {
                position.queue.truncate(3);
                perfect_clear(rules, &position);
            }
        }
    }
}

pub fn read_back(record: &Record) -> (Record, Recording) {
    Recording::replay(Source::new("game.fkr", record.to_text()), |_| {})
        .unwrap_or_else(|error| panic!("{error}"))
}

/// The match's tick just after the next one in which anything is due, if anything is.
fn after_next_timer(state: &Match) -> Option<Ticks> {
    let wait = match state.interval() {
        Some((_, left)) => left,
        None => {
            state.games().iter().filter_map(|game| Some(game.next_due()? - game.now())).min()?
        }
    };
    Some(state.now() + wait + Ticks(1))
}

/// Does one small thing to a match, shows `examine` each player's side of it, and gives its events.
fn watch(
    state: &mut Match,
    examine: &mut impl FnMut(&Transition<'_>),
    action: impl FnOnce(&mut Match, &mut Events),
) -> Events {
    let stacks: Vec<Stack> = state.games().iter().map(|game| game.well().stack().clone()).collect();
    let round = state.round();
    let mut all_events = Vec::new();
    action(state, &mut all_events);
    assert!(all_events.len() < MOST_EVENTS_A_TICK);
    // A new round has new fields, which owe nothing to the old ones.
    if state.round() != round {
        return all_events;
    }
    // What two do to one field is one transition. It is seen from the side of whoever locked a piece.
    let lock = all_events.iter().find(|(_, event)| matches!(event, Event::Locked(_)));
    let only_side = state.is_together().then(|| lock.map_or(0, |&(player, _)| player));
    for (player, before) in stacks.iter().enumerate() {
        if only_side.is_some_and(|side| side != player) {
            continue;
        }
        let mut events = Vec::new();
        for &(whose, event) in &all_events {
            if whose == player || state.is_together() {
                events.push(event);
            }
        }
        let after = state.games()[player].well().stack();
        examine(&Transition { before, after, events: &events });
    }
    all_events
}
