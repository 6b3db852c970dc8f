//! Bringing in the files that players make: rule files, and themes with their pictures and music.

use std::path::{Path, PathBuf};

use fangkuai_engine::Source;

use super::answers::Clash;
use super::outcome::{Differences, Doubt, Imported, Setback};
use crate::catalogue;
use crate::files::{Files, file_name, numbered, stem};
use crate::reserved::{is_reserved_game, is_reserved_theme};
use crate::theme::Theme;

pub(super) fn add_rules(
    files: &Files,
    name: &str,
    source: Source,
    clash: Clash,
) -> Result<Imported, Setback> {
    let folder = files.rules_folder();
    let is_the_players = |name: &str| {
        !is_reserved_game(name) && files.named(&folder, &format!("{name}.toml")).is_some()
    };
    // An import takes no built-in game's card away.
    let wanted = place(&folder, name, |name| catalogue::is_built_in(name) && !is_the_players(name));
    // It is checked where it is going, so that it cannot depend on a file that stays behind.
    if let Err(error) = catalogue::load(files, source.clone(), &wanted) {
        let works_where_it_is = catalogue::load(files, source.clone(), Path::new(source.name()));
        return Err(match works_where_it_is {
            Ok(_) => error.because("it needs a file beside it, which must be imported too").into(),
            Err(_) => error.into(),
        });
    }
    let works_at = |path: &Path| catalogue::load(files, moved(&source, path), path).is_ok();
    let (path, new) = keep(files, &wanted, source.text().as_bytes(), clash, works_at)?;
    Ok(Imported::Rules { path, new })
}

pub(super) fn add_theme(
    files: &Files,
    name: &str,
    source: Source,
    clash: Clash,
) -> Result<Imported, Setback> {
    Theme::check(files, source.clone())?;
    let wanted = place(&files.themes_folder(), name, is_reserved_theme);
    let works_at = |path: &Path| Theme::check(files, moved(&source, path)).is_ok();
    let (path, new) = keep(files, &wanted, source.text().as_bytes(), clash, works_at)?;
    Ok(Imported::Theme { path, new })
}

pub(super) fn add_media(
    files: &Files,
    from: &Path,
    bytes: &[u8],
    clash: Clash,
) -> Result<Imported, Setback> {
    let wanted = files.themes_folder().join(file_name(from).trim_start_matches('.'));
    let (path, new) = keep(files, &wanted, bytes, clash, |_| true)?;
    Ok(Imported::Media { path, new })
}

fn place(folder: &Path, name: &str, is_taken: impl Fn(&str) -> bool) -> PathBuf {
    let name = name.trim_start_matches('.');
    let prefix = if name.is_empty() || is_taken(name) { "my-" } else { "" };
    folder.join(format!("{prefix}{name}.toml"))
}

/// A source under another file's name, by which a chain of `extends` that leads back to it is seen.
fn moved(source: &Source, path: &Path) -> Source {
    Source::new(path.display().to_string(), source.text())
}

/// Saves a file that may be another version of one that the player has. It is not one if it would
/// not work in that one's place, as when it extends it.
fn keep(
    files: &Files,
    wanted: &Path,
    bytes: &[u8],
    clash: Clash,
    works_at: impl FnOnce(&Path) -> bool,
) -> Result<(PathBuf, bool), Setback> {
    let earlier = earlier_version(files, wanted);
    if let Some(same) = same_file(files, earlier.as_deref().unwrap_or(wanted), bytes)
        && (clash != Clash::Replace || Some(&same) == earlier.as_ref())
    {
        return Ok((same, false));
    }
    match (earlier.filter(|earlier| works_at(earlier)), clash) {
        (Some(earlier), Clash::Ask) => {
            let differences = Differences { files: vec![earlier], ..Differences::default() };
            Err(Setback::Doubt(Doubt::Differs(differences)))
        }
        (Some(earlier), Clash::Replace) => {
            files.replace(&earlier, bytes)?;
            Ok((earlier, true))
        }
        _ => Ok(files.add(&in_its_folder(files, wanted).unwrap_or(wanted.into()), bytes)?),
    }
}

/// The file that has this name, in either case.
pub(super) fn in_its_folder(files: &Files, path: &Path) -> Option<PathBuf> {
    files.named(path.parent()?, &file_name(path))
}

/// The file of the same name, or of that name less the ` (1)` that a browser adds to a download.
fn earlier_version(files: &Files, wanted: &Path) -> Option<PathBuf> {
    in_its_folder(files, wanted).or_else(|| {
        let name = stem(wanted);
        let (first_name, number) = name.strip_suffix(')')?.rsplit_once('(')?;
        number.parse::<u32>().ok()?;
        let first = wanted.with_file_name(first_name.trim_end());
        in_its_folder(files, &first.with_added_extension(wanted.extension()?))
    })
}

/// The file that already holds this: the one at `path`, or one that was kept beside it as `-2`.
pub(super) fn same_file(files: &Files, path: &Path, bytes: &[u8]) -> Option<PathBuf> {
    // An editor may have changed only the line endings or the encoding.
    let text = |bytes: &[u8]| Source::decode("", bytes).ok();
    let is_same = |path: &PathBuf| {
        files.holds(path, bytes)
            || files
                .text(path)
                .is_ok_and(|held| text(bytes).is_some_and(|new| new.text() == held.text()))
    };
    let versions = (1..).map(|number| numbered(path, number));
    versions.map_while(|path| in_its_folder(files, &path)).find(is_same)
}
