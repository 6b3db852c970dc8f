//! The bytes of a file, shared by all who show or play it.

use std::sync::Arc;

/// A picture or a piece of music, not yet decoded.
#[derive(Clone, Debug)]
pub struct Blob {
    /// What an error calls the file.
    pub name: String,
    pub bytes: Arc<[u8]>,
}

/// Two blobs are equal if they come from one reading of a file. A front end compares them to see
/// whether it must decode again, so comparing never looks at the bytes.
impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes)
    }
}
