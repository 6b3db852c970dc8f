//! Timed presses that make a placement in a running game.
//!
//! Whether a placement can be made in time depends on gravity, the lock delay and its resets, auto-
//! shift, and the order of all those within a tick. None of that is modelled here. The search copies
//! the running game, presses a button in the copy, and looks at where the piece is. It goes breadth
//! first, so each position of the piece is kept as it is first reached, with the fewest presses.
//!
//! The search is given all the wanted placements, in order. It stops at the best one of its piece,
//! and otherwise settles for the best that it came across.

mod partner;
mod trial;

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use fangkuai_engine::{
    Button, Event, Game, Handling, Input, Match, Recording, SoftDropSpeed, Ticks,
};
use trial::Trial;

use crate::paths::{Move, PieceState};
use crate::position::Placement;

/// This many states of the piece bound the work of one search, under any rules.
const MOST_STATES: usize = 4000;

/// A player's presses for one piece. They are found by trying them on copies of the game, so they
/// allow for its gravity, delays and limits, whatever the rules.
#[derive(Clone, Debug)]
pub struct Route {
    player: usize,
    round: u32,
    /// The inputs that are still to be given, each with its tick in the match.
    inputs: VecDeque<(Ticks, Input)>,
    placement: Option<Placement>,
}

impl Route {
    /// The handling that a bot's side of a match should have.
    pub fn handling() -> Handling {
        let mut handling = Handling::default();
        handling.soft_drop = SoftDropSpeed::Times(60);
        handling.drop_guard_ms = 0;
        handling.das_ms = 10;
        handling.arr_ms = 5;
        handling
    }

    /// The way to the first of `wanted` that can be reached in time, with `gap` between presses,
    /// or at least two ticks. If there is none, the piece is dropped where it is.
    pub fn find(state: &Match, player: usize, wanted: &[Placement], gap: Duration) -> Self {
        let game = &state.games()[player];
        let wanted = &partner::out_of_the_way_first(state, player, wanted)[..];
        let gap = game.well().rules().tick_rate().tick_at(gap).max(Ticks(2));
        let mut best = Found { rank: wanted.len(), trial: Trial::new(game) };
        for start in starts(game, wanted, gap) {
            // Most places are reached from above, and looking only there is far quicker.
            for steps in Move::repertoires(game.well().rules().has_finesse()) {
                if let Some(better) = search(start.clone(), &steps, &wanted[..best.rank], gap) {
                    best = better;
                }
            }
        }
        let mut trial = best.trial;
        trial.finish();
        Self::of_trial(state, player, trial)
    }

    /// A press of hold, if that is empty and no preview shows what it would bring. No search can
    /// weigh that move. But one unseen piece is as good as another, and from then on there is a choice.
    pub(crate) fn blind_hold(state: &Match, player: usize) -> Option<Self> {
        let game = &state.games()[player];
        let well = game.well();
        let is_blind = well.held().is_none() && well.previews().next().is_none();
        if !is_blind || !well.can_hold() || well.piece().is_none() {
            return None;
        }
        let mut trial = Trial::new(game);
        trial.tap(Button::Hold, Ticks(1));
        Some(Self::of_trial(state, player, trial))
    }

    fn of_trial(state: &Match, player: usize, trial: Trial) -> Self {
        let round_began = state.now() - state.games()[player].now();
        let inputs =
            trial.inputs.into_iter().map(|(at, input)| (round_began + at, input)).collect();
        Self { player, round: state.round(), inputs, placement: trial.locked }
    }

    /// Whether there is time to make a placement, with `gap` between presses.
    pub(crate) fn exists(state: &Match, placement: Placement, gap: Duration) -> bool {
        Self::find(state, 0, &[placement], gap).placement == Some(placement)
    }

    /// Gives up the presses that are still to come. The buttons that are down are still let go.
    pub fn abandon(&mut self) {
        self.inputs.retain(|(_, input)| matches!(input, Input::Release(_)));
        self.inputs.truncate(1);
        self.placement = None;
    }

    /// Where it will lock the piece, on the stack as it was when the route was found.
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

/// A trial that leads to a wanted placement.
struct Found {
    /// The placement's index among those that are wanted.
    rank: usize,
    trial: Trial,
}

/// The game as it is, and after hold if that can be used. The one that has the most wanted piece
/// goes first, as the other may then need no search.
fn starts(game: &Game, wanted: &[Placement], gap: Ticks) -> Vec<Trial> {
    let falling = Trial::new(game);
    if !game.well().can_hold() {
        return vec![falling];
    }
    let mut swapped = Trial::new(game);
    swapped.tap(Button::Hold, gap);
    let most_wanted = wanted.first().map(|placement| placement.piece.letter());
    if swapped.letter() == most_wanted && falling.letter() != most_wanted {
        vec![swapped, falling]
    } else {
        vec![falling, swapped]
    }
}

/// The best of `wanted` that the piece of `start` can reach by these steps.
fn search(start: Trial, steps: &[Move], wanted: &[Placement], gap: Ticks) -> Option<Found> {
    let letter = start.letter()?;
    let ideal_rank = wanted.iter().position(|placement| placement.piece.letter() == letter)?;
    let mut seen = BTreeSet::from([PieceState::of(start.game.well())]);
    let mut open = VecDeque::from([start]);
    let mut best: Option<Found> = None;
    while let Some(trial) = open.pop_front() {
        let well = trial.game.well();
        let rank_to_beat = best.as_ref().map_or(wanted.len(), |found| found.rank);
        if let Some(reached) = trial.placement()
            && let Some(rank) = wanted[..rank_to_beat].iter().position(|&wish| wish == reached)
        {
            if rank == ideal_rank {
                return Some(Found { rank, trial });
            }
            best = Some(Found { rank, trial: trial.clone() });
        }
        if trial.is_over() {
            continue;
        }
        for &step in steps {
            if step.button() == Button::Down && well.is_grounded() {
                continue;
            }
            let next = trial.after(step, gap);
            // After a lock the game shows another piece, whose state says nothing of this one.
            if next.locked.is_some()
                || (seen.len() < MOST_STATES && seen.insert(PieceState::of(next.game.well())))
            {
                open.push_back(next);
            }
        }
    }
    best
}
