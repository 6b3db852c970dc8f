//! From a pack's file to its checked contents.

use std::sync::Arc;

use fangkuai_bot::review::Reason;
use fangkuai_datafile::{Document, Problem, in_range, phrase, unknown, words};
use fangkuai_engine::{Caption, FileError, RuleSet, Source};

use super::contents::{Guide, Lesson, LessonBoard, Puzzle, Term};
use super::ids::{Ids, Namer, fingerprint};
use super::spec::{BoardSpec, LessonSpec, OpenerSpec, PackSpec, PuzzleSpec, TermSpec};
use super::{Pack, board, diagrams};
use crate::PACK_FORMAT;
use crate::opener::Opener;

/// An import proves every board and opener, so their numbers bound how long it takes.
const MOST_BOARDS: usize = 400;
const MOST_OPENERS: usize = 100;
const MOST_BAGS: usize = 4;

/// Gives the built-in lessons. It is called only for a term, so reading those lessons does not call it.
type Course = fn() -> Vec<Arc<Lesson>>;

pub fn pack(
    name: &str,
    is_built_in: bool,
    source: Source,
    course: Course,
) -> Result<Pack, FileError> {
    let document = Document::parse(source, PACK_FORMAT)?;
    let file: PackSpec = document.read()?;
    let mut pack = Pack {
        name: name.to_owned(),
        is_built_in,
        title: file.title.clone(),
        about: file.about.clone(),
        lessons: Vec::new(),
        puzzles: Vec::new(),
        openers: Vec::new(),
        terms: Vec::new(),
        document,
    };
    match fill(&mut pack, file, course) {
        Ok(()) => Ok(pack),
        Err(problem) => Err(pack.document.locate(problem)),
    }
}

fn fill(pack: &mut Pack, file: PackSpec, course: Course) -> Result<(), Problem> {
    check_size(&file)?;
    check_title(&file.title, "title")?;
    let mut namer = Namer::new(&pack.name, pack.is_built_in);
    for (index, entry) in file.lessons.into_iter().enumerate() {
        pack.lessons.push(Arc::new(lesson(entry, &mut namer, &format!("lessons.{index}"))?));
    }
    for (index, entry) in file.puzzles.into_iter().enumerate() {
        pack.puzzles.push(Arc::new(puzzle(entry, &mut namer, &format!("puzzles.{index}"))?));
    }
    for (index, entry) in file.openers.into_iter().enumerate() {
        pack.openers.push(Arc::new(opener(entry, &mut namer, &format!("openers.{index}"))?));
    }
    if !file.terms.is_empty() {
        let lessons = [pack.lessons.clone(), course()].concat();
        for (index, entry) in file.terms.into_iter().enumerate() {
            pack.terms.push(term(entry, &lessons, &format!("terms.{index}"))?);
        }
    }
    Ok(())
}

fn check_title(title: &Caption, key: &str) -> Result<(), Problem> {
    match title.get("en") {
        Some(words) if !words.trim().is_empty() => Ok(()),
        _ => Err(Problem::new(key, words!("must have some words", "不能为空"))),
    }
}

/// What a board's fingerprint is made of. Its words are left out, so that mending them loses no progress.
fn played_parts(board: &BoardSpec) -> [&str; 3] {
    [&board.field, &board.queue, &board.hold]
}

fn check_size(file: &PackSpec) -> Result<(), Problem> {
    let boards_of_lessons: usize = file.lessons.iter().map(|lesson| lesson.boards.len()).sum();
    let boards = boards_of_lessons + file.puzzles.len();
    if boards > MOST_BOARDS {
        let cause = words!(
            "has {boards} boards, and the limit is {MOST_BOARDS}",
            "有 {boards} 个局面，最多 {MOST_BOARDS} 个"
        );
        return Err(Problem::new("", cause));
    }
    if file.openers.len() > MOST_OPENERS {
        let cause = words!(
            "has {} openers, and the limit is {MOST_OPENERS}",
            "有 {} 个定式，最多 {MOST_OPENERS} 个",
            file.openers.len()
        );
        return Err(Problem::new("", cause));
    }
    if file.lessons.len() + file.puzzles.len() + file.openers.len() + file.terms.len() == 0 {
        let cause =
            words!("has no lessons, puzzles, openers or terms", "没有任何课程、谜题、定式或术语");
        return Err(Problem::new("", cause));
    }
    Ok(())
}

fn lesson(file: LessonSpec, namer: &mut Namer, at: &str) -> Result<Lesson, Problem> {
    let fingerprint = fingerprint(file.boards.iter().flat_map(played_parts));
    let Ids { id, progress_id } = namer.take(&file.name, &fingerprint, at)?;
    check_title(&file.title, &format!("{at}.title"))?;
    let LessonSpec { name, title, idea, boards: board_files, mends, puzzles, then_play } = file;
    for (index, kind) in mends.iter().enumerate() {
        if !Reason::KINDS.contains(&kind.as_str()) {
            let cause = unknown(phrase("kind of mistake", "失误类型"), kind, Reason::KINDS);
            return Err(Problem::new(format!("{at}.mends.{index}"), cause));
        }
    }
    if let Some(game) = &then_play
        && RuleSet::built_in_names().all(|known| known != game)
    {
        let cause = unknown(phrase("built-in game", "内置游戏"), game, RuleSet::built_in_names());
        return Err(Problem::new(format!("{at}.then_play"), cause));
    }
    if board_files.is_empty() {
        let cause = words!("must have a board", "至少要有一个局面");
        return Err(Problem::new(format!("{at}.boards"), cause));
    }

    let count = board_files.len();
    let mut boards = Vec::new();
    for (index, file) in board_files.into_iter().enumerate() {
        let task = board::task(&file, &format!("{at}.boards.{index}"))?;
        // An outline that is the goal cannot be left out.
        let least = if file.goal.outline { Guide::Outline } else { Guide::None };
        boards.push(LessonBoard {
            task,
            guide: file.guide.unwrap_or(usual_guide(index, count)).max(least),
            title: file.title.unwrap_or_default(),
            idea: file.idea.unwrap_or_default(),
            drops_itself: file.drops_itself.unwrap_or(false),
        });
    }
    Ok(Lesson { name, id, progress_id, title, idea, boards, mends, puzzles, then_play })
}

/// A lesson's first board shows every press, and its last shows nothing.
fn usual_guide(board: usize, boards: usize) -> Guide {
    if board == 0 {
        Guide::Steps
    } else if board + 1 < boards {
        Guide::Outline
    } else {
        Guide::None
    }
}

fn puzzle(file: PuzzleSpec, namer: &mut Namer, at: &str) -> Result<Puzzle, Problem> {
    let fingerprint = fingerprint(played_parts(&file.board));
    let Ids { id, progress_id } = namer.take(&file.name, &fingerprint, at)?;
    if let Some(key) = key_for_lessons(&file.board) {
        let cause = words!("is only for a lesson's board", "只能用于课程的局面");
        return Err(Problem::new(format!("{at}.board.{key}"), cause));
    }
    let rating = in_range(&format!("{at}.rating"), file.rating, 100..=3000)?;
    let task = board::task(&file.board, &format!("{at}.board"))?;
    Ok(Puzzle { name: file.name, id, progress_id, kind: file.kind, rating, task })
}

/// A key that a board sets, and that has no meaning in a puzzle.
fn key_for_lessons(board: &BoardSpec) -> Option<&'static str> {
    let keys = [
        ("guide", board.guide.is_some()),
        ("title", board.title.is_some()),
        ("idea", board.idea.is_some()),
        ("drops_itself", board.drops_itself.is_some()),
        ("goal.outline", board.goal.outline),
    ];
    keys.into_iter().find(|&(_, is_set)| is_set).map(|(key, _)| key)
}

fn opener(file: OpenerSpec, namer: &mut Namer, at: &str) -> Result<Opener, Problem> {
    let fingerprint = fingerprint(file.bags.iter().map(String::as_str));
    let Ids { id, progress_id } = namer.take(&file.name, &fingerprint, at)?;
    check_title(&file.title, &format!("{at}.title"))?;
    if !(1..=MOST_BAGS).contains(&file.bags.len()) {
        let cause = words!(
            "must have from 1 to {MOST_BAGS} bags, not {}",
            "必须有 1 到 {MOST_BAGS} 包，不能是 {} 包",
            file.bags.len()
        );
        return Err(Problem::new(format!("{at}.bags"), cause));
    }
    let mut all = Vec::new();
    for (text, bag) in file.bags.iter().zip(1..) {
        for diagram in diagrams::read(text, bag, &format!("{at}.bags.{}", bag - 1))? {
            let mirror = diagram.mirrored();
            all.extend([diagram, mirror]);
        }
    }
    Ok(Opener { name: file.name, id, progress_id, title: file.title, diagrams: all })
}

/// `lessons` are those that it may name. The first of a name is taken.
fn term(file: TermSpec, lessons: &[Arc<Lesson>], at: &str) -> Result<Term, Problem> {
    check_title(&file.title, &format!("{at}.title"))?;
    let mut term = Term { title: file.title, about: file.about, lesson_id: None };
    let Some(name) = file.lesson else { return Ok(term) };

    let Some(lesson) =
        lessons.iter().find(|lesson| lesson.name.to_lowercase() == name.to_lowercase())
    else {
        let names = lessons.iter().map(|lesson| lesson.name.as_str());
        return Err(Problem::new(
            format!("{at}.lesson"),
            unknown(phrase("lesson", "课程"), &name, names),
        ));
    };
    term.lesson_id = Some(lesson.id.clone());
    Ok(term)
}
