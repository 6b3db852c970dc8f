//! A room apart from its connections: its members, rules, chat and match, and what each request does
//! to them.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::chat::Chat;
use super::hosted_match::HostedMatch;
use super::members::{Members, Membership};
use super::pairing::Pairing;
use crate::play::table::Table;
use crate::rules::RoomRules;
use crate::wire::lobby::{MemberId, Phrase, RulesText, Saying, Targeting, Terms};
use crate::wire::log::Setup;
use crate::wire::reason::Reason;
use crate::wire::to_guest::Lobby;
use crate::wire::to_host::{Profile, Seating};
use crate::words::clean_chat;

/// A match starts by itself once everyone has been ready for this long.
const READY_FOR: Duration = Duration::from_millis(700);
/// It also waits this long after someone has joined, since friends tend to come together.
const AFTER_A_JOIN: Duration = Duration::from_secs(2);
/// A match that was taken over waits this long for those of its players who are not back.
const WAIT_FOR_PLAYERS: Duration = Duration::from_secs(10);

pub struct RoomState {
    pub members: Members,
    pub chat: Chat,
    pub rules: Arc<RoomRules>,
    /// It goes up with each change of rules.
    pub rules_edition: u64,
    pub terms: Terms,
    /// The match in play, or else the last one.
    pub last_match: Option<HostedMatch>,
    /// Whether that match is over, and its winners have had their point.
    pub is_scored: bool,
    pub next_match_number: u32,
    /// Whether a match's end waits until a server has its result.
    pub withholds_ends: bool,
    /// Present in a room for one rated match.
    pub pairing: Option<Pairing>,
    pub has_enough_computers: bool,
    /// The earliest time at which a match may start by itself.
    settled_at: Duration,
    pub dice: Rng,
    /// On a server, a match's id is in its link. With this, it tells nothing of the dice.
    pub id_mask: u64,
}

impl RoomState {
    pub fn new(rules: Arc<RoomRules>, terms: Terms, seed: u64) -> Self {
        Self {
            members: Members::default(),
            chat: Chat::default(),
            rules,
            rules_edition: 1,
            terms,
            last_match: None,
            is_scored: true,
            next_match_number: 1,
            withholds_ends: false,
            pairing: None,
            has_enough_computers: false,
            settled_at: Duration::ZERO,
            dice: Rng::with_seed(seed),
            id_mask: 0,
        }
    }

    pub fn lobby(&self) -> Lobby {
        Lobby {
            members: self.members.all().iter().map(|member| member.shown.clone()).collect(),
            owner: self.members.owner(),
            terms: self.terms,
            is_in_match: !self.is_scored,
            is_rated: self.pairing.is_some(),
            accept_by_ms: self.open_pairing().map(|pairing| pairing.accept_by.as_millis() as u64),
            has_enough_computers: self.has_enough_computers,
        }
    }

    /// The pairing of a rated match that has not begun.
    pub fn open_pairing(&self) -> Option<&Pairing> {
        self.pairing.as_ref().filter(|_| self.last_match.is_none())
    }

    pub fn is_in_match(&self) -> bool {
        !self.is_scored
    }

    /// The match with this number and a member's seat in it. There is none once a later one has begun.
    pub fn seat_in(
        &mut self,
        number: u32,
        member: MemberId,
    ) -> Result<Option<(&mut HostedMatch, usize)>, Reason> {
        let hosted = self.last_match.as_mut().ok_or(Reason::OutOfOrder)?;
        if number < hosted.number {
            return Ok(None);
        }
        if number > hosted.number {
            return Err(Reason::OutOfOrder);
        }
        let seat = hosted.seat_of(member).ok_or(Reason::AgainstRules)?;
        Ok(Some((hosted, seat)))
    }

    pub fn note_a_join(&mut self, now: Duration) {
        // Watchers must not be able to hold a rated match up.
        if self.pairing.is_none() {
            self.settled_at = self.settled_at.max(now + AFTER_A_JOIN);
        }
    }

    pub fn remove(&mut self, member: MemberId) {
        let is_player = self.members.get(member).is_some_and(|member| !member.shown.is_watcher);
        if let Some(pairing) = self.pairing.as_mut().filter(|_| is_player) {
            pairing.is_declined = true;
        }
        self.members.remove(member);
        if let Some(hosted) = &mut self.last_match
            && let Some(seat) = hosted.seat_of(member)
        {
            hosted.leave(seat);
        }
    }

    /// Someone who wants to play, or to watch, where there is no room stays as they were.
    pub fn set_profile(&mut self, id: MemberId, profile: &Profile) {
        let name = self.members.free_name(&profile.name, id);
        let has_place = self.members.check_free_place(profile.is_watcher, self.terms).is_ok()
            && self.pairing.is_none();
        let Some(member) = self.members.get_mut(id) else { return };
        // A server's players go by the names that they have there.
        if member.shown.player.is_none() {
            member.shown.name = name;
        }
        member.shown.device = profile.device;
        member.handling = profile.handling;
        if has_place && member.shown.is_watcher != profile.is_watcher {
            member.shown.is_watcher = profile.is_watcher;
            member.shown.is_ready = false;
        }
    }

    pub fn set_ready(&mut self, id: MemberId, is_ready: bool) {
        if let Some(member) = self.members.get_mut(id).filter(|member| !member.shown.is_watcher) {
            member.shown.is_ready = is_ready;
        }
    }

    pub fn say(&mut self, id: MemberId, saying: &Saying, now: Duration) {
        let Some(member) = self.members.get_mut(id) else { return };
        let phrase = saying.phrase.filter(|&phrase| Phrase::try_from(phrase).is_ok());
        let may_write = phrase.is_none() && !self.terms.is_phrases_only;
        let words = if may_write { clean_chat(&saying.words) } else { String::new() };
        if (phrase.is_some() || !words.is_empty()) && member.chat.take(1, now) {
            self.chat.say(&member.shown, Saying { words, phrase });
        }
    }

    pub fn set_targeting(&mut self, id: MemberId, targeting: Targeting) {
        if let Some(member) = self.members.get_mut(id) {
            member.targeting = targeting;
        }
        if let Some(hosted) = &mut self.last_match
            && let Some(seat) = hosted.seat_of(id)
        {
            hosted.set_targeting(seat, targeting);
        }
    }

    pub fn set_seating(&mut self, by: MemberId, seating: Seating) -> Result<(), Reason> {
        let may_change = by == seating.member || by == self.members.owner();
        if !may_change || self.pairing.is_some() {
            return Err(Reason::AgainstRules);
        }
        let Some(member) = self.members.get_mut(seating.member) else { return Ok(()) };
        let before = (member.shown.team, member.shown.handicap);
        member.shown.team = seating.team;
        member.shown.handicap = seating.handicap;
        if member.is_added_computer() && seating.level > 0 {
            member.shown.level = seating.level;
        }
        if before != (seating.team, seating.handicap) {
            self.members.unready_all();
        }
        Ok(())
    }

    pub fn set_rules(&mut self, text: RulesText) -> Result<(), Reason> {
        self.rules = Arc::new(RoomRules::read(text).map_err(|_| Reason::AgainstRules)?);
        self.rules_edition += 1;
        self.members.unready_all();
        Ok(())
    }

    pub fn set_terms(&mut self, terms: Terms) {
        let of_play = |terms: Terms| (terms.rounds, terms.is_race, terms.has_teams);
        if of_play(terms) != of_play(self.terms) {
            self.members.unready_all();
        }
        self.terms = terms;
    }

    /// Starts a match between those who are ready, if there are two sides of them. A game on one
    /// field seats the two who have been in the room longest, and the rest watch it.
    pub fn start(&mut self, now: Duration) {
        let has_had_its_match = self.pairing.is_some() && self.last_match.is_some();
        if self.is_in_match() || has_had_its_match {
            return;
        }
        let mut seated = Vec::from_iter(self.members.players().filter(|member| member.can_start()));
        if self.rules.rule_set.rules().is_together() {
            seated.truncate(2);
        }
        if seated.len() < 2 {
            return;
        }
        let setup = Setup {
            id: self.dice.u64(..) ^ self.id_mask,
            rules: self.rules.text.clone(),
            rounds: self.terms.rounds,
            is_race: self.terms.is_race,
            players: seated.iter().map(|member| member.as_player(self.terms)).collect(),
        };
        let Ok(table) = Table::with_rules(setup.clone(), self.rules.clone()) else { return };
        if table.is_one_side(table.seats()) && !table.is_together() {
            return;
        }
        let targeting = seated.iter().map(|member| member.targeting).collect();
        let number = self.next_match_number;
        let mut hosted =
            HostedMatch::start(number, &setup, table, targeting, self.dice.fork(), now);
        hosted.players = seated.iter().map(|member| member.shown.player).collect();
        hosted.withholds_end = self.withholds_ends;
        self.last_match = Some(hosted);
        self.next_match_number += 1;
        self.is_scored = false;
        self.members.unready_all();
    }

    pub fn tick(&mut self, now: Duration) {
        self.remove_the_overdue(now);
        self.go_on_if_players_are_back(now);
        if let Some(hosted) = &mut self.last_match {
            hosted.tick(now);
        }
        self.score_if_over();
        if self.is_in_match() || !self.is_everyone_ready() {
            self.settled_at = self.settled_at.max(now + READY_FOR);
        } else if self.settled_at <= now {
            self.start(now);
            // Players who are all of one team cannot start, and need not be tried at every tick.
            self.settled_at = now + READY_FOR;
        }
    }

    fn remove_the_overdue(&mut self, now: Duration) {
        for member in self.members.overdue(now) {
            // When all have lost their connections, whoever happens to be removed last has not won.
            let (here, _) = self.players_here_and_away();
            if let Some(hosted) = &mut self.last_match
                && hosted.seat_of(member).is_some()
                && here == 0
            {
                hosted.stop();
            }
            self.remove(member);
        }
    }

    fn go_on_if_players_are_back(&mut self, now: Duration) {
        let Some(paused_at) = self.last_match.as_ref().and_then(HostedMatch::paused_at) else {
            return;
        };
        let (here, away) = self.players_here_and_away();
        let has_waited_enough = away == 0 || (here > 0 && paused_at + WAIT_FOR_PLAYERS <= now);
        if let Some(hosted) = self.last_match.as_mut().filter(|_| has_waited_enough) {
            hosted.go_on(now);
        }
    }

    /// How many of those who have not left the match are connected, and how many are not.
    fn players_here_and_away(&self) -> (usize, usize) {
        let Some(state) = self.last_match.as_ref().map(HostedMatch::state) else { return (0, 0) };
        let mut here = 0;
        let mut away = 0;
        for (seat, player) in state.table().players.iter().enumerate() {
            match self.members.get(player.member).filter(|_| !state.has_left(seat)) {
                Some(member) if member.shown.is_away => away += 1,
                Some(_) => here += 1,
                None => {}
            }
        }
        (here, away)
    }

    /// The owner's computers are always ready, and must not play on by themselves for ever.
    fn is_everyone_ready(&self) -> bool {
        self.members.players().all(Membership::can_start)
            && !self.members.players().all(Membership::is_added_computer)
    }

    fn score_if_over(&mut self) {
        let Some(hosted) = &self.last_match else { return };
        if self.is_scored || !hosted.is_announced_as_over() {
            return;
        }
        self.is_scored = true;
        let state = hosted.state();
        for (seat, player) in state.table().players.iter().enumerate() {
            if let Some(member) = self.members.get_mut(player.member) {
                member.shown.wins += u32::from(state.has_won(seat));
            }
        }
    }
}
