//! The terminal's event loop.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Stdout, stdout};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use fangkuai_app::{App, Command, Front, Request};
#[cfg(feature = "sound")]
use fangkuai_audio::Audio;
use fangkuai_engine::Key;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::crossterm::terminal::supports_keyboard_enhancement;
use ratatui::layout::Position;

use crate::modes::{KeyReports, Modes};
use crate::wakers::{Wake, Wakers};
use crate::{Depth, Drawn, View, job_control, keys};

const FRAME: Duration = Duration::from_millis(16);

/// Plays until the player leaves. A panic comes back as an error, after the terminal is restored,
/// so that its message can be read and the game in progress put aside.
pub fn run(app: &mut App) -> io::Result<()> {
    let (report, reports) = mpsc::channel();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| _ = report.send(panic.to_string())));
    let ran = panic::catch_unwind(AssertUnwindSafe(|| Console::start(app)?.play()));
    panic::set_hook(usual);
    ran.unwrap_or_else(|_| Err(io::Error::other(reports.try_iter().last().unwrap_or_default())))
}

struct Console<'a> {
    app: &'a mut App,
    /// Absent only while the program is stopped.
    modes: Option<Modes>,
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    wakers: Wakers,
    view: View,
    drawn: Drawn,
    kitty: bool,
    /// The keys whose releases the app is waiting for.
    held: BTreeSet<Key>,
    launched: Instant,
}

impl<'a> Console<'a> {
    fn start(app: &'a mut App) -> io::Result<Self> {
        app.set_front(Front::Terminal { releases: true });
        let wakers = Wakers::new()?;
        let modes = Some(Modes::enter()?);
        let terminal =
            Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout())))?;
        let (view, drawn) = (View::new(Depth::of_environment()), Drawn::default());
        let mut console = Self {
            app,
            modes,
            terminal,
            wakers,
            view,
            drawn,
            kitty: false,
            held: BTreeSet::new(),
            launched: Instant::now(),
        };
        // Asking takes a round trip, so there is a picture first, and the clock starts after.
        console.draw()?;
        console.kitty = cfg!(unix) && supports_keyboard_enhancement().unwrap_or(false);
        console.choose_key_reports()?;
        console.launched = Instant::now();
        console.wakers.read_events()?;
        Ok(console)
    }

    fn has_releases(&self) -> bool {
        self.kitty || cfg!(windows)
    }

    fn wants_text(&self) -> bool {
        self.kitty && self.app.is_typing()
    }

    fn choose_key_reports(&mut self) -> io::Result<()> {
        let wanted = if self.wants_text() { KeyReports::Text } else { KeyReports::Releases };
        if wanted == KeyReports::Text {
            // No release will come for the key that opened the field.
            for key in std::mem::take(&mut self.held) {
                self.app.key_up(key, self.app.now());
            }
        }
        match &mut self.modes {
            Some(modes) if self.kitty => modes.report(wanted),
            _ => Ok(()),
        }
    }

    fn play(mut self) -> io::Result<()> {
        let mut audio = Audio::start(self.app.settings().sound);
        while !self.app.wants_to_leave() {
            if !self.drawn.too_small {
                // This may post the one-time notice about taps, which must be seen.
                self.app.set_front(Front::Terminal { releases: self.has_releases() });
            }
            self.choose_key_reports()?;
            self.draw()?;
            audio.follow(self.app);
            for request in self.app.take_requests() {
                if let Request::Copy(text) = request {
                    _ = execute!(stdout(), CopyToClipboard::to_clipboard_from(text));
                }
            }
            let wait = self.app.still_for().map_or(Duration::MAX, |wait| wait.max(FRAME));
            let first = self.wakers.inbox.recv_timeout(wait).ok();
            let wakes: Vec<_> = first.into_iter().chain(self.wakers.inbox.try_iter()).collect();
            for (at, wake) in wakes {
                let (now, is_typed) =
                    (at.saturating_duration_since(self.launched), matches!(wake, Wake::Event(_)));
                match control_key(&wake).unwrap_or(wake) {
                    // In practice, Ctrl+Z undoes.
                    Wake::Suspend if is_typed && self.app.shortcut(Key::Char('Z'), now) => {}
                    Wake::Event(event) => self.event(event, now),
                    Wake::Suspend => self.suspend(&mut audio, now)?,
                    Wake::Leave => self.app.command(Command::Leave, now),
                }
                self.choose_key_reports()?;
            }
            self.app.update(self.launched.elapsed());
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.terminal.draw(|frame| self.drawn = self.view.draw(frame.buffer_mut(), self.app))?;
        Ok(())
    }

    fn suspend(&mut self, audio: &mut Audio, now: Duration) -> io::Result<()> {
        self.app.put_aside(now);
        audio.follow(self.app);
        self.modes = None;
        job_control::stop();
        self.modes = Some(Modes::enter()?);
        // This forgets what was on the screen, without asking the terminal anything.
        self.terminal.resize(self.terminal.size()?.into())
    }

    fn event(&mut self, event: Event, now: Duration) {
        match event {
            Event::Key(key) => self.key(key, now),
            Event::Mouse(mouse) => self.mouse(mouse, now),
            Event::Paste(text) => self.app.pasted(&text, now),
            Event::FocusLost => self.app.focus_lost(now),
            Event::FocusGained => self.app.focus_gained(),
            _ => {}
        }
    }

    fn key(&mut self, event: KeyEvent, now: Duration) {
        if self.app.is_typing()
            && !event.is_release()
            && let Some(typed) = keys::text(event)
        {
            self.app.typed(&String::from(typed));
            return;
        }
        let Some(key) = keys::translate(event) else { return };
        match event.kind {
            KeyEventKind::Release => {
                self.held.remove(&key);
                self.app.key_up(key, now);
            }
            KeyEventKind::Repeat => {}
            // Nothing may start or go on unseen.
            KeyEventKind::Press if self.drawn.too_small => {
                if let Some(back) = self.app.way_back().filter(|_| key == Key::Escape) {
                    self.app.command(back, now);
                }
            }
            KeyEventKind::Press if self.is_shortcut(event) && self.app.shortcut(key, now) => {}
            KeyEventKind::Press if self.has_releases() && !self.wants_text() => {
                self.held.insert(key);
                self.app.key_down(key, now);
            }
            KeyEventKind::Press => self.app.tap(key, now),
        }
    }

    /// Where Ctrl is reported as a key of its own, the app sees the chord by itself.
    fn is_shortcut(&self, event: KeyEvent) -> bool {
        let reports_ctrl = self.kitty && !self.wants_text();
        event.modifiers.contains(KeyModifiers::SUPER) || (keys::has_ctrl(event) && !reports_ctrl)
    }

    fn mouse(&mut self, mouse: MouseEvent, now: Duration) {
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
}

/// In raw mode, Ctrl+C and Ctrl+Z arrive as keys.
fn control_key(wake: &Wake) -> Option<Wake> {
    let Wake::Event(Event::Key(key)) = wake else { return None };
    if !key.is_press() || !keys::has_ctrl(*key) {
        return None;
    }
    match keys::translate(*key)? {
        Key::Char('C') => Some(Wake::Leave),
        Key::Char('Z') => Some(Wake::Suspend),
        _ => None,
    }
}

#[cfg(not(feature = "sound"))]
struct Audio;

#[cfg(not(feature = "sound"))]
impl Audio {
    fn start(_: fangkuai_app::SoundSettings) -> Self {
        Self
    }

    fn follow(&mut self, app: &mut App) {
        app.take_sounds();
    }
}
