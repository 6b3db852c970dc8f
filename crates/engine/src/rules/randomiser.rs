//! How the next piece is chosen.

use std::collections::BTreeMap;

use fangkuai_datafile::{Problem, in_range, unknown};
use serde::Deserialize;

use super::spec::RuleSpec;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct QueueSpec {
    randomiser: Name,
    pub previews: u8,
    history: Vec<String>,
    draws: Option<u8>,
    first: Vec<String>,
    ids: BTreeMap<String, u8>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Name {
    #[default]
    Independent,
    Bag,
    History,
    SecondDraw,
}

/// Pieces are given by their places in [`Rules::pieces`](super::Rules).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Randomiser {
    Independent,
    Bag,
    /// Draws again, up to `draws` times in all, while the piece is among the latest.
    History {
        start: Vec<u8>,
        draws: u8,
        first: Vec<u8>,
    },
    /// Draws once more on a repeat. Each piece has its id, in rising order of those.
    SecondDraw(Vec<(u8, u8)>),
}

pub(super) fn check(spec: &RuleSpec) -> Result<Randomiser, Problem> {
    let queue = &spec.queue;
    let kind = |key: &str, name: &String| {
        let found = spec.pieces.keys().position(|known| known == name).map(|kind| kind as u8);
        let problem = || Problem::new(key, unknown("piece", name, spec.pieces.keys()));
        found.ok_or_else(|| problem().involving(&["without"]))
    };
    let kinds = |key, names: &[String]| {
        in_range(key, names.len(), 0..=64)?;
        names.iter().map(|name| kind(key, name)).collect::<Result<_, _>>()
    };
    Ok(match queue.randomiser {
        Name::Independent => Randomiser::Independent,
        Name::Bag => Randomiser::Bag,
        Name::History => Randomiser::History {
            start: kinds("queue.history", &queue.history)?,
            draws: in_range("queue.draws", queue.draws.unwrap_or(1), 1..=32)?,
            first: kinds("queue.first", &queue.first)?,
        },
        Name::SecondDraw => {
            if let Some(name) = spec.pieces.keys().find(|name| !queue.ids.contains_key(*name)) {
                let cause = format!("this randomiser needs an id for the piece {name}");
                return Err(
                    Problem::new("queue.ids", cause).involving(&[&format!("pieces.{name}")])
                );
            }
            let listed = queue.ids.iter().map(|(name, &id)| Ok((kind("queue.ids", name)?, id)));
            let mut listed = listed.collect::<Result<Vec<_>, Problem>>()?;
            listed.sort_by_key(|&(_, id)| id);
            Randomiser::SecondDraw(listed)
        }
    })
}
