//! `review`.

mod json;
mod lines;

use std::io::Write;

use fangkuai_app::coach::advice::Advice;
use fangkuai_app::coach::material::Material;
use fangkuai_app::{Roster, Text};
use fangkuai_bot::review::Judgement;
use fangkuai_library::files::{Files, Played};
use fangkuai_library::settings::Language;
use indicatif::ProgressBar;

use super::{open, write_json};
use crate::arguments::Review;
use crate::failure::Failure;

pub fn run(files: &Files, wanted: &Review, out: &mut impl Write) -> Result<(), Failure> {
    let (played, player) = open(files, &wanted.game)?;
    let mut material = Material::of(&played, player);
    if wanted.no_book {
        material.coach = material.coach.without_book();
    }
    let judgements = judge_all(&material);
    let advice = Advice { material: &material, judgements: &judgements };
    let text = Text::new(Language::English);
    let name = |player| match &played {
        Played::Record(record) => text.name(&record.label().names, player),
        Played::Room(_) | Played::Tetrio(_) => Roster::of_played(&played).name(player, &text),
    };
    let names: Vec<String> = (0..played.players()).map(name).collect();
    if wanted.json {
        write_json(out, &json::review(advice, &played, &names, &text))?;
    } else if wanted.summary {
        lines::write_summary(out, advice, &names, &text)?;
    } else {
        lines::write_moves(out, advice, &text)?;
    }
    Ok(())
}

fn judge_all(material: &Material) -> Vec<Judgement> {
    let bar = ProgressBar::new(material.moments.len() as u64);
    let mut judgements = Vec::new();
    for place in 0..material.moments.len() {
        judgements.push(material.judge(place));
        bar.inc(1);
    }
    bar.finish_and_clear();
    judgements
}
