//! One small step of one player's game, as the laws examine it.

use fangkuai_engine::{Event, Placed, Stack};

/// What one input, or one tick of timers, did to a player.
pub struct Transition<'a> {
    pub before: &'a Stack,
    pub after: &'a Stack,
    pub events: &'a [Event],
}

/// How much of a transition the laws can follow.
pub enum Locks {
    None,
    One(Placed),
    /// There were several locks, a lock beside a rise, or a loss. The stack between those cannot be seen from outside.
    Unfollowable,
}

impl Transition<'_> {
    pub fn locks(&self) -> Locks {
        // A rise that comes alone can be followed, unless it has pushed cells out of the field.
        let is_only_a_rise =
            self.events.iter().all(|event| matches!(event, Event::Rose(_) | Event::Landed(_)));
        if self.rows_risen() > 0 && !is_only_a_rise {
            return Locks::Unfollowable;
        }
        let mut locks = Locks::None;
        for event in self.events {
            match (event, &locks) {
                (Event::Locked(placed), Locks::None) if !placed.lost => locks = Locks::One(*placed),
                (Event::Locked(_) | Event::Emptied, _) => return Locks::Unfollowable,
                _ => {}
            }
        }
        locks
    }

    /// The rows of garbage that rose on a timer.
    pub fn rows_risen(&self) -> usize {
        let rows_of = |event: &Event| if let Event::Rose(rows) = event { *rows } else { 0 };
        self.events.iter().map(|event| usize::from(rows_of(event))).sum()
    }

    /// The events that came before the first lock.
    pub fn events_before_lock(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().take_while(|event| !matches!(event, Event::Locked(_)))
    }
}
