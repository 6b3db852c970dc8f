//! The real file system: atomic writes, locks, and tidying up after a crash.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, SystemTime};

use fangkuai_library::disk::Disk;
use fangkuai_library::storage::Storage;
use tempfile::tempdir;

use crate::home::assert_says;

/// The names in a folder, hidden ones too.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

fn backdate(path: &Path, minutes: u64) {
    let then = SystemTime::now() - Duration::from_secs(minutes * 60);
    File::options().write(true).open(path).unwrap().set_modified(then).unwrap();
}

#[test]
fn a_write_makes_its_folders_and_leaves_nothing_else_behind() {
    let home = tempdir().unwrap();
    let path = home.path().join("new/deep/a.fkr");
    Disk.create(&path, b"one").unwrap();
    assert_eq!(Disk.create(&path, b"two").unwrap_err().kind(), ErrorKind::AlreadyExists);
    assert_eq!(fs::read(&path).unwrap(), b"one");
    Disk.replace(&path, b"three").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"three");
    assert_eq!(names_in(path.parent().unwrap()), ["a.fkr"]);
    Disk.remove(&path).unwrap();
    assert!(!path.exists());
}

#[test]
fn a_file_where_a_folder_should_be_is_an_error_and_is_kept() {
    let home = tempdir().unwrap();
    let files = Disk::files_in(home.path());
    fs::write(files.records_folder(), "mine").unwrap();
    let wanted = files.records_folder().join("a.fkr");
    assert_eq!(Disk.create(&wanted, b"game").unwrap_err().kind(), ErrorKind::NotADirectory);
    assert!(!files.exists(&wanted));
    assert_eq!(fs::read(files.records_folder()).unwrap(), b"mine");
}

#[test]
fn only_a_plain_file_is_replaced() {
    let home = tempdir().unwrap();
    assert_says(Disk.replace(home.path(), b"").unwrap_err(), "not a plain file");
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_listed_and_stays_linked_when_it_is_saved() {
    let home = tempdir().unwrap();
    let elsewhere = tempdir().unwrap();
    let real = elsewhere.path().join("fangkuai.toml");
    let link = home.path().join("settings.toml");
    fs::write(&real, "old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    Disk.replace(&link, b"new").unwrap();
    assert_eq!(fs::read(real).unwrap(), b"new");
    assert_eq!(Disk.list(home.path()).unwrap(), [link]);
}

#[test]
fn files_and_folders_are_listed_apart_and_a_missing_folder_is_empty() {
    let home = tempdir().unwrap();
    let files = Disk::files_in(home.path());
    fs::create_dir(files.rules_folder()).unwrap();
    fs::write(files.settings_file(), "").unwrap();
    assert_eq!(files.list_all(home.path()).unwrap(), [files.settings_file()]);
    assert_eq!(files.list_folders(home.path()).unwrap(), [files.rules_folder()]);
    assert!(files.is_folder(&files.rules_folder()));
    assert!(!files.is_folder(&files.settings_file()));
    assert!(files.list_all(&files.themes_folder()).unwrap().is_empty());
}

#[test]
fn a_stamp_changes_with_a_files_time_even_at_the_same_size() {
    let home = tempdir().unwrap();
    let path = home.path().join("a.fkr");
    assert_eq!(Disk.stamp(&path), None);
    fs::write(&path, "one").unwrap();
    let stamp = Disk.stamp(&path);
    assert_eq!(Disk.stamp(&path), stamp);
    backdate(&path, 1);
    assert_ne!(Disk.stamp(&path), stamp);
}

#[test]
fn a_game_is_claimed_by_one_copy_at_a_time_through_all_its_saves() {
    let home = tempdir().unwrap();
    let files = Disk::files_in(home.path());
    let path = home.path().join("a.fkr");
    let claim = files.claim(&path).unwrap();
    files.replace(&path, "saved").unwrap();
    assert!(!claim.is_lost());
    assert!(!Disk.can_claim(&path));
    assert!(Disk.can_claim(&home.path().join("b.fkr")));
    drop(claim);
    assert!(Disk.can_claim(&path));
    assert_eq!(names_in(home.path()), ["a.fkr"]);
}

#[test]
fn a_game_is_played_without_a_lock_where_none_can_be_made() {
    let home = tempdir().unwrap();
    assert!(Disk.can_claim(&home.path().join("missing/a.fkr")));
}

#[test]
fn tidying_removes_only_old_scratch_files_that_nobody_holds() {
    let home = tempdir().unwrap();
    let files = Disk::files_in(home.path());
    let folder = files.suspended_folder();
    fs::create_dir(&folder).unwrap();
    for (name, minutes) in [(".fangkuai-old", 11), (".fangkuai-new", 9), ("a.fkr", 11)] {
        fs::write(folder.join(name), "").unwrap();
        backdate(&folder.join(name), minutes);
    }
    let _long_game = files.claim(&folder.join("a.fkr"));
    backdate(&folder.join(".fangkuai-a.fkr.lock"), 11);
    files.tidy();
    assert_eq!(names_in(&folder), [".fangkuai-a.fkr.lock", ".fangkuai-new", "a.fkr"]);
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_made_is_reported_with_the_systems_reason() {
    let home = tempdir().unwrap();
    let path = home.path().join("x".repeat(300)).join("a.fkr");
    assert_eq!(Disk.create(&path, b"game").unwrap_err().kind(), ErrorKind::InvalidFilename);
}
