//! Our bot, speaking the protocol.

use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, TryRecvError};

use fangkuai_engine::{Piece, RuleSet, Rules};
use serde_json::json;

use super::messages::{FromBot, Move, ToBot};
use super::{read_line, state};
use crate::{Advice, Bot, Position, Search};

/// The bot cannot know how long it has, so it searches again and again, each time more widely.
const FIRST_NODES: u64 = 15_000;
const GROWTH: u64 = 3;
const MOST_NODES: u64 = 12_000_000;
const MOVES_SUGGESTED: usize = 8;

struct Game {
    position: Position,
    /// Empty if pieces do not come from a bag.
    full_bag: Vec<Piece>,
    /// From the widest search that has finished.
    advice: Option<Advice>,
    search: Option<Search>,
    nodes: u64,
}

impl Game {
    fn new(position: Position, full_bag: Vec<Piece>) -> Self {
        Self { position, full_bag, advice: None, search: None, nodes: FIRST_NODES }
    }

    fn think(&mut self, bot: &Bot) {
        let search = self.search.get_or_insert_with(|| bot.search(&self.position, self.nodes));
        if !search.step() {
            (self.advice, self.search, self.nodes) =
                (Some(search.advice()), None, self.nodes * GROWTH);
        }
    }

    fn suggestion(&mut self, bot: &Bot) -> FromBot {
        let advice = self.advice.get_or_insert_with(|| bot.think(&self.position, FIRST_NODES));
        let moves =
            advice.placements.iter().copied().filter_map(Move::of).take(MOVES_SUGGESTED).collect();
        FromBot::Suggestion {
            moves,
            move_info: json!({ "nodes": advice.nodes, "depth": advice.depth }),
        }
    }

    fn with_piece(mut self, piece: Piece) -> Self {
        let bag = &mut self.position.bag;
        if let Some(drawn) =
            bag.iter().position(|own| *own == piece).filter(|_| !self.full_bag.is_empty())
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
    mut input: impl BufRead + Send + 'static,
    output: &mut impl Write,
    mut complain: impl FnMut(usize, &str),
) -> io::Result<()> {
    let rules = RuleSet::built_in("versus").expect("it is built in").rules().clone();
    let (bot, (sender, lines)) = (Bot::new(&rules), mpsc::sync_channel(64));
    let read = move || {
        std::iter::from_fn(|| read_line(&mut input).transpose())
            .try_for_each(|line| sender.send(line))
    };
    std::thread::Builder::new().name("input".into()).spawn(read)?;
    let mut send = |message: FromBot| {
        writeln!(output, "{}", serde_json::to_string(&message)?).and_then(|()| output.flush())
    };
    let [name, version, author] =
        ["Fangkuai", env!("CARGO_PKG_VERSION"), "The Fangkuai project"].map(String::from);
    send(FromBot::Info {
        name,
        version,
        author,
        features: vec!["randomizer".into(), "move_info".into()],
    })?;
    let (mut game, mut number) = (None::<Game>, 0);
    loop {
        let line = match (lines.try_recv(), game.as_mut().filter(|game| game.nodes <= MOST_NODES)) {
            (Err(TryRecvError::Empty), Some(game)) => {
                game.think(&bot);
                continue;
            }
            (received, _) => received.ok().or_else(|| lines.recv().ok()),
        };
        let Some(line) = line.transpose().map_err(io::Error::other)? else { return Ok(()) };
        number += 1;
        match serde_json::from_slice(&line) {
            _ if line.trim_ascii().is_empty() => {}
            Ok(ToBot::Quit) => return Ok(()),
            Ok(ToBot::Rules { .. }) => send(FromBot::Ready)?,
            Ok(ToBot::Suggest) => {
                let none = FromBot::Suggestion { moves: Vec::new(), move_info: json!({}) };
                send(game.as_mut().map_or(none, |game| game.suggestion(&bot)))?;
            }
            Ok(message) => {
                obey(&rules, &mut game, message).unwrap_or_else(|fault| complain(number, &fault))
            }
            Err(error) => complain(number, &error.to_string()),
        }
    }
}

fn obey(rules: &Arc<Rules>, game: &mut Option<Game>, message: ToBot) -> Result<(), String> {
    const TOO_SOON: &str = "no game has been started";
    *game = match message {
        ToBot::Start(start) => {
            state::read(rules, &start).map(|(position, bag)| Some(Game::new(position, bag)))?
        }
        ToBot::Play { r#move } => {
            let (before, placement) = (
                game.as_ref().ok_or(TOO_SOON)?,
                r#move.placement(rules).ok_or("that is not a piece")?,
            );
            Some(Game::new(
                state::after(rules, &before.position, placement)?,
                before.full_bag.clone(),
            ))
        }
        ToBot::NewPiece { piece } => {
            let piece = state::piece(rules, piece)?;
            Some(game.take().ok_or(TOO_SOON)?.with_piece(piece))
        }
        ToBot::Stop => None,
        _ => return Ok(()),
    };
    Ok(())
}
