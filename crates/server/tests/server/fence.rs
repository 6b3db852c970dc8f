//! Who may write a room, as the queries alone decide it.

use std::sync::Arc;

use fangkuai_online::secret::Secret;
use fangkuai_room::code::Code;
use fangkuai_room::record::PlayerResult;
use fangkuai_room::referee::{FinishedMatch, FinishedSeat, SavedRoom};
use fangkuai_room::rules::RoomRules;
use fangkuai_server::database::connection::Database;
use fangkuai_server::database::journal::{self, Changes, Fate, LogPart, Tenure};
use fangkuai_server::database::nodes::{self, NodeReport};
use fangkuai_server::database::players;
use fangkuai_server::database::rooms::{self, Claim, IfLapsed, NewRoom};

use crate::site::Site;

const OWNER: i64 = 1;
const HEIR: i64 = 2;
const RIVAL: i64 = 3;

/// Three nodes with leases, and a room that the first has open.
struct Cluster {
    database: Database,
    site: Site,
    code: Code,
    tenure: Tenure,
    result: Arc<FinishedMatch>,
}

impl Cluster {
    fn new() -> Self {
        let site = Site::new();
        let database = site.database();
        let (code, tenure, seats) = site.block_on(async {
            let mut seats = Vec::new();
            for has_won in [true, false] {
                let player = players::add(&database, &Secret::draw(fangkuai_host::secret), "", 0)
                    .await
                    .unwrap();
                let result = PlayerResult { has_won, ..PlayerResult::default() };
                seats.push(FinishedSeat { player: Some(player.card.id), level: 0, result });
            }
            let room = NewRoom {
                rules: RoomRules::usual().text,
                saved: SavedRoom::default(),
                node: OWNER,
            };
            let code =
                rooms::add(&mut database.writing.acquire().await.unwrap(), &room).await.unwrap();
            let Claim::Claimed(claimed) =
                rooms::claim(&database, &code, OWNER, IfLapsed::Wait).await.unwrap()
            else {
                panic!()
            };
            (code, Tenure { room: claimed.id, epoch: claimed.epoch }, seats)
        });
        let result = FinishedMatch {
            id: 7,
            is_rated: true,
            is_public: true,
            rules: "league".into(),
            seats,
            log: vec![1],
        };
        let cluster = Self { database, site, code, tenure, result: Arc::new(result) };
        for node in [OWNER, HEIR, RIVAL] {
            cluster.renew(node);
        }
        cluster
    }

    fn renew(&self, id: i64) {
        let report = NodeReport { id, address: "http://node/", guests: 0, is_stopping: false };
        self.site.block_on(nodes::renew(&self.database, &report)).unwrap();
    }

    /// The owner has been silent for a minute, and the others have not. Their leases end far ahead, so
    /// that no test depends on how fast it runs.
    fn freeze_owner(&self) {
        self.site.sql("UPDATE nodes SET steady_since = steady_since - 60000, renewed_at = renewed_at + 600000");
        self.site.sql("UPDATE nodes SET renewed_at = steady_since WHERE id = 1");
    }

    /// Gives the log, if the node has got the room.
    async fn claim(&self, node: i64) -> Option<Vec<u8>> {
        let Claim::Claimed(claimed) =
            rooms::claim(&self.database, &self.code, node, IfLapsed::TakeOver).await.unwrap()
        else {
            return None;
        };
        Some(claimed.log)
    }

    /// The owner writes a part of the log, and perhaps its result. Says whether it still had the room.
    async fn write(&self, position: usize, bytes: &[u8], has_result: bool) -> bool {
        let changes = Changes {
            tenure: self.tenure,
            saved: None,
            rules: None,
            log: Some(LogPart { position, bytes: bytes.into() }),
            results: Vec::from_iter(has_result.then(|| self.result.clone())),
            fate: Fate::GoesOn,
        };
        journal::write(&self.database, OWNER, &[&changes])
            .await
            .unwrap()
            .owned
            .contains(&self.tenure)
    }
}

#[test]
fn a_node_that_wakes_after_a_takeover_can_write_nothing() {
    let cluster = Cluster::new();
    assert!(cluster.site.block_on(cluster.write(0, b"abc", false)));
    cluster.freeze_owner();
    assert_eq!(cluster.site.block_on(cluster.claim(HEIR)), Some(b"abc".into()));
    cluster.renew(OWNER);
    assert!(!cluster.site.block_on(cluster.write(3, b"def", true)));
    assert_eq!(["journal", "matches", "ratings"].map(|table| cluster.site.count(table)), [1, 0, 0]);
}

#[test]
fn of_a_late_write_and_two_takers_at_once_one_taker_has_all_that_was_written() {
    let cluster = Cluster::new();
    cluster.site.block_on(cluster.write(0, b"abc", false));
    cluster.freeze_owner();
    for round in 0..30 {
        cluster.site.sql("UPDATE rooms SET node = 1, epoch = 1");
        cluster.site.sql("DELETE FROM journal WHERE position > 0");
        let late_write = async {
            tokio::time::sleep(std::time::Duration::from_millis(round % 6)).await;
            cluster.write(3, b"def", false).await
        };
        let (was_written, heirs, rivals) = cluster.site.block_on(async {
            tokio::join!(late_write, cluster.claim(HEIR), cluster.claim(RIVAL))
        });
        let expected: &[u8] = if was_written { b"abcdef" } else { b"abc" };
        assert_eq!(Vec::from_iter([heirs, rivals].into_iter().flatten()), [expected]);
    }
}

#[test]
fn a_write_that_is_made_again_counts_once() {
    let cluster = Cluster::new();
    cluster.site.block_on(async {
        cluster.write(0, b"abc", false).await;
        cluster.write(3, b"d", true).await;
        cluster.write(3, b"def", true).await;
        assert_eq!(cluster.claim(OWNER).await, Some(b"abcdef".into()));
    });
    assert_eq!([cluster.site.count("matches"), cluster.site.count("ratings")], [1, 2]);
    assert_eq!(cluster.site.sql("SELECT CAST(sum(wins + losses) AS BIGINT) FROM players"), 2);
}

#[test]
fn no_room_is_taken_from_a_node_with_a_lease_or_just_after_an_outage() {
    let cluster = Cluster::new();
    cluster.freeze_owner();
    cluster.site.sql("UPDATE nodes SET renewed_at = renewed_at + 600000 WHERE id = 1");
    assert_eq!(cluster.site.block_on(cluster.claim(HEIR)), None);

    // Nobody has renewed for a minute, and the heir is the first to do so.
    cluster.site.sql("UPDATE nodes SET renewed_at = steady_since");
    cluster.renew(HEIR);
    assert_eq!(cluster.site.sql("SELECT renewed_at - steady_since FROM nodes WHERE id = 2"), 0);
    assert_eq!(cluster.site.block_on(cluster.claim(HEIR)), None);
}

#[test]
fn a_room_that_is_let_go_can_be_opened_at_once_and_one_that_is_not_can_be_waited_for() {
    let cluster = Cluster::new();
    let is_got_by_waiting = || {
        let claim = rooms::claim(&cluster.database, &cluster.code, HEIR, IfLapsed::Wait);
        matches!(cluster.site.block_on(claim).unwrap(), Claim::Claimed(_))
    };
    cluster.freeze_owner();
    assert!(!is_got_by_waiting());

    cluster.renew(OWNER);
    let last = Changes {
        tenure: cluster.tenure,
        saved: None,
        rules: None,
        log: None,
        results: Vec::new(),
        fate: Fate::IsLetGo,
    };
    cluster.site.block_on(journal::write(&cluster.database, OWNER, &[&last])).unwrap();
    assert!(is_got_by_waiting());
}
