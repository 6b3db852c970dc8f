//! Another program, which can neither block us nor outlive us.

use std::ffi::OsStr;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::read_line;
use crate::processor_time;

pub struct Process {
    child: Child,
    outbox: Sender<String>,
    /// It is short, so a program that floods it only blocks itself.
    inbox: Receiver<Result<Vec<u8>, String>>,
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
        let pipes = process.child.stdin.take().zip(process.child.stdout.take());
        let (mut input, mut output) = pipes
            .map(|(input, output)| (input, BufReader::new(output)))
            .ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || {
            to_write.iter().try_for_each(|line| input.write_all((line + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            std::iter::from_fn(|| read_line(&mut output).transpose())
                .try_for_each(|line| lines.send(line))
        })?;
        Ok(process)
    }

    pub fn send(&self, line: String) {
        _ = self.outbox.send(line);
    }

    pub fn receive(&self, deadline: Instant) -> Result<Vec<u8>, String> {
        self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())).map_err(
            |error| match error {
                RecvTimeoutError::Timeout => "it did not answer in time",
                RecvTimeoutError::Disconnected => "it has ended",
            },
        )?
    }

    /// Only Unix can do this.
    pub fn set_running(&self, running: bool) {
        self.signal(if running { Signal::Continue } else { Signal::Stop });
    }

    /// Of all its threads and children, running or ended. Only Linux can tell.
    pub fn cpu_time(&self) -> Option<Duration> {
        processor_time::of_process(self.child.id())
    }

    #[cfg(unix)]
    fn signal(&self, signal: Signal) {
        use rustix::process::{self, Pid, kill_process_group};
        let signal =
            [process::Signal::STOP, process::Signal::CONT, process::Signal::KILL][signal as usize];
        _ = kill_process_group(Pid::from_child(&self.child), signal);
    }

    #[cfg(not(unix))]
    fn signal(&self, _: Signal) {}
}

/// It gets a moment to end by itself. It is not reaped until its group has been killed, so its
/// number cannot have passed to a stranger.
impl Drop for Process {
    fn drop(&mut self) {
        self.set_running(true);
        let deadline = Instant::now() + Duration::from_millis(200);
        while Instant::now() < deadline && self.receive(deadline).is_ok() {}
        self.signal(Signal::Kill);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
