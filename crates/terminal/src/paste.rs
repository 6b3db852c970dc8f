//! Telling a paste from typing, on Windows, where crossterm reports pasted text as key presses.
//!
//! A paste puts all its keys in the console's queue at once. A person's keys are read one by one as
//! they come, since the reading thread does nothing else.

use std::time::Duration;

use ratatui::crossterm::event::{Event, KeyCode};

use crate::keys;

/// The fewest characters that are taken for a paste. Two players might land four keys in the same
/// instant, and the shortest fumen has eleven characters.
const SHORTEST_PASTE: usize = 5;

/// A long paste reaches the console in parts, at most this far apart.
const GAP_IN_A_PASTE: Duration = Duration::from_millis(50);

/// The console pastes a capital or a sign with Shift or AltGr around it. Crossterm has no event for
/// those keys, and when it does not wait, it takes each for the end of the queue.
const MOST_SILENT_KEYS: usize = 8;

/// Reads the events that came together with `first`, and turns their text into one paste if it is
/// too long to have been typed. `next` waits for an event for at most the given time.
pub fn read_burst(first: Event, mut next: impl FnMut(Duration) -> Option<Event>) -> Vec<Event> {
    let mut burst = Vec::new();
    let mut text = String::new();
    let mut coming = Some(first);
    while let Some(event) = coming {
        if let Some(typed) = character(&event) {
            text.push(typed);
        }
        burst.push(event);
        coming = already_queued(&mut next);
        // Only a paste is worth waiting for, since ordinary keys must not be held up.
        if coming.is_none() && is_paste(&text) {
            coming = next(GAP_IN_A_PASTE);
        }
    }
    if is_paste(&text) {
        // The releases stay, since one may be that of a key that was down before.
        burst.retain(|event| character(event).is_none());
        burst.push(Event::Paste(text));
    }
    burst
}

/// The next event, if it is in the console's queue already, even behind some silent keys.
fn already_queued(next: &mut impl FnMut(Duration) -> Option<Event>) -> Option<Event> {
    for _ in 0..=MOST_SILENT_KEYS {
        if let Some(event) = next(Duration::ZERO) {
            return Some(event);
        }
    }
    None
}

fn is_paste(text: &str) -> bool {
    let Some(first) = text.chars().next() else { return false };
    let is_long_enough = text.chars().take(SHORTEST_PASTE).count() == SHORTEST_PASTE;
    // The repeats of a held key can also come together, after a stall.
    let is_one_key = text.chars().all(|other| other == first);
    is_long_enough && !is_one_key
}

/// The character that an event would add to a paste.
fn character(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => keys::text(key),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use ratatui::crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    /// Each entry has the time since the one before, and no event if it is Shift's.
    type Console = VecDeque<(Duration, Option<Event>)>;

    /// Reads the console as crossterm does.
    fn next(console: &mut Console, wait: Duration) -> Option<Event> {
        loop {
            let (_, event) = console.pop_front_if(|(gap, _)| *gap <= wait)?;
            if event.is_some() || wait.is_zero() {
                return event;
            }
        }
    }

    /// The presses and pastes that are read, when each part comes 10 ms after the one before.
    fn read(parts: &[&str]) -> Vec<Event> {
        let mut console = Console::new();
        for part in parts {
            let mut gap = Duration::from_millis(10);
            for letter in part.chars() {
                let kinds = [KeyEventKind::Press, KeyEventKind::Release];
                let mut entries = Vec::from(kinds.map(|kind| Some(key(letter, kind))));
                if letter.is_ascii_uppercase() || letter == '@' {
                    entries.insert(0, None);
                    entries.push(None);
                }
                for entry in entries {
                    console.push_back((std::mem::take(&mut gap), entry));
                }
            }
        }
        let mut events = Vec::new();
        while let Some(first) = next(&mut console, Duration::MAX) {
            events.extend(read_burst(first, |wait| next(&mut console, wait)));
        }
        events.retain(|event| !event.is_key_release());
        events
    }

    fn key(letter: char, kind: KeyEventKind) -> Event {
        let code = if letter == '\r' { KeyCode::Enter } else { KeyCode::Char(letter) };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    #[test]
    fn a_fumen_is_one_paste_even_in_parts_and_with_its_line_end() {
        assert_eq!(read(&["v115@vhAAgH"]), [Event::Paste("v115@vhAAgH".into())]);
        assert_eq!(read(&["v115@vh", "AA", "gH\r"]), [Event::Paste("v115@vhAAgH\n".into())]);
    }

    #[test]
    fn quick_play_a_chord_and_a_held_key_stay_keys() {
        for parts in [&["z", "x", "c", " ", "z", "x"][..], &["zxc "], &["zzzzzzzz"]] {
            let presses: Vec<_> =
                parts.concat().chars().map(|letter| key(letter, KeyEventKind::Press)).collect();
            assert_eq!(read(parts), presses);
        }
    }
}
