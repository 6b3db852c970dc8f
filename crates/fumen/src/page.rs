//! One page of a fumen.

use std::rc::Rc;

use crate::field::Field;
use crate::mino::Mino;

/// The most pages in a fumen. A page can take three bytes, and stand for a comment of thousands.
pub const MOST_PAGES: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The field, without the page's own piece.
    pub field: Field,
    pub piece: Option<Mino>,
    pub comment: Rc<str>,
}
