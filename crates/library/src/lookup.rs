//! The files that one file may name.

use std::path::{Path, PathBuf};

use fangkuai_datafile::unknown;

use crate::files::Files;
use crate::files::{has_extension, stem};

/// Beside the file that asks, and then in the config folder.
pub fn search_path(asking: Option<&Path>, config: PathBuf) -> Vec<PathBuf> {
    asking.and_then(Path::parent).map(Path::to_owned).into_iter().chain([config]).collect()
}

/// Whether a name stays within whichever folder it is joined to, on every system.
pub fn is_file_name(name: &str) -> bool {
    !name.contains(['/', '\\', ':']) && !name.trim_matches('.').is_empty()
}

/// Looks for a TOML file by name, in either case, or says why there is none. Only what the folders
/// list can be found, so a stranger's file reaches nothing else.
pub fn find_named(
    files: &Files,
    what: &str,
    name: &str,
    folders: &[PathBuf],
    except: Option<&Path>,
    built_in: impl Iterator<Item = &'static str>,
) -> Result<PathBuf, String> {
    if !is_file_name(name) {
        return Err(format!("`{name}` must be the name of a {what}, without any folder"));
    }
    let named = Path::new(name);
    let wanted = if has_extension(named, "toml") { stem(named) } else { name.to_owned() };
    let listed = folders.iter().flat_map(|folder| files.list(folder, "toml").unwrap_or_default());
    let paths: Vec<PathBuf> = listed.filter(|path| Some(path.as_path()) != except).collect();
    let exact = paths.iter().find(|path| stem(path) == wanted);
    let found =
        exact.or_else(|| paths.iter().find(|path| stem(path).eq_ignore_ascii_case(&wanted)));
    let built_in: Vec<String> = built_in.map(str::to_owned).collect();
    found.cloned().ok_or_else(|| {
        if built_in.contains(&wanted.to_ascii_lowercase()) {
            return format!("there is no file `{name}`; the built-in {what} is just `{wanted}`");
        }
        unknown(what, &wanted, built_in.into_iter().chain(paths.iter().map(|path| stem(path))))
    })
}
