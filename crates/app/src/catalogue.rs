//! Finding rule sets and themes: built in, in the config folder, or at a path.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use fangkuai_datafile::{printable, unknown};
use fangkuai_engine::{Button, FileError, RuleOption, RuleSet, Source};

use crate::job::Job;
use crate::store::files::{fault, has_extension, stem};
use crate::theme::{self, Theme};
use crate::{Files, Host, Language, Seat, Settings};

/// A rule set with its theme: all that it takes to start a game.
#[derive(Clone, Debug)]
pub struct Playable {
    pub rule_set: RuleSet,
    pub theme: Rc<Theme>,
    /// Absent for one that is built in.
    pub path: Option<PathBuf>,
    pub seats: [Seat; 2],
    /// The rule set whose keys it is played with, if not its own.
    pub(crate) keys: Option<RuleSet>,
}

impl Playable {
    fn new(files: &Files, rule_set: RuleSet, path: Option<&Path>) -> Result<Self, FileError> {
        let name = rule_set.presentation().theme.as_deref().unwrap_or(theme::DEFAULT);
        let folders = search_path(path, files.themes_folder());
        let theme =
            Theme::load(files, name, &folders, path, |cause| rule_set.error_at("theme", cause))?;
        Ok(Self::for_people(rule_set, theme, path))
    }

    fn for_people(rule_set: RuleSet, theme: Theme, path: Option<&Path>) -> Self {
        Self {
            rule_set,
            theme: theme.into(),
            path: path.map(Path::to_owned),
            seats: Default::default(),
            keys: None,
        }
    }

    pub(crate) fn plain(rule_set: &RuleSet) -> Self {
        Self::for_people(rule_set.clone(), Theme::plain(), None)
    }

    /// The rules of a record, in their theme, or in the plain one with the reason why.
    pub(crate) fn recorded(files: &Files, rule_set: &RuleSet) -> (Self, Option<FileError>) {
        Self::new(files, rule_set.clone(), None)
            .map_or_else(|error| (Self::plain(rule_set), Some(error)), |game| (game, None))
    }

    /// The same look and file, with other rules.
    pub fn with(&self, rule_set: RuleSet) -> Self {
        Self { rule_set, ..self.clone() }
    }

    /// Someone who plays against the computer has the whole keyboard, and gets the keys of a game
    /// for one with the same buttons.
    pub fn seated(self, seats: [Seat; 2]) -> Self {
        let buttons = |rule_set: &RuleSet| {
            Vec::from_iter(Button::ALL.iter().map(|&button| rule_set.rules().has(button)))
        };
        let is_alike = |other: &RuleSet| {
            other.rules().players() == 1 && buttons(other) == buttons(&self.rule_set)
        };
        let is_alone = self.rule_set.rules().players() == 2
            && seats[0] == Seat::Person
            && seats[1] != Seat::Person;
        let keys = is_alone
            .then(|| RuleSet::built_in_names().filter_map(RuleSet::built_in).find(is_alike))
            .flatten();
        Self { seats, keys, ..self }
    }

    /// For one player to study, in the plain look, whose marks can be seen.
    pub(crate) fn for_study(&self) -> Self {
        let alone = self.clone().seated([Seat::Person, Seat::Outsider]);
        let rule_set = self.rule_set.for_one().unwrap_or(alone.rule_set);
        Self { keys: alone.keys, ..Self::plain(&rule_set) }
    }

    pub(crate) fn keyed(&self) -> &RuleSet {
        self.keys.as_ref().unwrap_or(&self.rule_set)
    }

    pub(crate) fn has_bot(&self) -> bool {
        self.seats != [Seat::Person; 2]
    }

    /// Whether a person plays it against the computer.
    pub fn is_challenge(&self) -> bool {
        self.has_bot() && !self.is_watched()
    }

    /// Whether nobody plays it but the computer.
    pub(crate) fn is_watched(&self) -> bool {
        self.seats[0] != Seat::Person
    }

    /// With the options that the player last chose, as far as the file still has them.
    pub(crate) fn as_chosen(&self, settings: &Settings) -> Self {
        let chosen = settings.options.get(self.rule_set.name()).into_iter().flatten();
        self.with(chosen.fold(self.rule_set.clone(), |rule_set, (option, value)| {
            let choice = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            rule_set.choose(option, &choice).unwrap_or(rule_set)
        }))
    }

    pub fn title(&self, language: Language) -> String {
        title(&self.rule_set, language)
    }
}

/// What to call a rule set. A copy that still bears a built-in title goes by its file's name.
pub fn title(rule_set: &RuleSet, language: Language) -> String {
    let caption = &rule_set.presentation().title;
    let english = caption.get(Language::English.tag()).unwrap_or_default();
    let borrowed = is_built_in(english) && !english.eq_ignore_ascii_case(rule_set.name());
    let own = caption.get(language.tag()).filter(|title| !borrowed && !title.is_empty());
    own.map_or_else(|| printable(rule_set.name()), str::to_owned)
}

/// Its options in a few words: the first, and any other that is not at its first choice.
pub fn variant(rule_set: &RuleSet, language: Language) -> String {
    let told = rule_set.options().iter().enumerate().filter_map(|(index, option)| {
        let label = option.label(language.tag());
        let leads = index == 0 && label != option.choices()[option.chosen()];
        (leads || option.chosen() > 0).then_some(label)
    });
    told.collect::<Vec<_>>().join(" · ")
}

/// The title, with the options.
pub fn full_title(rule_set: &RuleSet, language: Language) -> String {
    let parts = [title(rule_set, language), variant(rule_set, language)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Whether a game's rules are what `file` gives now, with some choice of options and of players.
pub fn is_variant_of(played: &RuleSet, file: &RuleSet) -> bool {
    let seated = if played.rules().players() == 2 { file.for_two() } else { Ok(file.clone()) };
    let choose = |rule_set: RuleSet, option: &RuleOption| {
        rule_set.choose(option.name(), &option.choices()[option.chosen()]).unwrap_or(rule_set)
    };
    seated.is_ok_and(|seated| {
        played.name() == file.name()
            && played.options().iter().fold(seated, choose).rules() == played.rules()
    })
}

/// A rule set that is on offer, or the reason why it cannot be played.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub built_in: bool,
    pub game: Result<Playable, FileError>,
}

/// The built-in rule sets, and then those in the config folder.
pub fn list(files: &Files) -> Vec<Listing> {
    [dressed(files, RuleSet::built_in_names().filter_map(RuleSet::built_in)), list_own(files)]
        .concat()
}

/// Reading them is most of a launch, so another thread takes the later ones.
pub(crate) fn list_built_in(host: &Host) -> Vec<Listing> {
    const FIRST: usize = 5;
    let mut later = Job::start(host, |_| {
        Vec::from_iter(RuleSet::built_in_names().skip(FIRST).filter_map(RuleSet::built_in))
    });
    let first = RuleSet::built_in_names().take(FIRST).filter_map(RuleSet::built_in);
    dressed(&host.files, first.chain(std::iter::once_with(|| later.wait()).flatten().flatten()))
}

fn dressed(files: &Files, built_in: impl Iterator<Item = RuleSet>) -> Vec<Listing> {
    let mut listings: Vec<Listing> = Vec::new();
    for rule_set in built_in {
        // Most share a theme, and reading it again for each would slow the launch.
        let is_alike =
            |game: &&Playable| game.rule_set.presentation().theme == rule_set.presentation().theme;
        let alike = listings.iter().filter_map(|listing| listing.game.as_ref().ok()).find(is_alike);
        let name = rule_set.name().to_owned();
        let game = alike.map_or_else(
            || Playable::new(files, rule_set.clone(), None),
            |game| Ok(game.with(rule_set.clone())),
        );
        listings.push(Listing { name, built_in: true, game });
    }
    listings
}

pub(crate) fn list_own(files: &Files) -> Vec<Listing> {
    let own = |name, game| Listing { name, built_in: false, game };
    match files.list(&files.rules_folder(), "toml") {
        Err(error) => vec![own("rules".into(), Err(error))],
        Ok(paths) => paths.iter().map(|path| own(stem(path), load_own(files, path))).collect(),
    }
}

fn load_own(files: &Files, path: &Path) -> Result<Playable, FileError> {
    if is_built_in(&stem(path)) {
        return Err(fault(path, "a built-in rule set has this name; give the file another"));
    }
    load(files, files.text(path)?, path)
}

pub(crate) fn is_built_in(name: &str) -> bool {
    RuleSet::built_in_names().any(|known| known.eq_ignore_ascii_case(name))
}

/// The rule set that a player names on the command line, by name or by path.
pub fn find(files: &Files, rules: &str) -> Result<Playable, FileError> {
    if let Some(rule_set) = RuleSet::built_in(rules) {
        return Playable::new(files, rule_set, None);
    }
    let path = locate(files, rules)?;
    load(files, files.text(&path)?, &path)
}

/// As [`find`], with the options that the player last chose, and then with `choices`.
pub fn find_as_chosen(
    files: &Files,
    rules: &str,
    for_two: bool,
    choices: &[(String, String)],
) -> Result<Playable, FileError> {
    let mut game = find(files, rules)?;
    if for_two {
        game.rule_set = game.rule_set.for_two()?;
    }
    // Faults in the settings are reported when the game starts.
    game = game.as_chosen(&Settings::load(files, &mut Vec::new()));
    for (option, choice) in choices {
        game.rule_set = game.rule_set.choose(option, choice)?;
    }
    Ok(game)
}

/// The text of the file that [`find`] would read.
pub fn source(files: &Files, rules: &str) -> Result<Source, FileError> {
    RuleSet::built_in_source(rules).map_or_else(|| files.text(&locate(files, rules)?), Ok)
}

fn locate(files: &Files, rules: &str) -> Result<PathBuf, FileError> {
    let path = Path::new(rules);
    let is_path = !is_file_name(rules) || has_extension(path, "toml");
    let folder = [files.rules_folder()];
    match find_named(files, "rule set", rules, &folder, None, RuleSet::built_in_names()) {
        Ok(named) if !(is_path && files.exists(path)) => Ok(named),
        Err(cause) if !is_path && !files.exists(path) => Err(FileError::new("", cause)),
        _ => Ok(path.to_owned()),
    }
}

/// Checks a rule file as if it stood at `path`.
pub(crate) fn load(files: &Files, source: Source, path: &Path) -> Result<Playable, FileError> {
    let is_look = |line: &str| {
        ["[canvas]", "[well]", "[cells]", "[palette"].iter().any(|table| line.starts_with(table))
    };
    if source.text().lines().any(is_look) {
        let folder = files.themes_folder();
        let cause =
            format!("this is a theme; put it in {} and name it in a rule file", folder.display());
        return Err(source.error(cause));
    }
    let folders = search_path(Some(path), files.rules_folder());
    let rule_set = RuleSet::load(&stem(path), source, |name| {
        let path = find_named(files, "rule set", name, &folders, None, RuleSet::built_in_names())?;
        files.text(&path).map_err(|error| error.to_string())
    })?;
    Playable::new(files, rule_set, Some(path))
}

/// Beside the file that asks, and then in the config folder.
fn search_path(asking: Option<&Path>, config: PathBuf) -> Vec<PathBuf> {
    asking.and_then(Path::parent).map(Path::to_owned).into_iter().chain([config]).collect()
}

/// Whether a name stays within whichever folder it is joined to, on every system.
pub(crate) fn is_file_name(name: &str) -> bool {
    !name.contains(['/', '\\', ':']) && !name.trim_matches('.').is_empty()
}

/// Looks for a TOML file by name, in either case, or says why there is none. Only what the folders
/// list can be found, so a stranger's file reaches nothing else.
pub(crate) fn find_named(
    files: &Files,
    what: &str,
    name: &str,
    folders: &[PathBuf],
    except: Option<&Path>,
    built_in: impl Iterator<Item = &'static str>,
) -> Result<PathBuf, String> {
    if !is_file_name(name) {
        return Err(format!("`{name}` must be the name of a {what}, without any folder"));
    }
    let named = Path::new(name);
    let wanted = if has_extension(named, "toml") { stem(named) } else { name.to_owned() };
    let listed = folders.iter().flat_map(|folder| files.list(folder, "toml").unwrap_or_default());
    let paths: Vec<PathBuf> = listed.filter(|path| Some(path.as_path()) != except).collect();
    let exact = paths.iter().find(|path| stem(path) == wanted);
    let found =
        exact.or_else(|| paths.iter().find(|path| stem(path).eq_ignore_ascii_case(&wanted)));
    let built_in: Vec<String> = built_in.map(str::to_owned).collect();
    found.cloned().ok_or_else(|| {
        if built_in.contains(&wanted.to_ascii_lowercase()) {
            return format!("there is no file `{name}`; the built-in {what} is just `{wanted}`");
        }
        unknown(what, &wanted, built_in.into_iter().chain(paths.iter().map(|path| stem(path))))
    })
}
