//! Where a room is: `http://HOST:PORT/#join=CODE`, or an address and a code as people type them.

use std::fmt;

use crate::code::{Code, narrowed};

/// The port that a host tries first, so that an address can be given without one.
pub const USUAL_PORT: u16 = 7460;
/// The path of a room's WebSocket, beside the site's files.
pub const ROOM_PATH: &str = "/room";
const BEFORE_THE_CODE: &str = "#join=";
const LONGEST_ADDRESS: usize = 260;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub address: Address,
    pub code: Code,
}

/// A host and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// `HOST:PORT`, or only the host where the port is that of the scheme.
    authority: String,
    is_secure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    NoAddress,
    BadAddress,
    NoCode,
    BadCode,
    /// A link to something that a server keeps has been cut or changed.
    BadId,
}

impl fmt::Display for LinkFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoAddress => "the link has no address",
            Self::BadAddress => "the link's address is not a host and a port",
            Self::NoCode => "the link has no room code",
            Self::BadCode => "a room code is six letters and digits, such as KXW-7PD",
            Self::BadId => "the link is cut short or changed",
        })
    }
}

impl Address {
    /// Reads `HOST`, `HOST:PORT`, or the start of a link. A bare host gets the usual port.
    pub fn read(text: &str) -> Result<Self, LinkFault> {
        let text = String::from_iter(text.trim().chars().map(narrowed)).to_ascii_lowercase();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", &text));
        let authority = rest.split(['/', '#', '?']).next().unwrap_or_default();
        if authority.is_empty() {
            return Err(LinkFault::NoAddress);
        }
        // The colons of an IPv6 address stand within brackets.
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !authority.ends_with(']') => (host, Some(port)),
            _ => (authority, None),
        };
        let has_bad_port = port.is_some_and(|port| port.parse::<u16>().is_err());
        if !is_host(host) || has_bad_port || !["", "http", "https"].contains(&scheme) {
            return Err(LinkFault::BadAddress);
        }
        let authority = match (scheme, port) {
            ("", None) => format!("{host}:{USUAL_PORT}"),
            _ => authority.to_owned(),
        };
        Ok(Self { authority, is_secure: scheme == "https" })
    }

    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    /// Whether it leads to the machine that uses it, and so is of no use to anyone else.
    pub fn is_loopback(&self) -> bool {
        ["127.", "localhost", "[::1]"].iter().any(|start| self.authority.starts_with(start))
    }

    /// The WebSocket at a path, such as [`ROOM_PATH`].
    pub fn socket_url(&self, path: &str) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        format!("{scheme}://{}{path}", self.authority)
    }

    /// The address as someone would type it.
    pub fn short(&self) -> &str {
        &self.authority
    }
}

fn is_host(host: &str) -> bool {
    if let Some(inside) = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return inside.parse::<std::net::Ipv6Addr>().is_ok();
    }
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-._".contains(letter);
    (1..=LONGEST_ADDRESS).contains(&host.len()) && host.chars().all(is_allowed)
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(f, "{scheme}://{}/", self.authority)
    }
}

impl Link {
    /// Reads a link, which may stand among other words, as when it is copied from a chat.
    pub fn read(text: &str) -> Result<Self, LinkFault> {
        let Some((address, code)) = find_link(text, BEFORE_THE_CODE) else {
            Address::read(text)?;
            return Err(LinkFault::NoCode);
        };
        Ok(Self { address: address?, code: Code::read(&code).ok_or(LinkFault::BadCode)? })
    }
}

/// Finds a link with a `marker` such as `#join=` among other words. Gives the address before the
/// marker, and the word after it.
pub fn find_link(text: &str, marker: &str) -> Option<(Result<Address, LinkFault>, String)> {
    let lower_case = text.to_ascii_lowercase();
    let (before, after) = lower_case.split_once(marker)?;
    let is_in_a_link = |letter: char| letter.is_ascii_graphic() && !"<(\"'".contains(letter);
    let start = before.rsplit(|letter| !is_in_a_link(letter)).next().unwrap_or_default();
    let scheme = start.rfind("http://").or(start.rfind("https://"));
    let start = &start[scheme.unwrap_or(0)..];
    let is_in_a_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
    let word = after.split(|letter| !is_in_a_word(letter)).next().unwrap_or_default();
    Some((Address::read(start), word.to_owned()))
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{BEFORE_THE_CODE}{}", self.address, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_links_as_people_send_them() {
        let usual = "http://192.168.1.5:7460/#join=KXW-7PD";
        for text in [
            usual,
            "HTTP://192.168.1.5:7460/index.html#JOIN=kxw7pd",
            "192.168.1.5#join=kxw-7pd",
            "来玩吧：http://192.168.1.5:7460/#join=KXW-7PD。",
            "Come in (link:http://192.168.1.5:7460/#join=KXW-7PD), now!\r\n",
        ] {
            assert_eq!(Link::read(text).unwrap().to_string(), usual, "{text}");
        }
        let secure = Link::read("https://[::1]/#join=KXW-7PD").unwrap();
        assert_eq!(secure.address.socket_url(ROOM_PATH), "wss://[::1]/room");
        assert_eq!(Address::read("１９２。168。1。5：80").unwrap().short(), "192.168.1.5:80");
    }

    #[test]
    fn names_what_a_link_lacks() {
        for (text, fault) in [
            ("", LinkFault::NoAddress),
            ("http://a:99999/#join=KXW-7PD", LinkFault::BadAddress),
            ("file://a/#join=KXW-7PD", LinkFault::BadAddress),
            ("http://me@a/#join=KXW-7PD", LinkFault::BadAddress),
            ("192.168.1.5", LinkFault::NoCode),
            ("http://a/#join=KXW", LinkFault::BadCode),
        ] {
            assert_eq!(Link::read(text), Err(fault), "{text}");
        }
    }
}
