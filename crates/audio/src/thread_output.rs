//! The mixer on a thread of its own, everywhere but in a browser.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use fangkuai_library::settings::SoundSettings;

#[cfg(not(target_os = "linux"))]
use crate::device::serve;
#[cfg(target_os = "linux")]
use crate::linux::serve;
use crate::mixer::Order;

/// Loading the system's libraries would slow the first frame, which makes no sound.
const OPEN_AFTER: Duration = Duration::from_millis(250);
const TIME_TO_CLOSE: Duration = Duration::from_millis(250);

/// A sound server can be slow to answer, so the mixer has a thread of its own.
pub struct Output {
    /// The way to the thread, which ends when this is dropped.
    orders: Option<Sender<Order>>,
    /// The thread says here that it has closed the device.
    ended: Receiver<()>,
}

impl Output {
    pub fn open(settings: SoundSettings) -> Self {
        let (orders, inbox) = mpsc::channel();
        let (report_end, ended) = mpsc::channel();
        let work = move || {
            match inbox.recv_timeout(OPEN_AFTER) {
                Ok(first) => serve(settings, Some(first), inbox),
                Err(RecvTimeoutError::Timeout) => serve(settings, None, inbox),
                Err(RecvTimeoutError::Disconnected) => {}
            }
            _ = report_end.send(());
        };
        _ = thread::Builder::new().name("audio".into()).spawn(work);
        Self { orders: Some(orders), ended }
    }

    pub fn send(&mut self, order: Order) {
        if let Some(orders) = &self.orders {
            _ = orders.send(order);
        }
    }
}

impl Drop for Output {
    /// Standard error is silenced while a device is being opened, which would hide the
    /// program's last words. The wait is limited, since a server may hang.
    fn drop(&mut self) {
        self.orders = None;
        _ = self.ended.recv_timeout(TIME_TO_CLOSE);
    }
}
