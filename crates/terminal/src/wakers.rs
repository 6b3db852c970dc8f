//! What wakes the program: the terminal's events and the system's signals, each with its time.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, MouseEventKind};

use crate::paste;

pub enum Wake {
    Event(Event),
    /// Something has come over the network.
    Network,
    /// The signal to stop until the shell continues the program.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has that signal"))]
    Suspend,
    /// A signal to end, or the terminal going away.
    Leave,
}

/// The end of the queue at which a thread puts its wakes.
#[derive(Clone)]
struct WakeSender(Sender<(Instant, Wake)>);

impl WakeSender {
    /// Stamps a wake with the time. Gives whether the event loop is still there to get it.
    fn send(&self, wake: Wake) -> bool {
        self.0.send((Instant::now(), wake)).is_ok()
    }
}

/// The threads that watch the terminal and the system, and the queue of what they have seen.
pub struct Wakers {
    sender: WakeSender,
    inbox: Receiver<(Instant, Wake)>,
}

impl Wakers {
    /// Catches signals from now on.
    pub fn new() -> io::Result<Self> {
        let (sender, inbox) = mpsc::channel();
        let sender = WakeSender(sender);
        #[cfg(unix)]
        watch_signals(sender.clone())?;
        #[cfg(windows)]
        watch_shutdown(sender.clone());
        Ok(Self { sender, inbox })
    }

    /// Reads on a thread of its own, so that a key is stamped when it comes even while a frame is
    /// being sent down a slow line.
    pub fn read_events(&self) -> io::Result<()> {
        #[cfg(unix)]
        watch_for_hang_up(self.sender.clone())?;
        let sender = self.sender.clone();
        spawn("keys", move || forward_events(&sender))
    }

    pub fn network_waker(&self) -> impl Fn() + Send + Sync + 'static {
        let sender = self.sender.clone();
        move || _ = sender.send(Wake::Network)
    }

    /// Waits for a wake for at most so long, and gives all that have come by then.
    pub fn wait(&self, longest: Duration) -> Vec<(Instant, Wake)> {
        let mut wakes = Vec::new();
        if let Ok(first) = self.inbox.recv_timeout(longest) {
            wakes.push(first);
        }
        wakes.extend(self.inbox.try_iter());
        wakes
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name(name.to_owned()).spawn(work)?;
    Ok(())
}

/// Sends on the terminal's events, until the terminal or the event loop has gone.
fn forward_events(sender: &WakeSender) {
    while let Ok(first) = event::read() {
        let events =
            if cfg!(windows) { paste::read_burst(first, read_within) } else { vec![first] };
        for event in events {
            // Nothing follows the pointer, so its moves are not worth a frame each.
            if matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved) {
                continue;
            }
            let is_received = sender.send(Wake::Event(event));
            if !is_received {
                return;
            }
        }
    }
    sender.send(Wake::Leave);
}

fn read_within(wait: Duration) -> Option<Event> {
    let is_ready = event::poll(wait).ok()?;
    if is_ready { event::read().ok() } else { None }
}

#[cfg(unix)]
fn watch_signals(sender: WakeSender) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    spawn("signals", move || {
        for signal in signals.forever() {
            let wake = if signal == SIGTSTP { Wake::Suspend } else { Wake::Leave };
            sender.send(wake);
        }
    })
}

#[cfg(windows)]
fn watch_shutdown(sender: WakeSender) {
    fangkuai_platform::shutdown::watch(move || {
        sender.send(Wake::Leave);
    });
}

/// Where no signal tells of it, crossterm would go on reading a closed terminal for ever.
#[cfg(unix)]
fn watch_for_hang_up(sender: WakeSender) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::Errno;

    spawn("hang-up", move || {
        let stdin = io::stdin();
        // A poll for no events still returns on a hang-up, and takes no keys from the other thread.
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            sender.send(Wake::Leave);
        }
    })
}
