//! The inputs of a record as words: `83+L` is "83 ticks later, Left goes down".

use fangkuai_datafile::{Problem, Words, words};

use crate::handling::{Handling, SoftDropSpeed};
use crate::input::{Button, Input};
use crate::record::log::{MOST_WORDS, TimedInput};
use crate::time::Ticks;

/// The letter of each button. The second player's letters are the same in lower case.
const LETTERS: [(Button, char); 8] = [
    (Button::Left, 'L'),
    (Button::Right, 'R'),
    (Button::Down, 'D'),
    (Button::HardDrop, 'X'),
    (Button::Rotate, 'C'),
    (Button::RotateBack, 'A'),
    (Button::Flip, 'F'),
    (Button::Hold, 'H'),
];
const QUIT: char = 'Q';
const GARBAGE: char = 'G';
const HANDLING: char = 'S';

fn letter_of(button: Button) -> char {
    match LETTERS.iter().find(|&&(listed, _)| listed == button) {
        Some(&(_, letter)) => letter,
        None => '?',
    }
}

fn button_of(letter: char) -> Option<Button> {
    let &(button, _) = LETTERS.iter().find(|&&(_, listed)| listed == letter)?;
    Some(button)
}

pub(super) fn words(inputs: &[TimedInput]) -> impl Iterator<Item = String> {
    let mut previous = Ticks(0);
    inputs.iter().map(move |timed| {
        let word = write_word(timed, previous);
        previous = timed.at;
        word
    })
}

/// `previous` is the tick of the input before this one.
fn write_word(timed: &TimedInput, previous: Ticks) -> String {
    let Ticks(wait) = timed.at - previous;
    let word = match timed.input {
        Input::Press(button) => format!("{wait}+{}", letter_of(button)),
        Input::Release(button) => format!("{wait}-{}", letter_of(button)),
        Input::Carry(button) => format!("{wait}={}", letter_of(button)),
        Input::Tap(button) => format!("{wait}.{}", letter_of(button)),
        Input::Garbage(rows) => format!("{wait}!{GARBAGE}{rows}"),
        Input::Handling(handling) => format!("{wait}!{HANDLING}{}", write_handling(handling)),
        Input::Quit => format!("{wait}!{QUIT}"),
    };
    if timed.player == 0 { word } else { word.to_ascii_lowercase() }
}

/// Reads the inputs of a game for so many `players`, whose last tick is `end`.
pub(super) fn read(text: &str, players: usize, end: Ticks) -> Result<Vec<TimedInput>, Problem> {
    let mut inputs = Vec::new();
    let mut previous = Ticks(0);
    for (row, line) in text.lines().enumerate() {
        for word in line.split_ascii_whitespace() {
            let fault = |cause: Words| {
                Problem::new("log.inputs", words!("`{word}` {cause}", "`{word}` {cause}"; cause))
                    .in_row(row)
            };
            let timed = match read_word(word, previous) {
                Some(timed) if timed.player < players => timed,
                _ => return Err(fault(words!("is not an input", "不是有效的操作"))),
            };
            // A full recording still logs the quit that ends it, which is one word more.
            if inputs.len() > MOST_WORDS {
                return Err(fault(words!(
                    "is one more than a game can have",
                    "超出了一局的操作数上限"
                )));
            }
            if timed.at > end {
                return Err(fault(words!("comes after the end of the game", "出现在游戏结束之后")));
            }
            previous = timed.at;
            inputs.push(timed);
        }
    }
    Ok(inputs)
}

/// A word is a wait, a sign and a letter, and for some letters a value after those.
fn read_word(word: &str, previous: Ticks) -> Option<TimedInput> {
    let (wait, action) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
    let mut action = action.chars();
    let sign = action.next()?;
    let letter = action.next()?;
    let capital = letter.to_ascii_uppercase();
    let input = match (sign, capital, action.as_str()) {
        ('+', _, "") => Input::Press(button_of(capital)?),
        ('-', _, "") => Input::Release(button_of(capital)?),
        ('=', _, "") => Input::Carry(button_of(capital)?),
        ('.', _, "") => Input::Tap(button_of(capital)?),
        ('!', QUIT, "") => Input::Quit,
        ('!', GARBAGE, rows) => Input::Garbage(rows.parse().ok()?),
        ('!', HANDLING, numbers) => Input::Handling(read_handling(numbers)?),
        _ => return None,
    };
    let at = previous + Ticks(wait.parse().ok()?);
    let player = if letter == capital { 0 } else { 1 };
    Some(TimedInput { at, player, input })
}

/// A handling is written as its fields in their order, with 0 for an instant soft drop. A soft-drop
/// delay comes last, if there is one.
fn write_handling(handling: Handling) -> String {
    let soft_drop = match handling.soft_drop {
        SoftDropSpeed::Times(times) => times.max(1),
        SoftDropSpeed::Instant => 0,
    };
    let mut numbers = vec![
        handling.das_ms,
        handling.arr_ms,
        soft_drop,
        handling.das_cut_ms,
        handling.das_cancel.into(),
        handling.drop_guard_ms,
        handling.turn_at_spawn.into(),
        handling.hold_at_spawn.into(),
    ];
    if handling.needs_format_2() {
        numbers.push(handling.soft_drop_delay_ms);
    }
    Vec::from_iter(numbers.iter().map(u16::to_string)).join(",")
}

fn read_handling(text: &str) -> Option<Handling> {
    let mut numbers = text.split(',');
    let mut next = || numbers.next()?.parse::<u16>().ok();
    let handling = Handling {
        das_ms: next()?,
        arr_ms: next()?,
        soft_drop: match next()? {
            0 => SoftDropSpeed::Instant,
            times => SoftDropSpeed::Times(times),
        },
        das_cut_ms: next()?,
        das_cancel: next()? != 0,
        drop_guard_ms: next()?,
        turn_at_spawn: next()? != 0,
        hold_at_spawn: next()? != 0,
        soft_drop_delay_ms: match numbers.next() {
            Some(delay) => delay.parse().ok()?,
            None => 0,
        },
    };
    let has_more = numbers.next().is_some();
    if has_more { None } else { Some(handling) }
}
