//! A log as text, with a line for each entry. `2 83+L 40-L 12!T 65 #1a2b3c4d` is a play of the second
//! player's: Left goes down after 83 ticks and up after 40, an attack is taken after 12, 65 more pass,
//! and the board then has that checksum.

use fangkuai_engine::{Button, Input};

use crate::wire::lobby::Empty;
use crate::wire::log::{Change, Deal, Entry, Play};
use crate::wire::step::Action;

/// No entry may last nearly this many ticks, and a step can hold any number below it.
const TOO_LONG_A_WAIT: u32 = 1 << 20;

/// The signs and letters are those of a record for one.
fn spelling(action: Action) -> [char; 2] {
    let (sign, button) = match action.input() {
        Some(Input::Press(button)) => ('+', button),
        Some(Input::Release(button)) => ('-', button),
        Some(Input::Tap(button)) => ('.', button),
        Some(Input::Carry(button)) => ('=', button),
        _ => return ['!', 'T'],
    };
    let letter = match button {
        Button::Left => 'L',
        Button::Right => 'R',
        Button::Down => 'D',
        Button::HardDrop => 'X',
        Button::Rotate => 'C',
        Button::RotateBack => 'A',
        Button::Flip => 'F',
        _ => 'H',
    };
    [sign, letter]
}

pub fn write(entry: &Entry) -> String {
    let player = entry.seat + 1;
    match &entry.change {
        Some(Change::Play(play)) => format!("{player}{}", write_play(play)),
        Some(Change::Round(deal)) => format!("round {}", deal.seed),
        Some(Change::Aim(target)) => format!("{player} aims {}", target + 1),
        Some(Change::TakeOver(_)) => format!("{player} away"),
        Some(Change::HandBack(_)) => format!("{player} back"),
        Some(Change::Leave(_)) => format!("{player} leaves"),
        Some(Change::Stop(_)) | None => "stop".into(),
        // A record leaves these out, and its reader skips an empty line.
        Some(Change::Pause(_) | Change::GoOn(_)) => String::new(),
    }
}

fn write_play(play: &Play) -> String {
    let mut words = String::new();
    for step in play.known_steps() {
        let [sign, letter] = spelling(step.action);
        words += &format!(" {}{sign}{letter}", step.wait);
    }
    words += &format!(" {}", play.rest);
    if let Some(checksum) = play.checksum {
        words += &format!(" #{checksum:08x}");
    }
    words
}

pub fn read(line: &str) -> Option<Entry> {
    let seat_of = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
    let words = Vec::from_iter(line.split_ascii_whitespace());
    let change = match words[..] {
        ["round", seed] => {
            let deal = Deal { seed: seed.parse().ok()?, starts_at_ms: 0 };
            return Some(Entry::of_the_match(Change::Round(deal)));
        }
        ["stop"] => return Some(Entry::of_the_match(Change::Stop(Empty {}))),
        [_, "aims", target] => Change::Aim(seat_of(target)?),
        [_, "away"] => Change::TakeOver(Empty {}),
        [_, "back"] => Change::HandBack(Empty {}),
        [_, "leaves"] => Change::Leave(Empty {}),
        _ => Change::Play(read_play(words.get(1..)?)?),
    };
    Some(Entry { seat: seat_of(words[0])?, change: Some(change) })
}

fn read_play(mut words: &[&str]) -> Option<Play> {
    let ticks = |digits: &str| digits.parse().ok().filter(|&ticks| ticks < TOO_LONG_A_WAIT);
    let mut play = Play::default();
    if let Some(checksum) = words.last()?.strip_prefix('#') {
        play.checksum = Some(u32::from_str_radix(checksum, 16).ok()?);
        words = &words[..words.len() - 1];
    }
    let (rest, steps) = words.split_last()?;
    for step in steps {
        let (wait, spelt) = step.split_at_checked(step.len().checked_sub(2)?)?;
        play.rest = ticks(wait)?;
        play.push(Action::all().find(|&action| spelt.chars().eq(spelling(action)))?);
    }
    play.rest = ticks(rest)?;
    Some(play)
}
