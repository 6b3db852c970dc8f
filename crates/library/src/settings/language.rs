//! The languages that the game speaks.

use std::str::FromStr;

use fangkuai_datafile::{ValueError, phrase, unknown};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The nearest language to a system locale such as `zh_TW.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Chinese } else { Self::English }
    }

    /// The tag by which files name the language.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The language's name, as its speakers write it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "中文",
        }
    }

    /// The language to offer a switch to.
    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }
}

impl FromStr for Language {
    type Err = ValueError;

    fn from_str(tag: &str) -> Result<Self, ValueError> {
        // A system locale has an underscore where a tag has a hyphen.
        let wanted = tag.replace('_', "-");
        for language in Self::ALL {
            if language.tag().eq_ignore_ascii_case(&wanted) {
                return Ok(language);
            }
        }
        Err(ValueError(unknown(phrase("language", "语言"), tag, Self::ALL.map(Self::tag))))
    }
}

/// The language that the player has chosen, or none to follow the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct LanguageChoice(pub Option<Language>);

impl TryFrom<String> for LanguageChoice {
    type Error = ValueError;

    fn try_from(tag: String) -> Result<Self, ValueError> {
        if tag.eq_ignore_ascii_case("auto") {
            return Ok(Self(None));
        }
        Ok(Self(Some(tag.parse()?)))
    }
}

impl From<LanguageChoice> for &str {
    fn from(LanguageChoice(choice): LanguageChoice) -> Self {
        match choice {
            Some(language) => language.tag(),
            None => "auto",
        }
    }
}
