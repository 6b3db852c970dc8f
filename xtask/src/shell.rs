//! Running other programs, and laying out folders.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

/// The texts that must travel with every copy of the program.
pub const LICENCES: [&str; 3] =
    ["LICENSE-MIT", "LICENSE-APACHE", "crates/window/assets/fonts/OFL.txt"];

/// The licences of the outside crates, which must travel with every copy too.
pub const NOTICES: &str = "THIRD-PARTY-NOTICES.txt";

/// Runs a program, which must succeed, and gives what it printed.
pub fn output<S: AsRef<OsStr>>(
    program: impl AsRef<OsStr>,
    arguments: impl IntoIterator<Item = S>,
) -> Result<String> {
    let mut command = Command::new(program);
    command.args(arguments).stderr(Stdio::inherit());
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

pub fn run<S: AsRef<OsStr>>(program: &str, arguments: impl IntoIterator<Item = S>) -> Result<()> {
    wait_for(Command::new(program).args(arguments))
}

/// Runs a command, which must succeed. What it prints goes to standard error, so that standard
/// output has only the chore's own results.
pub fn wait_for(command: &mut Command) -> Result<()> {
    command.stdout(io::stderr());
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?}: {status}");
    Ok(())
}

/// Runs cargo. `CROSS_CARGO` names another cargo for other targets, where the usual one cannot add
/// them.
pub fn cargo(arguments: &str) -> Result<()> {
    match env::var("CROSS_CARGO") {
        Ok(cross_cargo) if arguments.contains("--target ") => {
            run(&cross_cargo, arguments.split(' '))
        }
        _ => run(env!("CARGO"), arguments.split(' ')),
    }
}

pub fn target() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from)
}

/// Makes an empty folder, in place of whatever an earlier build left there.
pub fn fresh(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().context("no folder")?)?;
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Copies a file into a folder, under its own name.
pub fn copy_into(folder: &Path, file: impl AsRef<Path>) -> Result<()> {
    let file = file.as_ref();
    fs::create_dir_all(folder)?;
    let name = file.file_name().context("no file name")?;
    fs::copy(file, folder.join(name)).with_context(|| format!("cannot copy {}", file.display()))?;
    Ok(())
}

/// Copies all that is in one folder into another.
pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for file in files_under(from)? {
        write(&to.join(&file), fs::read(from.join(&file))?)?;
    }
    Ok(())
}

/// Every file in a folder, however deep, in order. Each is a path from that folder, with `/`
/// between its parts.
pub fn files_under(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            for inner in files_under(&entry.path())? {
                files.push(format!("{name}/{inner}"));
            }
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}
