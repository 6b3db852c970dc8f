//! `fumen decode` and `fumen encode`.

use std::io::{self, Read, Write};

use fangkuai_app::Text;
use fangkuai_app::fumen::{Refusal, of_game};
use fangkuai_engine::Source;
use fangkuai_fumen::{Fault, LONGEST, Page};
use fangkuai_library::files::Files;
use fangkuai_library::settings::Language;
use serde_json::{Value, json};

use super::{open, write_json};
use crate::arguments::Side;
use crate::failure::{Failure, warn};

pub fn decode(argument: String, out: &mut impl Write) -> Result<(), Failure> {
    let text = if argument == "-" { read_standard_input()? } else { argument };
    let pages = fangkuai_fumen::decode(&text).map_err(refused)?;
    let pages: Vec<Value> = pages.iter().map(page_as_json).collect();
    Ok(write_json(out, &json!({ "pages": pages }))?)
}

fn read_standard_input() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    io::stdin().take(LONGEST as u64 + 1).read_to_end(&mut bytes).map_err(Failure::said)?;
    if bytes.len() > LONGEST {
        return Err(refused(Fault::TooLong));
    }
    Ok(Source::decode("standard input", &bytes)?.text().to_owned())
}

fn page_as_json(page: &Page) -> Value {
    let piece = page.piece.map(|piece| json!({ "letter": piece.letter(), "cells": piece.cells() }));
    json!({ "board": page.field.rows(), "comment": *page.comment, "piece": piece })
}

pub fn encode(files: &Files, game: &Side, out: &mut impl Write) -> Result<(), Failure> {
    let (played, player) = open(files, game)?;
    let copy = of_game(&played, player).map_err(refused)?;
    if let Some(left_out) = copy.left_out {
        warn(Text::new(Language::English).get(left_out));
    }
    let fumen = copy.encode().map_err(refused)?;
    Ok(writeln!(out, "{fumen}")?)
}

fn refused(cause: impl Into<Refusal>) -> Failure {
    Failure::Message(cause.into().describe(&Text::new(Language::English)))
}
