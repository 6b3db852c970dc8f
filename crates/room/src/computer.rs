//! A computer in a seat. It has a [`Client`] like any player's, and works it by pressing buttons.

use std::time::Duration;

use fangkuai_bot::{Bot, Level, Placement, Position, Route};
use fangkuai_engine::{Ticks, Well};

use crate::client::guest::Client;
use crate::client::live::LiveMatch;
use crate::wire::to_host::{Profile, Request};

/// A change of rules can undo its being ready before any lobby has shown that.
const SAY_AGAIN_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Computer {
    /// The bot, with the number of the match that it was made for.
    brain: Option<(u32, Bot)>,
    turn: Option<Turn>,
    /// The last piece that it has waited its level's pause for. It does not wait twice for one.
    has_paused_for: Option<PieceNumber>,
    /// On a field that it shares: where its presses are taking the piece, and what it saw then.
    heading_for: Option<(Placement, Position)>,
    /// When it said that it is ready, if the lobby does not show that yet.
    said_ready_at: Option<Duration>,
}

/// What it has decided to do with a piece.
struct Turn {
    piece: PieceNumber,
    position: Position,
    /// The placements to try, the best first.
    wanted: Vec<Placement>,
    /// When to start pressing.
    due: Ticks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct PieceNumber {
    round_seed: u64,
    placed_before: u32,
}

impl Computer {
    pub fn profile(level: Level) -> Profile {
        let level = level.number().into();
        Profile { level, handling: Route::handling().into(), ..Profile::default() }
    }

    /// Says that it is ready, whenever the room has it down as not.
    pub fn get_ready(&mut self, client: &mut Client) {
        let is_wanted = client.me().is_some_and(|me| !me.is_ready) && !client.lobby().is_in_match;
        if !is_wanted {
            self.said_ready_at = None;
        } else if self.said_ready_at.is_none_or(|then| then + SAY_AGAIN_AFTER <= client.now()) {
            self.said_ready_at = Some(client.now());
            client.request(Request::Ready(true));
        }
    }

    /// Thinks about its piece, or plans the presses for it, whichever is due. It takes as long as
    /// its level's search does.
    pub fn play(&mut self, client: &mut Client) {
        let Some(live) = client.live_mut() else { return };
        if live.take_has_new_board() {
            self.turn = None;
        }
        if self.is_put_out_by_partner(live) {
            live.abandon_plan();
        }
        if !live.has_plan()
            && let Some(route) = self.next_route(live)
        {
            live.plan(route.inputs());
        }
    }

    /// Whether a partner's piece has taken the place that it is heading for, or cleared rows under it.
    fn is_put_out_by_partner(&mut self, live: &LiveMatch) -> bool {
        let Some(game) = live.seat().and_then(|seat| live.shown_game(seat)) else { return false };
        let is_outdated = |(placement, seen): &mut (Placement, Position)| {
            placement.is_outdated(&seen.board, game.well().board())
        };
        self.heading_for.take_if(is_outdated).is_some()
    }

    fn next_route(&mut self, live: &LiveMatch) -> Option<Route> {
        let board = live.own_board()?;
        let seat = live.seat()?;
        let well = live.shown_game(seat)?.well();
        let level = Level::new(u8::try_from(live.table().players[seat].level).ok()?)?;
        let round_seed = live.state().round()?.deal.seed;
        let piece = PieceNumber { round_seed, placed_before: well.tally().pieces };
        // Where a press waits for its frame, a hold may take effect after the next look.
        let is_stale = |turn: &Turn| turn.piece != piece || turn.position.held != well.held();
        if self.turn.as_ref().is_none_or(is_stale) {
            self.turn = self.think(live, well, level, piece, seat);
        }
        let turn = self.turn.take_if(|turn| turn.due <= board.mark())?;
        self.has_paused_for = Some(piece);
        // If the stack has changed while it thought, it looks again.
        if turn
            .wanted
            .first()
            .is_some_and(|best| best.is_outdated(&turn.position.board, well.board()))
        {
            return None;
        }
        let route = level.route(live.shown(seat)?, board.player(), &turn.wanted);
        let shared_place = route.placement().filter(|_| live.table().is_together());
        self.heading_for = shared_place.zip(Position::of(well));
        Some(route)
    }

    fn think(
        &mut self,
        live: &LiveMatch,
        well: &Well,
        level: Level,
        piece: PieceNumber,
        seat: usize,
    ) -> Option<Turn> {
        let table = live.table();
        let position = Position::of(well)?;
        self.brain.take_if(|(made_for, _)| *made_for != live.number());
        let make = || (live.number(), level.bot(table.rules_as_played().rules()));
        let (_, bot) = self.brain.get_or_insert_with(make);
        let mut search = bot.search(&position, level.nodes());
        while search.step() {}

        // Equals on the same pieces must not mirror each other, so the seat has a part in the luck.
        let luck = piece.round_seed ^ (u64::from(piece.placed_before) << 8) ^ seat as u64;
        let wanted = level.choose(&position, search.advice(), luck);
        let is_second_look = self.has_paused_for == Some(piece);
        let pause = if is_second_look { Duration::ZERO } else { level.pause(luck) };
        let due = live.own_board()?.mark() + table.rate().tick_at(pause).max(Ticks(1));
        Some(Turn { piece, position, wanted, due })
    }
}
