//! Titles and file names for new games.

use std::path::{Path, PathBuf};

use fangkuai_engine::RuleSet;

use crate::files::access::Files;
use crate::files::names::{file_name, is_device_name, numbered, safe_in_a_name, stem};
use crate::theme::definition::Theme;

/// `wanted`, or with a number after it if one of the `taken` titles is that.
pub fn free_title(wanted: &str, taken: &[String]) -> String {
    let mut title = wanted.to_owned();
    let mut number = 1;
    while taken.contains(&title) {
        number += 1;
        title = format!("{wanted} {number}");
    }
    title
}

/// A path in `folder` for a file that is about `title`. Its name is not that of any game or theme,
/// since one file finds another by name, in either folder and in either case.
pub(crate) fn free_path(files: &Files, folder: &Path, title: &str) -> PathBuf {
    let wanted = folder.join(format!("{}.toml", name_for(title)));
    let is_taken = |path: &PathBuf| {
        let folders = [files.rules_folder(), files.themes_folder()];
        folders.iter().any(|folder| files.named(folder, &file_name(path)).is_some())
    };
    let mut paths = (1..).map(|number| numbered(&wanted, number));
    paths.find(|path| !is_taken(path)).unwrap_or(wanted)
}

/// Whether [`free_path`] could have given a path for a title.
pub(crate) fn is_named_after(path: &Path, title: &str) -> bool {
    let stem = stem(path);
    let Some(rest) = stem.strip_prefix(&name_for(title)) else { return false };
    rest.is_empty() || rest.strip_prefix('-').is_some_and(|number| number.parse::<u32>().is_ok())
}

fn name_for(title: &str) -> String {
    let safe = safe_in_a_name(title).to_lowercase();
    let words = Vec::from_iter(safe.split('-').filter(|word| !word.is_empty()));
    let name = words.join("-");
    let mut built_in = RuleSet::built_in_names().chain(Theme::built_in_names());
    if name.is_empty() {
        "my-game".to_owned()
    } else if is_device_name(&name) || built_in.any(|known| known == name) {
        format!("my-{name}")
    } else {
        name
    }
}
