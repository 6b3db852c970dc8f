//! The questions before a player leaves a room or stops its match. Each says what that would cost.

use fangkuai_engine::Key;

use super::command::{MatchCommand, RoomCommand};
use super::match_page::is_taking_part;
use crate::choice::Choice;
use crate::screen::Transition;
use crate::screens::confirm::{ConfirmScreen, agree};
use crate::text::Text;
use crate::visit::Visit;

pub fn ask(visit: &Visit, text: &Text) -> Transition {
    let leave = agree(RoomCommand::Leave, "leave");
    if visit.hosted.is_some() && has_guests(visit) {
        let leave_open = Choice::new(RoomCommand::LeaveOpen, Key::Char('K'), "leave-it-open");
        let close = agree(RoomCommand::Leave, "close-room");
        question("ask-close-room", "close-room-about", vec![leave_open, close], text)
    } else if visit.client.live().is_some_and(is_taking_part) && visit.parting().is_none() {
        question("ask-leave-match", "leave-match-about", vec![leave], text)
    } else if visit.client.lobby().is_rated {
        Transition::Back
    } else if visit.is_connected() {
        question("ask-leave-room", "leave-room-about", vec![leave], text)
    } else {
        Transition::Back
    }
}

pub fn ask_to_stop(text: &Text) -> Transition {
    question("ask-stop", "stop-about", vec![agree(MatchCommand::Stop, "stop")], text)
}

fn question(heading: &str, about: &str, answers: Vec<Choice>, text: &Text) -> Transition {
    let screen = ConfirmScreen::new(text.get(heading), text.get(about), answers);
    Transition::Overlay(Box::new(screen))
}

fn has_guests(visit: &Visit) -> bool {
    let me = visit.client.welcome().member;
    let members = &visit.client.lobby().members;
    members.iter().any(|member| member.id != me && !member.is_added)
}
