//! Answering the questions that need the database.

use std::net::IpAddr;
use std::sync::Arc;

use fangkuai_online::boards::Leaderboard;
use fangkuai_online::link::write_id;
use fangkuai_online::wire::from_server::{Answer, Refusal};
use fangkuai_online::wire::to_server::{NewRoom, Period, Question, WhichBoard};
use fangkuai_room::wire::lobby::Empty;
use fangkuai_room::words::clean_name;
use jiff::Timestamp;
use tracing::info;

use crate::database::connection::{Result, in_time};
use crate::database::pages::ladder::ladder;
use crate::database::pages::player_page::player_page;
use crate::database::pages::replay::replay_part;
use crate::database::pages::room_list::room_list;
use crate::database::pages::standings::standings;
use crate::database::periods::BoardPeriod;
use crate::database::players::{self, NamedBy};
use crate::limits::Network;
use crate::node::Node;
use crate::rooms::new_room;

/// A player who asks, on a node.
#[derive(Clone)]
pub struct Asker {
    pub node: Arc<Node>,
    pub player: u64,
    pub address: IpAddr,
}

pub fn refused(refusal: Refusal) -> Answer {
    Answer::Refused(refusal.into())
}

impl Asker {
    pub async fn answer(self, question: Question) -> Answer {
        in_time(self.look_up(question)).await.unwrap_or_else(|error| {
            self.node.log_failure("answering a question", &error);
            refused(Refusal::DatabaseAway)
        })
    }

    async fn look_up(&self, question: Question) -> Result<Answer> {
        let database = &self.node.database;
        let not_found = refused(Refusal::NotFound);
        Ok(match question {
            Question::Rooms(_) => Answer::Rooms(room_list(database).await?),
            Question::NewRoom(wanted) => self.make_room(wanted).await?,
            Question::Ladder(_) => Answer::Ladder(ladder(database, self.player).await?),
            Question::Leaderboard(which) => self.leaderboard(&which).await?,
            Question::Player(id) => {
                player_page(database, id, self.player).await?.map_or(not_found, Answer::Player)
            }
            Question::Replay(which) => {
                replay_part(database, which).await?.map_or(not_found, Answer::Replay)
            }
            Question::Rename(name) => self.rename(&clean_name(&name)).await?,
            Question::OwnCard(_) => self.own_card().await?,
            Question::Delete(_) => {
                players::delete(database, self.player).await?;
                info!(player = write_id(self.player), "a player has deleted themselves");
                Answer::Deleted(Empty {})
            }
            // The session, which has the game, answers these itself.
            Question::Deal(_) | Question::Finish(_) => refused(Refusal::NotUnderstood),
        })
    }

    async fn make_room(&self, wanted: NewRoom) -> Result<Answer> {
        let limits = &self.node.limits;
        if !limits.new_rooms.take(self.player)
            || !limits.new_rooms_by_address.take(Network::of(self.address))
        {
            return Ok(refused(Refusal::TooFrequent));
        }
        Ok(new_room::make(&self.node, wanted)
            .await?
            .map_or_else(refused, |code| Answer::NewRoom(code.to_string())))
    }

    async fn leaderboard(&self, which: &WhichBoard) -> Result<Answer> {
        let (Some(board), Ok(period)) =
            (Leaderboard::named(&which.board), Period::try_from(which.period))
        else {
            return Ok(refused(Refusal::NotFound));
        };
        let table = BoardPeriod::at(board.name, period, Timestamp::now().as_millisecond());
        Ok(Answer::Leaderboard(standings(&self.node.database, table, self.player).await?))
    }

    async fn rename(&self, name: &str) -> Result<Answer> {
        let database = &self.node.database;
        if !self.node.limits.renames.take(self.player) {
            return Ok(refused(Refusal::TooFrequent));
        }
        if let Some(refusal) =
            players::rename(database, self.player, name, NamedBy::Themselves).await?
        {
            return Ok(refused(refusal));
        }
        self.own_card().await
    }

    async fn own_card(&self) -> Result<Answer> {
        let player = players::with_id(&self.node.database, self.player).await?;
        Ok(player.map_or(refused(Refusal::NotFound), |player| Answer::OwnCard(player.card)))
    }
}
