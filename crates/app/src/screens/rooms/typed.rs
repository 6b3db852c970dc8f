//! What a player may type to get into a room.

use fangkuai_room::code::{Code, LETTERS};
use fangkuai_room::link::{Address, Link, LinkFault};

#[derive(Debug, PartialEq, Eq)]
pub enum Typed {
    Link(Link),
    Code(Code),
    Address(Address),
}

pub fn read(words: &str) -> Result<Typed, LinkFault> {
    match Link::read(words) {
        Ok(link) => return Ok(Typed::Link(link)),
        Err(LinkFault::BadCode) => return Err(LinkFault::BadCode),
        Err(_) => {}
    }
    if let Some(code) = code_in(words) {
        return Ok(Typed::Code(code));
    }
    if let Some((address, code)) = words.trim().split_once(char::is_whitespace) {
        let address = Address::read(address)?;
        return Ok(Typed::Link(Link {
            address,
            code: Code::read(code).ok_or(LinkFault::BadCode)?,
        }));
    }
    Address::read(words).map(Typed::Address)
}

/// A machine may be called "laptop", which has six letters too. No code has a vowel.
fn code_in(words: &str) -> Option<Code> {
    let code = Code::read(words)?;
    let could_be_drawn =
        code.to_string().chars().all(|letter| letter == '-' || LETTERS.contains(letter));
    (could_be_drawn || words.trim().chars().nth(3) == Some('-')).then_some(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_a_code_from_an_address() {
        let link = Link::read("http://10.0.0.2:7460/#join=KXW-7PD").unwrap();
        assert_eq!(read("10.0.0.2 kxw 7pd"), Ok(Typed::Link(link.clone())));
        assert_eq!(read(" kxw7pd "), Ok(Typed::Code(link.code)));
        assert_eq!(read("10.0.0.2"), Ok(Typed::Address(link.address)));
        assert!(matches!(read("laptop"), Ok(Typed::Address(_))));
        assert_eq!(read("10.0.0.2 kxw"), Err(LinkFault::BadCode));
    }
}
