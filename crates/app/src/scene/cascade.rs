//! A cascade is shown a clear at a time, though the engine counts all of it at the lock.

use fangkuai_engine::Event;

/// An event, less what it would give away of clears that are yet to be shown. A chain that empties
/// the field is perfect only at its last clear, which has an event of its own.
pub fn as_shown(event: Event) -> Event {
    match event {
        Event::Locked(mut placed) if placed.chain > 0 => {
            placed.perfect = false;
            Event::Locked(placed)
        }
        other => other,
    }
}
