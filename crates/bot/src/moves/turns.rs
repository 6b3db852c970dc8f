//! A piece's turns, as moves from one state's columns and rows to another's.

use fangkuai_engine::{Mechanics, Piece, Rules, Turn};

use super::packing::LONGEST_SHIFT;
use super::slot::{Probe, origin};

/// How one kick moves the piece's leftmost column and its lowest row.
#[derive(Clone, Copy)]
pub struct Kick {
    pub right: isize,
    pub rise: i32,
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

/// One turn from one state.
pub struct StateTurn {
    /// The state that the turn leads to.
    pub to: usize,
    /// The kicks, in the order that they are tried.
    pub kicks: Vec<Kick>,
    pub guards: Vec<GuardProbe>,
}

impl StateTurn {
    /// `piece` stands in the corner of the floor and the left wall. Gives nothing if the rules have
    /// no button for the turn.
    pub fn new(rules: &Rules, mechanics: &Mechanics, piece: Piece, turn: Turn) -> Option<Self> {
        let listed = rules.kicks(piece, turn)?;
        let full_kick = if turn == Turn::Flip { None } else { mechanics.full_kick };
        let mut kicks = Vec::new();
        for (&tried, number) in listed.tries.iter().zip(1..) {
            let moved = origin(tried);
            // A kick across the whole field never fits, and the limits on rules allow no longer shift.
            if moved.x.abs() < rules.width().into() && moved.y.abs() < LONGEST_SHIFT as i32 {
                let spins_fully = full_kick == Some(number);
                kicks.push(Kick { right: moved.x as isize, rise: moved.y, spins_fully });
            }
        }
        let mut guards = Vec::new();
        for guard in &listed.guards {
            let probe = Probe { right: guard.cell.x as isize, rise: guard.cell.y };
            guards.push(GuardProbe { probe, refuses: guard.refuses });
        }
        Some(Self { to: listed.tries[0].state(), kicks, guards })
    }
}
