//! The page of a match, as it is shown.

use std::time::Duration;

use fangkuai_library::theme::Figure;
use fangkuai_room::client::{Client, LiveMatch, Status};
use fangkuai_room::play::board::Fate;
use fangkuai_room::play::round::Round;
use fangkuai_room::wire::lobby::Targeting;
use fangkuai_room::wire::log::Player;

use super::command::MatchCommand;
use super::match_page::{MatchPage, is_steering, shown_match};
use crate::choice::offers;
use crate::device::Device;
use crate::scene::Scene;
use crate::scene::field::caption;
use crate::text::Text;
use crate::view::field::{Badge, FieldView, Reading, Tint};
use crate::view::game::{CrowdNews, GameView, KeyHelp, Message, RoomBar};
use crate::view::widgets::{Mood, Pills};
use crate::visit::Visit;
use crate::wording::results::progress;
use crate::wording::rooms;

/// `chat` is a line that has just been said.
pub fn view<'a>(
    match_page: &'a MatchPage,
    visit: &Visit,
    chat: Option<String>,
    now: Duration,
    text: &Text,
) -> Option<GameView<'a>> {
    let client = &visit.client;
    let live = client.live().filter(|live| live.number() == match_page.match_number)?;
    let round = live.state().round()?;
    let scene = &match_page.scene;
    let mut view = scene.view(&shown_match(live)?, now, text);
    view.variant = String::new();
    view.set_count(match_page.count);

    let places = round.places(live.table());
    for (field, seat) in view.fields.iter_mut().zip(scene.order()) {
        field.badge = badge(live, round, seat, scene.main(), text);
        if live.table().is_race && field.is_minor && field.badge.is_none() {
            field.badge = race_badge(live, seat, places[seat] < places[scene.main()]);
        }
        if scene.is_crowd() && !round.boards()[seat].is_playing() {
            // A field that is out is in no danger, though it is full.
            field.danger = 0.0;
            // In a race, those who are still in may yet pass someone who has lost.
            let is_settled = !live.table().is_race
                || round.is_over()
                || round.boards()[seat].fate() == Fate::Finished;
            let has_place = is_settled && !live.table().has_teams();
            field.out = Some(if has_place { format!("#{}", places[seat]) } else { String::new() });
        }
        let rounds_won = live.state().rounds_won()[seat];
        if scene.is_crowd() && field.is_minor && rounds_won > 0 {
            field.name = format!("{} ({rounds_won})", field.name);
        }
        if field.is_minor && !is_steering(live) && round.is_in_play(seat) {
            field.click = Some(MatchCommand::Follow(seat).into());
        }
    }
    let is_touch = text.device == Device::Touch;
    let is_own_in_view = is_steering(live) && match_page.menu.is_none();
    if is_steering(live) && !is_touch {
        let player = live.seat().map_or(0, |seat| live.table().player_on_board(seat));
        view.set_keys(player, match_page.controller.key_lines(0, scene.rules(), text));
    }
    let mut crowd = None;
    if scene.is_crowd() {
        add_counts(&mut view, round, scene.main(), !live.table().is_race, text);
        let is_own = live.seat() == Some(scene.main());
        let name = [("name", view.fields[0].name.as_str())];
        let mut counts = format!("{} {}", text.get("players-left"), players_left(round));
        if live.table().has_targets() {
            let knockouts = round.figures(scene.main()).knockouts;
            counts += &format!(" · {} {knockouts}", text.get("knockouts-short"));
        }
        crowd = Some(CrowdNews {
            counts,
            watched: (!is_own).then(|| text.fill("watching-player", &name)),
        });
    }
    let absence = absence(client, live, scene, text);
    view.room = Some(RoomBar {
        heading: absence.clone().unwrap_or_else(|| heading(visit, &view, text)),
        crowd,
        is_troubled: absence.is_some(),
        targeting: (is_own_in_view && live.table().has_targets())
            .then(|| targeting(client.targeting(), text)),
        chat,
    });
    view.has_pause_button = is_touch && is_own_in_view;
    // The keys stay under the menu, or the wells would change their size while play goes on.
    if !is_touch || (match_page.menu.is_none() && !view.has_pause_button) {
        let commands =
            if match_page.menu.is_some() { Vec::new() } else { match_page.hints(client, live) };
        view.key_help = Some(KeyHelp {
            commands: offers(&commands, text),
            standstill: None,
            exits: Vec::new(),
            // Whoever has not placed a piece yet may still be looking for the keys.
            teaches_keys: round.number == 1 && view.fields[0].is_untouched,
        });
    }
    view.message = message(match_page, live, round, now, text);
    Some(view)
}

/// Says that the player has lost the connection, or else that one of a duel's two has.
fn absence(client: &Client, live: &LiveMatch, scene: &Scene, text: &Text) -> Option<String> {
    if client.status() != Status::Joined {
        return Some(text.get("reconnecting"));
    }
    let is_away =
        |player: &Player| client.member(player.member).is_some_and(|member| member.is_away);
    let players = &live.table().players;
    let seat = players.iter().position(is_away).filter(|_| players.len() == 2)?;
    Some(text.fill("player-away", &[("name", &scene.roster.name(seat, text))]))
}

fn heading(visit: &Visit, view: &GameView<'_>, text: &Text) -> String {
    let mut parts = Vec::new();
    // A classic's look may have no place for names.
    if let [left, right] = &view.fields[..]
        && !view.is_crowd()
        && left.reading(Figure::Name).is_none()
    {
        parts.push(text.fill("left-and-right", &[("left", &left.name), ("right", &right.name)]));
    }
    parts.push(text.fill("room-title", &[("code", &visit.link.code.to_string())]));
    if let Some(ping) = visit.client.round_trip_ms() {
        parts.push(text.count("milliseconds", ping.into()));
    }
    parts.join(" · ")
}

/// How far a rival has got, by what the race is decided by.
fn race_badge(live: &LiveMatch, seat: usize, is_ahead: bool) -> Option<Badge> {
    let words = progress(live.shown_game(seat)?.well());
    Some(Badge { words, mood: if is_ahead { Mood::Doubtful } else { Mood::Plain } })
}

/// What a seat is to the player whose board is `main`.
fn badge(live: &LiveMatch, round: &Round, seat: usize, main: usize, text: &Text) -> Option<Badge> {
    let table = live.table();
    let board = &round.boards()[seat];
    if !round.is_in_play(seat) || table.is_together() {
        return None;
    }
    let own_board = live.own_board().filter(|_| live.seat() == Some(main));
    let target = own_board.unwrap_or(&round.boards()[main]).aim();
    let has_targets = table.has_targets() && round.is_in_play(main);
    let is_target = has_targets && target == Some(seat);
    let is_attacker = has_targets && board.aim() == Some(main);
    let (label, mood) = match (is_target, is_attacker) {
        _ if round.is_taken_over(seat) => ("state-away", Mood::Plain),
        (true, true) => ("badge-both", Mood::Bad),
        (true, false) => ("badge-target", Mood::Doubtful),
        (false, true) => ("badge-attacking", Mood::Bad),
        _ if seat != main && !table.are_opponents(seat, main) => ("badge-ally", Mood::Good),
        _ => return None,
    };
    Some(Badge { words: text.get(label), mood })
}

fn players_left(round: &Round) -> String {
    let boards = round.boards();
    let left = boards.iter().filter(|board| {
        matches!(board.fate(), Fate::Playing | Fate::OutOfTime | Fate::OutOfPieces)
    });
    format!("{} / {}", left.count(), boards.len())
}

/// Adds how many are left, and the main player's knockouts, if the theme has panels for them.
fn add_counts(view: &mut GameView<'_>, round: &Round, main: usize, has_attacks: bool, text: &Text) {
    let panels = &view.theme.panels;
    let field: &mut FieldView = &mut view.fields[0];
    if let Some(panel) = panels.knockouts.as_ref().filter(|_| has_attacks) {
        let knockouts = round.figures(main).knockouts;
        field.readings.push(Reading {
            figure: Figure::Knockouts,
            caption: caption(panel, "knockouts", text),
            words: knockouts.to_string(),
            tint: (knockouts > 0).then_some(Tint::Bad),
        });
    }
    if let Some(panel) = &panels.players_left {
        field.readings.push(Reading {
            figure: Figure::PlayersLeft,
            caption: caption(panel, "players-left", text),
            words: players_left(round),
            tint: None,
        });
    }
}

fn targeting(chosen: Targeting, text: &Text) -> Pills {
    let mut names = Vec::new();
    for (targeting, key) in Targeting::ALL.into_iter().zip(1..) {
        let name = text.get(rooms::targeting_label(targeting));
        names.push(match text.device {
            Device::Keys => format!("{key} {name}"),
            Device::Pad if targeting == chosen => format!("{name} · Select"),
            Device::Pad | Device::Touch => name,
        });
    }
    let choose = |place: usize| MatchCommand::Target(Targeting::ALL[place]).into();
    Pills { names, current: chosen as usize, is_focused: true, choose }
}

fn message(
    match_page: &MatchPage,
    live: &LiveMatch,
    round: &Round,
    now: Duration,
    text: &Text,
) -> Option<Message> {
    if let Some(menu) = &match_page.menu {
        let heading = text.get("match-goes-on");
        return Some(Message {
            heading,
            lines: Vec::new(),
            menu: Some(menu.view(text)),
            flat: false,
            click: None,
            fanfare: None,
        });
    }
    let scene = &match_page.scene;
    let table = live.table();
    let state = live.state();
    if state.is_over() && table.is_together() {
        let fanfare = scene.fanfare(true, now).filter(|_| state.has_won(0));
        return Some(Message {
            fanfare,
            ..Message::banner(fate_words(round.boards()[0].fate(), text), None)
        });
    }
    if state.is_over() {
        let heading = match table.seats().find(|&seat| state.has_won(seat)) {
            Some(winner) => {
                text.fill("player-wins", &[("player", &scene.roster.side_name(winner, text))])
            }
            None => text.get("no-winner"),
        };
        let winner = live.seat().filter(|&seat| state.has_won(seat));
        let fanfare = scene.fanfare_for(winner, true, now);
        return Some(Message { fanfare, ..Message::banner(heading, None) });
    }
    if round.is_over() {
        let winners = round.winners(table);
        let banner = scene.banner_for(winners.first().copied(), state.rounds_won(), text);
        let winner = live.seat().filter(|seat| winners.contains(seat));
        return Some(Message { fanfare: scene.fanfare_for(winner, false, now), ..banner });
    }
    if live.is_paused() {
        let lines = vec![text.get("match-resumes-about")];
        return Some(Message { lines, ..Message::banner(text.get("match-resumes"), None) });
    }
    let own = live.seat().filter(|&seat| seat == scene.main() || table.is_together())?;
    let heading = match round.boards()[own].fate() {
        Fate::Playing if round.is_taken_over(own) => text.get("catching-up"),
        Fate::Playing => return None,
        Fate::Lost | Fate::Left => text.get("you-are-out"),
        fate => fate_words(fate, text),
    };
    Some(Message::banner(heading, None))
}

fn fate_words(fate: Fate, text: &Text) -> String {
    text.get(match fate {
        Fate::Finished => "finished",
        Fate::OutOfTime => "time-up",
        Fate::OutOfPieces => "out-of-pieces",
        Fate::Playing | Fate::Lost | Fate::Left => "game-over",
    })
}
