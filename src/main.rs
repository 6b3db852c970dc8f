//! The `fangkuai` program: its arguments, and the wiring of the other crates.

mod arguments;
mod commands;
mod failure;
mod network;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command, FumenCommand, LessonsCommand, RulesCommand, ThemesCommand};
use clap::Parser;
use commands::{
    about, arena, bot, export, fumen, host, import, join, lessons, play, review, rules, schema,
    scores, share, sim, verify,
};
use failure::Failure;
use fangkuai_app::Launch;
use fangkuai_library::catalogue;
use fangkuai_library::disk::Disk;
use fangkuai_library::settings::Language;
use fangkuai_library::theme::Theme;

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let files = Disk::files().map_err(Failure::said)?;
    let out = &mut io::stdout();
    let Some(command) = arguments.command else {
        return play::run(files, Launch::default(), arguments.options);
    };
    match command {
        Command::Play { rules, seed, choices, two_players, options } => {
            let game = catalogue::find_as_chosen(&files, &rules, two_players, &choices)?;
            let launch = Launch { play: Some((game, seed)), ..Launch::default() };
            play::run(files, launch, options.or(arguments.options))
        }
        Command::Replay { file, options } => {
            let launch = Launch { watch: Some(files.played(&file)?), ..Launch::default() };
            play::run(files, launch, options.or(arguments.options))
        }
        Command::Host(wanted) => host::run(&files, &wanted, out),
        Command::Join(wanted) => join::run(files, &wanted, arguments.options, out),
        Command::Rules { command, json } => match command {
            None => rules::list(&files, json, out),
            Some(RulesCommand::Show { rules }) => rules::show(&files, &rules, out),
            Some(RulesCommand::Check { file }) => rules::check(&files, &file, out),
            Some(RulesCommand::Schema { lang }) => {
                schema::run(lang.or(arguments.options.lang).unwrap_or(Language::English), out)
            }
        },
        Command::Lessons { command, json } => match command {
            None => lessons::list(&files, json, out),
            Some(LessonsCommand::Check { file }) => lessons::check(&files, file.as_deref(), out),
        },
        Command::Themes { command: ThemesCommand::Show { theme } } => {
            let source =
                Theme::built_in_source(&theme).map_err(|cause| Failure::said(cause.english))?;
            Ok(write!(out, "{}", source.text())?)
        }
        Command::Sim { file } => sim::run(&files, file.as_deref(), out),
        Command::Scores { rules, json } => scores::run(&files, rules.as_deref(), json, out),
        Command::Verify { files: paths, json } => verify::run(&files, &paths, json, out),
        Command::Import { file, replace } => import::run(&files, &file, replace, out),
        Command::Share { rules, site } => share::print(&files, &rules, site.as_deref(), out),
        Command::Export { file, replace } => export::run(&files, &file, replace, out),
        Command::Autoplay(wanted) => bot::autoplay(&files, &wanted, out),
        Command::Perft { queue, json } => bot::perft(&queue, json, out),
        Command::Bot => bot::serve(out),
        Command::Arena(wanted) => arena::run(&files, &wanted, out),
        Command::Review(wanted) => review::run(&files, &wanted, out),
        Command::Fumen { command } => match command {
            FumenCommand::Decode { text } => fumen::decode(text, out),
            FumenCommand::Encode(game) => fumen::encode(&files, &game, out),
        },
        Command::Completions { shell } => about::completions(shell, out),
        Command::Manual { folder } => about::manual(&folder),
    }
}
