//! Keyboards that have no Latin letters.
//!
//! The kitty protocol can say which key of a US keyboard was pressed, but crossterm drops that, and
//! Windows' console gives only the layout's letter. So the key is found from the letter.

/// The letters of a US keyboard, row by row.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// What the keys of [`LATIN`] type in each standard layout of xkeyboard-config.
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
    for layout in LAYOUTS {
        for (letter, latin) in layout.chars().zip(LATIN.chars()) {
            if letter == small {
                return latin;
            }
        }
    }
    typed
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
