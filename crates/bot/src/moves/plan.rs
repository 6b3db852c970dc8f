//! A piece's moves, worked out once from the rules as lists of indices and shifts.
//!
//! A *slot* is one state of the piece in one column. Its place is given by its leftmost column and
//! lowest row, so that states with the same cells have the same places.

use std::ops::Range;

use fangkuai_engine::{Board, Button, Cell, Guard, Mechanics, Piece, Rules, Turn};

/// A cell as a column of the board, and its height over the piece's lowest row. It may be a wall.
#[derive(Clone, Copy)]
pub struct Probe {
    pub x: i32,
    pub rise: i32,
}

pub struct Slot {
    /// With its lowest cell on the floor.
    pub piece: Piece,
    /// Each as a column and a rise.
    pub cells: Vec<(u8, u8)>,
    /// The same as `8 * column + rise`, in fours, with the last repeated to fill its four.
    pub probes: Vec<[u8; 4]>,
    /// The first slot with the same cells.
    pub twin: u8,
    /// Of its grid, starting with the two beside its point. Empty unless it can spin.
    pub corners: Vec<Probe>,
}

/// One kick of one slot. At least one of `up` and `down` is 0.
#[derive(Clone, Copy)]
pub struct Kick {
    pub to: u8,
    pub up: u32,
    pub down: u32,
    pub spins_fully: bool,
}

pub struct SlotTurn {
    pub from: u8,
    pub kicks: Vec<Kick>,
    /// The furthest that one of them takes the piece up.
    pub highest: i32,
    pub guards: Vec<(Probe, bool)>,
}

pub struct State {
    pub slots: Range<usize>,
    pub turns: Vec<StateTurn>,
}

/// One turn of one state.
pub struct StateTurn {
    /// The state that it leads to.
    pub to: usize,
    /// By the column that they start from.
    pub slots: Vec<SlotTurn>,
    /// By the column that they lead to.
    pub arrivals: Vec<Arrivals>,
}

/// The kicks of one turn that lead to one slot.
#[derive(Clone, Default)]
pub struct Arrivals {
    /// Each with the slot that it starts from.
    pub kicks: Vec<(u8, Kick)>,
    /// A bit for the column of each of those slots.
    pub columns: u32,
}

pub struct Plan {
    /// As it spawns.
    pub piece: Piece,
    pub states: Vec<State>,
    pub slots: Vec<Slot>,
    /// The most that a cell is above the lowest.
    pub tallest: u32,
    /// Its slot and row.
    pub spawn: (usize, i32),
    /// For each state, a row that it can reach in every column, as long as the stack is below
    /// them all. Absent if some state cannot be had so simply.
    pub sky: Option<Vec<i32>>,
    /// The lowest of those rows, and the furthest that a turn takes the piece down.
    pub sky_floor: i32,
    pub deepest_kick: i32,
    pub spins: bool,
    /// Left and right.
    pub shifts: [bool; 2],
}

/// The leftmost column and the lowest row.
pub fn origin(piece: Piece) -> Cell {
    let least = |axis: fn(Cell) -> i32| piece.cells().map(axis).min().unwrap_or(0);
    Cell { x: least(|cell| cell.x), y: least(|cell| cell.y) }
}

impl Plan {
    /// `turns` are those to use, as far as the rules have them.
    pub fn new(
        rules: &Rules,
        mechanics: &Mechanics,
        piece: Piece,
        turns: &[Turn],
        with_spins: bool,
    ) -> Self {
        let spins = with_spins && mechanics.spinning.contains(&piece.letter());
        let (mut slots, mut ranges) = (Vec::<Slot>::new(), Vec::new());
        for &state in rules.states(piece) {
            let (first, Cell { x, y }) = (slots.len(), origin(state));
            let along = (0..).map(|column| state.moved(column - x, -y));
            for piece in
                along.take_while(|piece| piece.cells().all(|cell| cell.x < rules.width().into()))
            {
                let cells: Vec<_> =
                    piece.cells().map(|cell| (cell.x as u8, cell.y as u8)).collect();
                let probe = |four: &[(u8, u8)]| {
                    std::array::from_fn(|index| four[index.min(four.len() - 1)])
                        .map(|(x, rise)| 8 * x + rise)
                };
                let probes = cells.chunks(4).map(probe).collect();
                let twin =
                    slots.iter().position(|slot| slot.cells == cells).unwrap_or(slots.len()) as u8;
                slots.push(Slot {
                    piece,
                    cells,
                    probes,
                    twin,
                    corners: if spins { corners(piece) } else { Vec::new() },
                });
            }
            ranges.push(first..slots.len());
        }
        let slot_of = |piece: Piece| {
            let column = usize::try_from(origin(piece).x).ok()?;
            ranges[piece.state()].clone().nth(column)
        };
        let slot_turn = |from: usize, turn: Turn| {
            let listed = rules.kicks(slots[from].piece, turn)?;
            let kick = |(&tried, number): (&Piece, u8)| {
                let (to, rise) = (slot_of(tried)?, origin(tried).y);
                let spins_fully = turn != Turn::Flip && mechanics.full_kick == Some(number);
                (rise.abs() < 32).then(|| Kick {
                    to: to as u8,
                    up: rise.max(0) as u32,
                    down: (-rise).max(0) as u32,
                    spins_fully,
                })
            };
            let kicks: Vec<Kick> = listed.tries.iter().zip(1..).filter_map(kick).collect();
            let to = listed.tries[0].state();
            let guards = listed
                .guards
                .iter()
                .map(|guard| (Probe { x: guard.cell.x, rise: guard.cell.y }, guard.refuses))
                .collect();
            let highest = kicks.iter().map(|kick| kick.up as i32).max().unwrap_or(0);
            Some((to, SlotTurn { from: from as u8, kicks, highest, guards }))
        };
        let state = |own: &Range<usize>| {
            let turn = |&turn: &Turn| {
                let (to, each): (Vec<usize>, Vec<SlotTurn>) =
                    own.clone().filter_map(|from| slot_turn(from, turn)).unzip();
                let (to, mut arrivals) =
                    (*to.first()?, vec![Arrivals::default(); rules.width().into()]);
                for (column, kick) in each
                    .iter()
                    .zip(0..)
                    .flat_map(|(own, column)| own.kicks.iter().map(move |&kick| (column, kick)))
                {
                    let arrivals = &mut arrivals[usize::from(kick.to) - ranges[to].start];
                    arrivals.kicks.push((each[column].from, kick));
                    arrivals.columns |= 1 << column;
                }
                Some(StateTurn { to, slots: each, arrivals })
            };
            State { slots: own.clone(), turns: turns.iter().filter_map(turn).collect() }
        };
        let shifts = [Button::Left, Button::Right].map(|button| rules.has(button));
        let states: Vec<State> = ranges.iter().map(state).collect();
        let sky = sky(rules, piece.moved(0, -i32::from(mechanics.steps_down)), turns)
            .filter(|_| shifts == [true; 2]);
        let kicks = states
            .iter()
            .flat_map(|state| &state.turns)
            .flat_map(|turn| &turn.slots)
            .flat_map(|turn| &turn.kicks);
        Self {
            piece,
            sky_floor: sky.iter().flatten().copied().min().unwrap_or(0),
            deepest_kick: kicks.map(|kick| kick.down as i32).max().unwrap_or(0),
            states,
            tallest: slots.iter().map(|slot| slot.cells[0].1.into()).max().unwrap_or(0),
            spawn: (slot_of(piece).unwrap_or(0), origin(piece).y),
            sky,
            slots,
            spins,
            shifts,
        }
    }

    /// The slots whose cells no earlier one has.
    pub fn distinct(&self) -> impl Iterator<Item = (usize, &Slot)> {
        self.slots.iter().enumerate().filter(|&(index, slot)| usize::from(slot.twin) == index)
    }
}

fn corners(piece: Piece) -> Vec<Probe> {
    let Cell { x: left, y: top } = piece.corner();
    let (right, bottom) =
        (left + i32::from(piece.shape().width()) - 1, top + 1 - i32::from(piece.shape().height()));
    let mut corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        .map(|(x, rise)| Probe { x, rise });
    corners.rotate_left(piece.state() % 4);
    corners.into()
}

/// Follows only turns that succeed at their first try, since those go the same way over any stack.
fn sky(rules: &Rules, start: Piece, turns: &[Turn]) -> Option<Vec<i32>> {
    let (empty, mut found) = (Board::new(rules), vec![start]);
    let mut next = 0;
    while let Some(&piece) = found.get(next) {
        for kicks in turns.iter().filter_map(|&turn| rules.kicks(piece, turn)) {
            let turned = kicks.tries[0];
            let is_clear =
                |&Guard { cell, .. }: &Guard| !empty.is_solid(cell) && cell.y >= origin(turned).y;
            if empty.fits(turned)
                && kicks.guards.iter().all(is_clear)
                && found.iter().all(|old| old.state() != turned.state())
            {
                found.push(turned);
            }
        }
        next += 1;
    }
    found.sort_by_key(|piece| piece.state());
    let is_whole = found.len() == rules.states(start).len() && empty.fits(start);
    is_whole.then(|| found.into_iter().map(|piece| origin(piece).y).collect())
}
