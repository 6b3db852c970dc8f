//! The inputs of a record as words: `83+L` is "83 ticks later, Left goes down".

use fangkuai_datafile::Problem;

use super::TimedInput;
use super::recording::MOST_WORDS;
use crate::{Button, Handling, Input, SoftDropSpeed, Ticks};

/// The second player's letters are the same in lower case.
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

pub(super) fn words(inputs: &[TimedInput]) -> impl Iterator<Item = String> {
    let mut before = Ticks(0);
    inputs.iter().map(move |&TimedInput { at, player, input }| {
        let wait = (at - std::mem::replace(&mut before, at)).0;
        let letter = |button| LETTERS.iter().find(|entry| entry.0 == button).map_or('?', |e| e.1);
        let word = match input {
            Input::Press(button) => format!("{wait}+{}", letter(button)),
            Input::Release(button) => format!("{wait}-{}", letter(button)),
            Input::Carry(button) => format!("{wait}={}", letter(button)),
            Input::Tap(button) => format!("{wait}.{}", letter(button)),
            Input::Garbage(rows) => format!("{wait}!{GARBAGE}{rows}"),
            Input::Handling(handling) => format!("{wait}!{HANDLING}{}", handling_word(handling)),
            Input::Quit => format!("{wait}!{QUIT}"),
        };
        if player == 0 { word } else { word.to_ascii_lowercase() }
    })
}

pub(super) fn read(text: &str, players: usize, end: Ticks) -> Result<Vec<TimedInput>, Problem> {
    let mut inputs: Vec<TimedInput> = Vec::new();
    for (row, line) in text.lines().enumerate() {
        for word in line.split_ascii_whitespace() {
            let before = inputs.last().map_or(Ticks(0), |input| input.at);
            let cause = match read_word(word, before).filter(|input| input.player < players) {
                Some(_) if inputs.len() > MOST_WORDS => "is one more than a game can have",
                Some(input) if input.at <= end => {
                    inputs.push(input);
                    continue;
                }
                Some(_) => "comes after the end of the game",
                None => "is not an input",
            };
            return Err(Problem::new("log.inputs", format!("`{word}` {cause}")).in_row(row));
        }
    }
    Ok(inputs)
}

fn read_word(word: &str, before: Ticks) -> Option<TimedInput> {
    let (wait, action) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
    let mut action = action.chars();
    let (sign, letter) = (action.next()?, action.next()?);
    let capital = letter.to_ascii_uppercase();
    let button = || LETTERS.iter().find(|entry| entry.1 == capital).map(|entry| entry.0);
    let input = match (sign, capital, action.as_str()) {
        ('+', _, "") => Input::Press(button()?),
        ('-', _, "") => Input::Release(button()?),
        ('=', _, "") => Input::Carry(button()?),
        ('.', _, "") => Input::Tap(button()?),
        ('!', QUIT, "") => Input::Quit,
        ('!', GARBAGE, rows) => Input::Garbage(rows.parse().ok()?),
        ('!', HANDLING, numbers) => Input::Handling(read_handling(numbers)?),
        _ => return None,
    };
    let at = before + Ticks(wait.parse().ok()?);
    Some(TimedInput { at, player: usize::from(letter != capital), input })
}

/// The fields in their order, with 0 for an instant soft drop.
fn handling_word(h: Handling) -> String {
    let soft = if let SoftDropSpeed::Times(times) = h.soft_drop { times.max(1) } else { 0 };
    let [cancel, turn, hold] = [h.das_cancel, h.turn_at_spawn, h.hold_at_spawn].map(u16::from);
    let numbers = [h.das_ms, h.arr_ms, soft, h.das_cut_ms, cancel, h.drop_guard_ms, turn, hold];
    numbers.map(|number| number.to_string()).join(",")
}

fn read_handling(word: &str) -> Option<Handling> {
    let numbers: Vec<u16> = word.split(',').map(|n| n.parse().ok()).collect::<Option<_>>()?;
    let [das_ms, arr_ms, soft, das_cut_ms, cancel, drop_guard_ms, turn, hold] = numbers[..] else {
        return None;
    };
    let soft_drop = if soft == 0 { SoftDropSpeed::Instant } else { SoftDropSpeed::Times(soft) };
    let [das_cancel, turn_at_spawn, hold_at_spawn] = [cancel, turn, hold].map(|flag| flag != 0);
    Some(Handling {
        das_ms,
        arr_ms,
        soft_drop,
        das_cut_ms,
        das_cancel,
        drop_guard_ms,
        turn_at_spawn,
        hold_at_spawn,
    })
}
