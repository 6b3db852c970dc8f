//! A piece's turns, as tables of the slots that each kick joins.

use fangkuai_engine::{Kicks, Mechanics, Rules, Turn};

use super::slot::{Probe, Slots, origin};

/// One kick from one slot. At least one of `up` and `down` is 0, so both shifts can be made with
/// no branch.
#[derive(Clone, Copy)]
pub struct Kick {
    /// The slot that the kick leads to.
    pub to: u8,
    pub up: u32,
    pub down: u32,
    /// Whether a spin by this kick is full, whichever corners are solid.
    pub spins_fully: bool,
}

/// A cell that is looked at before any kick is tried. The first guard that is solid decides.
#[derive(Clone, Copy)]
pub struct GuardProbe {
    pub probe: Probe,
    /// Whether the cell refuses the turn, or lets it go on.
    pub refuses: bool,
}

/// One turn from one slot.
pub struct SlotTurn {
    pub from: u8,
    /// The kicks, in the order that they are tried.
    pub kicks: Vec<Kick>,
    /// The furthest that one of the kicks takes the piece up.
    pub highest_kick: i32,
    pub guards: Vec<GuardProbe>,
}

/// A kick, seen from the slot that it leads to.
#[derive(Clone, Copy)]
pub struct Arrival {
    /// The slot that the kick starts from.
    pub from: u8,
    pub up: u32,
    pub down: u32,
}

/// The kicks of one turn that lead to one slot.
#[derive(Clone, Default)]
pub struct Arrivals {
    pub kicks: Vec<Arrival>,
    /// A bit for each column that one of the kicks starts from.
    pub from_columns: u32,
}

/// One turn from one state.
pub struct StateTurn {
    /// The state that the turn leads to.
    pub to: usize,
    /// The turn's kicks, by the column that they start from.
    pub by_column: Vec<SlotTurn>,
    /// The same kicks, by the column that they lead to.
    pub arrivals: Vec<Arrivals>,
}

impl StateTurn {
    /// Gives nothing if the rules have no button for the turn.
    pub fn new(
        rules: &Rules,
        mechanics: &Mechanics,
        slots: &Slots,
        state: usize,
        turn: Turn,
    ) -> Option<Self> {
        let mut to = None;
        let mut by_column = Vec::new();
        for from in slots.by_state[state].clone() {
            let listed = rules.kicks(slots.all[from].piece, turn)?;
            to.get_or_insert(listed.tries[0].state());
            let full_kick = if turn == Turn::Flip { None } else { mechanics.full_kick };
            by_column.push(SlotTurn::new(slots, from, &listed, full_kick));
        }
        let to = to?;
        let mut arrivals = vec![Arrivals::default(); rules.width().into()];
        for (column, slot_turn) in by_column.iter().enumerate() {
            for kick in &slot_turn.kicks {
                let there = &mut arrivals[usize::from(kick.to) - slots.by_state[to].start];
                there.kicks.push(Arrival { from: slot_turn.from, up: kick.up, down: kick.down });
                there.from_columns |= 1 << column;
            }
        }
        Some(Self { to, by_column, arrivals })
    }
}

impl SlotTurn {
    /// `full_kick` is the number, from 1, of the kick that makes any spin a full one.
    fn new(slots: &Slots, from: usize, listed: &Kicks, full_kick: Option<u8>) -> Self {
        let mut kicks = Vec::new();
        for (&tried, number) in listed.tries.iter().zip(1..) {
            // A kick into a wall never fits, and a word cannot be shifted by its whole length.
            let Some(to) = slots.index_of(tried) else { continue };
            let rise = origin(tried).y;
            if rise.abs() < 32 {
                kicks.push(Kick {
                    to: to as u8,
                    up: rise.max(0) as u32,
                    down: (-rise).max(0) as u32,
                    spins_fully: full_kick == Some(number),
                });
            }
        }
        let mut guards = Vec::new();
        for guard in &listed.guards {
            let probe = Probe { x: guard.cell.x, rise: guard.cell.y };
            guards.push(GuardProbe { probe, refuses: guard.refuses });
        }
        let highest_kick = kicks.iter().map(|kick| kick.up as i32).max().unwrap_or(0);
        Self { from: from as u8, kicks, highest_kick, guards }
    }
}
