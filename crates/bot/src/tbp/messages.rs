//! The protocol's messages.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::location::Move;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: Option<String>,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: char,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
        #[serde(default)]
        move_info: serde_json::Value,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<char>,
    pub queue: Vec<char>,
    pub combo: u32,
    pub back_to_back: bool,
    /// The rows of cells, from the floor up.
    pub board: Vec<Vec<Option<char>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<char>,
    },
    GeneralBag {
        current_bag: BTreeMap<char, u8>,
        filled_bag: BTreeMap<char, u8>,
    },
    #[serde(other)]
    Unknown,
}
