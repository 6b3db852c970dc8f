//! How long a processor has really worked for a bot, which other programs' load does not change.
//! Only Linux tells. Elsewhere real time stands in.

use std::time::{Duration, Instant};

/// Measures the work of the thread that starts it.
pub(crate) struct Stopwatch {
    began: Instant,
    used_before: Option<Duration>,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { began: Instant::now(), used_before: system::of_this_thread() }
    }

    pub fn elapsed(&self) -> Duration {
        match (self.used_before, system::of_this_thread()) {
            (Some(before), Some(now)) => now.saturating_sub(before),
            _ => self.began.elapsed(),
        }
    }
}

pub(crate) use system::of_process;

#[cfg(target_os = "linux")]
mod system {
    use std::fs;
    use std::time::Duration;

    use nix::time::{ClockId, clock_getcpuclockid};
    use nix::unistd::{Pid, SysconfVar, sysconf};

    pub fn of_this_thread() -> Option<Duration> {
        ClockId::CLOCK_THREAD_CPUTIME_ID.now().ok().map(Duration::from)
    }

    /// The time of a process and its descendants, with the threads and children that have ended.
    pub fn of_process(id: u32) -> Option<Duration> {
        // A process's clock keeps the time of its ended threads, which `/proc/ID/task` forgets.
        let clock = clock_getcpuclockid(Pid::from_raw(id.try_into().ok()?)).ok()?;
        let mut total = Duration::from(clock.now().ok()?);
        // Ended children go first, so that one which ends meanwhile is not counted twice.
        total += of_ended_children(id).unwrap_or_default();
        for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            for child in children.split_whitespace() {
                total += child.parse().ok().and_then(of_process).unwrap_or_default();
            }
        }
        Some(total)
    }

    /// `cutime` and `cstime`, which proc_pid_stat(5) numbers 16 and 17. They count in clock ticks,
    /// usually of 10 ms.
    fn of_ended_children(id: u32) -> Option<Duration> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // Field 2 is the program's name in brackets, and may hold anything.
        let (_, from_field_3) = stat.rsplit_once(')')?;
        let fields = from_field_3.split_whitespace().skip(16 - 3).take(2);
        let ticks: u64 = fields.map(|field| field.parse::<u64>().ok()).sum::<Option<_>>()?;
        let ticks_a_second = sysconf(SysconfVar::CLK_TCK).ok()??;
        Duration::from_secs(ticks).checked_div(ticks_a_second.try_into().ok()?)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::time::Duration;

    pub fn of_this_thread() -> Option<Duration> {
        None
    }

    pub fn of_process(_: u32) -> Option<Duration> {
        None
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use fangkuai_engine::{RuleSet, Well};

    use super::*;
    use crate::arena::{Adviser, Effort, Thinker};
    use crate::{Bot, Position};

    const WORK: Duration = Duration::from_millis(300);

    #[test]
    fn a_thread_that_has_ended_is_still_counted() {
        let before = of_process(std::process::id()).unwrap();
        let work = || while system::of_this_thread().unwrap() < WORK {};
        std::thread::spawn(work).join().unwrap();
        assert!(of_process(std::process::id()).unwrap() >= before + WORK);
    }

    #[test]
    fn our_bot_is_not_charged_for_waiting_on_a_busy_processor() {
        let rules = RuleSet::built_in("versus").unwrap().rules().clone();
        let position = Position::of(&Well::new(rules.clone(), 1)).unwrap();
        let bot = Thinker::new(Bot::new(&rules), Effort::Time(Duration::from_millis(20)));
        let think = || {
            let mut bot = bot.clone();
            bot.advise(&position).unwrap();
            assert!(bot.time_used() > Duration::ZERO);
            assert!(bot.time_used() <= system::of_this_thread().unwrap());
        };
        std::thread::scope(|scope| {
            for _ in 0..4 * std::thread::available_parallelism().unwrap().get() {
                scope.spawn(think);
            }
        });
    }

    #[test]
    fn time_in_which_the_thread_does_not_run_is_not_counted() {
        let stopwatch = Stopwatch::start();
        std::thread::sleep(WORK);
        assert!(stopwatch.elapsed() < WORK);
    }
}
