//! The coach's verdicts.
//!
//! There are many sound ways to play, and a bot objects to all but its own. So three bots are asked
//! about a placement. The *keen* one plays for the rules' goal, and sees the whole queue. Two *sound*
//! ones stack plainly, for quads and to keep low, and look only as far ahead as a person does. Each
//! compares the best line after the placement with the best line after its own choice.
//!
//! If the keen bot finds nothing better, the placement is best. Otherwise its cost is the least that
//! any of the bots thinks was lost, so that it is a fault only if they all object. Even then it is
//! held against the player only if the board shows a [`Reason`], since a verdict that cannot be
//! explained teaches nothing. Last, a placement with no fault may still have wasted keys.
//!
//! Costs are in hundredths of what a hole costs, which lets bots with different weights be compared.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Board, Match, Measure, Rules, Spin, Stack, Well};

use super::comparison::{RankedReason, reasons_between, tucks_left};
use super::judgement::{Judgement, Verdict};
use super::moments::Moment;
use super::reason::Reason;
use crate::moves::listing::placements;
use crate::position::{Placement, Position};
use crate::route::Route;
use crate::search::aim::Aim;
use crate::search::bot::Bot;
use crate::search::weights::Style;

/// The nodes for each search, on a field of the usual size. A larger one costs more a node, and
/// gets fewer. Time has no part in it, so that a game has one review everywhere.
const NODES: u64 = 16_000;
const USUAL_CELLS: u64 = 200;

/// A placement that costs the keen bot no more than this is as good as its own.
const AS_GOOD: u32 = 3;
/// One that the keen bot regrets no more than this is taken to be part of a plan.
const PART_OF_A_PLAN: u32 = 25;
/// The least costs of the two kinds of fault.
const INACCURACY: u32 = 30;
const MISTAKE: u32 = 75;
/// A chance that was there for the taking must be worth this to the rules' goal.
const MISSED_CHANCE: u32 = 110;
/// A bot fills a covered cell from the side for nothing, and a person does not.
const COST_OF_A_TUCK: u32 = 16;
const COST_OF_A_KEY: u32 = 8;
const MOST_COST: u32 = 1000;

/// The pieces that plain stacking takes into account, the falling one included.
const FORESIGHT: usize = 3;
/// Advice must be playable at this pace, which is that of a console's own repeat.
const HUMAN_GAP: Duration = Duration::from_millis(100);
/// Gravity that takes longer than this to land a piece leaves time for any placement.
const AMPLE_TIME: Duration = Duration::from_secs(2);
/// If none of a bot's first so many choices can be reached in time, it has no objection.
const MOST_TRIED: usize = 6;
/// The most pieces in a line that shows how play could have gone on.
const LONGEST_LINE: usize = 4;

/// The placement that the bots are asked about, with what bears on all their opinions.
struct Question {
    played: Placement,
    /// The game from this piece on, if it falls too fast for every placement to be within reach.
    hurried_game: Option<Match>,
    sets_up_a_spin: bool,
}

impl Question {
    /// Whether a person would have had time to make a placement.
    fn is_within_reach(&self, placement: Placement) -> bool {
        match &self.hurried_game {
            Some(game) if placement != self.played => Route::exists(game, placement, HUMAN_GAP),
            _ => true,
        }
    }
}

/// What one bot makes of a placement.
#[derive(Clone, Copy)]
struct Opinion {
    /// The bot's own choice.
    best: Placement,
    /// How much worse the placement's best line is than that of the bot's choice.
    regret: u32,
    /// The regret, and the cost of the tucks that the placement leaves to be done.
    cost: u32,
}

/// A judge of placements under one set of rules.
#[derive(Clone, Debug)]
pub struct Coach {
    rules: Arc<Rules>,
    nodes: u64,
    /// The bot that plays for the rules' goal.
    keen: Bot,
    /// A bot that stacks for big clears, and one that keeps low. The plainer for these rules is first.
    sound: [Bot; 2],
}

impl Coach {
    /// A coach for what the rules are played for.
    pub fn new(rules: &Arc<Rules>) -> Self {
        let aim = Aim::of(rules);
        let for_quads = Bot::in_style(rules, aim, Style::Thrifty);
        let keeping_low = Bot::in_style(rules, Aim::Survive, Style::Careful);
        let is_only_to_last = !rules.has_spins() && aim == Aim::Survive;
        let cells = u64::from(rules.width()) * u64::from(rules.height());
        Self {
            rules: rules.clone(),
            nodes: NODES * USUAL_CELLS.pow(2) / cells.max(USUAL_CELLS).pow(2),
            keen: Bot::new(rules),
            sound: if is_only_to_last {
                [keeping_low, for_quads]
            } else {
                [for_quads, keeping_low]
            },
        }
    }

    /// The same moment gets the same judgement on every machine, though not in every release.
    pub fn judge(&self, moment: &Moment) -> Judgement {
        // A hold that brings an unseen piece is a gamble, and only what follows can be judged.
        let mut well = moment.well.clone();
        if moment.held && well.held().is_none() && well.previews().next().is_none() {
            well.hold();
        }
        let judgement = match Position::of(&well) {
            Some(position) => self.judge_placement(moment, &position),
            None => faultless(Verdict::Good, 0),
        };
        if judgement.reason.is_none() && moment.extra_keys > 0 {
            return self.judge_keys(moment);
        }
        judgement
    }

    /// Keys cost time, which only a race is about.
    fn judge_keys(&self, moment: &Moment) -> Judgement {
        let matters = self.rules.measure() == Measure::Time && moment.extra_keys > 1;
        Judgement {
            verdict: if matters { Verdict::Inaccuracy } else { Verdict::Good },
            cost: moment.extra_keys.saturating_mul(COST_OF_A_KEY).min(INACCURACY),
            reason: Some(Reason::ExtraKeys(moment.extra_keys)),
            better: Some(moment.played),
        }
    }

    fn judge_placement(&self, moment: &Moment, position: &Position) -> Judgement {
        let question = Question {
            played: moment.played,
            hurried_game: self.hurried_game(&moment.well),
            sets_up_a_spin: self.has_spin_slot(moment.after().board())
                && !self.has_spin_slot(moment.well.board()),
        };
        let keen = self.ask(&self.keen, position, &question);
        if keen.cost <= AS_GOOD {
            return faultless(Verdict::Best, 0);
        }
        let near = within_foresight(position);
        let [first, second] = self.sound.each_ref().map(|bot| self.ask(bot, &near, &question));
        let sound_cost = first.cost.min(second.cost);
        let least_cost = sound_cost.min(keen.cost);
        // The keen bot can mend almost anything, so it excuses a fault only as part of a plan.
        let is_planned = keen.regret <= PART_OF_A_PLAN || question.sets_up_a_spin;
        let cost = if is_planned { least_cost } else { sound_cost };

        let fault = if cost >= INACCURACY {
            self.plainest_fault(position, moment.played, [first, second, keen], cost)
        } else {
            self.missed_chance(position, moment.played, keen)
        };
        // What cannot be shown on the board is not held against the player.
        fault.unwrap_or(faultless(Verdict::Good, least_cost.min(INACCURACY - 1)))
    }

    fn ask(&self, bot: &Bot, position: &Position, question: &Question) -> Opinion {
        let played = question.played;
        let mut choices = bot.think(position, self.nodes).placements.into_iter().take(MOST_TRIED);
        let best = choices.find(|&choice| question.is_within_reach(choice)).unwrap_or(played);
        let regret = if best == played {
            0
        } else {
            bot.regret(position, played, best, self.nodes).min(MOST_COST)
        };
        // A spin needs its overhang, which is no tuck to be done.
        let extra_tucks = if question.sets_up_a_spin {
            0
        } else {
            let tucks = tucks_left(&self.rules, position, played);
            tucks.saturating_sub(tucks_left(&self.rules, position, best))
        };
        Opinion { best, regret, cost: (regret + COST_OF_A_TUCK * extra_tucks).min(MOST_COST) }
    }

    /// The fault of a placement that all the bots object to. It is compared with whichever of their
    /// choices gives the plainest reason, and of those with one that needs no hold.
    fn plainest_fault(
        &self,
        position: &Position,
        played: Placement,
        opinions: [Opinion; 3],
        cost: u32,
    ) -> Option<Judgement> {
        let mut candidates = Vec::new();
        for Opinion { best, .. } in opinions {
            if let Some(&plainest) = reasons_between(&self.rules, position, played, best).first() {
                candidates.push((plainest, best));
            }
        }
        let (plainest, better) = candidates
            .into_iter()
            .min_by_key(|&(plainest, better)| (plainest.rank, position.needs_hold(better)))?;
        let verdict = if cost >= MISTAKE { Verdict::Mistake } else { Verdict::Inaccuracy };
        Some(Judgement { verdict, cost, reason: Some(plainest.reason), better: Some(better) })
    }

    /// The fault of a sound placement that lets go a quad, or a spin of two rows or more.
    fn missed_chance(
        &self,
        position: &Position,
        played: Placement,
        keen: Opinion,
    ) -> Option<Judgement> {
        if keen.cost < MISSED_CHANCE {
            return None;
        }
        let is_chance = |ranked: &RankedReason| {
            matches!(ranked.reason, Reason::MissedSpin(2..) | Reason::MissedClear(4..))
        };
        let reasons = reasons_between(&self.rules, position, played, keen.best);
        let chance = reasons.into_iter().find(is_chance)?;
        Some(Judgement {
            verdict: Verdict::Inaccuracy,
            cost: INACCURACY,
            reason: Some(chance.reason),
            better: Some(keen.best),
        })
    }

    /// Whether some piece could clear rows on this board with a full spin.
    fn has_spin_slot(&self, board: &Board) -> bool {
        let rules = &self.rules;
        for letter in rules.mechanics().spinning {
            let Some(spinner) = rules.spawn(letter, 0) else { continue };
            for Placement { piece, spin } in placements(rules, board, spinner) {
                if spin == Spin::Full
                    && Stack::new(board.clone()).place(rules, piece, spin).lines() > 0
                {
                    return true;
                }
            }
        }
        false
    }

    /// The game from this piece on, if the piece would land by itself in less than ample time.
    fn hurried_game(&self, well: &Well) -> Option<Match> {
        let game = Match::practice(&self.rules, well.clone(), Route::handling(), true);
        let mut idle = game.clone();
        idle.advance(self.rules.tick_rate().tick_at(AMPLE_TIME), &mut Vec::new());
        let later = idle.games()[0].well();
        let has_landed = later.is_grounded() || later.tally().pieces > well.tally().pieces;
        has_landed.then_some(game)
    }

    /// How play could go on from a first placement, with no piece that was unknown at the time.
    pub fn line(&self, well: &Well, first: Placement) -> Vec<Moment> {
        let mut known_pieces = 1 + well.previews().count();
        let mut line = vec![Moment::new(well.clone(), first)];
        while line.len() < LONGEST_LINE {
            let last = &line[line.len() - 1];
            // Filling an empty hold takes a second piece from the queue.
            let used = if last.held && last.well.held().is_none() { 2 } else { 1 };
            known_pieces = known_pieces.saturating_sub(used);
            let Some(next) = self.plain_move(last.after(), known_pieces) else { break };
            line.push(next);
        }
        line
    }

    /// The plainer sound bot's move, when it is shown only so many pieces.
    fn plain_move(&self, well: Well, known_pieces: usize) -> Option<Moment> {
        if known_pieces == 0 {
            return None;
        }
        let mut position = Position::of(&well)?;
        position.queue.truncate(known_pieces);
        position.bag.clear();
        let best = *self.sound[0].think(&position, self.nodes).placements.first()?;
        Some(Moment::new(well, best))
    }
}

fn faultless(verdict: Verdict, cost: u32) -> Judgement {
    Judgement { verdict, cost, reason: None, better: None }
}

/// A position with its queue cut to what plain stacking looks at. The bag tells what follows the
/// whole queue, so it goes too.
fn within_foresight(position: &Position) -> Position {
    let mut near = position.clone();
    if near.queue.len() > FORESIGHT {
        near.queue.truncate(FORESIGHT);
        near.bag.clear();
    }
    near
}
