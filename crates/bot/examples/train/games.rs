//! Playing games, and working out what their positions were worth.
//!
//! A position is worth what will be earned after it, less the usual earning, where each move counts
//! for a little less than the one before. The next search estimates that with little noise, but it
//! believes the network. What really happened does not, but is mostly luck. So a sample's value is
//! a blend of the two.
//!
//! Garbage gives the network boards to dig out of, but no value looks past an attack that was not in
//! sight. That luck would drown all else. The judge's cost of exposure stands for the risk instead.

use std::fmt;
use std::sync::Arc;

use fangkuai_bot::training::{AfterMove, MOST_KNOWN, SearchResult, TrainingBot, View};
use fangkuai_bot::{Aim, Placement, Position};
use fangkuai_engine::{Rules, Well};

use crate::dice::Dice;
use crate::learner::Sample;

/// The share of a value that comes from the game as it went on, and not from the next search.
const HINDSIGHT: f32 = 0.5;
const LONGEST_GAME: usize = 250;
/// One move in so many is made with no search. The last moves of a search's lines are made so, and
/// the network must learn of the boards that it overrates there.
const MOVES_TO_A_WHIM: usize = 16;
/// Garbage comes in attacks of one of these sizes, which are four rows on average.
const ATTACKS: [u8; 12] = [1, 1, 1, 2, 2, 4, 4, 5, 5, 6, 7, 10];

/// What a network is trained on.
pub struct Course {
    pub name: &'static str,
    pub rules: &'static str,
    pub aim: Aim,
    pub falls_at_once: bool,
    /// Whether a mirrored game is as good as the real one, which doubles the samples.
    pub is_symmetric: bool,
    /// Each game gets one of these many rows of garbage for a hundred pieces.
    pub pressures: &'static [usize],
    /// About what a piece earns, in rows of attack or in quarters of a quad.
    pub usual_earning: f32,
    /// What a loss costs, in the same units.
    pub cost_of_dying: f32,
}

/// What came of some games. Each field is for those without garbage, and then for those with it.
#[derive(Default)]
pub struct Played {
    pieces: [f32; 2],
    earned: [f32; 2],
    losses: [f32; 2],
}

impl Played {
    pub fn add(&mut self, other: &Self) {
        for kind in 0..2 {
            self.pieces[kind] += other.pieces[kind];
            self.earned[kind] += other.earned[kind];
            self.losses[kind] += other.losses[kind];
        }
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (kind, name) in ["alone", "; under garbage"].into_iter().enumerate() {
            if self.pieces[kind] > 0.0 {
                let earned = self.earned[kind] / self.pieces[kind];
                let losses = 1000.0 * self.losses[kind] / self.pieces[kind];
                write!(f, "{name} {earned:.3} a piece, {losses:.2} losses in 1,000")?;
            }
        }
        Ok(())
    }
}

/// One move of a game.
struct Turn {
    /// What the search thought the position before the move was worth.
    searched: f32,
    /// Whether the move was not the search's choice, so that what followed says nothing of that.
    is_whim: bool,
    /// Whether garbage came before the move that the move before it could not have known of.
    is_surprised: bool,
    /// The position after the move, in each way that the network is to be shown it.
    after: Vec<AfterMove>,
}

/// Plays games until they have so many pieces between them, and gives the samples from those.
pub fn play(
    course: &Course,
    rules: &Arc<Rules>,
    bot: &TrainingBot,
    nodes: u64,
    pieces: usize,
    mut dice: Dice,
) -> (Vec<Sample>, Played) {
    let mut samples = Vec::new();
    let mut played = Played::default();
    while played.pieces.iter().sum::<f32>() < pieces as f32 {
        let well = Well::new(rules.clone(), dice.seed());
        let (unit, haste) = bot.units(&Position::of(&well).unwrap());
        let pressure = course.pressures[dice.below(course.pressures.len())];
        let game = Game { course, bot, nodes, unit, haste, pressure };
        let (turns, is_lost) = game.play(well, &mut dice);
        let kind = usize::from(pressure > 0);
        played.pieces[kind] += turns.len() as f32;
        played.earned[kind] +=
            turns.iter().map(|turn| turn.after[0].earned as f32 / unit).sum::<f32>();
        played.losses[kind] += f32::from(is_lost);
        game.add_samples(turns, is_lost, &mut samples);
    }
    (samples, played)
}

struct Game<'a> {
    course: &'a Course,
    bot: &'a TrainingBot,
    nodes: u64,
    /// The search's value for one unit of earning.
    unit: f32,
    /// The share of its value that anything loses with each move.
    haste: f32,
    pressure: usize,
}

impl Game<'_> {
    /// Gives the moves, and whether the player is to blame for a loss after the last of them.
    fn play(&self, mut well: Well, dice: &mut Dice) -> (Vec<Turn>, bool) {
        // Through the bot protocol, garbage is not seen until it has risen.
        let sees_garbage = dice.below(2) == 0;
        let mut has_risen = false;
        let mut turns = Vec::new();
        while turns.len() < LONGEST_GAME {
            let is_attacked = dice.below(400) < self.pressure;
            if is_attacked {
                well.receive(ATTACKS[dice.below(ATTACKS.len())]);
            }
            let is_surprised = if sees_garbage { is_attacked } else { has_risen };
            let Some(mut position) = Position::of(&well) else {
                return (turns, sees_garbage || !has_risen);
            };
            if !sees_garbage {
                position.incoming = 0;
            }
            let result = self.bot.think(&position, self.nodes);
            let Some(&best) = result.placements.first() else { return (turns, true) };
            let has_whim = dice.below(MOVES_TO_A_WHIM) == 0;
            let placement = if has_whim { self.whim(&position, dice) } else { best };
            turns.push(Turn {
                searched: self.worth(&result),
                is_whim: placement != best,
                is_surprised,
                after: self.views_after(&position, placement, dice),
            });
            has_risen = position.play(&mut well, placement).is_some_and(|it| it.received > 0);
        }
        (turns, false)
    }

    fn views_after(
        &self,
        position: &Position,
        placement: Placement,
        dice: &mut Dice,
    ) -> Vec<AfterMove> {
        let mirrorings: &[bool] = if self.course.is_symmetric { &[false, true] } else { &[false] };
        let mut views = Vec::new();
        for &is_mirrored in mirrorings {
            // The boards that decide a search are those at its end, where no piece is known.
            let known = dice.below(MOST_KNOWN + 3).saturating_sub(2);
            views.extend(self.bot.after_move(position, placement, View { known, is_mirrored }));
        }
        views
    }

    /// One of the two moves that look best with no search.
    fn whim(&self, position: &Position, dice: &mut Dice) -> Placement {
        let result = self.bot.think(position, 1);
        result.placements[dice.below(2).min(result.placements.len() - 1)]
    }

    /// What a position is worth, going by a search from it.
    fn worth(&self, result: &SearchResult) -> f32 {
        let moves: f32 = (0..result.length).map(|before| 1.0 - self.haste * before as f32).sum();
        let worth = result.value as f32 / self.unit - moves * self.course.usual_earning;
        if result.is_lost {
            -self.course.cost_of_dying
        } else {
            worth.max(-self.course.cost_of_dying)
        }
    }

    /// What a position is worth if this move is made, and the next position is worth so much.
    fn worth_before(&self, moved: &AfterMove, worth_after: f32) -> f32 {
        let earned = (moved.earned + moved.exposure) as f32 / self.unit;
        earned - self.course.usual_earning + (1.0 - self.haste) * worth_after
    }

    /// Works back from the end of a game, since each position's value depends on the next one's.
    fn add_samples(&self, turns: Vec<Turn>, is_lost: bool, samples: &mut Vec<Sample>) {
        let mut worth_after = is_lost.then_some(-self.course.cost_of_dying);
        for turn in turns.into_iter().rev() {
            let mut worth_before = turn.searched;
            if let Some(worth_after) = worth_after {
                for after in &turn.after {
                    let wanted = worth_after - after.judged as f32 / self.unit;
                    // The judge alone rules out a board that seems lost, and needs no correction there.
                    if wanted < 10.0 * self.course.cost_of_dying {
                        samples.push(Sample { inputs: after.inputs, wanted });
                    }
                }
                if !turn.is_whim {
                    let as_it_went = self.worth_before(&turn.after[0], worth_after);
                    worth_before += HINDSIGHT * (as_it_went - turn.searched);
                }
            }
            worth_after = (!turn.is_surprised).then_some(worth_before);
        }
    }
}
