//! When a key was really pressed.
//!
//! The thread that takes keys also paints, so keys that come during a frame are all handed over at its
//! end. Every system stamps a key with its own time, but winit drops the stamp. It is fetched here, so
//! that two keys in one slow frame keep their gap.

mod clock;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod stamped;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod x11;

use std::time::Duration;

use winit::event::KeyEvent;

use self::clock::SystemClock;

#[derive(Default)]
pub struct KeyTimes {
    clock: SystemClock,
    #[cfg(target_os = "linux")]
    listener: Option<linux::Listener>,
}

impl KeyTimes {
    #[cfg(target_os = "linux")]
    pub fn of_window(window: &eframe::CreationContext<'_>) -> Self {
        Self { listener: linux::Listener::open(window), ..Self::default() }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of_window(_: &eframe::CreationContext<'_>) -> Self {
        Self::default()
    }

    /// The time of an event that has been handed over `now`. It is `now` if the system gives no other.
    pub fn time_of(&mut self, event: &KeyEvent, now: Duration) -> Duration {
        if event.repeat {
            return now;
        }
        match self.stamp_of(event) {
            Some(millis) => self.clock.time_of(millis, now),
            None => now,
        }
    }

    /// A stamp is in the system's own milliseconds, which start anywhere and wrap round.
    #[cfg(target_os = "linux")]
    fn stamp_of(&mut self, event: &KeyEvent) -> Option<u32> {
        self.listener.as_mut()?.stamp_of(event)
    }

    #[cfg(windows)]
    fn stamp_of(&mut self, _: &KeyEvent) -> Option<u32> {
        Some(fangkuai_platform::message::time_of_the_last())
    }

    #[cfg(target_os = "macos")]
    fn stamp_of(&mut self, _: &KeyEvent) -> Option<u32> {
        let application =
            objc2_app_kit::NSApplication::sharedApplication(objc2::MainThreadMarker::new()?);
        let seconds = application.currentEvent()?.timestamp();
        Some((seconds * 1000.0) as u64 as u32)
    }

    #[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
    fn stamp_of(&mut self, _: &KeyEvent) -> Option<u32> {
        None
    }
}
