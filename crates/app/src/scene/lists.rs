//! The panels that have a row for each piece, or for each section.

use fangkuai_engine::{Button, Game, TickRate, TimedSection};
use fangkuai_library::theme::Theme;

use super::field::caption;
use super::pace::{Pace, signed_gap};
use super::pieces;
use crate::text::{Text, clock_time};
use crate::view::field::{PieceCounts, SectionTime, SectionTimes};

/// Counts matter where the player must take each piece as it comes, so rules with hold have none.
pub fn piece_counts(game: &Game, theme: &Theme, text: &Text) -> Option<PieceCounts> {
    let rules = game.well().rules();
    let panel = theme.panels.piece_counts.as_ref().filter(|_| !rules.has(Button::Hold))?;
    let mut counts = Vec::new();
    for piece in rules.spawns() {
        counts.push((pieces::preview(piece), game.statistics().locked(piece.letter())));
    }
    Some(PieceCounts { caption: caption(panel, "pieces", text), counts })
}

/// The sections that are finished, and then the one under way.
pub fn sections(game: &Game, theme: &Theme, pace: &Pace, text: &Text) -> Option<SectionTimes> {
    let panel = theme.panels.sections.as_ref()?;
    let present_end = game.well().section_end()?;
    let statistics = game.statistics();
    let rate = game.well().rules().tick_rate();
    let mut times = Vec::new();
    for &section in &statistics.sections {
        let lost = millis_lost(section, pace.best_sections(), rate);
        times.push(SectionTime {
            level: section.level,
            time: clock_time(rate.duration(section.length), 2),
            gap: lost.map(|millis| signed_gap(millis, true, text)),
        });
    }
    if statistics.sections.last().is_none_or(|last| last.level < present_end) {
        let time = clock_time(rate.duration(game.now() - statistics.section_start()), 2);
        times.push(SectionTime { level: present_end, time, gap: None });
    }
    Some(SectionTimes { caption: caption(panel, "sections", text), times })
}

/// How much longer a section took than in the best game, if that game finished it.
pub fn millis_lost(section: TimedSection, best: &[TimedSection], rate: TickRate) -> Option<i64> {
    let of_the_best = best.iter().find(|other| other.level == section.level)?;
    let millis = |section: &TimedSection| rate.duration(section.length).as_millis() as i64;
    Some(millis(&section) - millis(of_the_best))
}
