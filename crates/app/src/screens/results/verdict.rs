//! The words round a game's headline: how it ended, and how it compares with the player's best.

use fangkuai_engine::Ending;
use fangkuai_library::catalogue::full_title;
use fangkuai_library::records::{Merit, Standing};

use crate::summary::Summary;
use crate::text::{Text, clock_time, grouped};
use crate::view::results::Verdict;
use crate::wording::results::{is_finished, score_line};

/// The game's title, and how it ended unless it reached its goal.
pub fn heading(summary: &Summary, text: &Text) -> String {
    let title = full_title(&summary.game.rule_set, text.language());
    let time = clock_time(summary.entry.time, 0);
    let ending = match summary.outcome().ending {
        ending if is_finished(ending, summary.game.rule_set.rules()) => return title,
        _ if summary.entry.winner.is_some() => time,
        Some(Ending::OutOfPieces) => text.get("out-of-pieces"),
        Some(Ending::Quit) if summary.is_solo() => text.get("left-early"),
        Some(Ending::Quit) => format!("{} · {time}", text.get("left-early")),
        _ => text.get("game-over"),
    };
    format!("{title} · {ending}")
}

pub fn verdict(summary: &Summary, text: &Text) -> Option<Verdict> {
    Some(Verdict { words: words(summary, text)?, good: summary.is_new_best() })
}

fn words(summary: &Summary, text: &Text) -> Option<String> {
    if summary.game.rule_set.rules().rounds() > 1 {
        return Some(score_line(summary.outcome().players.iter().map(|totals| totals.rounds)));
    }
    if let Some(seed) = summary.chosen_seed {
        return Some(text.fill("unranked-seed", &[("seed", &seed.to_string())]));
    }
    if !summary.is_solo() {
        return None;
    }
    match summary.entry.standing {
        Standing::Ranked => beside_the_best(summary, text),
        Standing::Bot => Some(text.get("unranked-bot")),
        Standing::Unfinished => Some(text.get("unranked-unfinished")),
        Standing::Unranked if summary.game.has_bot() => Some(text.get("unranked-partner")),
        Standing::Unranked | Standing::Duplicate | Standing::Imported => {
            Some(text.get("unranked-duplicate"))
        }
    }
}

/// A top grade outranks any score, so a new best need not have the better number, nor the reverse.
fn beside_the_best(summary: &Summary, text: &Text) -> Option<String> {
    let merit = summary.merit();
    let best = summary.best_before().map_or(0, Merit::amount);
    let has_better_number = merit.beats(summary.best_before());
    let gap = merit.amount().abs_diff(best);
    let is_race = matches!(merit, Merit::Time(_));
    let gap = if merit.is_a_time() { text.seconds(gap, 3) } else { grouped(gap) };
    if merit.amount() == 0 && best == 0 {
        None
    } else if best == 0 || (summary.is_new_best() && !has_better_number) {
        Some(text.get("new-best"))
    } else if summary.is_new_best() {
        let sign = if is_race { "−" } else { "+" };
        Some(text.fill("new-best-by", &[("gap", &format!("{sign}{gap}"))]))
    } else if merit.amount() == best {
        Some(text.get("equals-best"))
    } else if has_better_number {
        None
    } else {
        Some(text.fill("short-of-best", &[("gap", &gap)]))
    }
}
