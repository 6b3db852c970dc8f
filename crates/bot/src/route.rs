//! Timed presses that make a placement in a running game.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use fangkuai_engine::{
    Button, Event, Game, Handling, Input, Match, Recording, SoftDropSpeed, Ticks, Well,
};

use crate::paths::{dropped, state_of};
use crate::{Move, Placement};

/// Bounds the work of one search, under any rules.
const MOST_STATES: usize = 4000;
/// How long a button is held for a piece that will not move or lock.
const PATIENCE: Duration = Duration::from_secs(60);

/// A player's presses for one piece. They are found by trying them on copies of the game, so they
/// allow for its gravity, delays and limits, whatever the rules.
#[derive(Clone, Debug)]
pub struct Route {
    player: usize,
    round: u32,
    /// In the match's ticks.
    inputs: VecDeque<(Ticks, Input)>,
    placement: Option<Placement>,
}

/// A copy of the game, and the inputs that it has had.
#[derive(Clone)]
struct Trial {
    game: Game,
    inputs: Vec<(Ticks, Input)>,
    locked: Option<Placement>,
}

impl Trial {
    fn run(&mut self, act: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        let mut events = Vec::new();
        act(&mut self.game, &mut events);
        let lock = |event| {
            if let Event::Locked(placed) = event {
                Some(Placement { piece: placed.piece, spin: placed.spin })
            } else {
                None
            }
        };
        self.locked = self.locked.or(events.into_iter().find_map(lock));
    }

    fn input(&mut self, input: Input) {
        // A game that has ended stands in its last tick, where a release would undo the end.
        let after_the_end = Ticks(self.game.well().ending().is_some().into());
        self.inputs.push((self.game.now() + after_the_end, input));
        self.run(|game, events| game.input(input, events));
    }

    fn is_over(&self) -> bool {
        self.locked.is_some() || self.game.well().ending().is_some()
    }

    fn wait(&mut self, ticks: Ticks) {
        self.run(|game, events| game.advance(game.now() + ticks, events));
    }

    fn tap(&mut self, button: Button, gap: Ticks) {
        self.input(Input::Press(button));
        self.input(Input::Release(button));
        self.wait(gap);
    }

    fn hold_until(&mut self, button: Button, done: impl Fn(&Game) -> bool) {
        let limit = self.game.now() + self.game.well().rules().tick_rate().tick_at(PATIENCE);
        self.input(Input::Press(button));
        while !self.is_over() && !done(&self.game) && self.game.now() < limit {
            self.wait(self.game.next_due().unwrap_or(limit) + Ticks(1) - self.game.now());
        }
        self.input(Input::Release(button));
        self.wait(Ticks(1));
    }

    fn after(&self, step: Move, gap: Ticks) -> Self {
        let (mut next, from) = (self.clone(), self.game.well().piece());
        match step {
            Move::Floor => next.hold_until(Button::Down, |game| game.well().is_grounded()),
            Move::Down => next.hold_until(Button::Down, |game| game.well().piece() != from),
            Move::Slide(side) => {
                let is_free = |well: &Well| {
                    well.piece().is_some_and(|piece| well.board().fits(piece.moved(side.step(), 0)))
                };
                next.hold_until(step.button(), |game| !is_free(game.well()));
                next.wait(gap);
            }
            _ => next.tap(step.button(), gap),
        }
        next
    }

    fn finish(&mut self) {
        match self.game.well().rules().has(Button::HardDrop) {
            _ if self.is_over() => {}
            true => self.tap(Button::HardDrop, Ticks(1)),
            false => self.hold_until(Button::Down, |_| false),
        }
    }
}

impl Route {
    /// The handling that a bot's side of a match should have.
    pub fn handling() -> Handling {
        let mut handling = Handling::default();
        (handling.soft_drop, handling.drop_guard_ms) = (SoftDropSpeed::Times(60), 0);
        (handling.das_ms, handling.arr_ms) = (10, 5);
        handling
    }

    /// The way to the first of `wanted` that can be reached in time, with `gap` between presses,
    /// or at least two ticks. If there is none, the piece is dropped where it is.
    pub fn find(state: &Match, player: usize, wanted: &[Placement], gap: Duration) -> Self {
        let game = &state.games()[player];
        let gap = game.well().rules().tick_rate().tick_at(gap).max(Ticks(2));
        let start = Trial { game: game.clone(), inputs: Vec::new(), locked: None };
        let mut starts = vec![start.clone()];
        if game.well().can_hold() {
            starts.push(start.clone());
            starts[1].tap(Button::Hold, gap);
        }
        // The piece that is wanted most goes first, as the other may then need no search.
        let letter = |trial: &Trial| trial.game.well().piece().map(|piece| piece.letter());
        starts.sort_by_key(|trial| letter(trial) != wanted.first().map(|best| best.piece.letter()));
        let (mut rank, mut best) = (wanted.len(), start);
        for start in starts {
            // Most places are reached from above, and looking only there is far quicker.
            for steps in Move::repertoires(game.well().rules().has_finesse()) {
                (rank, best) =
                    search(start.clone(), &steps, &wanted[..rank], gap).unwrap_or((rank, best));
            }
        }
        best.finish();
        let began = state.now() - game.now();
        let inputs = best.inputs.into_iter().map(|(at, input)| (began + at, input)).collect();
        Self { player, round: state.round(), inputs, placement: best.locked }
    }

    /// Whether there is time to make a placement, with `gap` between presses.
    pub(crate) fn exists(state: &Match, placement: Placement, gap: Duration) -> bool {
        Self::find(state, 0, &[placement], gap).placement == Some(placement)
    }

    /// Where it will lock the piece.
    pub fn placement(&self) -> Option<Placement> {
        self.placement
    }

    /// The inputs that it has yet to give, each with its tick in the match.
    pub fn inputs(&self) -> impl Iterator<Item = (Ticks, Input)> {
        self.inputs.iter().copied()
    }

    /// When its next input is due.
    pub fn due(&self) -> Option<Ticks> {
        self.inputs().next().map(|(at, _)| at)
    }

    /// Runs the match up to the next input, and gives it. Once the round is over, only releases
    /// are given.
    pub fn step(&mut self, recording: &mut Recording, events: &mut Vec<(usize, Event)>) {
        let Some((at, input)) = self.inputs.pop_front() else { return };
        recording.advance(at, events);
        let is_current =
            recording.state().round() == self.round && recording.state().interval().is_none();
        if is_current || matches!(input, Input::Release(_)) {
            recording.input(self.player, input, events);
        }
    }

    /// Gives all its inputs, and lets the last take effect.
    pub fn follow(mut self, recording: &mut Recording, events: &mut Vec<(usize, Event)>) {
        while self.due().is_some() {
            self.step(recording, events);
        }
        recording.advance(recording.state().now() + Ticks(1), events);
    }
}

/// Breadth first, so each state is kept as it is first reached: with the fewest presses.
fn search(
    start: Trial,
    steps: &[Move],
    wanted: &[Placement],
    gap: Ticks,
) -> Option<(usize, Trial)> {
    let letter = start.game.well().piece()?.letter();
    let ideal = wanted.iter().position(|placement| placement.piece.letter() == letter)?;
    let (mut seen, mut open, mut best) =
        (BTreeSet::from([state_of(start.game.well())]), VecDeque::from([start]), None);
    while let Some(trial) = open.pop_front() {
        let (well, better) =
            (trial.game.well(), &wanted[..best.as_ref().map_or(wanted.len(), |(rank, _)| *rank)]);
        let placement = trial.locked.or_else(|| dropped(well));
        match better.iter().position(|own| Some(*own) == placement) {
            Some(rank) if rank == ideal => return Some((rank, trial)),
            Some(rank) => best = Some((rank, trial.clone())),
            None => {}
        }
        let is_possible = |step: &Move| step.button() != Button::Down || !well.is_grounded();
        for step in steps.iter().copied().filter(is_possible).filter(|_| !trial.is_over()) {
            let next = trial.after(step, gap);
            if next.locked.is_some()
                || (seen.len() < MOST_STATES && seen.insert(state_of(next.game.well())))
            {
                open.push_back(next);
            }
        }
    }
    best
}
