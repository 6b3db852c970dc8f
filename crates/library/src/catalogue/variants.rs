//! Telling rule sets and their options apart.

use fangkuai_datafile::printable;
use fangkuai_engine::RuleSet;

use crate::reserved::is_reserved_game;
use crate::settings::language::Language;

const SEPARATOR: &str = " · ";

/// What to call a rule set. A copy that still bears a built-in title goes by its file's name.
pub fn title(rule_set: &RuleSet, language: Language) -> String {
    let titles = &rule_set.presentation().title;
    let english = titles.get(Language::English.tag()).unwrap_or_default();
    let is_borrowed = is_reserved_game(english) && !english.eq_ignore_ascii_case(rule_set.name());
    match titles.get(language.tag()) {
        Some(title) if !is_borrowed && !title.is_empty() => title.to_owned(),
        _ => printable(rule_set.name()),
    }
}

/// A rule set's options in a few words: the first, and any other that is not at its first choice.
pub fn variant(rule_set: &RuleSet, language: Language) -> String {
    let mut labels = Vec::new();
    // A game for two begins with the options of the match, and then has its own.
    let first_own =
        rule_set.options().iter().position(|option| !option.key().starts_with("match."));
    for (index, option) in rule_set.options().iter().enumerate() {
        let label = option.label(language.tag());
        // "40 lines" tells what a game is, but a bare choice such as "SRS" does not.
        let is_first = index == 0 || Some(index) == first_own;
        let is_headline = is_first && label != option.choices()[option.chosen()];
        if is_headline || option.chosen() > 0 {
            labels.push(label);
        }
    }
    labels.join(SEPARATOR)
}

/// A rule set's [`title`] and then its [`variant`].
pub fn full_title(rule_set: &RuleSet, language: Language) -> String {
    let mut parts = vec![title(rule_set, language), variant(rule_set, language)];
    parts.retain(|part| !part.is_empty());
    parts.join(SEPARATOR)
}

/// Whether a game's rules are what `file` gives now, with some choice of options and of players.
pub fn is_variant_of(played: &RuleSet, file: &RuleSet) -> bool {
    if played.name() != file.name() {
        return false;
    }
    // Choosing an option checks the rules afresh, which takes far longer than this.
    if played.rules() == file.rules() {
        return true;
    }
    let mut candidate = file.clone();
    if played.rules().players() == 2 {
        let Ok(for_two) = file.for_two() else { return false };
        candidate = for_two;
    }
    for option in played.options() {
        let choice = &option.choices()[option.chosen()];
        if let Ok(chosen) = candidate.choose(option.name(), choice) {
            candidate = chosen;
        }
    }
    candidate.rules() == played.rules()
}
