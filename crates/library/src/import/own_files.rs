//! Bringing in the files that players make: rule files, packs, and themes with their pictures and music.

use std::path::{Path, PathBuf};

use fangkuai_datafile::{error_in_file, with_context, words};
use fangkuai_engine::{FileError, RuleSet, Source};

use super::answers::Clash;
use super::outcome::{Differences, Doubt, Imported, Setback};
use super::versions::{earlier_version, existing_file, file_with_same_content};
use crate::catalogue::find::{load, means_own_file};
use crate::files::access::Files;
use crate::files::names::file_name;
use crate::packs;
use crate::reserved::is_reserved_theme;
use crate::share::parcel::SharedGame;
use crate::theme::definition::Theme;

pub(super) fn add_rules(
    files: &Files,
    name: &str,
    source: Source,
    clash: Clash,
) -> Result<Imported, Setback> {
    // An import takes no built-in game's card away.
    let is_taken = |name: &str| is_built_in_game(name) && !means_own_file(files, name);
    let wanted = toml_path(&files.rules_folder(), name, is_taken);
    check_rules(files, &source, &wanted)?;
    let works_at = |path: &Path| load(files, renamed(&source, path), path).is_ok();
    let (path, new) = save_version(files, &wanted, source.text().as_bytes(), clash, works_at)?;
    Ok(Imported::Rules { path, new })
}

pub(super) fn add_shared_game(files: &Files, source: &Source) -> Result<Imported, Setback> {
    let shared = SharedGame::read(files, source.text());
    let shared = shared.map_err(|refusal| error_in_file(source.name(), refusal.words()))?;
    let (path, new) = shared.install(files)?;
    Ok(Imported::Rules { path, new })
}

pub(super) fn add_theme(
    files: &Files,
    name: &str,
    source: Source,
    clash: Clash,
) -> Result<Imported, Setback> {
    Theme::check(files, source.clone())?;
    let wanted = toml_path(&files.themes_folder(), name, is_reserved_theme);
    let works_at = |path: &Path| Theme::check(files, renamed(&source, path)).is_ok();
    let (path, new) = save_version(files, &wanted, source.text().as_bytes(), clash, works_at)?;
    Ok(Imported::Theme { path, new })
}

pub(super) fn add_pack(
    files: &Files,
    name: &str,
    source: Source,
    clash: Clash,
) -> Result<Imported, Setback> {
    packs::prove(&source)?;
    let wanted = toml_path(&files.packs_folder(), name, |_| false);
    let (path, new) = save_version(files, &wanted, source.text().as_bytes(), clash, |_| true)?;
    Ok(Imported::Pack { path, new })
}

pub(super) fn add_media(
    files: &Files,
    from: &Path,
    bytes: &[u8],
    clash: Clash,
) -> Result<Imported, Setback> {
    let wanted = files.themes_folder().join(unhidden(&file_name(from)));
    let (path, new) = save_version(files, &wanted, bytes, clash, |_| true)?;
    Ok(Imported::Media { path, new })
}

fn is_built_in_game(name: &str) -> bool {
    RuleSet::built_in_names().any(|known| known.eq_ignore_ascii_case(name))
}

/// Rules are checked where they are going, so that they cannot depend on a file that stays behind.
fn check_rules(files: &Files, source: &Source, destination: &Path) -> Result<(), FileError> {
    let Err(error) = load(files, source.clone(), destination) else { return Ok(()) };
    let works_where_it_is = load(files, source.clone(), Path::new(source.name())).is_ok();
    if works_where_it_is {
        return Err(with_context(
            error,
            words!(
                "it needs a file beside it, which must be imported too",
                "它要用到旁边的另一个文件，请一起导入"
            ),
        ));
    }
    Err(error)
}

/// The path for a rule file or a theme. A name that cannot be had gets `my-` in front.
fn toml_path(folder: &Path, name: &str, is_taken: impl Fn(&str) -> bool) -> PathBuf {
    let name = unhidden(name);
    let prefix = if name.is_empty() || is_taken(name) { "my-" } else { "" };
    folder.join(format!("{prefix}{name}.toml"))
}

/// A file whose name begins with a dot would never be listed.
fn unhidden(name: &str) -> &str {
    name.trim_start_matches('.')
}

/// A source under another file's name, by which a chain of `extends` that leads back to it is seen.
fn renamed(source: &Source, path: &Path) -> Source {
    Source::new(path.display().to_string(), source.text())
}

/// Saves a file that may be another version of one that the player has. Gives its path, and false
/// if the player had it already.
fn save_version(
    files: &Files,
    wanted: &Path,
    bytes: &[u8],
    clash: Clash,
    works_at: impl FnOnce(&Path) -> bool,
) -> Result<(PathBuf, bool), Setback> {
    let earlier = earlier_version(files, wanted);
    if let Some(same) = file_with_same_content(files, earlier.as_deref().unwrap_or(wanted), bytes) {
        // A version that was once kept beside the earlier one can still be made to replace it.
        let is_to_replace = clash == Clash::Replace && Some(&same) != earlier.as_ref();
        if !is_to_replace {
            return Ok((same, false));
        }
    }
    // A file that would not work in the earlier one's place, as when it extends that one, is not
    // another version of it.
    if let Some(earlier) = earlier
        && works_at(&earlier)
    {
        match clash {
            Clash::Ask => {
                let differences = Differences { files: vec![earlier], ..Differences::default() };
                return Err(Setback::Doubt(Doubt::Differs(differences)));
            }
            Clash::Replace => {
                files.replace(&earlier, bytes)?;
                return Ok((earlier, true));
            }
            Clash::KeepBoth => {}
        }
    }
    // The case of an existing name is followed, so that no two files differ only in case.
    let path = existing_file(files, wanted).unwrap_or_else(|| wanted.to_owned());
    Ok(files.add(&path, bytes)?)
}
