//! Finding a fumen in whatever text people paste.
//!
//! A fumen has a mark at its start, but nothing at its end, and words are made of the same letters
//! as its digits. So it is taken to end at the last page that ends together with a word. That would
//! also turn a damaged fumen into a shorter one, so what follows must not look like more pages.

use crate::decode::Decoder;
use crate::digits::{DIGITS, Reader, is_separator};
use crate::fault::{Fault, Flaw};
use crate::grid::HEIGHT;
use crate::page::{MOST_PAGES, Page};

/// The longest text that is searched, in bytes.
pub const LONGEST: usize = 1 << 20;

/// Each version, with the rows of its field.
const VERSIONS: [(&str, usize); 2] = [("115@", HEIGHT), ("110@", 21)];
/// The letter before the version, which says how an editor should show the fumen.
const VIEWS: [char; 3] = ['v', 'm', 'd'];
/// These start the next part of a URL.
const URL_BREAKS: [char; 2] = ['&', '#'];
/// Digits that are common in a fumen and in no word: a field that is unchanged, a page with no
/// piece, and one empty cell.
const COMMON_DIGITS: [&str; 3] = ["vh", "AA", "Ae"];

/// Reads the first sound fumen in a text: bare, in a URL, or among other words.
pub fn decode(text: &str) -> Result<Vec<Page>, Fault> {
    if text.len() > LONGEST {
        return Err(Fault::TooLong);
    }
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    match with_nothing_after(&text) {
        Some(pages) => Ok(pages),
        None => among_words(&text),
    }
}

/// A fumen that runs to the end of the text, or of its part of a URL, needs no guess at its end.
fn with_nothing_after(text: &str) -> Option<Vec<Page>> {
    let (data, height) = newest_mark(text)?;
    let mut reader = Reader::new(data.split(URL_BREAKS).next()?);
    let mut decoder = Decoder::new(height);
    let mut pages = Vec::new();
    while pages.len() < MOST_PAGES {
        pages.push(decoder.page(&mut reader).ok()?);
        if reader.rest().is_empty() {
            return Some(pages);
        }
    }
    None
}

/// The text after a mark of the newest version that it has, with the rows of that version's field.
fn newest_mark(text: &str) -> Option<(&str, usize)> {
    for (version, height) in VERSIONS {
        for view in VIEWS {
            if let Some((_, data)) = text.split_once(&format!("{view}{version}")) {
                return Some((data, height));
            }
        }
    }
    None
}

fn among_words(text: &str) -> Result<Vec<Page>, Fault> {
    // Where none is sound, the one that was read furthest is the one that was meant.
    let mut furthest_read = 0;
    let mut furthest_fault = Fault::NotAFumen;
    let mut abridged = None;
    // The limit is on all marks together, so that many of them cannot multiply the work.
    let mut pages_left = MOST_PAGES;
    for (data, height) in marks(text) {
        let mut reader = Reader::new(data);
        match read_to_last_word_end(&mut reader, height, &mut pages_left) {
            // A link's label is often cut short, and the whole fumen follows in its address.
            Ok((pages, rest)) if rest.starts_with("...") || rest.starts_with('…') => {
                abridged = abridged.or(Some(pages));
            }
            Ok((pages, _)) => return Ok(pages),
            Err(Fault::TooManyPages) => return Err(Fault::TooManyPages),
            Err(fault) => {
                let read = data.len() - reader.rest().len();
                if read > furthest_read || furthest_fault == Fault::NotAFumen {
                    furthest_read = read;
                    furthest_fault = fault;
                }
            }
        }
    }
    abridged.ok_or(furthest_fault)
}

/// The text after each mark, with the rows of its version's field. solution-finder writes the
/// mark's letter as a capital.
fn marks(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.match_indices('@').filter_map(|(at, _)| {
        let (before, data) = text.split_at(at + 1);
        VERSIONS.iter().find_map(|&(version, height)| {
            let view = before.strip_suffix(version)?.chars().next_back()?;
            VIEWS.contains(&view.to_ascii_lowercase()).then_some((data, height))
        })
    })
}

/// A place where a page and a word end together, so that the fumen could end there.
struct PossibleEnd<'a> {
    page_count: usize,
    /// The decoder as it was there.
    decoder: Decoder,
    /// The text that follows.
    rest: &'a str,
}

/// Gives the pages, and the text that follows them.
fn read_to_last_word_end<'a>(
    reader: &mut Reader<'a>,
    height: usize,
    pages_left: &mut usize,
) -> Result<(Vec<Page>, &'a str), Fault> {
    let mut decoder = Decoder::new(height);
    let mut pages = Vec::new();
    let mut last_end = None;
    let flaw = loop {
        match decoder.page(reader) {
            Ok(page) => pages.push(page),
            Err(flaw) => break flaw,
        }
        *pages_left = pages_left.checked_sub(1).ok_or(Fault::TooManyPages)?;
        if reader.is_at_word_end() && !decoder.expects_more_pages() {
            last_end = Some(PossibleEnd {
                page_count: pages.len(),
                decoder: decoder.clone(),
                rest: reader.rest(),
            });
        }
    };
    if let Some(end) = last_end
        && !looks_like_more_pages(end.rest, &end.decoder)
    {
        pages.truncate(end.page_count);
        return Ok((pages, end.rest));
    }
    let mut unread = reader.rest().chars();
    match (flaw, unread.next(), unread.next()) {
        // A character with digits after it is inside the fumen, and not the end of a sentence.
        (Flaw::CutShort, Some(stray), Some(next)) if DIGITS.contains(next) => {
            Err(Fault::Character(stray))
        }
        _ => Err(Fault::Broken(pages.len() + 1, flaw)),
    }
}

/// Whether the text after the pages that `decoder` has read is more of the fumen, and not words.
///
/// Digits change case far more often than words do. A few changes could be a name such as
/// "YouTube", so then the digits must also be sound as far as they go.
fn looks_like_more_pages(rest: &str, decoder: &Decoder) -> bool {
    let word = first_word(rest);
    let rises = rises_to_capitals(&word);
    let has_common_digits = COMMON_DIGITS.iter().any(|digits| word.contains(digits));
    if rises >= 3
        || (rises > 0 && has_common_digits)
        || word.starts_with("vh")
        || word.contains("AAA")
    {
        return true;
    }
    let next_page = |digits: &str| decoder.clone().page(&mut Reader::new(digits));
    let Some((before, after)) = word.split_once(|c| !DIGITS.contains(c)) else {
        return rises > 0 && matches!(next_page(&word), Ok(_) | Err(Flaw::CutShort));
    };
    // The stray character may have been added, or may have taken a digit's place.
    let replaced = DIGITS.chars().map(|digit| format!("{before}{digit}{after}"));
    let mut repairs = replaced.chain([format!("{before}{after}")]);
    rises > 0 && repairs.any(|digits| next_page(&digits).is_ok())
}

/// How often a capital follows a small letter or a figure, in the first 16 characters.
fn rises_to_capitals(word: &str) -> usize {
    let is_low = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let pairs = word.as_bytes().windows(2).take(15);
    pairs.filter(|pair| is_low(pair[0]) && pair[1].is_ascii_uppercase()).count()
}

/// The first run of digits, with one stray character among them at most.
fn first_word(text: &str) -> String {
    let mut word = String::new();
    let mut has_stray = false;
    for c in text.chars() {
        // A stray character may end its line, with the digits on the next.
        let has_digits = word.contains(|c| DIGITS.contains(c));
        if is_separator(c) && !(c.is_whitespace() && has_digits) {
            continue;
        }
        let is_stray = !DIGITS.contains(c);
        let ends_a_mark =
            c == '@' && VERSIONS.iter().any(|(mark, _)| word.ends_with(mark.trim_end_matches('@')));
        if c.is_whitespace() || ends_a_mark || URL_BREAKS.contains(&c) || (is_stray && has_stray) {
            break;
        }
        has_stray |= is_stray;
        word.push(c);
    }
    word
}
