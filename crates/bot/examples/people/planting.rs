//! Bad placements to put in the place of people's own. No evaluation has a part in choosing them.

use fangkuai_bot::review::Moment;
use fangkuai_bot::{Bot, Placement, Position, placements};
use fangkuai_engine::{Board, Cell, Rules, Spin, Stack};

/// At most so many faults of a kind are planted in one round, so that long rounds do not outweigh the rest.
const MOST_A_ROUND: usize = 3;
/// The first pieces of an opener could be the start of another wherever they go.
const FIRST_MISDROP: usize = 2;
const PIECES_PLAYED_ON: usize = 14;
const NODES: u64 = 12_000;

/// None of these clears a row.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Any placement that covers two or more cells, where the player's covered none.
    Holes,
    /// The player's own piece of a working opener, let go a column off, so that it covers more cells.
    Misdrop,
    /// Any placement that takes away a ready T-spin of two rows or more, which the player's kept.
    BlockedSlot,
    /// Any placement that covers the open hole of the garbage, which the player's left open.
    CoveredGarbage,
}

impl Fault {
    pub const ALL: [Self; 4] =
        [Self::Holes, Self::Misdrop, Self::BlockedSlot, Self::CoveredGarbage];

    /// Some of a round's moments by their places, each with this fault instead of what was played.
    pub fn plant(
        self,
        round: &[Moment],
        end_of_opener: Option<usize>,
        seed: u64,
    ) -> Vec<(usize, Moment)> {
        let places = match self {
            Self::Misdrop => FIRST_MISDROP..end_of_opener.unwrap_or(0),
            _ => 0..round.len(),
        };
        let mut places: Vec<usize> = places.collect();
        places.sort_by_key(|&place| roll(seed, place));
        let mut planted = Vec::new();
        for place in places {
            let moment = &round[place];
            let bad = self.placements(moment);
            if !bad.is_empty() {
                let chosen = bad[roll(!seed, place) % bad.len()];
                planted.push((place, Moment::new(moment.well.clone(), chosen)));
            }
            if planted.len() == MOST_A_ROUND {
                break;
            }
        }
        planted
    }

    fn placements(self, moment: &Moment) -> Vec<Placement> {
        let rules = moment.well.rules();
        let before = moment.well.board();
        let real = moment.played;
        let Some(really) = after(rules, before, real) else { return Vec::new() };
        let mut all = placements(rules, before, rules.states(real.piece)[0]);
        all.retain(|placement| placement.spin == Spin::None);
        let mut keep = |is_bad: &dyn Fn(Placement, &Board) -> bool| {
            all.retain(|&way| after(rules, before, way).is_some_and(|board| is_bad(way, &board)));
        };
        match self {
            Self::Holes if holes(&really) <= holes(before) => {
                keep(&|_, board| holes(board) >= holes(before) + 2);
            }
            Self::Misdrop => {
                let slips = [-1, 1].map(|right| real.piece.moved(right, 20));
                let slips =
                    slips.map(|piece| Placement { piece: before.landing(piece), spin: Spin::None });
                keep(&|way, board| slips.contains(&way) && holes(board) > holes(&really));
            }
            Self::BlockedSlot if has_slot(rules, before) && has_slot(rules, &really) => {
                keep(&|_, board| !has_slot(rules, board));
            }
            Self::CoveredGarbage if is_garbage_open(before) && is_garbage_open(&really) => {
                keep(&|_, board| !is_garbage_open(board));
            }
            _ => return Vec::new(),
        }
        all
    }
}

/// The fault, and the pieces after it as a bot plays them.
pub fn played_on(fault: Moment) -> Vec<Moment> {
    let bot = Bot::new(fault.well.rules());
    let mut line = vec![fault];
    for _ in 0..PIECES_PLAYED_ON {
        let well = line[line.len() - 1].after();
        let Some(position) = Position::of(&well) else { break };
        let Some(&best) = bot.think(&position, NODES).placements.first() else { break };
        line.push(Moment::new(well, best));
    }
    line
}

fn roll(seed: u64, place: usize) -> usize {
    let mixed = (seed << 16 ^ place as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize
}

/// The board after a placement, unless that clears rows.
fn after(rules: &Rules, board: &Board, placement: Placement) -> Option<Board> {
    let mut stack = Stack::new(board.clone());
    let placed = stack.place(rules, placement.piece, placement.spin);
    (placed.lines() == 0).then(|| stack.board().clone())
}

fn holes(board: &Board) -> usize {
    board.heights().iter().sum::<i32>() as usize - board.cells().count()
}

fn has_slot(rules: &Rules, board: &Board) -> bool {
    let all = placements(rules, board, rules.spawn('T', 0).unwrap());
    all.into_iter().any(|Placement { piece, spin }| {
        spin == Spin::Full && Stack::new(board.clone()).place(rules, piece, spin).lines() >= 2
    })
}

fn is_garbage_open(board: &Board) -> bool {
    let y = board.garbage_rows() as i32 - 1;
    let mut columns = board.heights().into_iter().zip(0..);
    y >= 0 && columns.any(|(height, x)| height <= y && !board.is_solid(Cell { x, y }))
}
