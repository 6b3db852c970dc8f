//! How long a processor has really worked for a bot, which other programs' load does not change.
//! Only Linux tells. Elsewhere real time stands in.

use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use nix::time::{ClockId, clock_getcpuclockid};
#[cfg(target_os = "linux")]
use nix::unistd::{Pid, SysconfVar, sysconf};

/// Measures the work of the thread that starts it.
pub(crate) struct Stopwatch {
    began: Instant,
    used_before: Option<Duration>,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { began: Instant::now(), used_before: of_this_thread() }
    }

    pub fn elapsed(&self) -> Duration {
        match (self.used_before, of_this_thread()) {
            (Some(before), Some(now)) => now.saturating_sub(before),
            _ => self.began.elapsed(),
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn of_this_thread() -> Option<Duration> {
    None
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn of_process(_: u32) -> Option<Duration> {
    None
}

#[cfg(target_os = "linux")]
pub(crate) fn of_this_thread() -> Option<Duration> {
    ClockId::CLOCK_THREAD_CPUTIME_ID.now().ok().map(Duration::from)
}

/// The time of a process and its descendants, with the threads and children that have ended.
#[cfg(target_os = "linux")]
pub(crate) fn of_process(id: u32) -> Option<Duration> {
    // A process's clock keeps the time of its ended threads, which `/proc/ID/task` forgets.
    let clock = clock_getcpuclockid(Pid::from_raw(id.try_into().ok()?)).ok()?;
    let mut total = Duration::from(clock.now().ok()?);
    // Ended children go first, so that one which ends meanwhile is not counted twice.
    total += of_ended_children(id).unwrap_or_default();
    let Ok(threads) = std::fs::read_dir(format!("/proc/{id}/task")) else { return Some(total) };
    for thread in threads.flatten() {
        let children = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace() {
            total += child.parse().ok().and_then(of_process).unwrap_or_default();
        }
    }
    Some(total)
}

/// The sum of `cutime` and `cstime`, which proc_pid_stat(5) numbers 16 and 17. They count in clock
/// ticks, usually of 10 ms.
#[cfg(target_os = "linux")]
fn of_ended_children(id: u32) -> Option<Duration> {
    let stat = std::fs::read(format!("/proc/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // Field 2 is the program's name in brackets, and may hold anything.
    let (_, from_field_3) = stat.rsplit_once(')')?;
    let mut ticks = 0;
    for field in from_field_3.split_whitespace().skip(16 - 3).take(2) {
        ticks += field.parse::<u64>().ok()?;
    }
    let ticks_a_second = sysconf(SysconfVar::CLK_TCK).ok()??;
    Duration::from_secs(ticks).checked_div(ticks_a_second.try_into().ok()?)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    const WORK: Duration = Duration::from_millis(300);

    #[test]
    fn a_thread_that_has_ended_is_still_counted() {
        let before = of_process(std::process::id()).unwrap();
        let work = || while of_this_thread().unwrap() < WORK {};
        std::thread::spawn(work).join().unwrap();
        assert!(of_process(std::process::id()).unwrap() >= before + WORK);
    }

    #[test]
    fn time_in_which_the_thread_does_not_run_is_not_counted() {
        let stopwatch = Stopwatch::start();
        std::thread::sleep(WORK);
        assert!(stopwatch.elapsed() < WORK);
    }
}
