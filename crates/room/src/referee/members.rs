//! Who is in a room, and who owns it.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::time::Duration;

use fangkuai_bot::Route;

use crate::allowance::Allowance;
use crate::limits::{LONGEST_NAME, MOST_WATCHERS, SEAT_HELD_FOR};
use crate::wire::lobby::{Handling, Member, MemberId, Targeting, Terms};
use crate::wire::log::Player;
use crate::wire::reason::Reason;
use crate::wire::to_host::Profile;
use crate::words::clean_name;

/// Lines beyond so many at once, and then one a second, are dropped.
const CHAT_BURST: u32 = 8;

/// A member, with what only the host knows of them.
pub struct Membership {
    pub shown: Member,
    /// Absent for a computer that the owner has added, which runs on the host.
    pub guest: Option<Guest>,
    pub handling: Handling,
    pub targeting: Targeting,
    pub chat: Allowance,
    /// When their connection dropped.
    away_since: Option<Duration>,
}

#[derive(Clone, Copy)]
pub struct Guest {
    pub token: u64,
    pub address: IpAddr,
}

/// Who a server has found a guest to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub player: u64,
    pub name: String,
    pub rating: Option<i32>,
}

impl Membership {
    pub fn new(shown: Member, guest: Option<Guest>, handling: Handling) -> Self {
        let chat = Allowance::a_second(1, CHAT_BURST);
        Self { shown, guest, handling, targeting: Targeting::Even, chat, away_since: None }
    }

    pub fn is_added_computer(&self) -> bool {
        self.guest.is_none()
    }

    pub fn can_start(&self) -> bool {
        self.shown.is_ready && !self.shown.is_watcher
    }

    pub fn go_away(&mut self, now: Duration) {
        self.away_since = Some(now);
        self.shown.is_away = true;
        self.shown.is_ready = false;
    }

    pub fn come_back(&mut self) {
        self.away_since = None;
        self.shown.is_away = false;
        self.shown.is_ready |= self.is_added_computer();
    }

    pub fn as_player(&self, terms: Terms) -> Player {
        let Member { id, level, team, handicap, .. } = self.shown;
        Player {
            member: id,
            name: self.shown.name.clone(),
            level,
            team: if terms.has_teams { team } else { 0 },
            handicap,
            handling: self.handling,
        }
    }
}

#[derive(Default)]
pub struct Members {
    /// In the order that they joined.
    list: Vec<Membership>,
    /// 0 while nobody could own the room.
    owner: MemberId,
    last_id: MemberId,
    /// Whether nobody may own the room.
    is_ownerless: bool,
}

impl Members {
    /// The members of a room that was saved.
    pub fn restored(list: Vec<Membership>, owner: MemberId, last_id: MemberId) -> Self {
        Self { list, owner, last_id, is_ownerless: false }
    }

    pub fn without_owner(self) -> Self {
        Self { is_ownerless: true, owner: 0, ..self }
    }

    pub fn last_id(&self) -> MemberId {
        self.last_id
    }

    /// Those who are one player of a server. They may have come in from several devices.
    pub fn of_player(&self, player: u64) -> impl Iterator<Item = &Membership> {
        self.list.iter().filter(move |member| member.shown.player == Some(player))
    }

    pub fn all(&self) -> &[Membership] {
        &self.list
    }

    pub fn players(&self) -> impl Iterator<Item = &Membership> {
        self.list.iter().filter(|member| !member.shown.is_watcher)
    }

    pub fn owner(&self) -> MemberId {
        self.owner
    }

    pub fn get(&self, id: MemberId) -> Option<&Membership> {
        self.list.iter().find(|member| member.shown.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Membership> {
        self.list.iter_mut().find(|member| member.shown.id == id)
    }

    pub fn with_token(&self, token: u64) -> Option<&Membership> {
        self.list.iter().find(|member| member.guest.is_some_and(|guest| guest.token == token))
    }

    /// Whether there is room for one more watcher, or one more player.
    pub fn check_free_place(&self, is_watcher: bool, terms: Terms) -> Result<(), Reason> {
        let players = self.players().count();
        if is_watcher && self.list.len() - players >= MOST_WATCHERS {
            Err(Reason::FullOfWatchers)
        } else if !is_watcher && players >= terms.seats as usize {
            Err(Reason::Full)
        } else {
            Ok(())
        }
    }

    pub fn add(&mut self, profile: &Profile, guest: Option<Guest>) -> MemberId {
        self.last_id += 1;
        let shown = Member {
            id: self.last_id,
            name: self.free_name(&profile.name, self.last_id),
            device: profile.device,
            level: profile.level,
            is_watcher: profile.is_watcher,
            is_ready: guest.is_none(),
            is_added: guest.is_none(),
            team: self.smaller_team(),
            ..Member::default()
        };
        self.list.push(Membership::new(shown, guest, profile.handling));
        self.choose_owner();
        self.last_id
    }

    /// Makes a member a server's player, under the name that they have there.
    pub fn identify(&mut self, id: MemberId, account: &Account) {
        let name = self.free_name(&account.name, id);
        if let Some(member) = self.get_mut(id) {
            member.shown.name = name;
            member.shown.player = Some(account.player);
            member.shown.rating = account.rating;
        }
    }

    pub fn add_computer(&mut self, level: u32) -> MemberId {
        self.add(&Profile { level, handling: Route::handling().into(), ..Profile::default() }, None)
    }

    pub fn remove(&mut self, id: MemberId) {
        self.list.retain(|member| member.shown.id != id);
        self.choose_owner();
    }

    /// Those whose seats have been held for long enough.
    pub fn overdue(&self, now: Duration) -> Vec<MemberId> {
        let is_overdue = |member: &&Membership| {
            member.away_since.is_some_and(|since| since + SEAT_HELD_FOR <= now)
        };
        self.list.iter().filter(is_overdue).map(|member| member.shown.id).collect()
    }

    /// Everyone must agree afresh, after a match or a change of rules, teams or handicaps.
    pub fn unready_all(&mut self) {
        for member in &mut self.list {
            member.shown.is_ready = member.is_added_computer();
        }
    }

    /// A name for a member, with a number after it if another has it. Nobody can pass for another then.
    pub fn free_name(&self, wanted: &str, id: MemberId) -> String {
        let wanted = clean_name(wanted);
        let others = self.list.iter().filter(|other| other.shown.id != id);
        let taken = BTreeSet::from_iter(others.map(|other| other.shown.name.to_lowercase()));
        let mut name = wanted.clone();
        let mut number = 1;
        while !name.is_empty() && taken.contains(&name.to_lowercase()) {
            number += 1;
            let ending = format!(" {number}");
            name = String::from_iter(wanted.chars().take(LONGEST_NAME - ending.len())) + &ending;
        }
        name
    }

    fn smaller_team(&self) -> u32 {
        let size = |team| self.players().filter(|member| member.shown.team == team).count();
        if size(2) < size(1) { 2 } else { 1 }
    }

    /// A person keeps the room until they leave. Then it passes to the longest-standing person who is
    /// connected and playing, or to the nearest thing to that.
    fn choose_owner(&mut self) {
        let is_owned = self.get(self.owner).is_some_and(|owner| !owner.shown.is_computer());
        if is_owned || self.is_ownerless {
            return;
        }
        let guests = self.list.iter().filter(|member| !member.is_added_computer());
        let heir = guests.map(|member| &member.shown).min_by_key(|member| {
            (member.is_computer(), member.is_away, member.is_watcher, member.id)
        });
        self.owner = heir.map_or(0, |member| member.id);
    }
}
