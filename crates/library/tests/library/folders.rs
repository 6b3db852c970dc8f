//! Where the player's folders are on Linux.
//!
//! The environment decides that, and a test cannot safely change its own while others run. So each
//! test runs again, alone, in a child process that has an empty home folder.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use fangkuai_library::disk::Disk;
use tempfile::tempdir;

use crate::home::assert_says;

/// The variable that tells the child where its home folder is.
const CHILDS_HOME: &str = "FANGKUAI_TEST_HOME";

/// In the child, gives the home folder, which is the current folder too. In the parent, runs the
/// named test in a child, expects it to pass, and gives none.
fn home_in_child(test: &str, fangkuai_home: &str) -> Option<PathBuf> {
    if let Some(home) = env::var_os(CHILDS_HOME) {
        return Some(home.into());
    }
    let folder = tempdir().unwrap();
    let home = folder.path().canonicalize().unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", &format!("folders::{test}")])
        .current_dir(&home)
        .env(CHILDS_HOME, &home)
        .env("HOME", &home)
        .env("FANGKUAI_HOME", fangkuai_home)
        .env_remove("XDG_CONFIG_HOME")
        .env_remove("XDG_DATA_HOME")
        .output()
        .unwrap();
    assert_says(String::from_utf8_lossy(&output.stdout), " 1 passed;");
    None
}

#[test]
fn fangkuai_home_holds_everything() {
    let Some(home) = home_in_child("fangkuai_home_holds_everything", "portable") else { return };
    let files = Disk::files().unwrap();
    assert_eq!(files.settings_file(), home.join("portable/settings.toml"));
    assert_eq!(files.records_folder(), home.join("portable/records"));
    assert_eq!(files.downloads_folder(), home.join("portable"));
}

#[test]
fn an_empty_fangkuai_home_means_the_usual_folders() {
    let Some(home) = home_in_child("an_empty_fangkuai_home_means_the_usual_folders", "") else {
        return;
    };
    let files = Disk::files().unwrap();
    assert_eq!(files.settings_file(), home.join(".config/fangkuai/settings.toml"));
    assert_eq!(files.records_folder(), home.join(".local/share/fangkuai/records"));
    assert_eq!(files.copied_file(), home.join(".local/share/fangkuai/copied-fumen.txt"));
}

#[test]
fn exports_go_to_downloads_or_else_home() {
    let Some(home) = home_in_child("exports_go_to_downloads_or_else_home", "") else { return };
    fs::create_dir(home.join(".config")).unwrap();
    fs::write(home.join(".config/user-dirs.dirs"), "XDG_DOWNLOAD_DIR=\"$HOME/下载\"\n").unwrap();
    assert_eq!(Disk::files().unwrap().downloads_folder(), home);
    fs::create_dir(home.join("下载")).unwrap();
    assert_eq!(Disk::files().unwrap().downloads_folder(), home.join("下载"));
}
