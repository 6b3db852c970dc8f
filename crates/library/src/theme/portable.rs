//! A theme as one text that needs no file, so that it can travel in a code.

use std::path::Path;

use fangkuai_datafile::{Document, dotted};
use fangkuai_engine::{FileError, Source};
use toml::{Table, Value};

use super::definition::Theme;
use super::load::{FORMAT, keys_of};
use super::media::is_built_in_media;
use crate::files::access::Files;
use crate::reserved::is_reserved_theme;
use crate::rewrite::{Change, bare_file, rewrite};

const MEDIA_KEYS: [&str; 2] = ["canvas.picture", "sound.music"];

pub(crate) struct PortableTheme {
    pub text: String,
    /// Whether a picture or music had to be left out, since it is a file.
    pub lacks_media: bool,
}

/// The theme that the rule file at `asking` names, as what differs from the nearest built-in one.
pub(crate) fn of(
    files: &Files,
    name: &str,
    asking: Option<&Path>,
) -> Result<PortableTheme, FileError> {
    let mut keys = keys_of(files, name, asking)?;
    let mut lacks_media = false;
    while let Some(key) = key_of_a_media_file(&keys) {
        dotted::remove(&mut keys, &Vec::from_iter(key.split('.')));
        lacks_media = true;
    }
    let mut texts = Vec::new();
    for parent in Theme::built_in_names().filter(|name| is_reserved_theme(name)) {
        let inherited = keys_of(files, parent, None)?;
        let change = Change {
            inherited: &inherited,
            before: &inherited,
            after: &keys,
            format: FORMAT,
            is_default: &|_, _| false,
        };
        texts.push(rewrite(&bare_file(parent), &change));
    }
    let text = texts.into_iter().min_by_key(String::len).unwrap_or_default();
    Ok(PortableTheme { text, lacks_media })
}

/// The first key of a theme's own that names something which is not part of every release.
pub(crate) fn key_that_names_a_file(source: &Source) -> Result<Option<&'static str>, FileError> {
    let document = Document::parse(source.clone(), FORMAT)?;
    let parent = document.get("extends").and_then(Value::as_str);
    if parent.is_some_and(|name| !is_reserved_theme(name)) {
        return Ok(Some("extends"));
    }
    Ok(key_of_a_media_file(document.table()))
}

fn key_of_a_media_file(keys: &Table) -> Option<&'static str> {
    let [picture, music] = MEDIA_KEYS.map(|key| dotted::get(keys, key).and_then(Value::as_str));
    if !is_built_in_media(picture, None) {
        return Some(MEDIA_KEYS[0]);
    }
    (!is_built_in_media(None, music)).then_some(MEDIA_KEYS[1])
}
