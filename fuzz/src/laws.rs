//! What holds for any game. Each check panics if it does not.

use fangkuai_bot::arena::{self, Effort, Thinker};
use fangkuai_bot::review::{Coach, moments};
use fangkuai_bot::{Bot, Position, perfect_clear};
use fangkuai_engine::{
    Board, Cell, Event, GARBAGE, Handling, Label, Match, Placed, Playback, Ranking, Record,
    Recording, RuleSet, Rules, Source, Ticks,
};
use fastrand::Rng;

use crate::invent::{self, Step};

/// Two players' pieces crossing the widest field, with room to spare.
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
    pub fn new(rule_set: RuleSet, steps: usize, dice: &mut Rng) -> Self {
        let steps = invent::steps(&rule_set, steps, dice);
        Self {
            rule_set,
            handling: [(); 2].map(|()| invent::handling(dice)),
            seed: dice.u64(..),
            steps,
        }
    }

    /// `before_input` has the recording at the tick of each step, with that step's number.
    pub fn play(&self, mut before_input: impl FnMut(usize, &mut Recording)) -> (Recording, Events) {
        let mut recording = Recording::new(self.rule_set.clone(), &self.handling, self.seed);
        let (mut now, mut events) = (Ticks(0), Vec::new());
        for (number, step) in self.steps.iter().enumerate() {
            now += step.wait;
            recording.advance(now, &mut events);
            before_input(number, &mut recording);
            recording.input(step.player, step.input, &mut events);
        }
        (recording, events)
    }

    /// Plays one timer at a time, which must be the game that long strides give, with no cell made
    /// or lost on the way. Gives the placements that were checked.
    pub fn conserves_cells(&self) -> Vec<Placed> {
        let mut state = Match::new(self.rule_set.rules(), &self.handling, self.seed);
        let (mut now, mut all, mut checked) = (Ticks(0), Vec::new(), Vec::new());
        let mut watch = |state: &mut Match, act: &dyn Fn(&mut Match, &mut Events)| {
            let boards =
                Vec::from_iter(state.games().iter().map(|game| game.well().board().clone()));
            let (round, mut events) = (state.round(), Vec::new());
            act(state, &mut events);
            assert!(events.len() < MOST_EVENTS_A_TICK);
            for (player, before) in boards.iter().enumerate().filter(|_| state.round() == round) {
                let own = events.iter().filter(|own| own.0 == player).map(|own| own.1);
                checked.extend(account(
                    self.rule_set.rules(),
                    before,
                    state.games()[player].well().board(),
                    own,
                ));
            }
            all.extend(events);
        };
        for step in &self.steps {
            now += step.wait;
            while state.ending().is_none() && state.now() < now {
                let waits =
                    state.games().iter().filter_map(|game| Some(game.next_due()? - game.now()));
                let (from, wait) = (state.now(), state.interval().map(|own| own.1).or(waits.min()));
                let until = now.min(from + wait.unwrap_or(step.wait) + Ticks(1));
                watch(&mut state, &|state, events| state.advance(until, events));
                assert!(
                    state.now() > from || state.ending().is_some() || state.interval().is_some(),
                    "time stands still"
                );
            }
            watch(&mut state, &|state, events| state.input(step.player, step.input, events));
        }
        let (recording, events) = self.play(|_, _| {});
        assert!(
            (recording.state(), &events) == (&state, &all),
            "the length of the strides changed the game"
        );
        checked
    }

    /// A game that is saved and read back before these steps goes on as if it had not been.
    pub fn resumes(&self, saved_before: impl Fn(usize) -> bool) {
        let (unbroken, events) = self.play(|_, _| {});
        let (resumed, its_events) = self.play(|number, recording| {
            if saved_before(number) {
                *recording = read_back(&recording.record(label())).1;
            }
        });
        assert!(
            (resumed.state(), its_events) == (unbroken.state(), events),
            "saving changed the game"
        );
        assert_eq!(resumed.record(label()).to_text(), unbroken.record(label()).to_text());
    }

    /// Any order of seeks and steps gives the state that play had at that time.
    pub fn seeks(&self, dice: &mut Rng) {
        let mut seen = Vec::new();
        let (recording, _) = self.play(|number, recording| {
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
        let [first, second] =
            &mut [(); 2].map(|()| Thinker::new(Bot::new(rules), Effort::Nodes(300)));
        let bout = arena::play(self.rule_set.clone(), &mut [first, second], self.seed, pieces);
        let (record, _) = read_back(&bout.recording.record(label()));
        for moment in moments(&record, 0, 1) {
            let coach = Coach::new(rules);
            coach.judge(&moment).better.map(|better| coach.line(&moment.well, better));
            let mut position = Position::of(&moment.well).filter(|_| rules.width() <= 10);
            position.iter_mut().for_each(|position| position.queue.truncate(3));
            position.map(|position| perfect_clear(rules, &position));
        }
    }
}

pub fn read_back(record: &Record) -> (Record, Recording) {
    Recording::replay(Source::new("game.fkr", record.to_text()), |_| {})
        .unwrap_or_else(|error| panic!("{error}"))
}

/// Works out what a board should have become, without the engine's own way of placing a piece.
/// A loss, or several locks at once, is not followed.
pub fn account(
    rules: &Rules,
    before: &Board,
    after: &Board,
    events: impl Iterator<Item = Event>,
) -> Option<Placed> {
    let mut locks = Vec::new();
    for event in events {
        match event {
            Event::Emptied => return None,
            Event::Locked(placed) => locks.push(placed),
            _ => {}
        }
    }
    let placed = match locks[..] {
        [] => {
            assert_eq!(before, after, "the board changed with no lock");
            return None;
        }
        [placed] if !placed.lost => placed,
        _ => return None,
    };
    let (mechanics, width) = (rules.mechanics(), i32::from(rules.width()));
    let letter = |cell| {
        placed
            .piece
            .cells()
            .any(|own| own == cell)
            .then(|| placed.piece.letter())
            .or(before.letter(cell))
    };
    let row = |y| (y, String::from_iter((0..width).map(|x| letter(Cell { x, y }).unwrap_or('.'))));
    let (full, kept): (Vec<_>, Vec<_>) = (0..i32::from(mechanics.rows))
        .map(row)
        .partition(|(y, row)| *y < i32::from(mechanics.clearing_rows) && !row.contains('.'));
    assert!(
        placed.rows().eq(full.iter().map(|own| own.0)),
        "other rows cleared than the full ones"
    );

    let expected = Vec::from_iter(
        kept.into_iter().rev().map(|own| own.1).skip_while(|row| row.trim_matches('.').is_empty()),
    );
    let rows = after.to_rows();
    assert!(rows.starts_with(&expected), "{expected:#?} became {rows:#?}");
    let risen = &rows[expected.len()..];
    assert!(risen.iter().all(|row| row.replace(GARBAGE, "") == "."), "{risen:#?} is not garbage");
    assert!(
        risen.len() == usize::from(placed.received)
            || (mechanics.has_rubble && risen.len() > usize::from(placed.received))
    );
    Some(placed)
}
