//! What a room is waiting for, before its next match.

use fangkuai_room::client::Client;
use fangkuai_room::wire::lobby::Member;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    InMatch,
    TooFewPlayers,
    /// There are teams, and everyone is in the same one.
    OneTeam,
    /// So many players, other than this one, are not ready.
    WaitingFor(usize),
    OthersAreReady,
}

pub fn players(client: &Client) -> impl Iterator<Item = &Member> {
    client.lobby().members.iter().filter(|member| !member.is_watcher)
}

impl Readiness {
    pub fn of(client: &Client) -> Self {
        let me = client.welcome().member;
        let not_ready =
            players(client).filter(|player| !player.is_ready && player.id != me).count();
        if client.lobby().is_in_match {
            Self::InMatch
        } else if players(client).count() < 2 {
            Self::TooFewPlayers
        } else if !has_two_sides(client, players(client)) {
            Self::OneTeam
        } else if not_ready > 0 {
            Self::WaitingFor(not_ready)
        } else {
            Self::OthersAreReady
        }
    }
}

/// Whether a match could start between those who are ready now.
pub fn could_start(client: &Client) -> bool {
    has_two_sides(client, players(client).filter(|player| player.is_ready))
}

fn has_two_sides<'a>(client: &Client, mut players: impl Iterator<Item = &'a Member>) -> bool {
    let is_together = client.rules().is_some_and(|rules| rules.rule_set.rules().is_together());
    let has_teams = client.lobby().terms.has_teams && !is_together;
    let Some(first) = players.next() else { return false };
    players.any(|other| !has_teams || other.team != first.team)
}
