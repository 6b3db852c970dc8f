//! What the practice room shows.

use std::time::Duration;

use fangkuai_bot::PerfectClear;
use fangkuai_bot::review::Verdict;
use fangkuai_datafile::printable;
use fangkuai_engine::Cell;
use fangkuai_fumen::Quiz;

use super::course::Course;
use super::history::Cause;
use super::puzzles::Puzzles;
use super::{Drill, Entry, Mode, Practice, Tool};
use crate::coaching::advise;
use crate::study::spell;
use crate::{Choice, Command, Mark, Mood, PadButton, Study, Text, grouped};

fn choice(tool: Tool) -> Choice {
    Command::Tool(tool).choice()
}

impl Practice {
    pub(super) fn buttons(&self) -> Vec<Choice> {
        use Tool::*;
        let deal = if matches!(self.course.drill(), Drill::Free | Drill::Finesse) {
            choice(Deal)
        } else {
            choice(Deal).labelled("next-position")
        };
        let [undo, redo] = [(Undo, PadButton::LeftTrigger), (Redo, PadButton::RightTrigger)]
            .map(|(tool, pad)| choice(tool).on_pad(pad));
        match (&self.mode, &self.course) {
            (Mode::Typing(..), _) => {
                vec![choice(Submit), Command::Back.choice().labelled("cancel")]
            }
            (&Mode::Painting(cursor), _) => {
                let set = Set(cursor, !self.well().board().is_solid(cursor));
                vec![
                    choice(set).on_pad(PadButton::South),
                    choice(Wipe),
                    undo,
                    choice(Paint).labelled("done").on_pad(PadButton::East),
                ]
            }
            (_, Course::Mistakes(puzzles)) if !puzzles.is_posed() => Vec::new(),
            (_, Course::Mistakes(puzzles)) if puzzles.is_open() => {
                vec![choice(Hint), deal, choice(Copy)]
            }
            (_, Course::Mistakes(_)) => {
                vec![deal, undo.labelled("try-again"), choice(Copy)]
            }
            _ => {
                let gravity = if self.gravity {
                    choice(Gravity).labelled("gravity-off")
                } else {
                    choice(Gravity)
                };
                let pages = self
                    .pages
                    .iter()
                    .filter(|(pages, _)| pages.len() > 1)
                    .flat_map(|_| [Page(-1), Page(1)])
                    .map(choice);
                let restart = choice(Restart).on_pad(PadButton::Select);
                let usual = [undo, redo, choice(Hint), gravity, restart, deal].into_iter();
                usual
                    .chain([Paint, Pieces, Paste, Copy, CopyAll].map(choice))
                    .chain([choice(Leave)])
                    .chain(pages)
                    .collect()
            }
        }
    }

    /// For the footer.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let has_tools = !self.buttons().is_empty();
        let tools = (has_tools && matches!(self.mode, Mode::Playing | Mode::Choosing(_)))
            .then(Command::tools);
        [Command::Back.choice()].into_iter().chain(tools).collect()
    }

    pub(super) fn question(&self, entry: Entry, text: &Text) -> String {
        match entry {
            Entry::Fumen => text.get("ask-fumen"),
            Entry::Pieces if self.well().rules().has(fangkuai_engine::Button::Hold) => {
                text.get("ask-pieces-and-hold")
            }
            Entry::Pieces => text.get("ask-pieces"),
        }
    }

    pub fn study(&self, text: &Text, now: Duration) -> Study<'_> {
        let caption = format!(
            "{} · {}",
            text.get(self.course.drill().label()),
            self.game().title(text.language())
        );
        let mut study = Study {
            buttons: self.buttons(),
            is_paintable: self.is_editable(),
            ..Study::new(self.scene(now), caption, String::new())
        };
        self.describe_course(&mut study, text);
        self.describe_page(&mut study, text);
        if self.well().ending().is_some() {
            (study.heading, study.mood, study.lines) =
                (text.get("game-over"), Mood::Bad, vec![text.get("undo-to-go-on")]);
        }
        if let Some(hint) =
            self.hint.as_ref().filter(|_| matches!(self.mode, Mode::Playing | Mode::Choosing(_)))
        {
            study.mark(hint.placement.piece, Mark::Better);
            study.presses = spell(hint.holds, &hint.moves, self.well().rules(), text);
        }
        match &self.mode {
            Mode::Playing => {}
            Mode::Choosing(focus) => study.focus = Some(*focus),
            Mode::Painting(cursor) => {
                (study.heading, study.mood, study.lines) =
                    (text.get("paint"), Mood::Plain, vec![text.get("paint-about")]);
                study.marks.push((*cursor, Mark::Cursor));
            }
            Mode::Typing(entry, typed) => {
                study.heading =
                    text.get(if *entry == Entry::Fumen { "paste-fumen" } else { "set-pieces" });
                (study.mood, study.lines, study.focus) =
                    (Mood::Plain, vec![self.question(*entry, text)], Some(0));
                // The end of a fumen is enough to show that it has come.
                study.entry =
                    Some(&typed[typed.char_indices().rev().nth(35).map_or(0, |(at, _)| at)..]);
            }
        }
        study
    }

    fn describe_course(&self, study: &mut Study<'_>, text: &Text) {
        let tally = self.well().tally();
        (study.heading, study.mood, study.lines) = match &self.course {
            Course::Free => {
                let counts = text.fill(
                    "practice-counts",
                    &[
                        ("pieces", &grouped(tally.pieces.into())),
                        ("lines", &grouped(tally.lines.into())),
                    ],
                );
                let waits = self.gravity && self.began.is_none();
                let heading = study
                    .scene
                    .callout(0, text)
                    .map_or_else(|| text.get("drill-free"), |callout| callout.name);
                (
                    heading,
                    Mood::Plain,
                    vec![
                        counts,
                        text.get(if waits { "any-move-starts" } else { "practice-about" }),
                    ],
                )
            }
            Course::Finesse { fault: Some(keys), .. } => (
                text.count("keys-too-many", (*keys).into()),
                Mood::Bad,
                vec![text.get("finesse-again")],
            ),
            Course::Finesse { run, best_run, .. } => {
                let lines =
                    vec![text.get("finesse-about"), text.count("best-run", (*best_run).into())];
                (
                    text.count("clean-run", (*run).into()),
                    if *run > 0 { Mood::Good } else { Mood::Plain },
                    lines,
                )
            }
            Course::PerfectClear { .. }
                if matches!(self.history.cause(), Cause::Placed(_))
                    && self.well().board().height() == 0 =>
            {
                (text.get("perfect-clear"), Mood::Good, vec![text.get("perfect-done")])
            }
            Course::PerfectClear { answer, .. } => {
                match answer.as_ref().filter(|_| self.course.is_open()) {
                    None => (text.get("judging"), Mood::Plain, Vec::new()),
                    Some(PerfectClear::Found(line)) => (
                        text.get("perfect-yes"),
                        Mood::Good,
                        vec![text.count("perfect-in", line.len() as u64)],
                    ),
                    Some(PerfectClear::Impossible) => {
                        (text.get("perfect-no"), Mood::Bad, vec![text.get("perfect-no-about")])
                    }
                    Some(_) => (
                        text.get("perfect-maybe"),
                        Mood::Doubtful,
                        vec![text.get("perfect-maybe-about")],
                    ),
                }
            }
            Course::Mistakes(puzzles) => describe_puzzle(puzzles, study, text),
        };
    }

    /// Until the position is changed, a page shows its own piece.
    fn describe_page(&self, study: &mut Study<'_>, text: &Text) {
        let Some((pages, index)) = &self.pages else { return };
        let [number, count] = [index + 1, pages.len()].map(|number| number.to_string());
        study.caption = format!(
            "{} · {}",
            study.caption,
            text.fill("page-of", &[("page", &number), ("pages", &count)])
        );
        let page = &pages[*index];
        if self.history.cause() == Cause::Arranged {
            let cells = page.piece.into_iter().flat_map(|piece| piece.cells());
            study.marks.extend(cells.map(|(x, y)| (Cell { x, y }, Mark::Better)));
        }
        if !page.comment.is_empty() && Quiz::read(&page.comment).is_none() {
            study.lines.truncate(1);
            study.lines.push(printable(&page.comment));
        }
    }
}

fn describe_puzzle(
    puzzles: &Puzzles,
    study: &mut Study<'_>,
    text: &Text,
) -> (String, Mood, Vec<String>) {
    if puzzles.is_posed() {
        study.caption =
            format!("{} · {}", study.caption, text.count("puzzles-left", puzzles.left() as u64));
    }
    match &puzzles.answer {
        Some((moment, judgement)) => {
            study.compare(moment, Some(judgement));
            study.focus = Some(0);
            let heading =
                if judgement.verdict <= Verdict::Good { "puzzle-solved" } else { "puzzle-missed" };
            (text.get(heading), study.mood, advise(moment, judgement, text))
        }
        None if puzzles.is_loading() => (text.get("judging"), Mood::Plain, Vec::new()),
        None if puzzles.is_posed() => {
            (text.get("puzzle-task"), Mood::Plain, vec![text.get("puzzle-about")])
        }
        None if puzzles.solved > 0 => (
            text.get("puzzles-done"),
            Mood::Good,
            vec![text.count("puzzles-solved", puzzles.solved.into())],
        ),
        None => (text.get("puzzles-none"), Mood::Plain, vec![text.get("puzzles-none-about")]),
    }
}
