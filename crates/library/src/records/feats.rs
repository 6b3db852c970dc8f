//! What was done in a game, beyond the totals that its record states.

use fangkuai_engine::{Event, FileError, Placed, Record, Recording, Source, Spin};
use serde::{Deserialize, Serialize};

/// One player's counts. They are part of the index, so the names of the fields are a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats {
    pub quads: u32,
    /// Spins of any kind, with or without a clear.
    pub spins: u32,
    /// Full spins that cleared two rows, and those that cleared three.
    pub spin_doubles: u32,
    pub spin_triples: u32,
    pub perfect_clears: u32,
    pub best_combo: u32,
    /// The most back-to-backs in a row.
    pub best_chain: u32,
    /// The back-to-backs in a row at the last clear.
    #[serde(skip)]
    chain: u32,
}

impl Feats {
    /// Reads a record, and finds its first player's by playing it again. One that cannot be played has none.
    pub(super) fn read_with_record(source: Source) -> Result<(Record, Self), FileError> {
        let mut feats = Self::default();
        let replayed = Recording::replay(source.clone(), |(_, player, event)| {
            if let (0, Event::Locked(placed)) = (player, event) {
                feats.note(&placed);
            }
        });
        match replayed {
            // The index does not keep a chain that is under way, and an entry must equal its copy there.
            Ok((record, _)) => Ok((record, Self { chain: 0, ..feats })),
            Err(_) => Ok((Record::read(source)?, Self::default())),
        }
    }

    pub fn note(&mut self, placed: &Placed) {
        let is_full_spin = placed.spin == Spin::Full;
        self.quads += u32::from(placed.is_quad());
        self.spins += u32::from(placed.spin != Spin::None);
        self.spin_doubles += u32::from(is_full_spin && placed.lines() == 2);
        self.spin_triples += u32::from(is_full_spin && placed.lines() == 3);
        self.perfect_clears += u32::from(placed.perfect);
        self.best_combo = self.best_combo.max(placed.combo);
        if placed.lines() > 0 {
            self.chain = if placed.back_to_back { self.chain + 1 } else { 0 };
            self.best_chain = self.best_chain.max(self.chain);
        }
    }
}
