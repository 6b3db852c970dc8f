//! One file on its way in.

use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Record, Recording, Source};
use jiff::Timestamp;

use super::answers::{Answers, Clash};
use super::kind::{self, Kind};
use super::outcome::{Doubt, Imported, Setback};
use super::{archive, own_files, tris};
use crate::files::{Files, date_of, fault, record_name, stem, within};
use crate::records::old_scores::{self, OldScore};

/// A file that has been read, to be imported.
#[derive(Clone, Debug)]
pub struct Incoming {
    /// It only names the file.
    path: PathBuf,
    bytes: Vec<u8>,
    /// A limit of whatever read it, on top of that of its kind.
    most_bytes: usize,
}

impl Incoming {
    pub fn read(files: &Files, path: &Path) -> Result<Self, FileError> {
        let bytes = files.bytes_within(path, |start| kind::limit(path, start))?;
        Ok(Self { path: path.to_owned(), bytes, most_bytes: usize::MAX })
    }

    /// The page reads only one byte more than the largest record, whatever the file is.
    pub fn from_browser(path: PathBuf, bytes: Vec<u8>) -> Self {
        Self { path, bytes, most_bytes: Record::LARGEST }
    }

    /// Whether it can name other files, and so may fail only until those have been imported.
    pub fn may_need_others(&self) -> bool {
        matches!(Kind::of(&self.path, &self.bytes), Kind::Rules | Kind::Theme)
    }

    /// `date` is given to scores, which have none of their own.
    pub fn import(
        &self,
        files: &Files,
        answers: Answers,
        date: Timestamp,
    ) -> Result<Imported, Setback> {
        within(&self.path, &self.bytes, kind::limit(&self.path, &self.bytes).min(self.most_bytes))?;
        let name = stem(&kind::real_name(&self.path));
        match Kind::of(&self.path, &self.bytes) {
            Kind::Scores => add_scores(files, &tris::scores(&self.numbers())?, date),
            _ if self.is_blank() => Err(fault(&self.path, "the file is empty").on_line(1).into()),
            Kind::Archive => archive::merge(files, &self.path, &self.bytes, answers.clash),
            Kind::Media => own_files::add_media(files, &self.path, &self.bytes, answers.clash),
            Kind::Theme => own_files::add_theme(files, &name, self.text()?, answers.clash),
            Kind::Rules => own_files::add_rules(files, &name, self.text()?, answers.clash),
            Kind::Shapes => own_files::add_rules(files, &name, self.shapes()?, answers.clash),
            Kind::Record => self.add_record(files),
            Kind::Unnamed => self.guess(files, answers, date),
        }
    }

    fn text(&self) -> Result<Source, FileError> {
        Source::decode(self.path.display().to_string(), &self.bytes)
    }

    fn numbers(&self) -> Source {
        tris::decode(self.path.display().to_string(), &self.bytes)
    }

    fn shapes(&self) -> Result<Source, FileError> {
        let numbers = self.numbers();
        Ok(Source::new(numbers.name(), tris::shapes(&numbers)?))
    }

    fn is_blank(&self) -> bool {
        const LONGEST_BLANK: usize = 1024;
        self.bytes.len() < LONGEST_BLANK && self.numbers().text().trim().is_empty()
    }

    fn guess(&self, files: &Files, answers: Answers, date: Timestamp) -> Result<Imported, Setback> {
        let unknown = |error: FileError| error.because("not a file that Fangkuai knows");
        if tris::is_too_long_for_scores(&self.numbers()) {
            let rules = self.shapes().map_err(unknown)?;
            if !answers.may_guess {
                return Err(Setback::Doubt(Doubt::MaybeShapes));
            }
            return own_files::add_rules(files, &stem(&self.path), rules, answers.clash);
        }
        // Many a note begins with a number, so words are allowed only where the name vouches for it.
        if !tris::is_all_numbers(&self.numbers()) {
            let cause = "it has words; if it holds Tris's scores, name it scores.txt";
            return Err(unknown(fault(&self.path, cause)).into());
        }
        let scores = tris::scores(&self.numbers()).map_err(unknown)?;
        if !answers.may_guess && !scores.is_empty() {
            return Err(Setback::Doubt(Doubt::MaybeScores(scores)));
        }
        add_scores(files, &scores, date)
    }

    fn add_record(&self, files: &Files) -> Result<Imported, Setback> {
        let cause = "is not a record, a rule file, a theme, an archive, shapes.txt or scores.txt";
        let source = self.text().map_err(|_| fault(&self.path, cause))?;
        let (record, _) = Recording::replay(source, |_| {})?;
        date_of(&record, &self.path)?;
        let name = record_name(&record);
        let text = record.to_text();
        let totals = record.outcome().leader();
        let kept =
            match own_files::same_file(files, &files.records_folder().join(&name), text.as_bytes())
            {
                Some(players_own) => Ok((players_own, false)),
                None => files.add(&files.imported_folder().join(name), text),
            };
        match kept {
            Ok((path, new)) => {
                Ok(Imported::Record { path, new, score: totals.score, lines: totals.lines })
            }
            Err(error) => Err(Setback::NotKept(record.into(), error)),
        }
    }
}

fn add_scores(files: &Files, scores: &[u32], date: Timestamp) -> Result<Imported, Setback> {
    let scores: Vec<_> = scores.iter().map(|&score| OldScore::new(score, date)).collect();
    Ok(Imported::Scores { added: old_scores::merge(files, &scores)? })
}

/// Imports a file with nobody to ask. Each doubt is settled in the way that loses nothing, and is
/// passed to `on_doubt`, to be said aloud.
pub fn import(
    files: &Files,
    path: &Path,
    replaces: bool,
    date: Timestamp,
    mut on_doubt: impl FnMut(&Doubt),
) -> Result<Imported, FileError> {
    let incoming = Incoming::read(files, path)?;
    let clash = if replaces { Clash::Replace } else { Clash::Ask };
    let mut answers = Answers { may_guess: false, clash };
    loop {
        let doubt = match incoming.import(files, answers, date) {
            Ok(imported) => return Ok(imported),
            Err(Setback::Failed(error) | Setback::NotKept(_, error)) => return Err(error),
            Err(Setback::Doubt(doubt)) => doubt,
        };
        on_doubt(&doubt);
        answers.settle(&doubt, Clash::KeepBoth);
    }
}
