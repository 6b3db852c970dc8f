//! All that the search takes from the rules, worked out once.

use std::sync::Arc;

use fangkuai_engine::{Button, Cell, Clear, Mechanics, Piece, Rules, Spin, Turn};

use super::weights::{Style, Weights};
use crate::Position;
use crate::moves::SPINS;
use crate::moves::plan::{Plan, origin};

/// A reward is counted in sixteenths of a row of attack.
const ROW: u64 = 16;
const MOST_LINES: usize = 8;
const LONGEST_STREAK: usize = 15;

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// To last, and to clear rows with few pieces, as a race needs.
    Survive,
    /// Points.
    Score,
    /// Rows of garbage.
    Attack,
}

impl Aim {
    /// What some rules are played for. The modern game with no goal is played for score.
    pub fn of(rules: &Rules) -> Self {
        match rules.players() {
            2 if rules.has_attack() => Self::Attack,
            _ if rules.has_score() => Self::Score,
            _ => Self::Survive,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Earning {
    /// In sixteenths of a row.
    worth: i32,
    attack: u8,
    difficult: bool,
}

/// What a line of play carries besides its board.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub earned: i32,
    /// The first move's place in the list of them.
    pub first: u16,
    /// The plan of the piece that can be swapped in.
    pub held: Option<u8>,
    pub streak: u8,
    pub difficult: bool,
    pub waiting: u8,
    pub risen: u8,
}

pub struct Model {
    pub rules: Arc<Rules>,
    pub mechanics: Mechanics,
    /// For each piece in each state that it can spawn in.
    pub plans: Vec<Plan>,
    earnings: Vec<Earning>,
    style: Style,
    /// The tuner's, in place of the style's.
    pub weights: Option<Weights>,
}

/// A lock's place among the earnings.
fn index(node: Node, (lines, spin, perfect): (u8, Spin, bool)) -> usize {
    let streak = usize::from(node.streak).min(LONGEST_STREAK);
    let kind = usize::from(lines).min(MOST_LINES) * SPINS.len() + spin as usize;
    ((kind * (LONGEST_STREAK + 1) + streak) * 2 + usize::from(perfect)) * 2
        + usize::from(node.difficult)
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
        let reward = |clear| rules.reward(plans[0].piece, clear);
        let plain = |lines| reward(Clear::of(lines, Spin::None));
        let worth = |clear| match aim {
            Aim::Survive => 0,
            Aim::Score => reward(clear).points.saturating_mul(4 * ROW) / plain(4).points.max(1),
            Aim::Attack => u64::from(reward(clear).attack) * ROW,
        };
        let mut earnings = Vec::new();
        for (lines, spin) in
            (0..=MOST_LINES as u8).flat_map(|lines| SPINS.map(|spin| (lines, spin)))
        {
            for (streak, flags) in (0..=LONGEST_STREAK as u32)
                .flat_map(|streak| (0..4).map(move |flags| (streak, flags)))
            {
                let mut clear = Clear::of(lines, spin);
                (clear.streak, clear.perfect, clear.after_difficult) =
                    (streak, flags >= 2, flags % 2 == 1);
                let (own, worth) = (reward(clear), worth(clear).min(100 * ROW) as i32);
                earnings.push(Earning { worth, attack: own.attack, difficult: own.difficult });
            }
        }
        let [single, quad] = [1, 4].map(|lines| worth(Clear::of(lines, Spin::None)));
        let is_usual = rules.width() >= 8
            && rules.height() >= 18
            && plans.iter().all(|plan| plan.piece.cells().count() <= 4);
        let style = match rules.previews() {
            _ if !is_usual || quad <= 5 * single => Style::Careful,
            3.. if rules.has(Button::Hold) => Style::Bold,
            _ => Style::Thrifty,
        };
        Self { rules, mechanics, plans, earnings, style, weights: None }
    }

    /// Gives up building when the stack is high or pieces cannot be steered, unless it sees far.
    pub fn weights(&self, position: &Position) -> Weights {
        let is_pressed = position.board.height() * 2 > self.rules.height().into();
        let style = match self.style {
            _ if self.rules.falls_at_once(position.level) => Style::Careful,
            Style::Thrifty if is_pressed => Style::Careful,
            style => style,
        };
        self.weights.unwrap_or(style.weights())
    }

    /// The plan for a piece as it spawned, or for its letter if it has turned since.
    pub fn plan_of(&self, piece: Piece) -> u8 {
        let own = |plan: &Plan| plan.piece.letter() == piece.letter();
        let exact =
            self.plans.iter().position(|plan| own(plan) && plan.piece.state() == piece.state());
        exact.or(self.plans.iter().position(own)).unwrap_or(0) as u8
    }

    pub fn has_spinning_t(&self) -> bool {
        let t = [(1, 1), (0, 0), (1, 0), (2, 0)];
        self.plans.iter().any(|plan| {
            let Cell { x, y } = origin(plan.piece);
            plan.spins && plan.piece.cells().map(|cell| (cell.x - x, cell.y - y)).eq(t)
        })
    }

    /// A node after a lock, which is the `depth`th of its line, from 0.
    #[inline(always)]
    pub fn after(
        &self,
        node: Node,
        plan: &Plan,
        (lines, spin, perfect): (u8, Spin, bool),
        depth: i32,
        w: &Weights,
    ) -> Node {
        let (earning, rows) =
            (self.earnings[index(node, (lines, spin, perfect))], i32::from(lines));
        let gain = earning.worth * w.reward / ROW as i32
            + match spin {
                _ if lines == 0 => 0,
                Spin::None if earning.difficult || lines >= 4 => 0,
                Spin::None => w.burn + rows * w.burnt_rows,
                Spin::Mini => w.mini,
                Spin::Full => rows * w.spin_rows,
            }
            + if perfect { w.perfect } else { 0 }
            + if plan.spins && (spin == Spin::None || lines == 0) { w.wasted_spinner } else { 0 };
        let waiting =
            node.waiting.saturating_sub(if self.mechanics.cancels { earning.attack } else { 0 });
        let entering = if lines > 0 && self.mechanics.clears_block {
            0
        } else {
            waiting.min(self.mechanics.most_garbage)
        };
        Node {
            earned: node.earned + gain * (1000 - w.haste * depth) / 1000,
            streak: if lines == 0 { 0 } else { node.streak.saturating_add(1) },
            difficult: earning.difficult,
            waiting: waiting - entering,
            risen: node.risen.saturating_add(entering),
            ..node
        }
    }

    /// What a node has earned and what it has in hand, apart from its board.
    #[inline(always)]
    pub fn standing(&self, node: Node, w: &Weights) -> i32 {
        let holds_spinner = node.held.is_some_and(|held| self.plans[usize::from(held)].spins);
        node.earned
            + i32::from(node.difficult) * w.back_to_back
            + i32::from(node.streak) * w.streak
            + i32::from(holds_spinner) * w.holds_spinner
    }
}
