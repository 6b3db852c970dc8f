//! What wakes the program: the terminal's events and the system's signals, each with its time.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, MouseEventKind};

use crate::paste;

pub enum Wake {
    Event(Event),
    /// Ctrl+Z, or the signal that it stands for.
    Suspend,
    /// Ctrl+C, a signal to end, or the terminal going away.
    Leave,
}

pub struct Wakers {
    sender: Sender<(Instant, Wake)>,
    pub inbox: Receiver<(Instant, Wake)>,
}

impl Wakers {
    /// Catches signals from now on.
    pub fn new() -> io::Result<Self> {
        let (sender, inbox) = mpsc::channel();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
            let sender = sender.clone();
            thread::Builder::new().name("signals".into()).spawn(move || {
                for signal in signals.forever() {
                    _ = sender.send((
                        Instant::now(),
                        if signal == SIGTSTP { Wake::Suspend } else { Wake::Leave },
                    ));
                }
            })?;
        }
        #[cfg(windows)]
        {
            let sender = sender.clone();
            fangkuai_platform::shutdown::watch(move || {
                _ = sender.send((Instant::now(), Wake::Leave));
            });
        }
        Ok(Self { sender, inbox })
    }

    /// Reads on a thread of its own, so that a key is stamped when it comes even while a frame is
    /// being sent down a slow line.
    pub fn read_events(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            let sender = self.sender.clone();
            let watch =
                move || wait_for_hang_up().then(|| sender.send((Instant::now(), Wake::Leave)));
            thread::Builder::new().name("hang-up".into()).spawn(watch)?;
        }
        let sender = self.sender.clone();
        let read = move || {
            while let Ok(first) = event::read() {
                let events =
                    if cfg!(windows) { paste::read_burst(first, read_within) } else { vec![first] };
                for event in events {
                    let idle =
                        matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
                    if !idle && sender.send((Instant::now(), Wake::Event(event))).is_err() {
                        return;
                    }
                }
            }
            _ = sender.send((Instant::now(), Wake::Leave));
        };
        thread::Builder::new().name("keys".into()).spawn(read).map(drop)
    }
}

fn read_within(wait: Duration) -> Option<Event> {
    if event::poll(wait).ok()? { event::read().ok() } else { None }
}

/// Where no signal tells of it, crossterm would go on reading a closed terminal for ever.
#[cfg(unix)]
fn wait_for_hang_up() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdin = io::stdin();
    let mut line = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut line, None) == Err(rustix::io::Errno::INTR) {}
    line[0].revents().contains(PollFlags::HUP)
}
