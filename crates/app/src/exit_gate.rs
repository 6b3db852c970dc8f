//! Keeps the program from ending while certain work on other threads is under way.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default)]
pub struct ExitGate(Arc<Holds>);

#[derive(Default)]
struct Holds {
    count: Mutex<usize>,
    changed: Condvar,
}

/// The gate stays shut until this is dropped.
pub(crate) struct Hold(Arc<Holds>);

impl Holds {
    /// A count cannot be left half changed, so a panic elsewhere does not spoil it.
    fn lock(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ExitGate {
    pub(crate) fn hold(&self) -> Hold {
        *self.0.lock() += 1;
        Hold(self.0.clone())
    }

    /// Returns once every hold has been dropped.
    pub(crate) fn wait(&self) {
        drop(self.0.changed.wait_while(self.0.lock(), |count| *count > 0));
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        *self.0.lock() -= 1;
        self.0.changed.notify_all();
    }
}
