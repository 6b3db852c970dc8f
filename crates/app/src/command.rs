//! What a key or a click asks for.
//!
//! Each screen has an enum of its own commands. A [`Command`] holds a value of any of those enums, so
//! that a view can carry it to a front end and back, and neither has to know the screen.

use std::any::Any;
use std::rc::Rc;

/// Marks an enum of commands, whose values can then be turned `into` a [`Command`].
pub trait CommandEnum: Any + Clone {}

#[derive(Clone)]
pub struct Command(Rc<dyn Any>);

impl<T: CommandEnum> From<T> for Command {
    fn from(command: T) -> Self {
        Self(Rc::new(command))
    }
}

impl Command {
    /// The command, if it is one of `T`'s.
    pub fn get<T: CommandEnum>(&self) -> Option<T> {
        self.0.downcast_ref().cloned()
    }
}
