//! The cards of Learn's pages: what each says, and what it leads to.

use std::path::PathBuf;
use std::sync::Arc;

use fangkuai_datafile::printable;
use fangkuai_engine::FileError;
use fangkuai_learn::opener::Opener;
use fangkuai_learn::pack::Pack;
use fangkuai_learn::pack::contents::{Lesson, Puzzle, PuzzleKind};
use fangkuai_learn::progress::Progress;
use fangkuai_library::files::file_name;

use super::sources::LearnSources;
use super::suggestion::Suggestion;
use crate::card::daily_puzzle::DailyPuzzle;
use crate::card::links::{link_to_page, seal};
use crate::drill::Drill;
use crate::text::{Text, percent};
use crate::view::shelves::{CardStatus, CardView};
use crate::wording::lessons::{puzzle_title, words_of};

pub enum Item {
    Suggestion(Suggestion),
    DailyPuzzle,
    RatedPuzzles,
    /// Every puzzle of one kind.
    PuzzlesOfKind(PuzzleKind, Vec<Arc<Puzzle>>),
    PuzzlesOfPack(Arc<Pack>),
    Glossary,
    /// A chapter of the course, or one of the player's packs with its file.
    Pack(Arc<Pack>, Option<PathBuf>),
    BrokenPack(PathBuf, FileError),
    ImportPack,
    Lesson(Arc<Lesson>),
    Drill(Drill),
    OpenerTrainer,
    /// It has a file if it is all that one of the player's packs holds.
    Opener(Arc<Opener>, Option<PathBuf>),
    AnyOpener,
    /// There are so many.
    WeakOpeners(usize),
    AddOpener,
}

impl Item {
    /// The player's file that deleting the card would delete.
    pub fn file(&self) -> Option<&PathBuf> {
        match self {
            Self::Pack(_, file) | Self::Opener(_, file) => file.as_ref(),
            Self::BrokenPack(file, _) => Some(file),
            _ => None,
        }
    }

    /// It has no picture yet.
    pub fn view<'a>(&self, sources: &LearnSources, text: &Text) -> CardView<'a> {
        let learning = sources.learning.borrow();
        let progress = learning.progress();
        let with_status = |name, status| CardView { status, ..link_to_page(name, text) };
        match self {
            Self::Suggestion(suggestion) => suggestion.view(text),
            Self::DailyPuzzle => {
                DailyPuzzle::on((sources.host.calendar)().timestamp(), progress).view(text)
            }
            Self::RatedPuzzles => {
                with_status("puzzles", CardStatus::Best(progress.puzzle_rating().to_string()))
            }
            Self::PuzzlesOfKind(kind, puzzles) => {
                let summary = text.get(&format!("puzzle-kind-{}-summary", kind.name()));
                let status = share(progress.count_solved(puzzles), puzzles.len());
                let seal = Some(seal(&format!("sign-puzzle-{}", kind.name()), text));
                CardView { seal, ..CardView::new(puzzle_title(*kind, text), summary, status) }
            }
            Self::PuzzlesOfPack(pack) => with_status(
                "puzzles",
                share(progress.count_solved(&pack.puzzles), pack.puzzles.len()),
            ),
            Self::Glossary => link_to_page("glossary", text),
            Self::Pack(pack, _) => of_pack(pack, progress, text),
            Self::BrokenPack(file, error) => {
                let status = CardStatus::Broken(text.error(error));
                let card =
                    CardView::new(printable(&file_name(file)), text.get("card-broken"), status);
                CardView { seal: Some(seal("sign-broken", text)), ..card }
            }
            Self::ImportPack => link_to_page("import-pack", text),
            Self::Lesson(lesson) => of_lesson(lesson, progress, text),
            Self::Drill(drill) => of_drill(*drill, sources, text),
            Self::OpenerTrainer => {
                let summary = text.get("opener-trainer-summary");
                let card = CardView::new(text.get("opener-trainer"), summary, no_status());
                CardView { about: text.get("help-opener-trainer"), ..card }
            }
            Self::Opener(opener, _) => of_opener(opener, progress, text),
            Self::AnyOpener => {
                let status = CardStatus::Invitation(text.get("start"));
                CardView::new(text.get("any-opener"), text.get("any-opener-summary"), status)
            }
            Self::WeakOpeners(0) => link_to_page("weak-openers", text),
            Self::WeakOpeners(count) => {
                with_status("weak-openers", CardStatus::Best(count.to_string()))
            }
            Self::AddOpener => link_to_page("add-opener", text),
        }
    }
}

fn no_status() -> CardStatus {
    CardStatus::NoBest(String::new())
}

/// `3 / 8`, which is lit once it is begun.
fn share(done: usize, all: usize) -> CardStatus {
    let words = format!("{done} / {all}");
    if done == 0 { CardStatus::NoBest(words) } else { CardStatus::Best(words) }
}

fn of_pack<'a>(pack: &Pack, progress: &Progress, text: &Text) -> CardView<'a> {
    let lessons_done = pack.lessons.iter().filter(|lesson| progress.is_done(lesson)).count();
    let all = pack.lessons.len() + pack.puzzles.len();
    let done = lessons_done + progress.count_solved(&pack.puzzles);
    let status = if all == 0 { no_status() } else { share(done, all) };
    let titles = Vec::from_iter(pack.lessons.iter().map(|lesson| words_of(&lesson.title, text)));
    CardView {
        about: titles.join(" · "),
        seal: (!pack.is_built_in).then(|| seal("sign-pack", text)),
        ..CardView::new(words_of(&pack.title, text), words_of(&pack.about, text), status)
    }
}

fn of_lesson<'a>(lesson: &Lesson, progress: &Progress, text: &Text) -> CardView<'a> {
    let boards = lesson.boards.len();
    let status = if progress.is_done(lesson) {
        CardStatus::Best(text.get("challenge-met"))
    } else {
        share(progress.count_solved_boards(lesson), boards)
    };
    let summary = text.count("board-count", boards as u64);
    let card = CardView::new(words_of(&lesson.title, text), summary, status);
    CardView { about: words_of(&lesson.idea, text), ..card }
}

fn of_drill<'a>(drill: Drill, sources: &LearnSources, text: &Text) -> CardView<'a> {
    let waiting = match drill {
        Drill::Mistakes => sources.scores.borrow().library.notes.count_puzzles(),
        _ => 0,
    };
    let status = if waiting > 0 {
        CardStatus::Best(text.count("puzzles-left", waiting as u64))
    } else {
        no_status()
    };
    let card = CardView::new(text.get(drill.label()), drill.summary(text), status);
    CardView { about: drill.help(text), ..card }
}

fn of_opener<'a>(opener: &Opener, progress: &Progress, text: &Text) -> CardView<'a> {
    let tries = progress.tries_at(opener);
    let title = words_of(&opener.title, text);
    if tries.count() == 0 {
        return CardView::new(title, text.count("bag-count", opener.bags().into()), no_status());
    }
    let status = CardStatus::Best(percent(tries.successes() as u64, tries.count() as u64));
    let mut summary = text.count("try-count", tries.count() as u64);
    if let Some(time) = tries.time_a_piece() {
        let time = text.seconds(time.as_millis() as u64, 2);
        summary = format!("{summary} · {}", text.fill("a-piece", &[("time", &time)]));
    }
    CardView::new(title, summary, status)
}
