//! Loading rule files, and the ones that are built in.

use std::sync::{Arc, OnceLock};

use fangkuai_datafile::{
    Document, FileError, Layering, Lookalike, Origin, Problem, Source, Words, error_in_file,
    phrase, unknown, with_context, words,
};

use crate::keys::kind::NEWEST_FORMAT;
use crate::keys::table;
use crate::rule_file::options::RuleOption;
use crate::rule_file::presentation::Presentation;
use crate::rule_file::{alignment, big, check, colours, options, presentation, size, types};
use crate::rules::Rules;

/// The newest format of rule file.
pub(crate) const FORMAT: i64 = NEWEST_FORMAT;
/// The top-level keys that a rule file keeps to itself.
pub const NOT_INHERITED: [&str; 2] = ["about", "options"];
/// The rule set that lends its keys and terms to any other that is played by two.
const VERSUS: &str = "versus";

/// The name and the text of each built-in rule set, in the order of the home screen.
const BUILT_IN: &[(&str, &str)] = &[
    ("versus", include_str!("../../rules/versus.toml")),
    ("league", include_str!("../../rules/league.toml")),
    ("retro-race", include_str!("../../rules/retro-race.toml")),
    ("together", include_str!("../../rules/together.toml")),
    ("marathon", include_str!("../../rules/marathon.toml")),
    ("sprint", include_str!("../../rules/sprint.toml")),
    ("ultra", include_str!("../../rules/ultra.toml")),
    ("dig", include_str!("../../rules/dig.toml")),
    ("zen", include_str!("../../rules/zen.toml")),
    ("midnight", include_str!("../../rules/midnight.toml")),
    ("turbo", include_str!("../../rules/turbo.toml")),
    ("tris", include_str!("../../rules/tris.toml")),
    ("duel", include_str!("../../rules/duel.toml")),
    ("melody", include_str!("../../rules/melody.toml")),
    ("retro", include_str!("../../rules/retro.toml")),
    ("master", include_str!("../../rules/master.toml")),
    ("pentomino", include_str!("../../rules/pentomino.toml")),
    ("daily", include_str!("../../rules/daily.toml")),
    ("survival", include_str!("../../rules/survival.toml")),
    ("invisible", include_str!("../../rules/invisible.toml")),
    ("big", include_str!("../../rules/big.toml")),
    ("combo", include_str!("../../rules/combo.toml")),
    ("cascade", include_str!("../../rules/cascade.toml")),
    ("modern", include_str!("../../rules/modern.toml")),
];

/// The names that were built in from the first release, so that no player's file has one. Any
/// other name may be a player's, so this list never grows.
const RESERVED: [&str; 16] = [
    "versus",
    "marathon",
    "sprint",
    "ultra",
    "dig",
    "zen",
    "midnight",
    "turbo",
    "tris",
    "duel",
    "melody",
    "retro",
    "master",
    "pentomino",
    "daily",
    "modern",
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
    options: Vec<RuleOption>,
    document: Arc<Document>,
    most_bytes: usize,
}

impl RuleSet {
    /// The names of the built-in rule sets.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// Whether a name, in either case, always means a built-in rule set. One that was built in
    /// after 1.0 is not reserved, and yields to a player's file of the same name.
    pub fn is_reserved(name: &str) -> bool {
        RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(name))
    }

    /// The file of a built-in rule set, whose name may be in either case.
    pub fn built_in_source(name: &str) -> Option<Source> {
        let (name, text) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Source::new(format!("built-in {name}"), *text))
    }

    /// A built-in rule set, whose name may be in either case.
    pub fn built_in(name: &str) -> Option<Self> {
        // Reading them is most of a launch, so each is read once. A copy shares nearly all of it.
        static READ: [OnceLock<Option<RuleSet>>; BUILT_IN.len()] =
            [const { OnceLock::new() }; BUILT_IN.len()];
        let index = BUILT_IN.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))?;
        let read = || {
            let source = Self::built_in_source(name)?;
            Self::load(&name.to_ascii_lowercase(), source, |name| Err(name.to_owned())).ok()
        };
        READ[index].get_or_init(read).clone()
    }

    /// Reads and checks a rule file. `find` fetches a file that `extends` names, or says why it
    /// cannot. It is asked for any name that is not [reserved](Self::is_reserved), and a built-in
    /// rule set of that name is used only if it fails.
    ///
    /// # Errors
    /// The first fault found, with its file, line and key.
    pub fn load(
        name: &str,
        source: Source,
        mut find: impl FnMut(&str) -> Result<Source, String>,
    ) -> Result<Self, FileError> {
        Self::read(name, source, &mut |parent| find(parent).map_err(Words::untranslated))
    }

    /// As [`RuleSet::load`], with a `find` that says in both languages why it cannot fetch a file.
    ///
    /// # Errors
    /// The first fault found, with its file, line and key.
    #[cfg(feature = "unstable-staging")]
    pub fn load_translated(
        name: &str,
        source: Source,
        mut find: impl FnMut(&str) -> Result<Source, Words>,
    ) -> Result<Self, FileError> {
        Self::read(name, source, &mut find)
    }

    fn read(
        name: &str,
        source: Source,
        find: &mut dyn FnMut(&str) -> Result<Source, Words>,
    ) -> Result<Self, FileError> {
        let rule_set = Self::check(name, over_its_parents(source, find)?)?;
        alignment::check(&rule_set.document, rule_set.rules.letters())?;
        Ok(rule_set)
    }

    /// The keys of a rule file with those that it inherits, unchecked. `find` is as for
    /// [`RuleSet::load_translated`].
    ///
    /// # Errors
    /// For bad syntax, a newer format, or a parent that cannot be had.
    #[cfg(feature = "unstable-staging")]
    pub fn merge(
        source: Source,
        mut find: impl FnMut(&str) -> Result<Source, Words>,
    ) -> Result<Document, FileError> {
        over_its_parents(source, &mut find)
    }

    /// Every key, with those of the files that it extends and the options as they are chosen.
    #[cfg(feature = "unstable-staging")]
    pub fn keys(&self) -> &toml::Table {
        self.resolved()
    }

    /// Checks merged keys, which may come from a rule file or from a record.
    pub(crate) fn check(name: &str, document: Document) -> Result<Self, FileError> {
        let locate = |problem| document.locate(problem);
        let most_bytes = size::check(document.table()).map_err(locate)?;
        let mut spec = types::read(document.table()).map_err(locate)?;
        big::halve(&mut spec).map_err(locate)?;
        let rules = check::rules(&spec).map_err(|problem| big::explain(locate(problem), &spec))?;
        let options = options::check(&spec.options, &document).map_err(locate)?;
        let colours = colours::check(&spec).map_err(locate)?;
        let presentation =
            presentation::check(spec.about, spec.theme, colours, spec.flow, spec.keys, &rules)
                .map_err(locate)?;
        Ok(Self {
            name: name.to_owned(),
            rules,
            presentation,
            options,
            document: Arc::new(document),
            most_bytes,
        })
    }

    /// The rule set's name: for a file, the file's name without `.toml`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What decides the game.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The rule set's words, look, keys and dialogs.
    pub fn presentation(&self) -> &Presentation {
        &self.presentation
    }

    /// What the player may choose, and what is chosen now.
    pub fn options(&self) -> &[RuleOption] {
        &self.options
    }

    /// The same rule set with another choice for one option. Both may be in either case.
    ///
    /// ```
    /// let sprint = fangkuai_engine::RuleSet::built_in("sprint").unwrap();
    /// assert_eq!(sprint.choose("lines", "20").unwrap().rules().goal().lines, Some(20));
    /// ```
    ///
    /// # Errors
    /// If there is no such option or choice, or the rules would be faulty with it. That fault is
    /// placed at the line which lists the choice.
    pub fn choose(&self, option: &str, choice: &str) -> Result<Self, FileError> {
        let option_index = self.find_option(option)?;
        let option = &self.options[option_index];
        let choice_index = self.find_choice(option, choice)?;
        if choice_index == option.chosen() {
            return Ok(self.clone());
        }
        let (value, _) = &option.choices[choice_index];
        // An unlisted choice is always the one in force, so this one is listed.
        let listed_at = choice_index - usize::from(option.has_unlisted_choice);
        let listing = format!("options.{option_index}.choices.{listed_at}");
        let context = words!(
            "with the choice {choice} for the option `{}`",
            "选项 `{}` 选 {choice} 时",
            option.name()
        );
        // The rules were sound before, so the choice is to blame whichever key it spoils.
        self.with_value(&option.key, value.clone(), &listing)
            .map_err(|error| with_context(self.document.blame(&listing, error), context))
    }

    fn find_option(&self, name: &str) -> Result<usize, FileError> {
        if self.options.is_empty() {
            return Err(error_in_file(&self.name, words!("has no options", "没有选项")));
        }
        let names: Vec<&str> = self.options.iter().map(RuleOption::name).collect();
        match names.iter().position(|known| known.eq_ignore_ascii_case(name)) {
            Some(index) => Ok(index),
            None => Err(error_in_file(&self.name, unknown(phrase("option", "选项"), name, names))),
        }
    }

    fn find_choice(&self, option: &RuleOption, choice: &str) -> Result<usize, FileError> {
        let choices = option.choices();
        if let Some(index) = choices.iter().position(|known| known.eq_ignore_ascii_case(choice)) {
            return Ok(index);
        }
        let listed = choices.join(", ");
        let mut cause = words!(
            "`{}` is one of {listed}, not `{choice}`",
            "`{}` 只能是 {listed} 之一，不能是 `{choice}`",
            option.name()
        );
        if let Some(lookalike) = Lookalike::in_word(choice) {
            cause = lookalike.advise(&cause);
        }
        Err(error_in_file(&self.name, cause))
    }

    /// The same rule set with `value`, which is written at the key `listing`, as that of `key`.
    fn with_value(&self, key: &str, value: toml::Value, listing: &str) -> Result<Self, FileError> {
        let mut document = Document::clone(&self.document);
        document.set(key, value);
        document.set_origin(key, self.document.origin(listing));
        let changed = Self::check(&self.name, document)?;
        // Only a grid that the choice has drawn is checked, since the rest may come from a record.
        let letters = changed.rules.letters();
        let redrawn = letters.filter(|letter| key == format!("pieces.{letter}.grid"));
        alignment::check(&changed.document, redrawn)?;
        Ok(changed)
    }

    /// The same rule set for two players, with the keys, terms and match options of Versus.
    /// One that is for two already stays as it is.
    ///
    /// # Errors
    /// If it has no attack, or would be faulty for two.
    pub fn for_two(&self) -> Result<Self, FileError> {
        if self.rules.players() == 2 {
            return Ok(self.clone());
        }
        if !self.rules.has_attack() {
            let cause =
                words!("has no `[attack]`, so two cannot play it", "没有 `[attack]`，不能双人对战");
            return Err(error_in_file(&self.name, cause));
        }
        let versus = Self::built_in(VERSUS).expect("Versus is built in");
        let mut document = Document::clone(&self.document);
        for key in ["players", "match", "keys"] {
            document.set(key, versus.resolved()[key].clone());
        }
        let mut options = versus.written_options(|key| key.starts_with("match."));
        options.extend(self.written_options(|key| !key.starts_with("match.")));
        let (tables, origins): (Vec<toml::Value>, Vec<Origin>) = options.into_iter().unzip();
        document.set("options", tables.into());
        for (index, origin) in origins.into_iter().enumerate() {
            document.set_origin(&format!("options.{index}"), origin);
        }
        Self::check(&self.name, document)
    }

    /// The options that set a wanted key, each as its table in the file and where that stands.
    fn written_options(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<(toml::Value, Origin)> {
        let mut written = Vec::new();
        for (index, option) in self.options.iter().enumerate() {
            if is_wanted(&option.key) {
                let table = self.resolved()["options"][index].clone();
                written.push((table, self.document.origin(&format!("options.{index}"))));
            }
        }
        written
    }

    /// The same rule set for one player, with the first player's keys.
    ///
    /// # Errors
    /// If it would be faulty for one.
    pub fn for_one(&self) -> Result<Self, FileError> {
        let mut document = Document::clone(&self.document);
        document.set("players", 1.into());
        Self::check(&self.name, document)
    }

    /// An error at the file and line that set a dotted key, for faults that only the host can
    /// find, such as a `theme` that does not exist. A value that was [chosen](Self::choose) is
    /// set by the line which lists the choice.
    pub fn error_at(&self, key: &str, cause: impl Into<String>) -> FileError {
        self.document.locate(Problem::new(key, Words::untranslated(cause)))
    }

    /// As [`RuleSet::error_at`], with a cause in both languages.
    #[cfg(feature = "unstable-staging")]
    pub fn locate(&self, problem: Problem) -> FileError {
        self.document.locate(problem)
    }

    /// The same words, look and keys, over other checked rules.
    #[cfg(feature = "unstable-staging")]
    pub(crate) fn with_rules(&self, rules: Arc<Rules>) -> Self {
        Self { rules, ..self.clone() }
    }

    /// The most that a record's copy of the rules can take, in bytes.
    pub(crate) fn most_bytes(&self) -> usize {
        self.most_bytes
    }

    /// Whether the rules have a key that release 1.0.0 does not know.
    pub(crate) fn needs_format_2(&self) -> bool {
        table::all().any(|key| key.format >= 2 && key.is_set_in(self.resolved()))
    }

    /// Every key, with those of the files that it extends.
    pub(crate) fn resolved(&self) -> &toml::Table {
        self.document.table()
    }
}

fn over_its_parents(
    source: Source,
    mut find: &mut dyn FnMut(&str) -> Result<Source, Words>,
) -> Result<Document, FileError> {
    let mut layering = Layering {
        format: FORMAT,
        not_inherited: &NOT_INHERITED,
        once_inherited: &[],
        find: &mut |parent| find_parent(parent, RuleSet::built_in_source(parent), &mut find),
    };
    Document::layered(source, &mut layering)
}

/// Chooses between a built-in rule set and a file of the same name, for `extends`.
fn find_parent(
    name: &str,
    built_in: Option<Source>,
    find: impl FnOnce(&str) -> Result<Source, Words>,
) -> Result<Source, Words> {
    match built_in {
        Some(built_in) if RuleSet::is_reserved(name) => Ok(built_in),
        Some(built_in) => Ok(find(name).unwrap_or(built_in)),
        None => find(name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_file_wins_over_a_later_built_in_and_not_over_a_reserved_one() {
        let parent = |name: &str, has_file: bool| {
            let file = has_file.then(|| Source::new("file", "")).ok_or_else(Words::default);
            let found = find_parent(name, Some(Source::new("built-in", "")), |_| file);
            found.unwrap().name().to_owned()
        };
        assert_eq!(parent("league", true), "file");
        assert_eq!(parent("league", false), "built-in");
        assert_eq!(parent("Sprint", true), "built-in");
    }

    /// Otherwise a player's file could change a built-in game, by taking its parent's name.
    #[test]
    fn a_built_in_extends_only_reserved_names() {
        for (name, text) in BUILT_IN {
            let table: toml::Table = text.parse().unwrap();
            let parent = table.get("extends").and_then(toml::Value::as_str);
            assert!(parent.is_none_or(RuleSet::is_reserved), "{name}");
        }
    }
}
