//! Names and chat, which come from strangers and must stay plain text.

use fangkuai_datafile::is_unsafe_to_print;

use crate::limits::{LONGEST_CHAT, LONGEST_NAME};

pub fn clean_name(name: &str) -> String {
    clean(name, LONGEST_NAME)
}

pub fn clean_chat(line: &str) -> String {
    clean(line, LONGEST_CHAT)
}

/// The address that a host gives for its room, which goes into the link that guests see and pass on.
pub(crate) fn clean_address(address: &str) -> String {
    const LONGEST_ADDRESS: usize = 500;
    clean(address, LONGEST_ADDRESS)
}

/// One line of at most so many characters, with nothing in it that a terminal would act on.
fn clean(words: &str, longest: usize) -> String {
    let mut line = String::new();
    for letter in words.trim_start().chars().take(longest) {
        if letter.is_whitespace() {
            line.push(' ');
        } else if !is_unsafe_to_print(letter) && !is_invisible(letter) {
            line.push(letter);
        }
    }
    line.trim().to_owned()
}

/// With these, one name could pass for another. The joiners stay, since some scripts need them.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_out_escapes_and_overrides_and_keeps_chinese() {
        assert_eq!(clean_chat("\u{1b}[2J再来\u{202e}一局\r\n"), "[2J再来一局");
        assert_eq!(clean_name(" An\u{200b}n\tLee "), "Ann Lee");
        assert_eq!(clean_name(&"名".repeat(30)), "名".repeat(24));
    }
}
