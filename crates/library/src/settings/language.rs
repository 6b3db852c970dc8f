//! The languages that the game speaks.

use std::str::FromStr;

use fangkuai_datafile::unknown;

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

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "中文",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let named = |language: &Self| language.tag().eq_ignore_ascii_case(&tag.replace('_', "-"));
        let found = Self::ALL.into_iter().find(named);
        found.ok_or_else(|| unknown("language", tag, Self::ALL.map(Self::tag)))
    }
}
