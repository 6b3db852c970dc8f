//! Reading and checking theme files, and fetching their picture and music.

use std::path::{Path, PathBuf};

use fangkuai_datafile::{Document, Layering, Problem, in_range, unknown};
use fangkuai_engine::{FileError, Source};

use super::{Px, Theme};
use crate::files::LARGEST_MEDIA;
use crate::files::{Blob, Files};
use crate::lookup::{find_named, is_file_name};
use crate::reserved::is_reserved_theme;

const FORMAT: i64 = 1;
const MOST_LAYERS: usize = 16;
pub const DEFAULT: &str = "modern";

const BUILT_IN: [(&str, &str); 10] = [
    (DEFAULT, include_str!("../../themes/modern.toml")),
    ("rush", include_str!("../../themes/rush.toml")),
    ("race", include_str!("../../themes/race.toml")),
    ("retro", include_str!("../../themes/retro.toml")),
    ("master", include_str!("../../themes/master.toml")),
    ("midnight", include_str!("../../themes/midnight.toml")),
    ("turbo", include_str!("../../themes/turbo.toml")),
    ("tris", include_str!("../../themes/tris.toml")),
    ("duel", include_str!("../../themes/duel.toml")),
    ("melody", include_str!("../../themes/melody.toml")),
];
const PICTURES: [(&str, &[u8]); 1] = [("meadow", include_bytes!("../../themes/meadow.png"))];
const TUNES: [(&str, Tune); 4] = [
    ("melody", Tune::Melody),
    ("lanterns", Tune::Lanterns),
    ("rapids", Tune::Rapids),
    ("cartridge", Tune::Cartridge),
];

#[derive(Clone, Debug)]
enum Place<T> {
    BuiltIn(T),
    File(PathBuf),
}

/// Media can be large, so a theme only knows where they are until its game starts.
#[derive(Clone, Debug, Default)]
pub(super) struct MediaPlaces {
    picture: Option<Place<&'static [u8]>>,
    music: Option<Place<Tune>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Music {
    BuiltIn(Tune),
    File(Blob),
}

/// A piece of music that the game composes itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Melody,
    Lanterns,
    Rapids,
    Cartridge,
}

#[derive(Clone, Debug, Default)]
pub struct Media {
    pub picture: Option<Blob>,
    pub music: Option<Music>,
}

/// Looks up a theme and those that it extends.
struct Finder<'a> {
    files: &'a Files,
    folders: &'a [PathBuf],
    /// The rule file that names the theme, which may have the theme's own name.
    asking: Option<&'a Path>,
    /// The folders of the files that were found, where their picture and music are looked for.
    homes: Vec<PathBuf>,
}

impl Finder<'_> {
    fn find(&mut self, name: &str) -> Result<Source, String> {
        if is_reserved_theme(name) {
            return Theme::built_in_source(name);
        }
        let built_in = Theme::built_in_names();
        match find_named(self.files, "theme", name, self.folders, self.asking, built_in) {
            Ok(path) => {
                self.homes.extend(path.parent().map(Path::to_owned));
                self.files.text(&path).map_err(|error| error.to_string())
            }
            Err(cause) => Theme::built_in_source(name).map_err(|_| cause),
        }
    }
}

/// Tells a theme from a rule file by their keys, since both are `.toml`.
pub fn is_theme(source: &Source) -> bool {
    const OF_THEMES: [&str; 8] =
        ["canvas", "palette", "well", "cells", "panels", "panels_for_two", "dialog", "sound"];
    const OF_RULES: [&str; 4] = ["about", "theme", "field", "pieces"];
    let Ok(document) = Document::parse(source.clone(), i64::MAX) else { return false };
    let has_any = |keys: &[&str]| keys.iter().any(|&key| document.table().contains_key(key));
    has_any(&OF_THEMES) && !has_any(&OF_RULES)
}

impl Theme {
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// The text of a built-in theme.
    pub fn built_in_source(name: &str) -> Result<Source, String> {
        let found = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let (name, text) = found.ok_or_else(|| unknown("theme", name, Self::built_in_names()))?;
        Ok(Source::new(format!("built-in theme {name}"), *text))
    }

    pub fn plain() -> Self {
        let document = Document::parse(Source::new(DEFAULT, BUILT_IN[0].1), FORMAT);
        document.and_then(|document| document.read()).expect("the default theme is valid")
    }

    /// `missing` turns the reason why there is no such theme into an error at the file that asked.
    pub fn load(
        files: &Files,
        name: &str,
        folders: &[PathBuf],
        asking: Option<&Path>,
        missing: impl FnOnce(String) -> FileError,
    ) -> Result<Self, FileError> {
        let mut finder = Finder { files, folders, asking, homes: Vec::new() };
        Self::read(finder.find(name).map_err(missing)?, finder)
    }

    /// Checks a theme file as if it stood in the folder of themes.
    pub fn check(files: &Files, source: Source) -> Result<(), FileError> {
        let folders = [files.themes_folder()];
        let finder = Finder { files, folders: &folders, asking: None, homes: folders.to_vec() };
        Self::read(source, finder).map(drop)
    }

    fn read(source: Source, mut finder: Finder<'_>) -> Result<Self, FileError> {
        let find = &mut |name: &str| finder.find(name);
        let mut layering = Layering { format: FORMAT, not_inherited: &[], find };
        let document = Document::layered(source, &mut layering)?;
        let checked = document.read::<Self>()?.checked(finder.files, &finder.homes);
        checked.map_err(|problem| document.locate(problem))
    }

    fn checked(mut self, files: &Files, homes: &[PathBuf]) -> Result<Self, Problem> {
        for axis in 0..2 {
            in_range("canvas.size", self.canvas.size[axis].0, 100.0..=4096.0)?;
            in_range("well.size", self.well.size[axis].0, 16.0..=4096.0)?;
        }
        for Px(trim) in self.canvas.trim {
            in_range("canvas.trim", trim, 0.0..=self.canvas.size[0].0 / 3.0)?;
        }
        in_range("well.cell", self.well.cell.0, 4.0..=256.0)?;
        in_range("well.rows_above", self.well.rows_above, 0..=8)?;
        in_range("sound.volume", self.sound.volume, 0..=100)?;
        if self.palette.others.is_empty() {
            return Err(Problem::new("palette.others", "needs at least one colour"));
        }
        if let Some(name) = self.palette.pieces.keys().find(|name| name.len() != 1) {
            return Err(Problem::new(format!("palette.pieces.{name}"), "is not a piece's letter"));
        }
        let cells = &self.cells;
        for (key, layers) in [
            ("well.frame", &self.well.frame[..]),
            ("cells.falling", &cells.falling),
            ("cells.locked", cells.locked()),
            ("cells.ghost", cells.ghost()),
            ("cells.empty", &cells.empty),
            ("cells.wall", &cells.wall),
        ] {
            if layers.len() > MOST_LAYERS {
                return Err(Problem::new(key, format!("has {MOST_LAYERS} layers at most")));
            }
        }
        self.media = MediaPlaces {
            picture: place(files, homes, "canvas.picture", &self.canvas.picture, &PICTURES)?,
            music: place(files, homes, "sound.music", &self.sound.music, &TUNES)?,
        };
        Ok(self)
    }

    /// Reads the picture and the music.
    pub fn media(&self, files: &Files) -> Result<Media, FileError> {
        let read = |path: &Path| {
            let bytes = files.bytes(path, LARGEST_MEDIA)?.into();
            Ok(Blob { name: path.display().to_string(), bytes })
        };
        let picture = self.media.picture.as_ref().map(|place| match place {
            Place::BuiltIn(bytes) => Ok(Blob { name: "built-in".into(), bytes: (*bytes).into() }),
            Place::File(path) => read(path),
        });
        let music = self.media.music.as_ref().map(|place| match place {
            Place::BuiltIn(tune) => Ok(Music::BuiltIn(*tune)),
            Place::File(path) => read(path).map(Music::File),
        });
        Ok(Media { picture: picture.transpose()?, music: music.transpose()? })
    }
}

fn place<T: Copy>(
    files: &Files,
    homes: &[PathBuf],
    key: &str,
    name: &Option<String>,
    built_in: &[(&str, T)],
) -> Result<Option<Place<T>>, Problem> {
    let Some(name) = name else { return Ok(None) };
    if let Some(&(_, found)) = built_in.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return Ok(Some(Place::BuiltIn(found)));
    }
    if !is_file_name(name) {
        return Err(Problem::new(
            key,
            "must be the name of a file beside the theme, with no folder",
        ));
    }
    let path = homes.iter().find_map(|home| files.named(home, name));
    let missing = || Problem::new(key, format!("there is no file `{name}` beside the theme"));
    path.map(|path| Some(Place::File(path))).ok_or_else(missing)
}
