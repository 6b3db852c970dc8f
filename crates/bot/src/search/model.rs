//! All that the search takes from the rules, worked out once.

use std::sync::Arc;

use fangkuai_engine::{Button, Cell, Mechanics, Piece, Rules, Spin, Turn};

use super::aim::Aim;
use super::combo_well;
use super::earnings::{Earning, Earnings, Lock, ROW, digging_pays, quads_pay};
use super::hash::mix;
use super::network::weights::Network;
use super::node::Node;
use super::upcoming::Upcoming;
use super::weights::{Style, Weights};
use crate::moves::plan::Plan;
use crate::moves::slot::origin;
use crate::position::Position;

/// Pieces further off than this change nothing that is worth their cost.
const DEEPEST: usize = 14;

pub struct Model {
    pub rules: Arc<Rules>,
    pub mechanics: Mechanics,
    /// A plan for each piece, in each state that it can spawn in. The search names a piece by its
    /// index here.
    pub plans: Vec<Plan>,
    earnings: Earnings,
    /// The rows that a surge sends, by the back-to-backs before it. It is empty if none ever would.
    surges: Vec<u8>,
    digging_pays: bool,
    aim: Aim,
    style: Style,
    /// Weights to use in every position, in place of the style's. The tuner and the coach set them.
    pub fixed_weights: Option<Weights>,
    /// The network that corrects the judge. A model has none until it is given one.
    pub network: Option<Arc<Network>>,
    /// Whether to keep to the book of openers for as long as it has a move.
    pub follows_book: bool,
}

impl Model {
    pub fn new(rules: Arc<Rules>, aim: Aim) -> Self {
        let mechanics = rules.mechanics();
        // A byte numbers the plans. Where that is too few, a piece's first state stands for the rest.
        let all_fit = rules.spawns().count() <= u8::MAX.into();
        let plans: Vec<Plan> = rules
            .spawns()
            .filter(|piece| all_fit || piece.state() == 0)
            .map(|piece| Plan::new(&rules, &mechanics, piece, &Turn::ALL, true))
            .collect();
        let earnings = Earnings::new(&rules, plans[0].piece, aim);
        let style = style_for(&rules, &plans, aim);
        let mut surges = Vec::new();
        if aim == Aim::Attack {
            let all = (0..=u8::MAX).filter_map(|back_to_backs| rules.surge(back_to_backs.into()));
            surges.extend(all.map(|rows| rows as u8));
        }
        let digging_pays = digging_pays(&rules, plans[0].piece);
        Self {
            rules,
            mechanics,
            plans,
            earnings,
            surges,
            digging_pays,
            aim,
            style,
            fixed_weights: None,
            network: None,
            follows_book: false,
        }
    }

    /// A hash of all that a network's values depend on. Rules that differ only in other ways, as in
    /// their speed, goal or kicks, can share one.
    pub fn fingerprint(&self) -> u64 {
        let rules = &self.rules;
        let mut numbers = vec![
            rules.width(),
            rules.height(),
            rules.previews().min(3) as u8,
            rules.has(Button::Hold).into(),
            self.mechanics.has_bag.into(),
            self.mechanics.cascades.into(),
            self.surges.is_empty().into(),
            self.aim as u8,
        ];
        for plan in &self.plans {
            numbers.extend([plan.spins, plan.spins_if_immobile].map(u8::from));
            for cell in plan.states.iter().flat_map(|state| &state.cells) {
                numbers.extend([cell.x, cell.rise]);
            }
        }
        let weights = serde_json::to_vec(&self.weights_under_network());
        numbers.extend(weights.expect("weights are plain data"));
        self.earnings.mixed_into(numbers.into_iter().map(u64::from).fold(0, mix))
    }

    fn weights_under_network(&self) -> Weights {
        self.style.weights().under_network(self.aim == Aim::Attack)
    }

    /// The network for a position. One that was trained with time to steer is no use without it.
    pub fn network_for(&self, position: &Position) -> Option<&Arc<Network>> {
        let can_steer = !self.rules.falls_at_once(position.level);
        self.network.as_ref().filter(|network| can_steer || network.falls_at_once)
    }

    /// The node that a search starts from, apart from its hold.
    pub fn root(&self, position: &Position) -> Node {
        let back_to_backs = if self.surges.is_empty() { 0 } else { position.back_to_backs };
        let garbage_rows = if self.digging_pays { position.board.garbage_rows() } else { 0 };
        Node {
            streak: position.streak.min(255) as u8,
            difficult: position.difficult,
            back_to_backs: back_to_backs.min(255) as u8,
            garbage_rows: garbage_rows as u8,
            waiting: position.incoming.min(99) as u8,
            ..Node::default()
        }
    }

    /// What follows the first move from a position.
    pub fn upcoming(&self, position: &Position) -> Upcoming {
        // An empty hold is as good as one that holds the next piece, which the queue then skips.
        let fills_hold = self.rules.has(Button::Hold) && position.held.is_none();
        let later = position.queue.iter().skip(1 + usize::from(fills_hold)).take(DEEPEST);
        Upcoming {
            queue: later.map(|&piece| self.plan_of(piece)).collect(),
            bag: position.bag.iter().map(|&piece| self.plan_of(piece)).collect(),
            bag_size: self.mechanics.has_bag.then_some(self.plans.len()),
        }
    }

    /// The weights for a position. The bot gives up building when pieces cannot be steered, and
    /// also when the stack is high, unless it sees far ahead.
    pub fn weights(&self, position: &Position) -> Weights {
        if let Some(weights) = self.fixed_weights {
            return weights;
        }
        if self.network_for(position).is_some() {
            return self.weights_under_network();
        }
        let is_high = position.board.height() * 2 > self.rules.height().into();
        if self.rules.falls_at_once(position.level) || (is_high && self.style == Style::Thrifty) {
            Style::Careful.weights()
        } else {
            self.style.weights()
        }
    }

    /// The cells that a search from a position must not fill.
    pub fn cells_to_avoid(&self, position: &Position) -> Vec<Cell> {
        let mut cells = self.mechanics.deadly.clone();
        if self.aim == Aim::Combo {
            cells.extend(combo_well::cells_to_keep_open(&self.rules, position));
        }
        cells
    }

    #[inline(always)]
    pub fn plan(&self, index: u8) -> &Plan {
        &self.plans[usize::from(index)]
    }

    /// The index of the plan for a piece as it spawned, or for its letter if it has turned since.
    pub fn plan_of(&self, piece: Piece) -> u8 {
        let has_letter = |plan: &Plan| plan.piece.letter() == piece.letter();
        let has_state = |plan: &Plan| has_letter(plan) && plan.piece.state() == piece.state();
        let exact = self.plans.iter().position(has_state);
        exact.or_else(|| self.plans.iter().position(has_letter)).unwrap_or(0) as u8
    }

    /// The index of the plan for a piece once it is in hold, which puts it in its first state.
    pub fn plan_in_hold(&self, piece: Piece) -> u8 {
        self.plan_of(self.rules.states(piece)[0])
    }

    /// Whether some piece has the shape of a T and can spin, whatever its letter.
    pub fn has_spinning_t(&self) -> bool {
        const T_CELLS: [(i32, i32); 4] = [(1, 1), (0, 0), (1, 0), (2, 0)];
        self.plans.iter().any(|plan| {
            let Cell { x, y } = origin(plan.piece);
            plan.spins && plan.piece.cells().map(|cell| (cell.x - x, cell.y - y)).eq(T_CELLS)
        })
    }

    /// The node that follows a lock. `depth` is the number of locks before it in its line.
    #[inline(always)]
    pub fn after(
        &self,
        node: Node,
        plan: &Plan,
        lock: Lock,
        depth: i32,
        weights: &Weights,
    ) -> Node {
        let mut earning = self.earnings.of(lock, node);
        let mut back_to_backs = node.back_to_backs;
        if lock.lines > 0
            && let Some(&surge) = self.surges.get(usize::from(back_to_backs))
        {
            if earning.difficult && node.difficult {
                back_to_backs = back_to_backs.saturating_add(1);
            } else {
                back_to_backs = 0;
                earning.attack = earning.attack.saturating_add(surge);
                earning.worth += i32::from(surge) * ROW as i32;
            }
        }
        let gain = value_of_lock(lock, earning, plan.spins, weights);
        let cancelled = if self.mechanics.cancels { earning.attack } else { 0 };
        let waiting = node.waiting.saturating_sub(cancelled);
        let keeps_garbage_out = lock.lines > 0 && self.mechanics.clears_block;
        let entering = if keeps_garbage_out { 0 } else { waiting.min(self.mechanics.most_garbage) };
        Node {
            earned: node.earned + gain * weights.kept_after(depth) / 1000,
            streak: if lock.lines == 0 { 0 } else { node.streak.saturating_add(1) },
            difficult: earning.difficult,
            back_to_backs,
            garbage_rows: node.garbage_rows.saturating_sub(lock.dug),
            waiting: waiting - entering,
            risen: node.risen.saturating_add(entering),
            ..node
        }
    }

    /// The value of what a node has earned and what it has in hand, apart from its board.
    #[inline(always)]
    pub fn standing(&self, node: Node, weights: &Weights) -> i32 {
        let holds_spinner = node.held.is_some_and(|held| self.plan(held).spins);
        let surge = self.surges.get(usize::from(node.back_to_backs)).copied().unwrap_or(0);
        node.earned
            + i32::from(node.difficult) * weights.back_to_back
            + i32::from(node.streak) * weights.streak
            + i32::from(node.back_to_backs) * weights.chain
            + i32::from(surge) * weights.charge
            + i32::from(holds_spinner) * weights.holds_spinner
    }
}

/// Building is safe only with small pieces on a field of about the usual size, and building for
/// spins also takes hold and a long queue.
fn style_for(rules: &Rules, plans: &[Plan], aim: Aim) -> Style {
    let is_usual = rules.width() >= 8
        && rules.height() >= 18
        && plans.iter().all(|plan| plan.piece.cells().count() <= 4);
    let is_worth_building = aim == Aim::Spins || quads_pay(rules, plans[0].piece, aim);
    if matches!(aim, Aim::Combo | Aim::PerfectClears) {
        Style::Eager
    } else if !is_usual || !is_worth_building {
        Style::Careful
    } else if rules.previews() < 3 || !rules.has(Button::Hold) {
        Style::Thrifty
    } else if aim == Aim::Attack && rules.surge(0).is_some() {
        Style::Surging
    } else {
        Style::Bold
    }
}

/// What the rules pay for a lock, with what the style thinks of that kind of lock.
#[inline(always)]
fn value_of_lock(lock: Lock, earning: Earning, piece_spins: bool, weights: &Weights) -> i32 {
    let rows = i32::from(lock.lines);
    let mut value = earning.worth * weights.reward / ROW as i32;
    if rows > 0 {
        value += match lock.spin {
            Spin::None if earning.difficult || rows >= 4 => 0,
            Spin::None => weights.burn + rows * weights.burnt_rows,
            Spin::Mini => weights.mini,
            Spin::Full => rows * weights.spin_rows,
        };
    }
    if lock.perfect {
        value += weights.perfect;
    }
    if piece_spins && (lock.spin == Spin::None || rows == 0) {
        value += weights.wasted_spinner;
    }
    value
}
