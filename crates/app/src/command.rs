//! What a key or a click asks for.
//!
//! Each screen has an enum of its own commands. A [`Command`] holds a value of any of those enums, so
//! that a view can carry it to a front end and back, and neither has to know the screen.

use std::any::{Any, type_name};
use std::fmt;
use std::rc::Rc;

/// Marks an enum of commands, whose values can then be turned `into` a [`Command`].
pub trait CommandEnum: Any + Clone {}

#[derive(Clone)]
pub struct Command {
    value: Rc<dyn Any>,
    /// Says whose command it is, when no screen will take it.
    enum_name: &'static str,
}

impl fmt::Debug for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.enum_name)
    }
}

impl<T: CommandEnum> From<T> for Command {
    fn from(command: T) -> Self {
        Self { value: Rc::new(command), enum_name: type_name::<T>() }
    }
}

impl Command {
    /// The command, if it is one of `T`'s.
    pub fn get<T: CommandEnum>(&self) -> Option<T> {
        self.value.downcast_ref().cloned()
    }
}
