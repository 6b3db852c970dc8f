//! Finding the rule file or theme that another file names.

use std::path::{Path, PathBuf};

use fangkuai_datafile::{Phrase, Words, unknown, words};

use crate::files::access::Files;
use crate::files::names::{has_extension, is_file_name, stem};

/// The folders to look in: first that of the file that asks, and then the usual one.
pub(crate) fn search_path(asking: Option<&Path>, usual_folder: PathBuf) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Some(beside) = asking.and_then(Path::parent) {
        folders.push(beside.to_owned());
    }
    folders.push(usual_folder);
    folders
}

/// Looks for a TOML file by name, in either case, or says why there is none. Only what the folders
/// list can be found, so a stranger's file reaches nothing else.
///
/// `what` is the word for such a file in an error, and `built_in` are more names to suggest there.
/// The file at `except` is never found.
pub(crate) fn find_named(
    files: &Files,
    what: Phrase,
    name: &str,
    folders: &[PathBuf],
    except: Option<&Path>,
    built_in: impl Iterator<Item = &'static str>,
) -> Result<PathBuf, Words> {
    if !is_file_name(name) {
        return Err(words!(
            "`{name}` must be the name of a {what}, without any folder",
            "`{name}` 必须是{what}的名字，不能带文件夹";
            what
        ));
    }
    let as_path = Path::new(name);
    let wanted = if has_extension(as_path, "toml") { stem(as_path) } else { name.to_owned() };

    let mut paths = Vec::new();
    for folder in folders {
        paths.extend(files.list(folder, "toml", &mut Vec::new()));
    }
    paths.retain(|path| Some(path.as_path()) != except);
    if let Some(exact) = paths.iter().find(|path| stem(path) == wanted) {
        return Ok(exact.clone());
    }
    if let Some(other_case) = paths.iter().find(|path| stem(path).eq_ignore_ascii_case(&wanted)) {
        return Ok(other_case.clone());
    }

    let mut known: Vec<String> = built_in.map(str::to_owned).collect();
    if known.contains(&wanted.to_ascii_lowercase()) {
        return Err(words!(
            "there is no file `{name}`; the built-in {what} is just `{wanted}`",
            "没有文件 `{name}`；内置的{what}直接写 `{wanted}` 即可";
            what
        ));
    }
    known.extend(paths.iter().map(|path| stem(path)));
    Err(unknown(what, &wanted, known))
}
