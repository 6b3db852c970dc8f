//! Why a code is not taken.

use fangkuai_datafile::{Words, error_in_file, error_words, words};
use fangkuai_engine::FileError;

use crate::files::limits::MIB;

/// The most that a code may unpack to, in bytes.
pub(super) const LARGEST_PARCEL: usize = MIB;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoCode,
    CutShort,
    Damaged,
    TooLarge,
    /// The code has this version.
    Newer(u8),
    /// This key names a game or a theme that is not part of every release.
    NamesAFile(&'static str),
    Faulty(FileError),
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Self {
        Self::Faulty(error)
    }
}

impl From<Refusal> for FileError {
    fn from(refusal: Refusal) -> Self {
        error_in_file("", refusal.words())
    }
}

impl Refusal {
    pub fn words(&self) -> Words {
        match self {
            Self::NoCode => words!(
                "there is no game code in it; a code begins with FKGAME-",
                "里面没有游戏代码；代码以 FKGAME- 开头"
            ),
            Self::CutShort => words!(
                "the code is cut short; copy all of it, to its last letter",
                "代码不完整，请完整复制，直到最后一个字符"
            ),
            Self::Damaged => {
                words!("the code is damaged; ask for it again", "代码已损坏，请让对方重新发送")
            }
            Self::TooLarge => words!(
                "the game is too large for a code, which holds {} MiB at most",
                "游戏太大了，一个代码最多容纳 {} MiB",
                LARGEST_PARCEL / MIB
            ),
            Self::Newer(version) => words!(
                "the code is of version {version}, from a newer Fangkuai; update to open it",
                "代码是第 {version} 版，来自更新版本的方块；请先升级"
            ),
            Self::NamesAFile(key) => words!(
                "the code's `{key}` names a file, and a code may not",
                "代码里的 `{key}` 指向了一个文件，这是不允许的"
            ),
            Self::Faulty(error) => error_words(error),
        }
    }
}
