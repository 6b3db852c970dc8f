//! Bytes as a code that survives a chat program, and back.
//!
//! After its marker, a code has only capitals and digits. So whatever a chat program puts into it,
//! such as line breaks and the signs of a quotation, can be told from it and dropped. It begins with
//! its own length, so words that follow it do no harm either.

use std::io::Read;

use data_encoding::BASE32_NOPAD;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc};

use super::refusal::{LARGEST_PARCEL, Refusal};

const MARKER: &str = "FKGAME-";
const VERSION: u8 = 1;
/// The version, three bytes of length, and a byte that checks those. Every version begins so.
const HEADER_BYTES: usize = 5;
const CHECK_BYTES: usize = 4;

/// Whether some words seem to have a code in them, sound or not.
pub fn has_code(words: &str) -> bool {
    words.to_ascii_uppercase().contains(MARKER)
}

/// A link that opens a code on the page at `site`. A browser never sends the part after `#`.
pub fn link_to(code: &str, site: &str) -> String {
    let page = site.split('#').next().unwrap_or_default();
    format!("{page}#game={code}")
}

pub(super) fn encode(parcel: &[u8]) -> Result<String, Refusal> {
    if parcel.len() > LARGEST_PARCEL {
        return Err(Refusal::TooLarge);
    }
    Ok(encode_as(VERSION, parcel))
}

fn encode_as(version: u8, parcel: &[u8]) -> String {
    let mut packed = Vec::new();
    DeflateEncoder::new(parcel, Compression::best())
        .read_to_end(&mut packed)
        .expect("reading from memory does not fail");
    let [_, length @ ..] = (packed.len() as u32).to_be_bytes();
    let mut bytes = vec![version];
    bytes.extend(length);
    bytes.push(checksum(&bytes)[0]);
    bytes.extend(packed);
    bytes.extend(checksum(&bytes));
    format!("{MARKER}{}", BASE32_NOPAD.encode(&bytes))
}

/// Reads the first sound code in some words. With none, it is the last that gives the reason.
pub(super) fn decode(words: &str) -> Result<Vec<u8>, Refusal> {
    let mut outcome = Err(Refusal::NoCode);
    for after_marker in words.to_ascii_uppercase().split(MARKER).skip(1) {
        outcome = unpack(after_marker);
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

fn unpack(after_marker: &str) -> Result<Vec<u8>, Refusal> {
    let letters = Vec::from_iter(after_marker.bytes().filter(u8::is_ascii_alphanumeric));
    let header = first_bytes(&letters, HEADER_BYTES)?;
    let [version, high, middle, low, check] = header[..] else { return Err(Refusal::Damaged) };
    if check != checksum(&header[..HEADER_BYTES - 1])[0] || version == 0 {
        return Err(Refusal::Damaged);
    }
    let length = u32::from_be_bytes([0, high, middle, low]) as usize;
    let bytes = first_bytes(&letters, HEADER_BYTES + length + CHECK_BYTES)?;
    let (checked, check) = bytes.split_at(HEADER_BYTES + length);
    if check != checksum(checked) {
        return Err(Refusal::Damaged);
    }
    if version > VERSION {
        return Err(Refusal::Newer(version));
    }

    // Unpacking stops just past the limit, so a small code cannot fill the memory.
    let mut unpacker =
        DeflateDecoder::new(&checked[HEADER_BYTES..]).take(LARGEST_PARCEL as u64 + 1);
    let mut parcel = Vec::new();
    unpacker.read_to_end(&mut parcel).map_err(|_| Refusal::Damaged)?;
    if parcel.len() > LARGEST_PARCEL {
        return Err(Refusal::TooLarge);
    }
    Ok(parcel)
}

fn first_bytes(letters: &[u8], count: usize) -> Result<Vec<u8>, Refusal> {
    let needed = letters.get(..BASE32_NOPAD.encode_len(count)).ok_or(Refusal::CutShort)?;
    BASE32_NOPAD.decode(needed).map_err(|_| Refusal::Damaged)
}

fn checksum(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_is_called_newer() {
        assert_eq!(decode(&encode_as(2, b"anything")), Err(Refusal::Newer(2)));
    }

    #[test]
    fn a_short_code_that_unpacks_to_too_much_is_refused() {
        let largest = vec![b' '; LARGEST_PARCEL];
        assert_eq!(decode(&encode_as(VERSION, &largest)), Ok(largest));
        let bomb = encode_as(VERSION, &vec![b' '; 20 * LARGEST_PARCEL]);
        assert!(bomb.len() < 50_000);
        assert_eq!(decode(&bomb), Err(Refusal::TooLarge));
    }

    #[test]
    fn no_changed_letter_passes_or_seems_newer() {
        let code = encode_as(VERSION, b"extends = 'modern'");
        for place in MARKER.len()..code.len() {
            for letter in ('A'..='Z').chain('0'..='9') {
                let mut changed = code.clone();
                changed.replace_range(place..=place, &letter.to_string());
                let is_named =
                    matches!(decode(&changed), Err(Refusal::Damaged | Refusal::CutShort));
                assert!(is_named || changed == code, "{changed}");
            }
        }
    }
}
