//! Checks how the next piece is chosen, and turns the names of pieces into their kinds.

use fangkuai_datafile::{Problem, in_range, phrase, unknown, words};

use crate::rule_file::limits;
use crate::rule_file::spec::{RandomiserName, RuleSpec};
use crate::rules::randomiser::{FixedQueue, History, NumberedKind, Randomiser};

pub(super) fn check(spec: &RuleSpec) -> Result<Randomiser, Problem> {
    match spec.queue.randomiser {
        RandomiserName::Independent => Ok(Randomiser::Independent),
        RandomiserName::Bag => Ok(Randomiser::Bag),
        RandomiserName::History => Ok(Randomiser::History(history(spec)?)),
        RandomiserName::SecondDraw => Ok(Randomiser::SecondDraw(numbered_kinds(spec)?)),
    }
}

/// Spaces, commas and line breaks between the letters are only for the eye.
pub(super) fn fixed_queue(spec: &RuleSpec) -> Result<Option<FixedQueue>, Problem> {
    let is_letter = |written: &char| !written.is_whitespace() && *written != ',';
    let letters = spec.queue.fixed.chars().filter(is_letter);
    let count = letters.clone().count();
    let most = *limits::length("queue.fixed").end();
    if count > most {
        let cause =
            words!("has {count} pieces; the limit is {most}", "有 {count} 个方块，最多 {most} 个");
        return Err(Problem::new("queue.fixed", cause));
    }
    let mut kinds = Vec::new();
    for letter in letters {
        kinds.push(kind_of_letter(spec, letter)?);
    }
    Ok((count > 0).then_some(FixedQueue { kinds, then: spec.queue.after_fixed }))
}

/// A small letter stands for its capital, unless it names a piece itself.
fn kind_of_letter(spec: &RuleSpec, letter: char) -> Result<u8, Problem> {
    let capital = letter.to_ascii_uppercase().to_string();
    let written = letter.to_string();
    let means_capital = !spec.pieces.contains_key(&written) && spec.pieces.contains_key(&capital);
    kind_named(spec, "queue.fixed", if means_capital { &capital } else { &written })
}

fn history(spec: &RuleSpec) -> Result<History, Problem> {
    let queue = &spec.queue;
    Ok(History {
        start: kinds_named(spec, "queue.history", &queue.history)?,
        draws: limits::number("queue.draws", queue.draws.unwrap_or(1))?,
        first: kinds_named(spec, "queue.first", &queue.first)?,
    })
}

fn numbered_kinds(spec: &RuleSpec) -> Result<Vec<NumberedKind>, Problem> {
    for name in spec.pieces.keys() {
        if !spec.queue.ids.contains_key(name) {
            let cause = words!(
                "this randomiser needs an id for the piece {name}",
                "这种出块方式需要方块 {name} 的编号"
            );
            return Err(Problem::new("queue.ids", cause).involving(&[&format!("pieces.{name}")]));
        }
    }
    let mut kinds = Vec::new();
    for (name, &id) in &spec.queue.ids {
        kinds.push(NumberedKind { kind: kind_named(spec, "queue.ids", name)?, id });
    }
    kinds.sort_by_key(|numbered| numbered.id);
    Ok(kinds)
}

fn kinds_named(spec: &RuleSpec, key: &str, names: &[String]) -> Result<Vec<u8>, Problem> {
    in_range(key, names.len(), limits::length(key))?;
    names.iter().map(|name| kind_named(spec, key, name)).collect()
}

fn kind_named(spec: &RuleSpec, key: &str, name: &str) -> Result<u8, Problem> {
    let Some(kind) = spec.pieces.keys().position(|known| known == name) else {
        let cause = unknown(phrase("piece", "方块"), name, spec.pieces.keys());
        return Err(Problem::new(key, cause).involving(&["without"]));
    };
    Ok(kind as u8)
}
