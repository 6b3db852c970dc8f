//! Keyboards that have no Latin letters.
//!
//! The kitty protocol can say which key of a US keyboard was pressed, but crossterm drops that, and
//! Windows' console gives only the layout's letter. So the key is found from the letter.

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// What those keys type in each standard layout of xkeyboard-config.
const LAYOUTS: [&str; 7] = [
    // Russian
    "йцукенгшщзфывапролдячсмить",
    // Ukrainian
    "йцукенгшщзфівапролдячсмить",
    // Belarusian
    "йцукенгшўзфывапролдячсміть",
    // Greek
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    // Hebrew
    "/'קראטוןםפשדגכעיחלךזסבהנמצ",
    // Arabic
    "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة",
    // Thai
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
];

/// The Latin letter that shares a key with `typed`. Any other character stays as it is.
pub fn latin(typed: char) -> char {
    if typed.is_ascii() {
        return typed;
    }
    let small = typed.to_lowercase().next().unwrap_or(typed);
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
    keys.find(|&(letter, _)| letter == small).map_or(typed, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_has_its_letters_at_their_places() {
        for layout in LAYOUTS {
            assert_eq!(layout.chars().count(), LATIN.len(), "{layout}");
        }
        assert_eq!(['с', 'Я', 'ψ', 'ב', 'é', ';'].map(latin), ['c', 'z', 'c', 'c', 'é', ';']);
    }
}
