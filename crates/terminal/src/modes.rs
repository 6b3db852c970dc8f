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

/// How a terminal with the kitty keyboard protocol reports keys.
///
/// The protocol can send a key's text along with its press, but crossterm does not read that
/// part. So the terminal is asked for one or the other, as the screen needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyReports {
    /// Each key is pressed and released, and is named as if no modifier were held.
    Releases,
    /// Text comes as Shift, AltGr, dead keys and input methods make it, and nothing is released.
    Text,
}

/// The modes that the game puts a terminal in. Dropping this restores the terminal, on any way out.
pub struct Modes {
    /// How keys are reported now. It is absent unless the kitty keyboard protocol is on.
    reports: Option<KeyReports>,
    /// Keeps standard error off the screen, since sound libraries complain there at any time.
    _stderr_gag: Option<Gag>,
}

impl Modes {
    pub fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let stderr_gag = if io::stderr().is_terminal() { Gag::stderr().ok() } else { None };
        // The value is made before the steps that can fail, so that dropping it undoes them.
        let modes = Self { reports: None, _stderr_gag: stderr_gag };
        execute!(
            stdout(),
            EnterAlternateScreen,
            cursor::Hide,
            EnableFocusChange,
            EnableMouseCapture
        )?;
        // On Windows, crossterm cannot read the brackets round a paste.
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
        let _ = execute!(stdout(), DisableBracketedPaste);
        if self.reports.is_some() {
            let _ = execute!(stdout(), PopKeyboardEnhancementFlags);
        }
        let _ = execute!(
            stdout(),
            DisableMouseCapture,
            DisableFocusChange,
            ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
