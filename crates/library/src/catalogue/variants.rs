//! Telling rule sets and their options apart.

use fangkuai_datafile::printable;
use fangkuai_engine::{RuleOption, RuleSet};

use crate::reserved::is_reserved_game;
use crate::settings::Language;

/// What to call a rule set. A copy that still bears a built-in title goes by its file's name.
pub fn title(rule_set: &RuleSet, language: Language) -> String {
    let caption = &rule_set.presentation().title;
    let english = caption.get(Language::English.tag()).unwrap_or_default();
    let borrowed = is_reserved_game(english) && !english.eq_ignore_ascii_case(rule_set.name());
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
