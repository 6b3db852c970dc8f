//! What the program says about its own command line.

use std::io::Write;
use std::path::Path;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use fangkuai_engine::RuleSet;
use fangkuai_library::settings::Language;

use crate::arguments::Arguments;
use crate::failure::Failure;

pub fn completions(shell: Shell, out: &mut impl Write) -> Result<(), Failure> {
    // The script is gathered first, because clap panics if it writes to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_names(), "fangkuai", &mut script);
    Ok(out.write_all(&script)?)
}

/// The command line, with the built-in names as choices. Parsing takes other names and paths too.
fn with_names() -> Command {
    offer_languages(Arguments::command())
        .mut_subcommand("play", |play| offer_languages(offer_rules(play)))
        .mut_subcommand("replay", offer_languages)
        .mut_subcommand("scores", offer_rules)
        .mut_subcommand("autoplay", offer_rules)
        .mut_subcommand("rules", |rules| rules.mut_subcommand("show", offer_rules))
}

fn offer_rules(command: Command) -> Command {
    command.mut_arg("rules", |arg| arg.value_parser(Vec::from_iter(RuleSet::built_in_names())))
}

fn offer_languages(command: Command) -> Command {
    command.mut_arg("lang", |arg| arg.value_parser(Language::ALL.map(Language::tag)))
}

pub fn manual(folder: &Path) -> Result<(), Failure> {
    Ok(clap_mangen::generate_to(Arguments::command(), folder)?)
}
