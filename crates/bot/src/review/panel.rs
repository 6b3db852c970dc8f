//! The three bots that are asked about a placement.
//!
//! There are many sound ways to play, and a bot objects to all but its own. So the *keen* bot plays
//! for the rules' goal, and sees the whole queue. Two *sound* ones stack plainly, for quads and to
//! keep low, and look only as far ahead as a person does. Each compares the best line after the
//! placement with the best line after its own choice.
//!
//! Costs are in hundredths of what a hole costs, which lets bots with different weights be compared.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{Match, Rules, Well};

use super::comparison::tucks_left;
use super::moments::Moment;
use super::shapes::rows_of_best_slot;
use crate::position::{Placement, Position};
use crate::route::Route;
use crate::search::aim::Aim;
use crate::search::bot::{Bot, Knowledge};
use crate::search::weights::Style;

/// The nodes for each search, on a field of the usual size. A larger one costs more a node, and
/// gets fewer. Time has no part in it, so that a game has one review everywhere.
const NODES: u64 = 16_000;
const USUAL_CELLS: u64 = 200;
/// A second thought is so many times as long as the first.
const REFLECTION: u64 = 16;

/// A bot fills a covered cell from the side for nothing, and a person does not.
const COST_OF_A_TUCK: u32 = 16;
const MOST_COST: u32 = 1000;

/// The pieces that plain stacking takes into account, the falling one included.
const PLAIN_FORESIGHT: usize = 3;
/// Advice must be playable at this pace, which is that of a console's own repeat.
const HUMAN_GAP: Duration = Duration::from_millis(100);
/// Gravity that takes longer than this to land a piece leaves time for any placement.
const AMPLE_TIME: Duration = Duration::from_secs(2);
/// If none of a bot's first so many choices can be reached in time, it has no objection.
const MOST_TRIED: usize = 6;

/// The placement that the bots are asked about, with what bears on all their opinions.
pub(super) struct Question<'a> {
    pub moment: &'a Moment,
    pub position: &'a Position,
    /// The most rows that a full spin could clear on the board before the placement.
    pub slot_before: u32,
    /// The same, on the board after it.
    pub slot_after: u32,
    /// The game from this piece on, if it falls too fast for every placement to be within reach.
    hurried_game: Option<Match>,
}

impl<'a> Question<'a> {
    pub fn new(moment: &'a Moment, position: &'a Position) -> Self {
        let rules = moment.well.rules();
        Self {
            moment,
            position,
            slot_before: rows_of_best_slot(rules, &position.board),
            slot_after: rows_of_best_slot(rules, moment.after().board()),
            hurried_game: hurried_game(&moment.well),
        }
    }

    pub fn sets_up_a_spin(&self) -> bool {
        self.slot_before == 0 && self.slot_after > 0
    }

    /// Whether a person would have had time to make a placement.
    pub fn is_within_reach(&self, placement: Placement) -> bool {
        match &self.hurried_game {
            Some(game) if placement != self.moment.played => {
                Route::exists(game, placement, HUMAN_GAP)
            }
            _ => true,
        }
    }
}

/// The game from this piece on, if the piece would land by itself in less than ample time.
fn hurried_game(well: &Well) -> Option<Match> {
    let game = Match::practice(well.rules(), well.clone(), Route::handling(), true);
    let mut idle = game.clone();
    idle.advance(well.rules().tick_rate().tick_at(AMPLE_TIME), &mut Vec::new());
    let later = idle.games()[0].well();
    let has_landed = later.is_grounded() || later.tally().pieces > well.tally().pieces;
    has_landed.then_some(game)
}

/// What one bot makes of a placement.
#[derive(Clone, Copy)]
pub(super) struct Opinion {
    /// The bot's own choice.
    pub best: Placement,
    /// How much worse the placement's best line is than that of the bot's choice.
    pub regret: u32,
    /// The regret, and the cost of the tucks that the placement leaves to be done.
    pub cost: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub rules: Arc<Rules>,
    pub nodes: u64,
    /// The bot that plays for the rules' goal.
    pub keen: Bot,
    /// A bot that stacks for big clears, and one that keeps low. The plainer for these rules is first.
    pub sound: [Bot; 2],
}

impl Panel {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let aim = Aim::of(rules);
        let for_quads = Bot::in_style(rules, aim, Style::Thrifty);
        let keeping_low = Bot::in_style(rules, Aim::Survive, Style::Careful);
        let is_only_to_last = !rules.has_spins() && aim == Aim::Survive;
        let cells = u64::from(rules.width()) * u64::from(rules.height());
        Self {
            rules: rules.clone(),
            nodes: NODES * USUAL_CELLS.pow(2) / cells.max(USUAL_CELLS).pow(2),
            keen: Bot::knowing(rules, aim, Knowledge::Weights),
            sound: if is_only_to_last {
                [keeping_low, for_quads]
            } else {
                [for_quads, keeping_low]
            },
        }
    }

    pub fn ask_keen(&self, question: &Question<'_>) -> Opinion {
        self.ask(&self.keen, question.position, question)
    }

    /// The keen bot's choice, when it is given far longer.
    pub fn choice_on_reflection(&self, question: &Question<'_>) -> Option<Placement> {
        self.keen.think(question.position, REFLECTION * self.nodes).placements.first().copied()
    }

    pub fn regret_on_reflection(&self, question: &Question<'_>, best: Placement) -> u32 {
        self.keen.regret(question.position, question.moment.played, best, REFLECTION * self.nodes)
    }

    pub fn ask_sound(&self, question: &Question<'_>) -> [Opinion; 2] {
        let mut near = question.position.clone();
        // The bag tells what follows the whole queue, so it goes with the end of the queue.
        if near.queue.len() > PLAIN_FORESIGHT {
            near.queue.truncate(PLAIN_FORESIGHT);
            near.bag.clear();
        }
        self.sound.each_ref().map(|bot| self.ask(bot, &near, question))
    }

    fn ask(&self, bot: &Bot, position: &Position, question: &Question<'_>) -> Opinion {
        let played = question.moment.played;
        let mut choices = bot.think(position, self.nodes).placements.into_iter().take(MOST_TRIED);
        let best = choices.find(|&choice| question.is_within_reach(choice)).unwrap_or(played);
        let regret = if best == played {
            0
        } else {
            bot.regret(position, played, best, self.nodes).min(MOST_COST)
        };
        // A spin needs its overhang, which is no tuck to be done.
        let extra_tucks = if question.sets_up_a_spin() {
            0
        } else {
            let tucks = tucks_left(&self.rules, position, played);
            tucks.saturating_sub(tucks_left(&self.rules, position, best))
        };
        Opinion { best, regret, cost: (regret + COST_OF_A_TUCK * extra_tucks).min(MOST_COST) }
    }
}
