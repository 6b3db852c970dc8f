//! The terminal's event loop: paint a frame, wait, and hand the app what came meanwhile.

use std::io::{self, BufWriter, Stdout, stdout};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use fangkuai_app::{App, Front, Request};
use fangkuai_engine::Key;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::colours::Depth;
use crate::keyboard::Keyboard;
use crate::modes::Modes;
use crate::sound::Speakers;
use crate::view::{Drawn, View};
use crate::wakers::{Wake, Wakers};
use crate::{job_control, keys};

/// The time between frames while something moves, unless a key comes sooner.
const FRAME: Duration = Duration::from_millis(16);
/// The bytes of output that are gathered, so that most frames reach the terminal in one write.
const OUTPUT_BUFFER: usize = 64 * 1024;

/// Plays until the player leaves. A panic comes back as an error, after the terminal is restored,
/// so that its message can be read and the game in progress put aside.
pub fn run(app: &mut App) -> io::Result<()> {
    let (sender, panic_messages) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Sending fails only once `run` has returned, when nobody is left to tell.
        let _ = sender.send(panic.to_string());
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| EventLoop::start(app)?.run()));
    panic::set_hook(usual_hook);
    match outcome {
        Ok(result) => result,
        Err(_) => {
            let message = panic_messages.try_iter().last().unwrap_or_default();
            Err(io::Error::other(message))
        }
    }
}

struct EventLoop<'a> {
    app: &'a mut App,
    /// The terminal's modes, which are given back while the program is stopped.
    modes: Option<Modes>,
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    wakers: Wakers,
    keyboard: Keyboard,
    view: View,
    drawn: Drawn,
    /// The instant from which the app's time counts.
    launched: Instant,
}

impl<'a> EventLoop<'a> {
    fn start(app: &'a mut App) -> io::Result<Self> {
        app.set_front(Front::Terminal { releases: true });
        // Signals are caught before the terminal is taken over, so that none can leave it so.
        let wakers = Wakers::new()?;
        app.set_waker(wakers.network_waker());
        let modes = Modes::enter()?;
        let output = BufWriter::with_capacity(OUTPUT_BUFFER, stdout());
        let terminal = Terminal::new(CrosstermBackend::new(output))?;
        let mut event_loop = Self {
            app,
            modes: Some(modes),
            terminal,
            wakers,
            keyboard: Keyboard::default(),
            view: View::new(Depth::of_environment()),
            drawn: Drawn::default(),
            launched: Instant::now(),
        };
        // Asking about the keyboard takes a round trip, so a picture comes first and the
        // clock after.
        event_loop.draw()?;
        event_loop.keyboard = Keyboard::ask_terminal();
        event_loop.choose_key_reports()?;
        event_loop.launched = Instant::now();
        event_loop.wakers.read_events()?;
        Ok(event_loop)
    }

    fn run(mut self) -> io::Result<()> {
        let mut speakers = Speakers::start(self.app);
        while !self.app.wants_to_leave() {
            if !self.drawn.too_small {
                // Telling the app may post the one-time notice about taps, which must be seen.
                self.app.set_front(Front::Terminal { releases: self.keyboard.has_releases() });
            }
            self.choose_key_reports()?;
            self.draw()?;
            speakers.follow(self.app);
            self.serve_requests();

            let longest_wait = self.app.still_for().map_or(Duration::MAX, |wait| wait.max(FRAME));
            for (instant, wake) in self.wakers.wait(longest_wait) {
                let now = instant.saturating_duration_since(self.launched);
                self.handle_wake(wake, now, &mut speakers)?;
                self.choose_key_reports()?;
            }
            self.app.update(self.launched.elapsed());
        }
        Ok(())
    }

    fn choose_key_reports(&mut self) -> io::Result<()> {
        if let Some(wanted) = self.keyboard.choose_reports(self.app)
            && let Some(modes) = &mut self.modes
        {
            modes.report(wanted)?;
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(|frame| {
            self.drawn = self.view.draw(frame.buffer_mut(), self.app);
        })?;
        Ok(())
    }

    /// Of all that the app can ask for, a terminal can only copy. It pastes without being asked.
    fn serve_requests(&mut self) {
        for request in self.app.take_requests() {
            if let Request::Copy(text) = request {
                // A copy that fails is no reason to end the game.
                let _ = execute!(stdout(), CopyToClipboard::to_clipboard_from(text));
            }
        }
    }

    fn handle_wake(
        &mut self,
        wake: Wake,
        now: Duration,
        speakers: &mut Speakers,
    ) -> io::Result<()> {
        match wake {
            Wake::Event(Event::Key(key)) => self.handle_key(key, now, speakers)?,
            Wake::Event(Event::Mouse(mouse)) => self.handle_mouse(mouse, now),
            Wake::Event(Event::Paste(text)) => self.app.pasted(&text, now),
            Wake::Event(Event::FocusLost) => self.app.focus_lost(now),
            Wake::Event(Event::FocusGained) => self.app.focus_gained(),
            // Ratatui reads the new size for itself, before the frame that follows every wake.
            Wake::Event(Event::Resize(..)) => {}
            // The app is updated after every wake.
            Wake::Network => {}
            Wake::Suspend => self.suspend(now, speakers)?,
            Wake::Leave => self.leave(now),
        }
        Ok(())
    }

    /// In raw mode, Ctrl+C and Ctrl+Z arrive as keys, and must be made to act as their signals do.
    fn handle_key(
        &mut self,
        event: KeyEvent,
        now: Duration,
        speakers: &mut Speakers,
    ) -> io::Result<()> {
        match keys::pressed_with_ctrl(event) {
            Some(Key::Char('C')) => self.leave(now),
            Some(key @ Key::Char('Z')) => {
                // The practice room takes Ctrl+Z to undo.
                let is_taken = self.app.shortcut(key, now);
                if !is_taken {
                    self.suspend(now, speakers)?;
                }
            }
            _ => self.keyboard.handle(event, self.app, now, self.drawn.too_small),
        }
        Ok(())
    }

    fn handle_mouse(&mut self, mouse: MouseEvent, now: Duration) {
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                for command in self.drawn.commands_at(Position::new(mouse.column, mouse.row)) {
                    self.app.command(command, now);
                }
            }
            MouseEventKind::ScrollUp => self.app.scroll(true, now),
            MouseEventKind::ScrollDown => self.app.scroll(false, now),
            _ => {}
        }
    }

    fn leave(&mut self, now: Duration) {
        self.app.update(now);
        self.app.ask_to_leave();
    }

    /// Gives the terminal back to the shell, and returns once the program is continued.
    fn suspend(&mut self, now: Duration, speakers: &mut Speakers) -> io::Result<()> {
        self.app.put_aside(now);
        speakers.follow(self.app);
        self.modes = None;
        job_control::stop();
        self.modes = Some(Modes::enter()?);
        // Resizing makes ratatui forget what was on the screen, without asking the terminal
        // anything.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}
