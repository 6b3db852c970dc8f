//! Handing keys to the app, in whichever way this terminal can report them.
//!
//! Most terminals report only presses, which the app gets as taps. One with the kitty keyboard
//! protocol reports releases too, and so does Windows' console.

use std::collections::BTreeSet;
use std::mem;
use std::time::Duration;

use fangkuai_app::App;
use fangkuai_engine::Key;
use ratatui::crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::crossterm::terminal::supports_keyboard_enhancement;

use crate::keys;
use crate::modes::KeyReports;

#[derive(Default)]
pub struct Keyboard {
    has_kitty_protocol: bool,
    /// The keys whose releases the app is waiting for.
    held: BTreeSet<Key>,
}

impl Keyboard {
    /// Asks the terminal whether it has the kitty protocol, and waits for its answer.
    pub fn ask_terminal() -> Self {
        let has_kitty_protocol = cfg!(unix) && supports_keyboard_enhancement().unwrap_or(false);
        Self { has_kitty_protocol, held: BTreeSet::new() }
    }

    pub fn has_releases(&self) -> bool {
        self.has_kitty_protocol || cfg!(windows)
    }

    /// Whether the terminal is asked for text in place of releases, as it is for a text field.
    fn reports_text(&self, app: &App) -> bool {
        self.has_kitty_protocol && app.is_typing()
    }

    /// How the terminal should report keys for what the app shows now, if it has a choice.
    pub fn choose_reports(&mut self, app: &mut App) -> Option<KeyReports> {
        if !self.has_kitty_protocol {
            return None;
        }
        if !app.is_typing() {
            return Some(KeyReports::Releases);
        }
        // No release will come for the key that opened the text field.
        for key in mem::take(&mut self.held) {
            app.key_up(key, app.now());
        }
        Some(KeyReports::Text)
    }

    /// Hands one event to the app. `is_hidden` says that the terminal is too small to show it.
    pub fn handle(&mut self, event: KeyEvent, app: &mut App, now: Duration, is_hidden: bool) {
        if app.is_typing()
            && !event.is_release()
            && let Some(typed) = keys::text(event)
        {
            app.typed(&String::from(typed));
            return;
        }
        let Some(key) = keys::translate(event) else {
            if event.is_press() {
                app.unusable_key(now);
            }
            return;
        };
        match event.kind {
            KeyEventKind::Press if is_hidden => press_unseen(key, app, now),
            KeyEventKind::Press => self.press(key, event, app, now),
            // The app repeats a held key by its own clock.
            KeyEventKind::Repeat => {}
            KeyEventKind::Release => {
                self.held.remove(&key);
                app.key_up(key, now);
            }
        }
    }

    fn press(&mut self, key: Key, event: KeyEvent, app: &mut App, now: Duration) {
        if self.is_shortcut(event, app) {
            let is_taken = app.shortcut(key, now);
            if is_taken {
                return;
            }
        }
        if self.has_releases() && !self.reports_text(app) {
            self.held.insert(key);
            app.key_down(key, now);
        } else {
            app.tap(key, now);
        }
    }

    /// Where Ctrl is reported as a key of its own, the app sees the chord by itself.
    fn is_shortcut(&self, event: KeyEvent, app: &App) -> bool {
        let reports_ctrl = self.has_kitty_protocol && !self.reports_text(app);
        event.modifiers.contains(KeyModifiers::SUPER) || (keys::has_ctrl(event) && !reports_ctrl)
    }
}

/// Nothing may start or go on unseen, so the only key that works is Esc, to leave the screen.
fn press_unseen(key: Key, app: &mut App, now: Duration) {
    let exit_if_too_large = app.frame().exit_if_too_large;
    if key == Key::Escape
        && let Some(back) = exit_if_too_large
    {
        app.command(back, now);
    }
}
