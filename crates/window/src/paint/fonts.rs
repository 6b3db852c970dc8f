//! The embedded fonts. The system's are used only for characters that these lack.

use egui::{FontData, FontDefinitions, FontFamily};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    Pixel,
}

impl Face {
    pub fn family(self) -> FontFamily {
        match self {
            Self::Regular => FontFamily::Proportional,
            Self::Bold => FontFamily::Name("bold".into()),
            Self::Pixel => FontFamily::Monospace,
        }
    }
}

static FILES: [(&str, &[u8]); 5] = [
    ("inter-medium", include_bytes!("../../assets/fonts/inter-medium.otf")),
    ("inter-bold", include_bytes!("../../assets/fonts/inter-bold.otf")),
    ("noto-regular", include_bytes!("../../assets/fonts/noto-regular.otf")),
    ("noto-bold", include_bytes!("../../assets/fonts/noto-bold.otf")),
    ("unifont", include_bytes!("../../assets/fonts/unifont.otf")),
];

/// Each face's fonts, in the order in which they are searched for a character.
const FAMILIES: [(Face, &[&str]); 3] = [
    (Face::Regular, &["inter-medium", "noto-regular"]),
    (Face::Bold, &["inter-bold", "noto-bold", "noto-regular"]),
    (Face::Pixel, &["unifont", "noto-regular"]),
];

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in FILES {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    for (face, names) in FAMILIES {
        fonts.families.insert(face.family(), names.iter().map(|&name| name.into()).collect());
    }
    fonts
}
