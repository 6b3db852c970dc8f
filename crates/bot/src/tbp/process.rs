//! Another program, which can neither block us nor outlive us. On Windows, any that it has started
//! in turn are left to end when their input does.

use std::ffi::OsStr;
use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::lines::{Line, forward_lines};
use crate::processor_time;

/// How long a program gets to end by itself.
const TIME_TO_QUIT: Duration = Duration::from_millis(200);

/// A running program. A thread serves each of its pipes, since either may block.
pub struct Process {
    child: Child,
    outbox: Sender<String>,
    /// The lines that the program has written. It holds few, so a flood only blocks the program.
    inbox: Receiver<Line>,
}

#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

#[derive(Clone, Copy)]
enum Signal {
    Stop,
    Continue,
    Kill,
}

impl Process {
    pub fn start(program: &OsStr, arguments: &[impl AsRef<OsStr>]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // A group of its own takes in whatever it starts, so that all can be stopped and ended together.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // If the game has no console, Windows would open one for the bot, and give it the keys.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        let (outbox, to_write) = mpsc::channel::<String>();
        let (lines, inbox) = mpsc::sync_channel(16);
        let mut process = Self { child: command.spawn()?, outbox, inbox };
        let input = process.child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let output = process.child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || write_lines(input, to_write))?;
        thread::Builder::new().spawn(move || forward_lines(BufReader::new(output), &lines))?;
        Ok(process)
    }

    pub fn send(&self, line: String) {
        _ = self.outbox.send(line);
    }

    pub fn receive(&self, deadline: Instant) -> Line {
        match self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => Err("it did not answer in time".into()),
            Err(RecvTimeoutError::Disconnected) => Err("it has ended".into()),
        }
    }

    /// Suspends the program, or lets it go on. Only Unix can do this.
    pub fn set_running(&self, running: bool) {
        self.signal(if running { Signal::Continue } else { Signal::Stop });
    }

    /// The processor time of all its threads and children, running or ended. Only Linux can tell.
    pub fn cpu_time(&self) -> Option<Duration> {
        processor_time::of_process(self.child.id())
    }

    #[cfg(unix)]
    fn signal(&self, signal: Signal) {
        use rustix::process::{self, Pid, kill_process_group};
        let signal = match signal {
            Signal::Stop => process::Signal::STOP,
            Signal::Continue => process::Signal::CONT,
            Signal::Kill => process::Signal::KILL,
        };
        _ = kill_process_group(Pid::from_child(&self.child), signal);
    }

    #[cfg(not(unix))]
    fn signal(&self, _: Signal) {}
}

fn write_lines(mut input: ChildStdin, lines: Receiver<String>) -> io::Result<()> {
    for line in lines {
        input.write_all((line + "\n").as_bytes())?;
    }
    Ok(())
}

/// The program gets a moment to end by itself. It is not reaped until its group has been killed, so its
/// number cannot have passed to a stranger.
impl Drop for Process {
    fn drop(&mut self) {
        self.set_running(true);
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Instant::now() < deadline && self.receive(deadline).is_ok() {}
        self.signal(Signal::Kill);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
