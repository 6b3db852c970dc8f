//! Runs the program in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Shell(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub messages: String,
}

impl Ran {
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, 0, "{}", self.messages);
        self.out
    }

    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeded()).unwrap()
    }

    pub fn refused(self) -> String {
        assert_eq!((self.status, &self.out[..]), (1, ""), "{}", self.messages);
        self.messages
    }
}

impl Shell {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The working folder. `FANGKUAI_HOME` is `home` within it.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn command(&self, line: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_fangkuai"));
        command.args(line.split_whitespace()).current_dir(self.path());
        command.env("FANGKUAI_HOME", self.path().join("home"));
        for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(display);
        }
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.pipe("", line)
    }

    pub fn pipe(&self, input: impl Into<Vec<u8>>, line: &str) -> Ran {
        let output = Command::from_std(self.command(line))
            .write_stdin(input)
            .timeout(std::time::Duration::from_secs(300))
            .output()
            .unwrap();
        let [out, messages] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, messages }
    }
}
