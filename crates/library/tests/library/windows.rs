//! What only Windows does to files.
#![cfg(windows)]

use std::fs::{self, File};
use std::thread;
use std::time::Duration;

use fangkuai_library::disk::Disk;

#[test]
fn a_save_waits_for_a_program_that_has_the_file_open() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "old").unwrap();
    let scanner = File::open(&path).unwrap();
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(30));
        drop(scanner);
    });
    Disk::files_in(folder.path()).replace(&path, "new").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
}

#[test]
fn the_name_of_a_device_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let files = Disk::files_in(folder.path());
    for name in ["con.toml", "NUL", "Com1.old.toml"] {
        let error = files.add(&folder.path().join(name), "text").unwrap_err();
        assert!(error.to_string().ends_with("Windows does not allow this name"), "{error}");
    }
    files.add(&folder.path().join("combo.toml"), "text").unwrap();
}
