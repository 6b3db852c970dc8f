//! Comparing what a replay gives with what its record says.

use fangkuai_datafile::{Problem, words};

use crate::record::file::checksum_row;
use crate::record::log::PIECES_A_CHECKSUM;
use crate::record::outcome::Outcome;

/// Compares the newest checksum of a replay with the record's. The earlier ones have been compared.
pub(super) fn newest_checksum(replayed: &[u32], recorded: &[u32]) -> Result<(), Problem> {
    let Some(newest) = replayed.last() else { return Ok(()) };
    let index = replayed.len() - 1;
    if recorded.get(index) == Some(newest) {
        return Ok(());
    }
    let first_piece = index as u64 * PIECES_A_CHECKSUM + 1;
    let cause = words!(
        "the inputs give another game, from piece {first_piece} on",
        "从第 {first_piece} 块起，按操作重放出的对局与记录不符"
    );
    Err(Problem::new("log.checksums", cause).in_row(checksum_row(index)))
}

/// The figures that someone is likeliest to edit are compared first, so that the error names them.
pub(super) fn outcome(replayed: &Outcome, recorded: &Outcome) -> Result<(), Problem> {
    figure("result.ticks", replayed.ticks.0, recorded.ticks.0)?;
    for (player, (replayed, recorded)) in replayed.players.iter().zip(&recorded.players).enumerate()
    {
        let table = format!("result.players.{player}");
        figure(&format!("{table}.score"), replayed.score, recorded.score)?;
        figure(&format!("{table}.lines"), replayed.lines.into(), recorded.lines.into())?;
        figure(&format!("{table}.pieces"), replayed.pieces.into(), recorded.pieces.into())?;
    }
    if without_technique(replayed) != without_technique(recorded) {
        let cause = words!("the inputs give another result", "按操作重放出的结果与记录不符");
        return Err(Problem::new("result", cause));
    }
    Ok(())
}

fn figure(key: &str, replayed: u64, recorded: u64) -> Result<(), Problem> {
    if replayed != recorded {
        let cause = words!(
            "the inputs give {replayed}, not {recorded}",
            "按操作重放得到 {replayed}，而不是 {recorded}"
        );
        return Err(Problem::new(key, cause));
    }
    Ok(())
}

/// A later release may correct how keys are counted and judged, and no game turns on those.
fn without_technique(outcome: &Outcome) -> Outcome {
    let mut outcome = outcome.clone();
    for totals in &mut outcome.players {
        totals.keys = 0;
        totals.judged = 0;
        totals.clean = 0;
    }
    outcome
}
