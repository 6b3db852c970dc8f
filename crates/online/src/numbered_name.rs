//! The name that a server gives to a player who brings none, such as `Guest 4821`.

const GUEST: &str = "Guest";
const BOT: &str = "Bot";

/// The word that the number goes after. `level` is a computer's, or 0 for a person.
pub fn word_for(level: u32) -> &'static str {
    if level == 0 { GUEST } else { BOT }
}

/// The number, if this is a person's numbered name. The game shows the word in the player's own language.
pub fn guest_number(name: &str) -> Option<&str> {
    let (word, number) = name.split_once(' ')?;
    let is_numbered = word == GUEST && number.bytes().all(|byte| byte.is_ascii_digit());
    is_numbered.then_some(number)
}
