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
use ratatui::crossterm::{cursor, execute};

/// Dropping it restores the terminal, on any way out.
pub struct Modes {
    kitty: bool,
    /// Sound and graphics libraries complain on standard error whenever they like.
    _quiet: Option<Gag>,
}

impl Modes {
    pub fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let quiet = io::stderr().is_terminal().then(Gag::stderr).and_then(Result::ok);
        let modes = Self { kitty: false, _quiet: quiet };
        execute!(
            stdout(),
            EnterAlternateScreen,
            cursor::Hide,
            EnableFocusChange,
            EnableMouseCapture
        )?;
        // The old Windows console refuses this, and then pastes as if typing.
        _ = execute!(stdout(), EnableBracketedPaste);
        Ok(modes)
    }

    /// Asks for key releases, by the kitty keyboard protocol.
    pub fn report_releases(&mut self) -> io::Result<()> {
        // Without the last flag, Enter and Tab would have no releases.
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        self.kitty = true;
        execute!(stdout(), PushKeyboardEnhancementFlags(flags))
    }
}

impl Drop for Modes {
    /// A terminal that has gone refuses all of this, and nothing can be done about that.
    fn drop(&mut self) {
        _ = execute!(stdout(), DisableBracketedPaste);
        if self.kitty {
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
