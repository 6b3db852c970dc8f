//! What a key or a click asks for.
//!
//! Each screen has an enum of its own commands. A [`Command`] holds a value of any of those enums, so
//! that a view can carry it to a front end and back, and neither has to know the screen.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

/// Marks an enum of commands, whose values can then be turned `into` a [`Command`].
pub trait CommandEnum: Any + Clone + PartialEq + fmt::Debug {}

/// A value of any [`CommandEnum`].
trait AnyCommand: Any + fmt::Debug {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: CommandEnum> AnyCommand for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Clone)]
pub struct Command(Rc<dyn AnyCommand>);

impl fmt::Debug for Command {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other.0.as_ref())
    }
}

impl<T: CommandEnum> From<T> for Command {
    fn from(command: T) -> Self {
        Self(Rc::new(command))
    }
}

impl Command {
    /// The command, if it is one of `T`'s.
    pub fn get<T: CommandEnum>(&self) -> Option<T> {
        let value: &dyn Any = self.0.as_ref();
        value.downcast_ref().cloned()
    }
}
