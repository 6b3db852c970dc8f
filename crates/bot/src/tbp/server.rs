//! Our bot, speaking the protocol.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use fangkuai_engine::{Piece, RuleSet, Rules};
use serde_json::json;

use super::lines::{Line, forward_lines};
use super::location::Move;
use super::messages::{FromBot, ToBot};
use super::state;
use crate::position::Position;
use crate::search::advice::Advice;
use crate::search::bot::{Bot, Search};

/// The bot cannot know how long it has, so it searches again and again, each time more widely.
const FIRST_NODES: u64 = 15_000;
const GROWTH: u64 = 3;
const MOST_NODES: u64 = 12_000_000;
const MOVES_SUGGESTED: usize = 8;

/// A position that the bot has been told of, and its thoughts on it so far.
struct Game {
    position: Position,
    /// What the bag is filled with, which is nothing if pieces do not come from a bag.
    full_bag: Vec<Piece>,
    /// The advice of the widest search that has finished.
    advice: Option<Advice>,
    search: Option<Search>,
    /// The size of the search that is under way, or of the next.
    nodes: u64,
}

impl Game {
    fn new(position: Position, full_bag: Vec<Piece>) -> Self {
        Self { position, full_bag, advice: None, search: None, nodes: FIRST_NODES }
    }

    fn has_more_to_think(&self) -> bool {
        self.nodes <= MOST_NODES
    }

    fn think_a_little(&mut self, bot: &Bot) {
        let search = self.search.get_or_insert_with(|| bot.search(&self.position, self.nodes));
        if !search.step() {
            self.advice = Some(search.advice());
            self.search = None;
            self.nodes *= GROWTH;
        }
    }

    fn suggestion(&mut self, bot: &Bot) -> FromBot {
        let advice = self.advice.get_or_insert_with(|| bot.think(&self.position, FIRST_NODES));
        let moves =
            advice.placements.iter().copied().filter_map(Move::of).take(MOVES_SUGGESTED).collect();
        let move_info = json!({ "nodes": advice.nodes, "depth": advice.depth });
        FromBot::Suggestion { moves, move_info }
    }

    /// The game with one more piece in its queue, which is drawn from the bag if there is one.
    fn with_piece(mut self, piece: Piece) -> Self {
        let bag = &mut self.position.bag;
        if !self.full_bag.is_empty()
            && let Some(drawn) = bag.iter().position(|&in_bag| in_bag == piece)
        {
            bag.remove(drawn);
        }
        if bag.is_empty() {
            bag.clone_from(&self.full_bag);
        }
        self.position.queue.push(piece);
        Self::new(self.position, self.full_bag)
    }
}

/// Plays Versus until `quit` or the end of the input, and thinks between messages. A faulty line
/// changes nothing, and its number and fault go to `complain`.
///
/// # Errors
/// If the output cannot be written, or a line is over 1 MiB.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: &mut impl Write,
    mut complain: impl FnMut(usize, &str),
) -> io::Result<()> {
    let rules = RuleSet::built_in("versus").expect("it is built in").rules().clone();
    let bot = Bot::new(&rules);
    let (sender, lines) = mpsc::sync_channel(64);
    std::thread::Builder::new()
        .name("input".into())
        .spawn(move || forward_lines(input, &sender))?;
    send(output, &greeting())?;

    let mut game = None;
    let mut number = 0;
    while let Some(line) = think_until_next_line(&lines, &bot, game.as_mut()) {
        let line = line.map_err(io::Error::other)?;
        number += 1;
        if line.trim_ascii().is_empty() {
            continue;
        }
        match parse(&line) {
            Ok(ToBot::Quit) => break,
            Ok(message) => match obey(&rules, &bot, &mut game, message) {
                Ok(Some(reply)) => send(output, &reply)?,
                Ok(None) => {}
                Err(fault) => complain(number, &fault),
            },
            Err(fault) => complain(number, &fault),
        }
    }
    Ok(())
}

fn greeting() -> FromBot {
    FromBot::Info {
        name: "Fangkuai".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Fangkuai project".into(),
        features: vec!["randomizer".into(), "move_info".into()],
    }
}

fn send(output: &mut dyn Write, message: &FromBot) -> io::Result<()> {
    writeln!(output, "{}", serde_json::to_string(message)?)?;
    output.flush()
}

fn parse(line: &[u8]) -> Result<ToBot, String> {
    serde_json::from_slice(line).map_err(|error| error.to_string())
}

/// Gives the next line, or nothing at the end of the input. It thinks while it waits.
fn think_until_next_line(
    lines: &Receiver<Line>,
    bot: &Bot,
    game: Option<&mut Game>,
) -> Option<Line> {
    if let Some(game) = game {
        while game.has_more_to_think() {
            match lines.try_recv() {
                Ok(line) => return Some(line),
                Err(TryRecvError::Empty) => game.think_a_little(bot),
                Err(TryRecvError::Disconnected) => return None,
            }
        }
    }
    lines.recv().ok()
}

/// Acts on a message, and gives the reply if it calls for one. A fault leaves the game as it was.
fn obey(
    rules: &Rules,
    bot: &Bot,
    game: &mut Option<Game>,
    message: ToBot,
) -> Result<Option<FromBot>, String> {
    const TOO_SOON: &str = "no game has been started";
    match message {
        ToBot::Rules { .. } => return Ok(Some(FromBot::Ready)),
        ToBot::Suggest => {
            let suggestion = match game {
                Some(game) => game.suggestion(bot),
                None => FromBot::Suggestion { moves: Vec::new(), move_info: json!({}) },
            };
            return Ok(Some(suggestion));
        }
        ToBot::Start(start) => {
            let (position, full_bag) = state::read(rules, &start)?;
            *game = Some(Game::new(position, full_bag));
        }
        ToBot::Play { r#move } => {
            let before = game.as_ref().ok_or(TOO_SOON)?;
            let placement = r#move.placement(rules).ok_or("that is not a piece")?;
            let position = state::after(rules, &before.position, placement)?;
            *game = Some(Game::new(position, before.full_bag.clone()));
        }
        ToBot::NewPiece { piece } => {
            let piece = state::piece(rules, piece)?;
            let before = game.take().ok_or(TOO_SOON)?;
            *game = Some(before.with_piece(piece));
        }
        ToBot::Stop => *game = None,
        ToBot::Quit | ToBot::Unknown => {}
    }
    Ok(None)
}
