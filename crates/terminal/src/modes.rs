//! Taking the terminal over, and giving it back as it was.

use std::io::{self, IsTerminal, stdout};

use gag::Gag;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute, queue};

/// The kitty protocol can send a key's text along with its press, but crossterm does not read that
/// part. So the terminal is asked for one or the other, as the screen needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyReports {
    /// Each key is pressed and released, and is named as if no modifier were held.
    Releases,
    /// Text comes as Shift, AltGr, dead keys and input methods make it, and nothing is released.
    Text,
}

/// Dropping it restores the terminal, on any way out.
pub struct Modes {
    /// Absent unless the kitty keyboard protocol is on.
    reports: Option<KeyReports>,
    /// Sound and graphics libraries complain on standard error whenever they like.
    _quiet: Option<Gag>,
}

impl Modes {
    pub fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let quiet = io::stderr().is_terminal().then(Gag::stderr).and_then(Result::ok);
        let modes = Self { reports: None, _quiet: quiet };
        execute!(
            stdout(),
            EnterAlternateScreen,
            cursor::Hide,
            EnableFocusChange,
            EnableMouseCapture
        )?;
        // On Windows, crossterm cannot read the brackets.
        if cfg!(unix) {
            execute!(stdout(), EnableBracketedPaste)?;
        }
        Ok(modes)
    }

    /// Tells a terminal that has the kitty keyboard protocol how to report keys.
    pub fn report(&mut self, wanted: KeyReports) -> io::Result<()> {
        let before = self.reports.replace(wanted);
        if before == Some(wanted) {
            return Ok(());
        }
        if before.is_some() {
            queue!(stdout(), PopKeyboardEnhancementFlags)?;
        }
        let flags = match wanted {
            KeyReports::Text => KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES,
            // Without the last flag, Enter and Tab would have no releases.
            KeyReports::Releases => {
                KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
                    | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
                    | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES
            }
        };
        execute!(stdout(), PushKeyboardEnhancementFlags(flags))
    }
}

impl Drop for Modes {
    /// A terminal that has gone refuses all of this, and nothing can be done about that.
    fn drop(&mut self) {
        _ = execute!(stdout(), DisableBracketedPaste);
        if self.reports.is_some() {
            _ = execute!(stdout(), PopKeyboardEnhancementFlags);
        }
        _ = execute!(
            stdout(),
            DisableMouseCapture,
            DisableFocusChange,
            ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        _ = terminal::disable_raw_mode();
    }
}
