//! Work that is kept off the drawing thread, where the host has another.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use fangkuai_library::files::Files;

use crate::exit_gate::Hold;
use crate::host::Host;

/// A result of any type. With one kind of channel for every job, the channel's code is compiled once.
type AnyResult = Box<dyn Any + Send>;

/// Holds at most one piece of work at a time. Dropping it throws the result away, and never waits.
pub(crate) struct Job<T> {
    receiver: Option<Receiver<AnyResult>>,
    result_type: PhantomData<T>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { receiver: None, result_type: PhantomData }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(host: &Host, work: impl FnOnce(&Files) -> T + Send + 'static) -> Self {
        Self::spawn(host, None, work)
    }

    /// For work that must be over before the program ends, whether or not its result is wanted.
    pub fn start_and_see_through(
        host: &Host,
        work: impl FnOnce(&Files) -> T + Send + 'static,
    ) -> Self {
        Self::spawn(host, Some(host.exit_gate.hold()), work)
    }

    fn spawn(
        host: &Host,
        hold: Option<Hold>,
        work: impl FnOnce(&Files) -> T + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel::<AnyResult>();
        let files = host.files.clone();
        (host.spawn)(Box::new(move || {
            // A result that nobody wants is dropped here, while the hold still lasts.
            _ = sender.send(Box::new(work(&files)));
            drop(sender);
            drop(hold);
        }));
        Self { receiver: Some(receiver), result_type: PhantomData }
    }

    /// Whether there is a result still to be taken.
    pub fn is_pending(&self) -> bool {
        self.receiver.is_some()
    }

    /// Takes the result if it has come. Work whose thread died gives none, and is no longer pending.
    pub fn poll(&mut self) -> Option<T> {
        let received = self.receiver.as_ref()?.try_recv();
        if !matches!(received, Err(TryRecvError::Empty)) {
            self.receiver = None;
        }
        Self::unbox(received.ok()?)
    }

    pub fn wait(&mut self) -> Option<T> {
        Self::unbox(self.receiver.take()?.recv().ok()?)
    }

    fn unbox(result: AnyResult) -> Option<T> {
        Some(*result.downcast().ok()?)
    }
}
