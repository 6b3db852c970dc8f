//! One folder, as the picker lists it.

use std::path::{Path, PathBuf};

use fangkuai_datafile::printable;
use fangkuai_engine::FileError;
use fangkuai_library::files::{Files, file_name};
use fangkuai_library::import::is_likely;
use percent_encoding::percent_decode_str;

pub struct Folder {
    pub path: PathBuf,
    /// The folder above, those inside, and then the files that might be imported.
    pub entries: Vec<PathBuf>,
    /// One for each entry.
    pub names: Vec<String>,
    /// How many of the entries are folders.
    pub folders: usize,
}

impl Folder {
    pub fn read(files: &Files, path: &Path) -> Result<Self, FileError> {
        let mut entries = Vec::new();
        let mut names = Vec::new();
        if let Some(parent) = path.parent() {
            entries.push(parent.to_owned());
            names.push("../".to_owned());
        } else if cfg!(windows) {
            // Windows has no folder above its drives, so the top of each leads to the others.
            for letter in 'A'..='Z' {
                let drive = PathBuf::from(format!("{letter}:\\"));
                if drive != path && files.is_folder(&drive) {
                    names.push(format!("{letter}:/"));
                    entries.push(drive);
                }
            }
        }
        for inner in by_name(files.list_folders(path)?) {
            names.push(printable(&file_name(&inner)) + "/");
            entries.push(inner);
        }
        let folders = entries.len();
        for file in by_name(files.list_all(path)?) {
            if is_likely(&file) {
                names.push(printable(&file_name(&file)));
                entries.push(file);
            }
        }
        Ok(Self { path: path.to_owned(), entries, names, folders })
    }

    /// The end of its path, which is the part that says where one is.
    pub fn short_path(&self) -> String {
        const LONGEST: usize = 50;
        let path = printable(&self.path.display().to_string());
        match path.char_indices().rev().nth(LONGEST) {
            Some((start, _)) => format!("…{}", &path[start..]),
            None => path,
        }
    }

    /// The next name that begins with a letter, going round from a row.
    pub fn next_with(&self, initial: char, row: usize) -> Option<usize> {
        let count = self.names.len();
        let is_initial = |letter: char| letter.eq_ignore_ascii_case(&initial);
        let mut later = (1..=count).map(|step| (row + step) % count);
        later.find(|&row| self.names[row].starts_with(is_initial))
    }

    /// The path that pasted text means, as a file manager copies one or a terminal writes one.
    pub fn path_in(&self, pasted: &str) -> PathBuf {
        let pasted = pasted.trim();
        if let Some(encoded) = pasted.strip_prefix("file://") {
            // On Windows the drive's letter follows the third slash.
            let encoded = if cfg!(windows) { encoded.trim_start_matches('/') } else { encoded };
            return self.path.join(&*percent_decode_str(encoded).decode_utf8_lossy());
        }
        let path = match shlex::split(pasted).as_deref() {
            Some([word]) if cfg!(unix) => word.clone(),
            _ => pasted.trim_matches('"').to_owned(),
        };
        match (path.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.path.join(path),
        }
    }
}

fn by_name(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort_by_cached_key(|path| file_name(path).to_lowercase());
    paths
}
