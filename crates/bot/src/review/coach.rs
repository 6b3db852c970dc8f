//! Asking several styles of play about one placement. It is a fault only if they all object.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Board, Match, Measure, Rules, Spin, Stack, Well};

use super::{Judgement, Moment, Reason, Verdict, reason};
use crate::search::Style;
use crate::{Aim, Bot, Placement, Position, Route, placements};

/// For each search, on a field of up to 200 cells. A larger one costs more a node, and gets fewer.
/// Time has no part in it, so that a game has one review everywhere.
const NODES: u64 = 16_000;
// Costs, in hundredths of a hole.
const AS_GOOD: u32 = 3;
const PART_OF_A_PLAN: u32 = 25;
const INACCURACY: u32 = 30;
const MISTAKE: u32 = 75;
/// A chance that was there for the taking must be worth this to the rules' goal.
const MISSED_CHANCE: u32 = 110;
/// A bot fills a covered cell from the side for nothing, and a person does not.
const A_TUCK: u32 = 16;
const A_KEY: u32 = 8;
const MOST_COST: u32 = 1000;
/// The pieces that plain stacking takes into account, the falling one included.
const FORESIGHT: usize = 3;
/// Advice must be playable at this pace, which is that of a console's own repeat.
const HUMAN_GAP: Duration = Duration::from_millis(100);
/// Gravity that takes longer than this to land a piece leaves time for any placement.
const AMPLE: Duration = Duration::from_secs(2);
const MOST_TRIED: usize = 6;
/// Of a better line.
const LONGEST_LINE: usize = 4;

/// What one bot makes of a placement.
#[derive(Clone, Copy)]
struct Opinion {
    best: Placement,
    regret: u32,
    /// With the tucks that it leaves to be done.
    cost: u32,
}

/// A judge of placements under one set of rules.
#[derive(Clone, Debug)]
pub struct Coach {
    rules: Arc<Rules>,
    nodes: u64,
    /// Plays for the rules' goal.
    keen: Bot,
    /// The plainest first: one stacks for big clears, and one keeps low.
    sound: [Bot; 2],
}

impl Coach {
    /// A coach for what the rules are played for.
    pub fn new(rules: &Arc<Rules>) -> Self {
        let mut sound = [(Aim::of(rules), Style::Thrifty), (Aim::Survive, Style::Careful)];
        if !rules.has_spins() && Aim::of(rules) == Aim::Survive {
            sound.reverse();
        }
        Self {
            rules: rules.clone(),
            nodes: NODES * 200 * 200
                / (u64::from(rules.width()) * u64::from(rules.height())).max(200).pow(2),
            keen: Bot::new(rules),
            sound: sound.map(|(aim, style)| Bot::in_style(rules, aim, style)),
        }
    }

    /// The same moment gets the same judgement on every machine, though not in every release.
    pub fn judge(&self, moment: &Moment) -> Judgement {
        // A hold that brings an unseen piece is a gamble, and only what follows can be judged.
        let mut seen = moment.well.clone();
        let _swapped =
            moment.held && seen.held().is_none() && seen.previews().next().is_none() && seen.hold();
        let judged = Position::of(&seen).map(|position| self.judge_placement(moment, &position));
        let judgement = judged.unwrap_or(Judgement {
            verdict: Verdict::Good,
            cost: 0,
            reason: None,
            better: None,
        });
        if judgement.reason.is_some() || moment.extra_keys == 0 {
            return judgement;
        }
        // Keys cost time, which only a race is about.
        let matters = self.rules.measure() == Measure::Time && moment.extra_keys > 1;
        Judgement {
            verdict: if matters { Verdict::Inaccuracy } else { Verdict::Good },
            cost: moment.extra_keys.saturating_mul(A_KEY).min(INACCURACY),
            reason: Some(Reason::ExtraKeys(moment.extra_keys)),
            better: Some(moment.played),
        }
    }

    fn judge_placement(&self, moment: &Moment, position: &Position) -> Judgement {
        let (played, hurry, is_set_up) =
            (moment.played, self.hurry(&moment.well), self.sets_up_a_spin(moment));
        let plain = |verdict, cost| Judgement { verdict, cost, reason: None, better: None };
        let opinion = |bot: &Bot, position: &Position| {
            let in_time = |own: &Placement| {
                *own == played
                    || hurry.as_ref().is_none_or(|state| Route::exists(state, *own, HUMAN_GAP))
            };
            let best = bot
                .think(position, self.nodes)
                .placements
                .into_iter()
                .take(MOST_TRIED)
                .find(in_time)
                .unwrap_or(played);
            let regret = if best == played {
                0
            } else {
                bot.regret(position, [played, best], self.nodes).min(MOST_COST)
            };
            let [ours, theirs] =
                [played, best].map(|own| reason::tucks(&self.rules, position, own));
            let tucks = if is_set_up { 0 } else { ours.saturating_sub(theirs) };
            Opinion { best, regret, cost: (regret + A_TUCK * tucks).min(MOST_COST) }
        };
        let keen = opinion(&self.keen, position);
        if keen.cost <= AS_GOOD {
            return plain(Verdict::Best, 0);
        }
        let mut near = position.clone();
        if near.queue.len() > FORESIGHT {
            near.queue.truncate(FORESIGHT);
            near.bag.clear();
        }
        let opinions = [opinion(&self.sound[0], &near), opinion(&self.sound[1], &near), keen];
        // The keen bot can mend almost anything, so it excuses a fault only as part of a plan.
        let is_planned = keen.regret <= PART_OF_A_PLAN || is_set_up;
        let cost =
            opinions[..2 + usize::from(is_planned)].iter().map(|own| own.cost).min().unwrap_or(0);
        let reasons = |better| {
            reason::between(&self.rules, position, played, better)
                .into_iter()
                .map(move |own| (own, better))
        };

        let (verdict, cost, found) = if cost >= INACCURACY {
            let plainest = opinions
                .iter()
                .flat_map(|own| reasons(own.best))
                .min_by_key(|&((rank, _), better)| (rank, position.needs_hold(better)));
            (if cost >= MISTAKE { Verdict::Mistake } else { Verdict::Inaccuracy }, cost, plainest)
        } else {
            let is_chance = |((_, reason), _): &((_, Reason), _)| {
                matches!(reason, Reason::MissedSpin(2..) | Reason::MissedClear(4..))
            };
            (
                Verdict::Inaccuracy,
                INACCURACY,
                reasons(keen.best).find(is_chance).filter(|_| keen.cost >= MISSED_CHANCE),
            )
        };
        match found {
            Some(((_, reason), better)) => {
                Judgement { verdict, cost, reason: Some(reason), better: Some(better) }
            }
            // What cannot be shown on the board is not held against the player.
            None => plain(
                Verdict::Good,
                opinions.iter().map(|own| own.cost).fold(INACCURACY - 1, u32::min),
            ),
        }
    }

    /// Whether it leaves a place, which was not there before, to clear rows with a spin.
    fn sets_up_a_spin(&self, moment: &Moment) -> bool {
        let spinners = Vec::from_iter(
            self.rules
                .mechanics()
                .spinning
                .into_iter()
                .filter_map(|letter| self.rules.spawn(letter, 0)),
        );
        let has_slot = |board: &Board| {
            let mut all = spinners.iter().flat_map(|&piece| placements(&self.rules, board, piece));
            all.any(|own| {
                own.spin == Spin::Full
                    && Stack::new(board.clone()).place(&self.rules, own.piece, own.spin).lines() > 0
            })
        };
        has_slot(moment.after().board()) && !has_slot(moment.well.board())
    }

    /// The game from this piece on, if it falls too fast for every placement to be within reach.
    fn hurry(&self, well: &Well) -> Option<Match> {
        let state = Match::practice(&self.rules, well.clone(), Route::handling(), true);
        let mut idle = state.clone();
        idle.advance(self.rules.tick_rate().tick_at(AMPLE), &mut Vec::new());
        let later = idle.games()[0].well();
        (later.is_grounded() || later.tally().pieces > well.tally().pieces).then_some(state)
    }

    /// How play could go on from a first placement, with no piece that was unknown at the time.
    pub fn line(&self, well: &Well, first: Placement) -> Vec<Moment> {
        let mut known = 1 + well.previews().count();
        let next = |last: &Moment| {
            known = known
                .checked_sub(1 + usize::from(last.held && last.well.held().is_none()))
                .filter(|&left| left > 0)?;
            let well = last.after();
            let mut position = Position::of(&well)?;
            position.queue.truncate(known);
            position.bag.clear();
            let best = *self.sound[0].think(&position, self.nodes).placements.first()?;
            Some(Moment::new(well, best))
        };
        std::iter::successors(Some(Moment::new(well.clone(), first)), next)
            .take(LONGEST_LINE)
            .collect()
    }
}
