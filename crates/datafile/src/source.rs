//! A file's text, decoded from whatever an editor saved.

use crate::error::{FileError, error_in_file};
use crate::words;

/// The text of a file, with the name that errors give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Text that is already decoded.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Decodes UTF-8, or UTF-16 with a byte order mark. Lines end in `\n` afterwards.
    ///
    /// # Errors
    /// Names the first line that is in another encoding.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self, FileError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.into()
        };
        let source = Self::new(name, text);
        // UTF-16 with no byte order mark passes for UTF-8, but is full of zeros.
        let unreadable = |c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER);
        if let Some(offset) = source.text.find(unreadable) {
            let cause = words!(
                "this is not UTF-8 text; save the file with the encoding UTF-8",
                "这不是 UTF-8 文本，请用 UTF-8 编码保存文件"
            );
            return Err(error_in_file(&source.name, cause).on_line(source.line_at(offset)));
        }
        Ok(source)
    }

    /// The file's name or path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// An error about this file as a whole.
    pub fn error(&self, cause: impl Into<String>) -> FileError {
        FileError::new(&self.name, cause)
    }

    /// The line, counted from 1, that holds the byte at an offset.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}
