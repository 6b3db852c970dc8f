//! A plain search over the engine's own moves. The fast generator is tested against it.

use std::collections::{BTreeSet, VecDeque};

use fangkuai_engine::{Button, Cell, Side, Spin, Turn, Well};

use crate::Placement;

/// One press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// One column.
    Shift(Side),
    /// A direction, held until the piece stops.
    Slide(Side),
    /// With the first kick that fits.
    Turn(Turn),
    /// Down, held until the piece lands.
    Floor,
    /// Down, for one row.
    Down,
}

impl Move {
    const ALL: [Self; 7] = [
        Self::Turn(Turn::Forward),
        Self::Turn(Turn::Back),
        Self::Turn(Turn::Flip),
        Self::Shift(Side::Left),
        Self::Shift(Side::Right),
        Self::Floor,
        Self::Down,
    ];

    /// Those that finesse counts, and then all of them.
    pub(crate) fn repertoires(with_slides: bool) -> [Vec<Self>; 2] {
        let slides = [Side::Left, Side::Right].map(Self::Slide).into_iter().filter(|_| with_slides);
        let all: Vec<Self> = Self::ALL.into_iter().chain(slides).collect();
        let from_above = all
            .iter()
            .copied()
            .filter(|step| ![Button::Down, Button::Flip].contains(&step.button()));
        [from_above.collect(), all]
    }

    /// The button to press.
    pub fn button(self) -> Button {
        match self {
            Self::Shift(side) | Self::Slide(side) => side.into(),
            Self::Turn(turn) => turn.into(),
            Self::Floor | Self::Down => Button::Down,
        }
    }

    /// Makes it with no clock, and says whether the piece moved. A piece can fall even under rules
    /// with no Down.
    pub fn make(self, well: &mut Well) -> bool {
        match self {
            Self::Shift(side) => well.rules().has(side.into()) && well.shift(side),
            Self::Slide(side) => {
                std::iter::from_fn(|| Self::Shift(side).make(well).then_some(())).count() > 0
            }
            Self::Turn(turn) => well.turn(turn),
            Self::Floor => std::iter::from_fn(|| well.fall().then_some(())).count() > 0,
            Self::Down => well.fall(),
        }
    }
}

/// Tells a search's states apart.
pub(crate) fn state_of(well: &Well) -> Option<(char, usize, Cell, Spin)> {
    well.piece().map(|piece| (piece.letter(), piece.state(), piece.corner(), well.spin()))
}

/// What dropping the piece now would place.
pub(crate) fn dropped(well: &Well) -> Option<Placement> {
    let (falling, board) = (well.piece()?, well.board());
    let piece = board.landing(falling);
    board
        .fits(piece)
        .then(|| Placement { piece, spin: if piece == falling { well.spin() } else { Spin::None } })
}

/// Every placement of the falling piece, each with the fewest presses that come before its drop.
/// Gravity is taken to leave time for them, unless it is instant.
///
/// ```
/// use fangkuai_engine::{RuleSet, Well};
///
/// let well = Well::new(RuleSet::built_in("modern").unwrap().rules().clone(), 7);
/// let paths = fangkuai_bot::paths(&well);
/// assert!(paths[0].1.is_empty() && paths.iter().all(|(_, moves)| moves.len() <= 6));
/// ```
pub fn paths(well: &Well) -> Vec<(Placement, Vec<Move>)> {
    explore(well, &Move::ALL)
}

/// The presses that a person should make, as finesse counts them: a slide is one, and a half turn
/// is used only where nothing else will do. Absent if the falling piece cannot get there.
pub fn fewest_presses(well: &Well, placement: Placement) -> Option<Vec<Move>> {
    let way =
        |steps: &Vec<Move>| explore(well, steps).into_iter().find(|found| found.0 == placement);
    Some(Move::repertoires(well.rules().has_auto_shift()).iter().find_map(way)?.1)
}

fn explore(well: &Well, steps: &[Move]) -> Vec<(Placement, Vec<Move>)> {
    let settled = |mut well: Well| {
        let _moved = well.rules().falls_at_once(well.level()) && Move::Floor.make(&mut well);
        well
    };
    // Some kicks climb for ever, and far above everything there is nothing new to find.
    let sky = well.piece().map_or(0, |piece| piece.corner().y).max(well.board().height()) + 40;
    let start = settled(well.clone());
    let (mut seen, mut open) =
        (BTreeSet::from([state_of(&start)]), VecDeque::from([(start, Vec::new())]));
    let mut found: Vec<(Placement, Vec<Move>)> = Vec::new();
    while let Some((well, moves)) = open.pop_front() {
        if let Some(placement) =
            dropped(&well).filter(|new| found.iter().all(|(old, _)| old != new))
        {
            found.push((placement, moves.clone()));
        }
        for &step in steps {
            let mut next = well.clone();
            if step.make(&mut next) && next.piece().is_some_and(|piece| piece.corner().y < sky) {
                let next = settled(next);
                if seen.insert(state_of(&next)) {
                    open.push_back((next, [&moves[..], &[step]].concat()));
                }
            }
        }
    }
    found
}
