//! What a player reads about a file, in English and in Simplified Chinese.
//!
//! Both are written side by side where a message is made. Neither type here can be displayed, so
//! one message cannot go into another, or reach a screen, until a language has been chosen.

use std::fmt;

/// Fixed words in both languages, for tables and other statics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub english: &'static str,
    pub chinese: &'static str,
}

pub const fn phrase(english: &'static str, chinese: &'static str) -> Phrase {
    Phrase { english, chinese }
}

impl Phrase {
    /// The words for a language tag, such as `zh-CN`. Any language but Chinese gets English.
    pub fn get(self, language: &str) -> &'static str {
        if is_chinese(language) { self.chinese } else { self.english }
    }
}

/// A message in both languages. [`words!`](crate::words!) makes one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub english: String,
    pub chinese: String,
}

impl Words {
    /// All that the macro does is here, so that each message adds little code.
    pub fn format(english: fmt::Arguments<'_>, chinese: fmt::Arguments<'_>) -> Self {
        Self { english: fmt::format(english), chinese: fmt::format(chinese) }
    }

    /// Text that has no translation, such as a name or a message of another library's.
    pub fn untranslated(text: impl Into<String>) -> Self {
        let english = text.into();
        Self { chinese: english.clone(), english }
    }

    /// The words for a language tag, such as `zh-CN`. Any language but Chinese gets English.
    pub fn get(&self, language: &str) -> &str {
        if is_chinese(language) { &self.chinese } else { &self.english }
    }
}

impl From<Phrase> for Words {
    fn from(phrase: Phrase) -> Self {
        Self { english: phrase.english.to_owned(), chinese: phrase.chinese.to_owned() }
    }
}

fn is_chinese(language: &str) -> bool {
    language.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("zh"))
}

/// Makes [`Words`] from two format strings, which take the same arguments.
///
/// Variables that are themselves [`Words`] or a [`Phrase`] are listed after a semicolon, and each
/// string gets them in its language.
///
/// ```
/// use fangkuai_datafile::words;
///
/// let state = 2;
/// let cause = words!("has {} rows", "有 {} 行", 9);
/// let whole = words!("state {state} {cause}", "朝向 {state} {cause}"; cause);
/// assert_eq!(whole.get("en"), "state 2 has 9 rows");
/// assert_eq!(whole.get("zh-CN"), "朝向 2 有 9 行");
/// ```
#[macro_export]
macro_rules! words {
    ($english:literal, $chinese:literal $(, $value:expr)* $(,)? $(; $($inner:ident),+)?) => {
        $crate::languages::Words::format(
            format_args!($english $(, $value)* $($(, $inner = $inner.english)+)?),
            format_args!($chinese $(, $value)* $($(, $inner = $inner.chinese)+)?),
        )
    };
}
