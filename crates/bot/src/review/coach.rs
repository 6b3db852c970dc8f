//! The coach's verdicts.
//!
//! A placement is first charged, and then defended. It is charged only from what its player could see:
//! the [panel](super::panel) of bots is asked, and [`faults`](super::faults) turns their opinions into
//! at most one fault. Four things can then excuse that fault, and none can make it worse.
//!
//! 1. The [book](super::book): the placement belongs to an opener that the queue allows.
//! 2. Hindsight: what the player went on to do shows that it was part of a plan.
//! 3. Foresight: a bot finds such a plan, with the pieces in view and those that the bag owes.
//! 4. Reflection: given far longer, the keen bot would make the same placement.
//!
//! The second and third are the same test of a line of play, its [`Sequel`]. A plan that goes wrong is
//! excused by the first and the third until the piece that breaks it, so that piece takes the blame.
//! Last, a placement with no fault may still have wasted keys. A game that is played for its
//! [`combo`] has a simpler test, wherever a clear is to be had.

use std::sync::Arc;

use fangkuai_engine::{Measure, Rules, Well};

use super::comparison::is_in_danger;
use super::faults::Hearing;
use super::foresight::played_on;
use super::judgement::{INACCURACY, Judgement, Verdict};
use super::moments::Moment;
use super::panel::{Panel, Question};
use super::pardon::Pardon;
use super::plan::Plan;
use super::reason::Reason;
use super::sequel::{Cleanup, HORIZON, Sequel};
use super::shapes::{has_combo_well, is_messy};
use super::{combo, openers};
use crate::book::entries;
use crate::position::{Placement, Position};
use crate::search::aim::Aim;

/// A placement that costs the keen bot no more than this is as good as its own.
const AS_GOOD: u32 = 3;
/// A fault is glaring if the keen bot regrets it by more than this. Where the player's own line is
/// to excuse it, it must also cost as much as [`GLARING`].
const WORTH_PLANNING: u32 = 100;
const GLARING: u32 = 200;
/// A bot is asked to finish the player's plan after at most so many of their pieces.
const LATEST_TAKEOVER: usize = 9;
const COST_OF_A_KEY: u32 = 8;
/// The most pieces in a line that shows how play could have gone on.
const LONGEST_LINE: usize = 4;

/// A judge of placements under one set of rules.
#[derive(Clone, Debug)]
pub struct Coach {
    panel: Panel,
    has_book: bool,
}

impl Coach {
    /// A coach for what the rules are played for.
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self { panel: Panel::new(rules), has_book: entries::suits(rules) }
    }

    /// The same coach with no book of openers, to see how it does on those that it has never met.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { has_book: false, ..self }
    }

    /// Judges a placement by itself. The same moment gets the same judgement on every machine,
    /// though not in every release.
    pub fn judge(&self, moment: &Moment) -> Judgement {
        self.judge_in_game(std::slice::from_ref(moment), 0)
    }

    /// Judges the placement at `index` among one player's moments, which are in order. The others
    /// help to name its plan, and may give it a better verdict than [`Coach::judge`], never a worse.
    pub fn judge_in_game(&self, moments: &[Moment], index: usize) -> Judgement {
        let moment = &moments[index];
        let start = moments[..index].partition_point(|earlier| earlier.round < moment.round);
        let end = index + moments[index..].partition_point(|later| later.round == moment.round);
        let judgement = self.judge_in_round(&moments[start..end], index - start);
        if judgement.reason.is_none() && moment.extra_keys > 0 {
            return self.judge_keys(moment, judgement.plan);
        }
        judgement
    }

    /// Keys cost time, which only a race is about.
    fn judge_keys(&self, moment: &Moment, plan: Option<Plan>) -> Judgement {
        let matters = self.panel.rules.measure() == Measure::Time && moment.extra_keys > 1;
        Judgement {
            verdict: if matters { Verdict::Inaccuracy } else { Verdict::Good },
            cost: moment.extra_keys.saturating_mul(COST_OF_A_KEY).min(INACCURACY),
            reason: Some(Reason::ExtraKeys(moment.extra_keys)),
            better: Some(moment.played),
            plan: plan.filter(|_| !matters),
        }
    }

    fn judge_in_round(&self, round: &[Moment], index: usize) -> Judgement {
        let moment = &round[index];
        let Some(position) = position_to_judge(moment) else { return Judgement::good(0) };
        if Aim::of(&self.panel.rules) == Aim::Combo
            && let Some(judgement) = combo::judge(moment)
        {
            return judgement;
        }
        let sequel = Sequel::of(&self.panel.rules, &round[index..]);
        let opener = if self.has_book { openers::name(round, index) } else { None };
        let is_combo_well = self.builds_combo_well(moment, &position, &sequel);
        let plan = opener.or(sequel.plan()).or(is_combo_well.then_some(Plan::ComboWell));

        let question = Question::new(moment, &position);
        let keen = self.panel.ask_keen(&question);
        if keen.cost <= AS_GOOD {
            return Judgement { plan, ..Judgement::best() };
        }
        if self.has_book && openers::approves(moment, &position) {
            return Judgement { plan, ..Judgement::good(0) };
        }
        let sound = self.panel.ask_sound(&question);
        let hearing = Hearing { panel: &self.panel, question: &question, keen, sound };
        let continuations = if self.has_book {
            openers::continuations(&moment.well, &position)
        } else {
            Vec::new()
        };
        let charge = hearing.judgement(&continuations);
        let judgement = if is_combo_well && charge.reason != Some(Reason::ToppedOut) {
            Judgement::good(0)
        } else if charge.is_fault() {
            self.defend(charge, &hearing, &round[index..], &sequel)
        } else {
            charge
        };
        if judgement.is_fault() {
            return judgement;
        }
        Judgement { plan: plan.or(judgement.plan), ..judgement }
    }

    /// Tries each excuse for a fault, the quickest first. `real` is the placement and what followed it.
    fn defend(
        &self,
        fault: Judgement,
        hearing: &Hearing<'_>,
        real: &[Moment],
        sequel: &Sequel,
    ) -> Judgement {
        let regret = hearing.keen.regret;
        let judgement = self.excuse_by_a_plan(fault, regret, real, sequel);
        if !judgement.is_fault() {
            return judgement;
        }
        if self.is_sound_on_reflection(hearing.question, regret, sequel) {
            return Judgement::good(0);
        }
        if sequel.spares_its_opener() {
            // The opener worked, so the charge is made again without the book, and cannot be of breaking it.
            return hearing.judgement(&[]).softened();
        }
        judgement
    }

    /// A strong player sees further than a quick search, so a doubtful fault gets a long one. The
    /// placement must be that search's own choice, or as good and since mended by the player.
    fn is_sound_on_reflection(
        &self,
        question: &Question<'_>,
        regret: u32,
        sequel: &Sequel,
    ) -> bool {
        let was_mended = matches!(sequel.cleanup, Cleanup::Free | Cleanup::Skimmed);
        let is_doubtful = was_mended || regret <= WORTH_PLANNING;
        if !is_doubtful || is_messy(&question.position.board) {
            return false;
        }
        let Some(best) = self.panel.choice_on_reflection(question) else { return false };
        best == question.moment.played
            || (was_mended && self.panel.regret_on_reflection(question, best) <= AS_GOOD)
    }

    /// Whether a placement adds cleanly to the walls of a combo well, while there is room to.
    fn builds_combo_well(&self, moment: &Moment, position: &Position, sequel: &Sequel) -> bool {
        let rules = &self.panel.rules;
        let is_clean = sequel.cleanup == Cleanup::NothingCovered
            && moment.placed.is_some_and(|placed| placed.lines() == 0);
        let is_race = rules.measure() == Measure::Time;
        let is_pressed = position.incoming > 0 && is_in_danger(rules, position);
        is_clean && !is_race && !is_pressed && has_combo_well(rules, moment.after().board())
    }

    /// Excuses a fault as far as any line of play does: the player's own, or one of a bot's.
    fn excuse_by_a_plan(
        &self,
        fault: Judgement,
        regret: u32,
        real: &[Moment],
        sequel: &Sequel,
    ) -> Judgement {
        let Some(reason) = fault.reason else { return fault };
        let rules = &self.panel.rules;
        let is_regretted = regret > WORTH_PLANNING;
        let mut pardon = Pardon::of(reason, sequel, is_regretted && fault.cost >= GLARING);
        // Any line of a bot's has a quad or a spin in it soon, so that would excuse any rough stack.
        if sequel.cleanup == Cleanup::NothingCovered {
            return pardon.apply(fault);
        }
        let mut plan = None;
        // A bot can make something of most accidents, so against its lines regret alone is glaring.
        let pardon_for =
            |line: &[Moment]| Pardon::of(reason, &Sequel::of(rules, line), is_regretted);
        let is_enough = |line: &[Moment]| {
            line.len() >= HORIZON
                || pardon_for(line) == Pardon::Full
                || Sequel::of(rules, line).is_settled
        };
        // The bot takes over at once, and then later and later. If the player's plan broke down, it
        // can finish what was built up to then.
        for real_pieces in (1..=real.len().min(LATEST_TAKEOVER)).step_by(2) {
            if pardon == Pardon::Full || is_messy(real[real_pieces - 1].after().board()) {
                break;
            }
            let line =
                played_on(&self.panel.keen, self.panel.nodes, &real[..real_pieces], is_enough);
            pardon = pardon.max(pardon_for(&line));
            plan = Sequel::of(rules, &line).plan().filter(|_| pardon == Pardon::Full);
        }
        Judgement { plan, ..pardon.apply(fault) }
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
        let best = *self.panel.sound[0].think(&position, self.panel.nodes).placements.first()?;
        Some(Moment::new(well, best))
    }
}

/// A hold that brings an unseen piece is a gamble, and only what follows it can be judged.
fn position_to_judge(moment: &Moment) -> Option<Position> {
    let mut well = moment.well.clone();
    if moment.held && well.held().is_none() && well.previews().next().is_none() {
        well.hold();
    }
    Position::of(&well)
}
