//! Loading rule files, and the ones that are built in.

use std::sync::Arc;

use fangkuai_datafile::{Document, FileError, Layering, Problem, Source};

use super::spec::RuleSpec;
use super::{Presentation, Rules, check, presentation};

const FORMAT: i64 = 1;

/// In the order of the home screen.
const BUILT_IN: &[(&str, &str)] = &[
    ("marathon", include_str!("../../rules/marathon.toml")),
    ("midnight", include_str!("../../rules/midnight.toml")),
    ("turbo", include_str!("../../rules/turbo.toml")),
    ("tris", include_str!("../../rules/tris.toml")),
    ("duel", include_str!("../../rules/duel.toml")),
    ("melody", include_str!("../../rules/melody.toml")),
    ("modern", include_str!("../../rules/modern.toml")),
];

/// A checked rule file: its [`Rules`], and how to present them.
///
/// ```
/// use fangkuai_engine::{RuleSet, Source};
///
/// let load = |text| {
///     let no_other_files = |name: &str| Err(format!("there is no {name}"));
///     RuleSet::load("wide", Source::new("wide.toml", text), no_other_files)
/// };
/// assert_eq!(load("extends = 'modern'\nfield.width = 12").unwrap().rules().width(), 12);
/// assert_eq!(
///     load("extends = 'modern'\nfield.widht = 12").unwrap_err().to_string(),
///     "wide.toml:2: field.widht: unknown key `widht`; did you mean `width`?"
/// );
/// ```
#[derive(Clone, Debug)]
pub struct RuleSet {
    name: String,
    rules: Arc<Rules>,
    presentation: Presentation,
    document: Arc<Document>,
}

impl RuleSet {
    /// The names of the built-in rule sets.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// The file of a built-in rule set, whose name may be in either case.
    pub fn built_in_source(name: &str) -> Option<Source> {
        let (name, text) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Source::new(format!("built-in {name}"), *text))
    }

    /// A built-in rule set, whose name may be in either case.
    pub fn built_in(name: &str) -> Option<Self> {
        let source = Self::built_in_source(name)?;
        Self::load(&name.to_ascii_lowercase(), source, |name| Err(name.to_owned())).ok()
    }

    /// Reads and checks a rule file. `find` fetches a file that `extends` names and that is not
    /// built in, or says why it cannot.
    ///
    /// # Errors
    /// The first fault found, with its file, line and key.
    pub fn load(
        name: &str,
        source: Source,
        mut find: impl FnMut(&str) -> Result<Source, String>,
    ) -> Result<Self, FileError> {
        let find =
            &mut |parent: &str| Self::built_in_source(parent).map_or_else(|| find(parent), Ok);
        let mut layering = Layering { format: FORMAT, not_inherited: &["about"], find };
        Self::check(name, Document::layered(source, &mut layering)?)
    }

    pub(crate) fn check(name: &str, document: Document) -> Result<Self, FileError> {
        let spec: RuleSpec = document.read()?;
        let locate = |problem| document.locate(problem);
        let rules = check::rules(&spec).map_err(locate)?;
        let presentation = presentation::check(spec, &rules).map_err(locate)?;
        Ok(Self { name: name.to_owned(), rules, presentation, document: Arc::new(document) })
    }

    /// Its name: for a file, the file's name without `.toml`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What decides the game.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Its words, look, keys and dialogs.
    pub fn presentation(&self) -> &Presentation {
        &self.presentation
    }

    /// An error at the file and line that set a dotted key, for faults that only the host can
    /// find, such as a `theme` that does not exist.
    pub fn error_at(&self, key: &str, cause: impl Into<String>) -> FileError {
        self.document.locate(Problem::new(key, cause))
    }

    /// Every key, with those of the files that it extends.
    pub(crate) fn resolved(&self) -> &toml::Table {
        self.document.table()
    }
}
