//! A game's part in a server's leaderboard. Whatever becomes of that, the game goes on and is kept here.

use std::time::Duration;

use fangkuai_engine::{Ending, Handling, Recording, RuleSet};
use fangkuai_online::client::{Asked, ServerClient};
use fangkuai_online::solo::Reporter;
use fangkuai_online::wire::from_server::Answer;
use fangkuai_online::wire::game::Game;
use fangkuai_online::wire::to_server::{Question, WhichGame};

use crate::notice::Notice;
use crate::online::connection::Online;
use crate::online::verdict::Close;
use crate::outbox::Outbox;
use crate::stores::shared::Shared;

/// A game does not wait longer than this for its seed.
const DEAL_WITHIN: Duration = Duration::from_millis(1200);

pub struct Contest {
    state: State,
    online: Shared<Online>,
}

enum State {
    /// The game is for no leaderboard, or no longer.
    Out,
    Dealing {
        asked: Asked,
        until: Duration,
    },
    /// The server follows the game only on the connection that it was dealt on.
    Followed {
        reporter: Reporter,
        connection: Option<u32>,
    },
}

/// How the wait for a seed has ended.
pub enum Deal {
    Dealt(u64),
    Failed,
}

impl Contest {
    pub fn new(online: Shared<Online>) -> Self {
        Self { state: State::Out, online }
    }

    /// Asks for a seed, if the player is at a server that has a leaderboard for the game. Says whether
    /// there is one to wait for.
    pub fn ask_for_seed(
        &mut self,
        rule_set: &RuleSet,
        handling: Handling,
        now: Duration,
        outbox: &mut Outbox,
    ) -> bool {
        let mut online = self.online.borrow_mut();
        online.begin_game();
        outbox.withdraw(&["notice-entered", "notice-best-stands", "notice-entered-to-pause"]);
        let Some(client) = online.client_mut() else { return false };
        let Some(game) = Game::of(rule_set) else { return false };
        if client.connection().is_none() {
            outbox.post(out_of_contest());
            return false;
        }
        let asked = client.ask(Question::Deal(WhichGame { game, handling: handling.into() }));
        self.state = State::Dealing { asked, until: now + DEAL_WITHIN };
        true
    }

    pub fn is_followed(&self) -> bool {
        matches!(self.state, State::Followed { .. })
    }

    /// Absent while the seed is still awaited.
    pub fn take_deal(&mut self, now: Duration, outbox: &mut Outbox) -> Option<Deal> {
        let State::Dealing { asked, until } = self.state else { return Some(Deal::Failed) };
        let answer = self.online.borrow_mut().take_answer(asked);
        match answer {
            None if now < until => None,
            Some(Ok(Answer::Seed(seed))) => {
                self.state = State::Followed {
                    reporter: Reporter::new(seed),
                    connection: self.connection(),
                };
                Some(Deal::Dealt(seed))
            }
            None | Some(_) => {
                self.state = State::Out;
                outbox.post(out_of_contest());
                Some(Deal::Failed)
            }
        }
    }

    /// Sends whatever is due of the game, and its end if it has ended.
    pub fn follow(&mut self, recording: &Recording, outbox: &mut Outbox) {
        let present_connection = self.connection();
        let State::Followed { reporter, connection } = &mut self.state else { return };
        if *connection != present_connection {
            self.state = State::Out;
            outbox.post(out_of_contest());
            return;
        }
        match recording.state().ending() {
            Some(Ending::Quit) => self.close(recording, Close::Quit),
            Some(_) => self.close(recording, Close::PlayedOut),
            None if reporter.is_due(recording) => {
                if let Some(client) = self.online.borrow_mut().client_mut() {
                    client.report(reporter.report(recording));
                }
            }
            None => {}
        }
    }

    /// Ends the game on the server, where it stands.
    pub fn close(&mut self, recording: &Recording, close: Close) {
        let State::Followed { mut reporter, .. } = std::mem::replace(&mut self.state, State::Out)
        else {
            return;
        };
        let mut online = self.online.borrow_mut();
        if let Some(client) = online.client_mut() {
            client.report(reporter.report(recording));
        }
        online.finish_game(reporter.finish(recording), close);
    }

    fn connection(&self) -> Option<u32> {
        self.online.borrow().client().and_then(ServerClient::connection)
    }
}

fn out_of_contest() -> Notice {
    Notice::news("notice-out-of-contest", String::new())
}
