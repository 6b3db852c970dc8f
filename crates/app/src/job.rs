//! Work that is kept off the drawing thread, where the host has another.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::{Files, Host};

/// Holds at most one piece of work at a time.
pub(crate) struct Job<T>(Option<Receiver<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(host: &Host, work: impl FnOnce(&Files) -> T + Send + 'static) -> Self {
        let ((sender, receiver), files) = (mpsc::channel(), host.files.clone());
        (host.spawn)(Box::new(move || _ = sender.send(work(&files))));
        Self(Some(receiver))
    }

    /// Whether there is a result still to be taken.
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub fn poll(&mut self) -> Option<T> {
        match self.0.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => None,
            done => self.0.take().and(done.ok()),
        }
    }

    pub fn wait(&mut self) -> Option<T> {
        self.0.take()?.recv().ok()
    }
}
