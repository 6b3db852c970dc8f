//! The players of a game: who they are, and which of them play at this machine.

use fangkuai_engine::Record;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::files::Played;
use fangkuai_library::records::{Entry, Table};
use fangkuai_library::seat::{STRONGEST_COMPUTER, Seat, Seats};
use fangkuai_library::settings::Settings;
use fangkuai_online::numbered_name::guest_number;
use fangkuai_room::wire::log::Player;

use crate::computers;
use crate::text::{Text, given_name};

#[derive(Clone, Debug)]
pub struct Roster {
    pub seats: Seats,
    players: usize,
    /// The players whom people steer from this machine's keys and pads, in the order of their hands.
    locals: Vec<usize>,
    /// By player. Only the names that were given are kept, so that the others follow the language.
    pub names: Vec<String>,
    /// In a room's match, each player as the room had them. It is empty for any other game.
    members: Vec<Player>,
}

impl Roster {
    /// For a game that is played here, with the names that the settings give its people.
    pub fn new(game: &Playable, settings: &Settings) -> Self {
        let players = game.rule_set.rules().players();
        let mut roster = Self::at_one_machine(game.seats.clone(), players, Vec::new());
        for (&player, name) in roster.locals.iter().zip(settings.names(roster.locals.len())) {
            roster.names.resize(player, String::new());
            roster.names.push(name);
        }
        roster
    }

    pub fn of_played(played: &Played) -> Self {
        match played {
            Played::Record(record) => Self::of_record(record),
            Played::Room(room) => Self::of_room(&room.replay.record.table, room.replay.record.seat),
            Played::Tetrio(replay) => {
                Self::at_one_machine(Seats::default(), 2, replay.names.to_vec())
            }
        }
    }

    /// Only the player in their `own` seat is local. For a watcher, nobody is.
    pub fn of_room(table: &fangkuai_room::play::table::Table, own: Option<usize>) -> Self {
        Self {
            seats: Seats::default(),
            players: table.players.len(),
            locals: Vec::from_iter(own),
            names: Vec::new(),
            members: table.players.clone(),
        }
    }

    pub fn of_record(record: &Record) -> Self {
        let seats = Seats::from_words(&record.label().seats);
        Self::at_one_machine(
            seats,
            record.rule_set().rules().players(),
            record.label().names.clone(),
        )
    }

    pub fn of_entry(entry: &Entry, table: &Table) -> Self {
        let players = table.rule_set().rules().players();
        Self::at_one_machine(entry.seats(), players, entry.names.clone())
    }

    /// For a game in which every person is local.
    fn at_one_machine(seats: Seats, players: usize, names: Vec<String>) -> Self {
        Self { locals: seats.people(players).collect(), seats, players, names, members: Vec::new() }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn locals(&self) -> impl Iterator<Item = usize> {
        self.locals.iter().copied()
    }

    pub fn is_local(&self, player: usize) -> bool {
        self.locals.contains(&player)
    }

    /// The player whom the results, the coach and the pace are about: the first who is local, or the
    /// first of all in a game that is only watched.
    pub fn me(&self) -> usize {
        self.locals().next().unwrap_or(0)
    }

    /// The first player who is not a person.
    pub fn first_bot(&self) -> Option<usize> {
        (0..self.players).find(|&player| self.seats.of(player) != Seat::Person)
    }

    pub fn name(&self, player: usize, text: &Text) -> String {
        if let Some(member) = self.members.get(player) {
            return name_in_room(&member.name, member.level, member.member, text);
        }
        if !self.seats.has_bot() {
            return text.name(&self.names, player);
        }
        given_name(&self.names, player)
            .or_else(|| bot_name(self.seats.of(player), text))
            .unwrap_or_else(|| text.get("player-name"))
    }

    /// The name of a player's team, or with none their own.
    pub fn side_name(&self, player: usize, text: &Text) -> String {
        match self.members.get(player).filter(|member| member.team > 0) {
            Some(member) => team_name(member.team, text),
            None => self.name(player, text),
        }
    }
}

/// Someone who has given no name goes by their number in the room.
pub(crate) fn name_in_room(given: &str, level: u32, number: u32, text: &Text) -> String {
    if !given.is_empty() {
        return shown_name(given, text);
    }
    match u8::try_from(level) {
        Ok(level @ 1..=STRONGEST_COMPUTER) => format!("{} {number}", computers::name(level, text)),
        _ => text.count("player", number.into()),
    }
}

/// A name as it is, unless it is one that a server has given, which follows the language.
pub(crate) fn shown_name(name: &str, text: &Text) -> String {
    match guest_number(name) {
        Some(digits) => text.fill("unnamed-player", &[("digits", digits)]),
        None => name.to_owned(),
    }
}

pub(crate) fn team_name(number: u32, text: &Text) -> String {
    text.count("team-number", number.into())
}

/// The side of a game that the coach takes for the player's own.
pub(crate) fn own_side(played: &Played, tetrio_name: Option<&str>) -> usize {
    match played {
        Played::Record(record) => Roster::of_record(record).me(),
        Played::Room(room) => room.replay.record.seat.unwrap_or(0),
        Played::Tetrio(replay) => {
            tetrio_name.and_then(|name| replay.player_named(name)).unwrap_or(0)
        }
    }
}

/// Absent for a person, who has a name of their own.
pub fn bot_name(seat: Seat, text: &Text) -> Option<String> {
    match seat {
        Seat::Person => None,
        Seat::Computer(level) => Some(computers::full_name(level, text)),
        Seat::ExternalBot => Some(text.get("outsider")),
    }
}

/// A ghost bears the name of whoever played its game, unless that is `racer` or they gave none.
pub(crate) fn ghost_name(record: &Record, racer: &str, text: &Text) -> String {
    let roster = Roster::of_record(record);
    let given = given_name(&roster.names, 0).or_else(|| bot_name(roster.seats.of(0), text));
    match given.map(|name| shown_name(&name, text)) {
        Some(name) if name != racer => name,
        _ => text.get("ghost-short"),
    }
}
