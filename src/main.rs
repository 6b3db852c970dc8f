//! The `fangkuai` program: its arguments, and the wiring of the other crates.

mod arguments;
mod commands;
mod failure;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command, FumenCommand, RulesCommand, ThemesCommand};
use clap::Parser;
use commands::{
    about, arena, bot, export, fumen, import, play, review, rules, scores, sim, verify,
};
use failure::Failure;
use fangkuai_app::theme::Theme;
use fangkuai_app::{Disk, Launch, catalogue};
use fangkuai_engine::Playback;

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(Arguments { command, options }: Arguments) -> Result<(), Failure> {
    let files = Disk::files().map_err(Failure::said)?;
    let out = &mut io::stdout();
    match command {
        None => play::run(files, Launch::default(), options),
        Some(Command::Play { rules, seed, choices, two_players, options: own }) => {
            let game = catalogue::find_as_chosen(&files, &rules, two_players, &choices)?;
            play::run(
                files,
                Launch { play: Some((game, seed)), ..Launch::default() },
                own.or(options),
            )
        }
        Some(Command::Replay { file, options: own }) => {
            let playback = Playback::new(files.verified(&file)?);
            play::run(files, Launch { watch: Some(playback), ..Launch::default() }, own.or(options))
        }
        Some(Command::Rules { command: None, json }) => rules::list(&files, json, out),
        Some(Command::Rules { command: Some(RulesCommand::Show { rules }), .. }) => {
            rules::show(&files, &rules, out)
        }
        Some(Command::Rules { command: Some(RulesCommand::Check { file }), .. }) => {
            rules::check(&files, &file, out)
        }
        Some(Command::Themes { command: ThemesCommand::Show { theme } }) => {
            Ok(write!(out, "{}", Theme::built_in_source(&theme).map_err(Failure::said)?.text())?)
        }
        Some(Command::Sim { file }) => sim::run(&files, file.as_deref(), out),
        Some(Command::Scores { rules, json }) => scores::run(&files, rules.as_deref(), json, out),
        Some(Command::Verify { files: paths, json }) => verify::run(&files, &paths, json, out),
        Some(Command::Import { file, replace }) => import::run(&files, &file, replace, out),
        Some(Command::Export { file, replace }) => export::run(&files, &file, replace, out),
        Some(Command::Autoplay(wanted)) => bot::autoplay(&files, &wanted, out),
        Some(Command::Perft { queue, json }) => bot::perft(&queue, json, out),
        Some(Command::Bot) => bot::serve(out),
        Some(Command::Arena(wanted)) => arena::run(&files, &wanted, out),
        Some(Command::Review { game, json }) => review::run(&files, &game, json, out),
        Some(Command::Fumen { command: FumenCommand::Decode { text } }) => fumen::decode(text, out),
        Some(Command::Fumen { command: FumenCommand::Encode(game) }) => {
            fumen::encode(&files, &game, out)
        }
        Some(Command::Completions { shell }) => about::completions(shell, out),
        Some(Command::Manual { folder }) => about::manual(&folder),
    }
}
