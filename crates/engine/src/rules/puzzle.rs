//! Telling a puzzle from a game.

use super::Rules;
use super::pieces::SpawnState;
use super::randomiser::AfterFixed;
use crate::piece::Piece;

impl Rules {
    /// Whether it is for one player, has something to achieve, and leaves nothing to chance: the
    /// pieces are fixed and then stop, and no garbage comes.
    pub fn is_puzzle(&self) -> bool {
        let stops = self.fixed_queue.as_ref().is_some_and(|queue| queue.then == AfterFixed::Stop);
        let has_garbage = self.rubble.is_some() || self.rise.is_some();
        let has_chance = has_garbage || self.spawn_state == SpawnState::Random;
        stops && !has_chance && self.players == 1 && self.goal.objectives().next().is_some()
    }

    /// All the pieces that a puzzle gives, with the one that starts in hold. A game has no such list.
    pub fn puzzle_pieces(&self) -> Option<Vec<Piece>> {
        let queue = self.fixed_queue.as_ref().filter(|_| self.is_puzzle())?;
        let dealt = queue.kinds.iter().map(|&kind| self.pieces[usize::from(kind)].spawns[0]);
        Some(dealt.chain(self.start.held).collect())
    }

    /// Whether a cell stays in its row until that is cleared. It does not where groups fall, or where
    /// a loss empties the field.
    pub fn keeps_cells_in_rows(&self) -> bool {
        self.cascade.is_none() && !self.lose.empties_field
    }
}
