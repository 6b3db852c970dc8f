//! Finding the item at which to show a fault, and saying it in the editor's own words.

use fangkuai_datafile::problem_of;
use fangkuai_engine::{FileError, keys};
use fangkuai_library::draft::pieces;
use fangkuai_library::rule_keys::RuleKeys;

use super::items::{Item, PAGES, Page, items};
use super::rows::Wording;

pub struct Fault {
    pub error: FileError,
    /// Absent for a key that the editor does not show.
    pub place: Option<(Page, Item)>,
}

impl Fault {
    /// The fault is shown at the item that it was `caused_by`, where the player is looking. If that is
    /// not known, it is shown at the item of the key that the checker names.
    pub fn locate(error: &FileError, keys: &RuleKeys, caused_by: Option<&Item>) -> Self {
        let key = problem_of(error).key();
        let all = every_item(keys);
        let cause = all.iter().find(|(_, item)| Some(item) == caused_by);
        let holders = all.iter().filter(|(_, item)| holds(item, key));
        let nearest = holders.max_by_key(|(_, item)| item.path().map(|path| path.len()));
        // A misspelt key lies within some table, but no row of that can mend it.
        let is_known = keys::kind_at(key).is_some();
        Self { error: error.clone(), place: cause.or(nearest.filter(|_| is_known)).cloned() }
    }

    /// What is wrong, for showing at `item`, if that is where it belongs.
    pub fn at(&self, item: &Item, wording: &Wording<'_>) -> Option<String> {
        self.place.as_ref().filter(|(_, place)| place == item)?;
        let problem = problem_of(&self.error);
        let text = wording.text;
        if let Some(words) = self.about_a_piece(wording) {
            return Some(words);
        }
        let cause = with_labels(problem.cause().get(text.language().tag()), wording);
        // The fault may be of another key, which must be named for its cause to make sense.
        let name = wording.label(&Item::Key(problem.key().to_owned()));
        if name.is_empty() || holds(item, problem.key()) {
            return Some(cause);
        }
        Some(text.fill("fault-of", &[("name", &name), ("cause", &cause)]))
    }

    /// The checker tells of a piece by its grid and its spawn, neither of which the editor shows.
    fn about_a_piece(&self, wording: &Wording<'_>) -> Option<String> {
        let problem = problem_of(&self.error);
        let rest = problem.key().strip_prefix("pieces.")?;
        let letter = rest.chars().next()?;
        let id = if pieces::shape(wording.keys, letter).is_empty() {
            "piece-is-empty"
        } else if rest.len() == 1 && problem.related().iter().any(|key| key == "spawn") {
            "piece-does-not-fit"
        } else {
            return None;
        };
        Some(wording.text.fill(id, &[("letter", &letter.to_string())]))
    }

    /// What is wrong and where, for showing on any page.
    pub fn in_full(&self, wording: &Wording<'_>) -> String {
        let Some((page, item)) = &self.place else { return wording.text.error(&self.error) };
        let page = wording.text.get(PAGES[*page as usize].1);
        let cause = self.at(item, wording).unwrap_or_default();
        let blanks = [("page", &page[..]), ("name", &wording.label(item)), ("cause", &cause)];
        wording.text.fill("fault-on-page", &blanks)
    }
}

/// Puts a row's label in the place of each key that a message quotes, such as `[rubble]`.
fn with_labels(message: &str, wording: &Wording<'_>) -> String {
    let mut words = message.to_owned();
    for quoted in message.split('`').skip(1).step_by(2) {
        let label = wording.label(&Item::Key(quoted.trim_matches(['[', ']']).to_owned()));
        if !label.is_empty() && quoted.contains(['[', '.']) {
            words = words.replace(&format!("`{quoted}`"), &format!("“{label}”"));
        }
    }
    words
}

fn every_item(keys: &RuleKeys) -> Vec<(Page, Item)> {
    let mut all = Vec::new();
    for (page, _) in PAGES {
        all.extend(items(page, keys, None).into_iter().map(|item| (page, item)));
    }
    for letter in pieces::letters(keys) {
        let of_piece = items(Page::Pieces, keys, Some(letter));
        all.extend(of_piece.into_iter().map(|item| (Page::Pieces, item)));
    }
    all
}

/// Whether an item edits a key, or a table or a list that has it.
fn holds(item: &Item, key: &str) -> bool {
    let rest = item.path().and_then(|path| key.strip_prefix(&path));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
