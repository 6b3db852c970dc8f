//! A value that several screens hold.

use std::cell::RefCell;
use std::rc::Rc;

/// Only the drawing thread uses one, and no borrow is kept from one call into a screen to the next.
pub type Shared<T> = Rc<RefCell<T>>;

pub fn share<T>(value: T) -> Shared<T> {
    Rc::new(RefCell::new(value))
}
