//! What the program says about its own command line.

use std::io::Write;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::arguments::Arguments;
use crate::failure::Failure;

pub fn completions(shell: Shell, out: &mut impl Write) -> Result<(), Failure> {
    // Straight into a closed pipe, clap would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "fangkuai", &mut script);
    Ok(out.write_all(&script)?)
}

pub fn manual(folder: &Path) -> Result<(), Failure> {
    Ok(clap_mangen::generate_to(Arguments::command(), folder)?)
}
