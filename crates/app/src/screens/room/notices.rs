//! Telling the player what has become of their place in a room.

use fangkuai_room::client::Parting;
use fangkuai_room::wire::reason::Reason;

use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::text::Text;
use crate::visit::Visit;
use crate::wording::{online, rooms};

#[derive(Default)]
pub struct RoomNotices {
    has_told_parting: bool,
}

impl RoomNotices {
    pub fn follow(&mut self, visit: &mut Visit, text: &Text, outbox: &mut Outbox) {
        if visit.client.take_has_lost_seat() {
            outbox.post(Notice::failure("notice-seat-lost", text.get("seat-lost-about")));
        }
        if visit.has_got_in() && std::mem::take(&mut visit.found_no_seat) {
            outbox.post(Notice::news("notice-no-seat", text.get("watching-instead")));
        }
        if let Some(error) = visit.identity_fault.take() {
            outbox.post(Notice::trouble("notice-no-identity", &error));
        }
        if let Some(refusal) = visit.take_refused_name() {
            outbox.post(Notice::failure("notice-refused", online::refusal(refusal, text)));
        }
        if let Some(parting) = visit.parting().filter(|_| !self.has_told_parting) {
            self.has_told_parting = true;
            outbox.post(of_parting(&parting, visit, text));
        }
    }
}

/// Whether the player accepted a rated match, and their opponent did not. They go back into the queue.
pub fn was_stood_up(visit: &Visit) -> bool {
    let has_accepted = visit.client.me().is_some_and(|me| me.is_ready);
    has_accepted && visit.parting() == Some(Parting::Told(Reason::NotAccepted))
}

fn of_parting(parting: &Parting, visit: &Visit, text: &Text) -> Notice {
    if was_stood_up(visit) {
        return Notice::news("notice-stood-up", text.get("stood-up-about"));
    }
    let heading = if visit.has_got_in() { "notice-left-room" } else { "notice-not-joined" };
    Notice::failure(heading, rooms::parting(parting, &visit.link, text))
}
