//! The two ids of each lesson, puzzle and opener: the one that opens it, and the one that its progress is kept by.

use std::collections::HashSet;
use std::hash::Hasher;

use fangkuai_datafile::{Problem, words};
use fnv::FnvHasher;

const LONGEST_NAME: usize = 60;

/// A short mark of some pictures and queues. Spaces, line ends and letter case make no difference to it.
/// It is stored with a player's progress, so it must never change.
pub fn fingerprint<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = FnvHasher::default();
    for text in texts {
        for word in text.split_whitespace() {
            hasher.write(word.to_uppercase().as_bytes());
        }
        hasher.write(b"/");
    }
    format!("{:08x}", hasher.finish() >> 32)
}

pub(super) struct Ids {
    /// No other lesson, puzzle or opener has it.
    pub id: String,
    pub progress_id: String,
}

/// Gives ids to the things in one pack. Letter case makes no difference to them.
pub(super) struct Namer {
    pack: String,
    is_built_in: bool,
    taken: HashSet<String>,
}

impl Namer {
    pub fn new(pack: &str, is_built_in: bool) -> Self {
        Self { pack: pack.to_lowercase(), is_built_in, taken: HashSet::new() }
    }

    /// `fingerprint` is that of the thing's boards or diagrams, and `at` the dotted key of its table.
    pub fn take(&mut self, name: &str, fingerprint: &str, at: &str) -> Result<Ids, Problem> {
        let key = format!("{at}.name");
        let is_allowed = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || !name.chars().all(is_allowed) {
            let cause = words!(
                "must be from 1 to {LONGEST_NAME} letters, digits, `-` and `_`",
                "必须由 1 到 {LONGEST_NAME} 个文字、数字、`-` 或 `_` 组成"
            );
            return Err(Problem::new(key, cause));
        }
        if !self.taken.insert(name.to_lowercase()) {
            let cause =
                words!("`{name}` is used twice in this pack", "`{name}` 在这个课程包里用了两次");
            return Err(Problem::new(key, cause));
        }

        let name = name.to_lowercase();
        if self.is_built_in {
            let id = format!("{}/{name}", self.pack);
            return Ok(Ids { progress_id: id.clone(), id });
        }
        // A file's name says little: a download or a merge changes it, and two players give one name
        // to different packs. So progress goes by what is played.
        let progress_id = format!("packs/{name}-{fingerprint}");
        Ok(Ids { id: format!("packs/{}/{name}", self.pack), progress_id })
    }
}
