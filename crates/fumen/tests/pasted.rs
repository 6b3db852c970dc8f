//! Fumens in the text that people paste.

use fangkuai_fumen::{Fault, Flaw, decode};

const ONE_PAGE: &str = "v115@9gI8AeI8AeI8AeI8KeAgH";
/// The field is edited on each of its pages.
const FOUR_PAGES: &str = "v115@HhhlHei0CeR4BeD8AeC8BtJeAgHHhhWAeA8FeilCex?hB8HeBtJeAAAKhAAFeCACeHAAeEAJeAAAThRpHeRpPeAAA";
/// Its first page says that three more follow.
const QUIZ: &str = "v115@vhDRQYXAFLDmClcJSAVDEHBEooRBJoAVBvOkBATpBV?yBAAA";

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let letters = Vec::from_iter(text.chars());
    Vec::from_iter(letters.chunks(width).map(String::from_iter)).join(line_break)
}

#[test]
fn a_fumen_is_found_in_the_text_around_it() {
    for (fumen, count) in [(ONE_PAGE, 1), (FOUR_PAGES, 4), (QUIZ, 4)] {
        let pages = decode(fumen).unwrap();
        assert_eq!(pages.len(), count);
        for pattern in [
            "[my opener](https://fumen.zui.jp/?{})",
            "[{}](https://fumen.zui.jp/?{})",
            "[https://fumen.zui.jp/?v115@vhAAgH...](https://fumen.zui.jp/?{})",
            "[v115@9gI8A…](https://fumen.zui.jp/?{})",
            "<https://harddrop.com/fumen/?{}>",
            "<a href=\"https://fumen.zui.jp/?{}\">PerfectClearOpener</a>",
            "\"{}\", he said",
            "`{}`",
            "**{}**",
            "Try {}.",
            "Try {}...",
            "Is it {}? I think so",
            "看这个：{}，很好用",
            "{}这是T-spin",
            "{} ok",
            "{} is the best one here",
            "{}\nThanks",
            "{} TSD into PC",
            "{} YouTube has more",
            "{} 100% of 4w",
            "{} https://youtu.be/dQw4w9WgXcQ",
            "{},TILJSZO,3",
            "{}\nv115@vhAAgH",
            "It starts with v115@, like {}",
            "mail dev115@example.org about {} today",
        ] {
            assert_eq!(decode(&pattern.replace("{}", fumen)).as_ref(), Ok(&pages), "{pattern}");
        }
        let capital = format!("http://fumen.zui.jp/?D{}", &fumen[1..]);
        assert_eq!(decode(&capital), Ok(pages));
    }
}

#[test]
fn wrapped_lines_are_joined_and_the_words_after_them_are_left() {
    for fumen in [FOUR_PAGES, QUIZ] {
        for width in 5..fumen.len() {
            for line_break in ["\n", "\r\n  ", "\n> ", "\u{200b}"] {
                let text = format!("{}\nsee you", wrapped(fumen, width, line_break));
                assert_eq!(decode(&text), Ok(decode(fumen).unwrap()), "{text}");
            }
        }
    }
}

#[test]
fn a_stray_character_never_gives_a_shorter_fumen() {
    for fumen in [FOUR_PAGES, QUIZ] {
        // At this width a line of the first ends together with its first page.
        for text in [fumen.to_owned(), wrapped(fumen, 32, "\n")] {
            for at in "v115@".len()..text.len() {
                for (stray, removed) in [('*', 0), ('*', 1), ('.', 0), ('@', 0), ('好', 1)] {
                    let damaged = format!("({}{stray}{})", &text[..at], &text[at + removed..]);
                    assert!(decode(&damaged).is_err(), "{damaged}");
                }
            }
        }
    }
}

#[test]
fn a_fumen_that_is_cut_within_a_page_is_refused() {
    let second_line_cut = "v115@HhhlHei0CeR4BeD8AeC8BtJeAgH\nHhhWAeA";
    for (text, fault) in [
        (format!("<{}>", &FOUR_PAGES[..40]), Fault::Broken(2, Flaw::CutShort)),
        (format!("({})", &QUIZ[..QUIZ.len() - 3]), Fault::Broken(4, Flaw::CutShort)),
        (second_line_cut.to_owned(), Fault::Broken(2, Flaw::CutShort)),
        (format!("{ONE_PAGE}\nvh"), Fault::Broken(2, Flaw::CutShort)),
        (format!("{ONE_PAGE}?Av"), Fault::Broken(2, Flaw::CutShort)),
        (format!("{ONE_PAGE} hAAAA"), Fault::Broken(2, Flaw::Field)),
        (format!("v115@, as in {ONE_PAGE}*vhAAgH"), Fault::Character('*')),
    ] {
        assert_eq!(decode(&text), Err(fault), "{text}");
    }
}

#[test]
fn many_marks_share_the_limit_on_pages() {
    let damaged = format!("v115@vh/{}A.", "AAA".repeat(64));
    assert_eq!(decode(&damaged.repeat(400)), Err(Fault::TooManyPages));
}
