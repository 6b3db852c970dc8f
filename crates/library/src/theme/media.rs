//! A theme's picture and music: finding them, and fetching them.

use std::path::{Path, PathBuf};

use fangkuai_datafile::{Problem, words};
use fangkuai_engine::FileError;

use super::tune::Tune;
use crate::files::access::Files;
use crate::files::blob::Blob;
use crate::files::limits::LARGEST_MEDIA;
use crate::files::names::is_file_name;

const PICTURES: [(&str, &[u8]); 1] = [("meadow", include_bytes!("../../themes/meadow.png"))];
/// The `music` of a theme whose tune changes with its sky.
const MUSIC_OF_THE_SKY: &str = "sky";

/// A theme's picture and music, once they have been read.
#[derive(Clone, Debug, Default)]
pub struct Media {
    pub picture: Option<Blob>,
    pub music: Option<Music>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Music {
    BuiltIn(Tune),
    File(Blob),
}

/// Media can be large, so a theme only knows where they are until its game starts.
#[derive(Clone, Debug, Default)]
pub(super) struct MediaPlaces {
    picture: Option<Place<&'static [u8]>>,
    music: Option<Place<Tune>>,
}

#[derive(Clone, Debug)]
enum Place<T> {
    BuiltIn(T),
    File(PathBuf),
}

impl MediaPlaces {
    /// Finds the picture and the music that a theme names, built in or in one of `folders`.
    pub fn find(
        files: &Files,
        folders: &[PathBuf],
        picture: Option<&str>,
        music: Option<&str>,
    ) -> Result<Self, Problem> {
        let mut places = Self::default();
        if let Some(name) = picture {
            places.picture = Some(find_place(files, folders, "canvas.picture", name, &PICTURES)?);
        }
        if let Some(name) = music.filter(|name| !is_music_of_the_sky(name)) {
            places.music = Some(find_place(files, folders, "sound.music", name, &Tune::ALL)?);
        }
        Ok(places)
    }

    pub fn read(&self, files: &Files) -> Result<Media, FileError> {
        let picture = match &self.picture {
            None => None,
            Some(Place::BuiltIn(bytes)) => {
                Some(Blob { name: "built-in".into(), bytes: (*bytes).into() })
            }
            Some(Place::File(path)) => Some(read_blob(files, path)?),
        };
        let music = match &self.music {
            None => None,
            Some(Place::BuiltIn(tune)) => Some(Music::BuiltIn(*tune)),
            Some(Place::File(path)) => Some(Music::File(read_blob(files, path)?)),
        };
        Ok(Media { picture, music })
    }
}

/// Whether the program has both of these in it, as far as they are named.
pub(super) fn is_built_in_media(picture: Option<&str>, music: Option<&str>) -> bool {
    let is_picture =
        |name: &str| PICTURES.iter().any(|(known, _)| known.eq_ignore_ascii_case(name));
    let is_tune = |name: &str| Tune::ALL.iter().any(|(known, _)| known.eq_ignore_ascii_case(name));
    picture.is_none_or(is_picture)
        && music.is_none_or(|name| is_music_of_the_sky(name) || is_tune(name))
}

pub(super) fn is_music_of_the_sky(name: &str) -> bool {
    name.eq_ignore_ascii_case(MUSIC_OF_THE_SKY)
}

/// `key` is the theme's key that gave the name, which an error points to.
fn find_place<T: Copy>(
    files: &Files,
    folders: &[PathBuf],
    key: &str,
    name: &str,
    built_in: &[(&str, T)],
) -> Result<Place<T>, Problem> {
    if let Some(&(_, found)) = built_in.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return Ok(Place::BuiltIn(found));
    }
    if !is_file_name(name) {
        let cause = words!(
            "must be the name of a file beside the theme, with no folder",
            "必须是主题旁边某个文件的名字，不能带文件夹"
        );
        return Err(Problem::new(key, cause));
    }
    match folders.iter().find_map(|folder| files.named(folder, name)) {
        Some(path) => Ok(Place::File(path)),
        None => Err(Problem::new(
            key,
            words!("there is no file `{name}` beside the theme", "主题旁边没有文件 `{name}`"),
        )),
    }
}

fn read_blob(files: &Files, path: &Path) -> Result<Blob, FileError> {
    let bytes = files.bytes(path, LARGEST_MEDIA)?;
    Ok(Blob { name: path.display().to_string(), bytes: bytes.into() })
}
