//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use fangkuai_bot::Level;
use fangkuai_library::settings::Language;
use fangkuai_online::link::ServerLink;
use fangkuai_room::link::{Address, Link, LinkFault};

const MORE_HELP: &str = "\
Keys: the arrows move, drop and turn, and Space drops at once where the game allows it. P pauses, \
M mutes, and F1 lists all the keys of the game in view.

Files: on Linux, settings.toml, rules/, themes/ and packs/ are in ~/.config/fangkuai, and records in \
~/.local/share/fangkuai.

Environment: FANGKUAI_HOME is one folder for all of those. FANGKUAI_SITE is the folder of the browser \
version that a host serves. In a terminal, NO_COLOR turns colour off, \
and COLORTERM=truecolor gives exact colours.";

/// A falling-block game whose rules are data files
///
/// The modern game (marathon, sprint, ultra, dig, zen and versus), five classics (midnight, turbo,
/// tris, duel and melody) and more. With no command it opens the home screen, in a window if one
/// can open and otherwise in the terminal.
#[derive(Parser)]
#[command(name = "fangkuai", version, after_long_help = MORE_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: PlayOptions,
}

#[derive(Args, Clone, Copy)]
pub struct PlayOptions {
    /// Play in the terminal, even where a window could open
    #[arg(long)]
    pub terminal: bool,
    /// The language for this run: en or zh-CN
    #[arg(long, value_name = "LANGUAGE")]
    pub lang: Option<Language>,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
}

impl PlayOptions {
    /// Joins the options that follow a command with those that came before it.
    pub fn or(self, other: Self) -> Self {
        Self {
            lang: self.lang.or(other.lang),
            mute: self.mute || other.mute,
            terminal: self.terminal || other.terminal,
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a game
    Play {
        /// The name of a rule set, or the path of a rule file
        rules: String,
        /// Choose the pieces; such a game is saved, but not ranked
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Choose one of the rule set's options for this run, such as lines=20
        #[arg(long = "option", value_name = "NAME=CHOICE", value_parser = name_and_choice)]
        choices: Vec<(String, String)>,
        /// Play it as a match, if it has an attack
        #[arg(long)]
        two_players: bool,
        #[command(flatten)]
        options: PlayOptions,
    },
    /// Watch a record, or a TETR.IO match (.ttrm)
    Replay {
        file: PathBuf,
        #[command(flatten)]
        options: PlayOptions,
    },
    /// Host a room with no window, and print its link
    Host(HostRoom),
    /// Join a room by its link, or go to a server
    Join(Join),
    /// List the rule sets, print one, or check a rule file
    #[command(args_conflicts_with_subcommands = true)]
    Rules {
        #[command(subcommand)]
        command: Option<RulesCommand>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List every lesson, puzzle and opener, or prove that each can be solved
    #[command(args_conflicts_with_subcommands = true)]
    Lessons {
        #[command(subcommand)]
        command: Option<LessonsCommand>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a built-in theme
    Themes {
        #[command(subcommand)]
        command: ThemesCommand,
    },
    /// Run cases without a clock: one JSON object a line in, and one a line out
    Sim {
        /// Standard input, if absent or -
        file: Option<PathBuf>,
    },
    /// List every ranked game, best first
    Scores {
        /// The name of a rule set, or the path of a rule file
        rules: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play records or TETR.IO matches again, and check their results
    Verify {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Bring in a record, a TETR.IO match, a rule file, a theme, a pack of lessons, an export, a game's code, or Tris's shapes.txt or scores.txt
    Import {
        /// A file, or a game's code or link
        file: PathBuf,
        /// Replace your own version of a rule file, theme, pack or setting, rather than keep both
        #[arg(long)]
        replace: bool,
    },
    /// Print a game, with its look, as one line of text that import or a paste brings in
    Share {
        /// A built-in game's name, one of your own, or a rule file's path
        rules: String,
        /// Print a link to the web page at this address, in place of the bare code
        #[arg(long, value_name = "URL")]
        site: Option<String>,
    },
    /// Write all your games, settings, rule files, themes, packs and progress as one zip file, which import merges
    Export {
        file: PathBuf,
        /// Replace an earlier export even if it has games or files that you no longer have
        #[arg(long)]
        replace: bool,
    },
    /// Let the bot play a game alone, as fast as it can think
    Autoplay(Autoplay),
    /// Count the ways to place some pieces in order on an empty modern field
    Perft {
        /// Letters, such as IOLJSZT
        queue: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Be a bot: speak the Tetris Bot Protocol on standard input and output
    Bot,
    /// Play two bots against each other at Versus, turn for turn
    Arena(Arena),
    /// Have the coach judge each placement of a record or a TETR.IO match
    Review(Review),
    /// Read and write fumen, the format in which players share boards
    Fumen {
        #[command(subcommand)]
        command: FumenCommand,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder, for packages
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

#[derive(Args)]
pub struct HostRoom {
    /// The name of a rule set, or the path of a rule file
    #[arg(default_value = "league")]
    pub rules: String,
    /// Choose one of the rule set's options, such as rounds=1
    #[arg(long = "option", value_name = "NAME=CHOICE", value_parser = name_and_choice)]
    pub choices: Vec<(String, String)>,
    /// Where to listen, in place of every network at port 7460; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub listen: Option<SocketAddr>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Join {
    /// A room's link, such as http://192.168.1.5:7460/#join=KXW-7PD; or a server's address, or one of its links
    #[arg(value_name = "URL", value_parser = join_target)]
    pub target: JoinTarget,
    /// Make a room on the server, with this rule set or rule file
    #[arg(long, value_name = "RULES", conflicts_with = "quick")]
    pub new: Option<String>,
    /// Choose one of that rule set's options, such as rounds=1
    #[arg(long = "option", value_name = "NAME=CHOICE", value_parser = name_and_choice, requires = "new")]
    pub choices: Vec<(String, String)>,
    /// Keep that room off the server's list
    #[arg(long, requires = "new")]
    pub private: bool,
    /// Queue for a rated match on the server
    #[arg(long)]
    pub quick: bool,
    /// Only watch
    #[arg(long, conflicts_with_all = ["bot", "new", "quick"])]
    pub watch: bool,
    /// Have a computer of this level, from 1 to 10, join with no window
    #[arg(long, value_name = "LEVEL", value_parser = level, conflicts_with = "terminal")]
    pub bot: Option<Level>,
    /// Have the computer leave after so many matches
    #[arg(long, value_name = "N", requires = "bot", value_parser = clap::value_parser!(u32).range(1..))]
    pub matches: Option<u32>,
    /// Print the computer's results as JSON
    #[arg(long, requires = "bot")]
    pub json: bool,
    #[command(flatten)]
    pub options: PlayOptions,
}

#[derive(Clone)]
pub enum JoinTarget {
    Room(Link),
    Server(Address),
    /// A match, an entry or a player.
    OnServer(ServerLink),
}

fn join_target(text: &str) -> Result<JoinTarget, String> {
    let target = match (ServerLink::find(text), Link::read(text)) {
        (Some(link), _) => link.map(JoinTarget::OnServer),
        (None, Err(LinkFault::NoCode)) => Address::read(text).map(JoinTarget::Server),
        (None, link) => link.map(JoinTarget::Room),
    };
    target.map_err(|fault| format!("{fault}; a link looks like http://HOST:PORT/#join=CODE"))
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("expected a level from 1 to 10")
}

/// One player's game in a record.
#[derive(Args)]
pub struct Side {
    pub file: PathBuf,
    /// Whose game, in a match: the first player's, or in a room's match that of whoever kept it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    pub player: Option<u8>,
}

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    pub game: Side,
    /// Print what to work on and each round's figures, in place of the placements
    #[arg(long, conflicts_with = "json")]
    pub summary: bool,
    /// Judge without the book of openers
    #[arg(long)]
    pub no_book: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum FumenCommand {
    /// Print a fumen's pages as JSON
    Decode {
        /// A fumen, bare or as a URL; or - for standard input
        text: String,
    },
    /// Print a record or a TETR.IO match as a fumen, with a page for each piece
    Encode(Side),
}

#[derive(Args)]
pub struct Autoplay {
    /// The name of a rule set, or the path of a rule file
    pub rules: String,
    /// Chooses the pieces
    #[arg(long, value_name = "N")]
    pub seed: u64,
    /// Stop after so many pieces
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub pieces: u32,
    /// Positions to judge for each piece; the same number gives the same game
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    pub nodes: u64,
    /// Think for a time instead
    #[arg(long, value_name = "MS", conflicts_with = "nodes", value_parser = clap::value_parser!(u64).range(1..=60_000))]
    pub think_ms: Option<u64>,
    /// Save the game in this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Arena {
    /// `builtin`, or the command of a bot that speaks the Tetris Bot Protocol, in quotes
    pub a: String,
    /// Its opponent, given in the same way
    pub b: String,
    /// The bots take turns to move first
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// Processor time for each move
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=60_000))]
    pub think_ms: u64,
    /// Have `builtin` play through the protocol too, and leave forfeited games out of the score
    #[arg(long)]
    pub fair: bool,
    /// The seed of the first game; each later one takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// A game in which each has placed so many is a draw
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub pieces: u32,
    /// Where to save the games, in place of arena/ in the data folder
    #[arg(long, value_name = "FOLDER")]
    pub records: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn name_and_choice(option: &str) -> Result<(String, String), &'static str> {
    let (name, choice) = option.split_once('=').ok_or("expected NAME=CHOICE, such as lines=20")?;
    Ok((name.trim().to_owned(), choice.trim().to_owned()))
}

#[derive(Subcommand)]
pub enum RulesCommand {
    /// Print a rule set as a file to edit
    Show {
        /// The name of a rule set, or the path of a rule file
        rules: String,
    },
    /// Check a rule file, with its theme, picture and music
    Check { file: String },
    /// Print a JSON Schema of rule files, for a text editor
    Schema {
        /// The language of its descriptions: en or zh-CN
        #[arg(long, value_name = "LANGUAGE")]
        lang: Option<Language>,
    },
}

#[derive(Subcommand)]
pub enum LessonsCommand {
    /// Play a solution of each board and opener through the engine, with real keys
    Check {
        /// A pack's file, in place of all the packs that are built in or installed
        file: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub enum ThemesCommand {
    /// Print a built-in theme as a file to edit
    Show { theme: String },
}
