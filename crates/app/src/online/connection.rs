//! The connection to a server, with all that it is waiting for on the player's behalf.

use std::time::Duration;

use fangkuai_library::identities::Identity;
use fangkuai_online::client::{Asked, ServerClient};
use fangkuai_online::download::Download;
use fangkuai_online::link::{ServerLink, Subject};
use fangkuai_online::secret::Secret;
use fangkuai_online::wire::answers::{PlayerCard, ReplayPart};
use fangkuai_online::wire::from_server::{Answer, Refusal};
use fangkuai_online::wire::game::Finish;
use fangkuai_online::wire::to_server::{NewRoom, Question};
use fangkuai_room::client::{Parting, Status};
use fangkuai_room::code::Code;
use fangkuai_room::link::{Address, Link};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::Empty;
use fangkuai_room::wire::reason::Reason;

use super::identity::{client_for, find_or_draw};
use super::verdict::{self, Close, Outcome};
use crate::front::Request;
use crate::host::Host;
use crate::notice::{ABOUT_SERVERS, Notice};
use crate::outbox::Outbox;
use crate::text::Text;
use crate::wording::online::{parting, player_name, refusal};

/// What has come that leads to another screen.
pub enum OnlineNews {
    MatchFound(Link),
    RoomMade(Link),
    Fetched(ReplayPart, Purpose),
}

/// What a match or an entry is fetched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    Review,
    Race,
}

/// A question whose answer is acted on here, whatever screen is in view.
enum Awaited {
    NewRoom,
    Verdict { seed: u64, close: Close },
    Rename,
    Deletion,
}

/// A connection under one identity.
struct Stay {
    client: ServerClient,
    identity: Identity,
    /// Whether the server has let the player in. Only then is the identity worth a file.
    has_got_in: bool,
}

pub struct Online {
    stay: Option<Stay>,
    /// A code from another device. It takes the place of the player's own once the server has known it.
    carried: Option<Stay>,
    awaited: Vec<(Asked, Awaited)>,
    download: Option<(Download, Purpose)>,
    /// The last game that was finished for a leaderboard, by its seed.
    last_game: Option<(u64, Outcome)>,
    now: Duration,
    host: Host,
}

impl Online {
    pub fn new(host: Host) -> Self {
        Self {
            stay: None,
            carried: None,
            awaited: Vec::new(),
            download: None,
            last_game: None,
            now: Duration::ZERO,
            host,
        }
    }

    /// Present from when the player asks for a server until they leave it, or it is lost for good.
    pub fn client(&self) -> Option<&ServerClient> {
        self.stay.as_ref().map(|stay| &stay.client)
    }

    pub fn client_mut(&mut self) -> Option<&mut ServerClient> {
        self.stay.as_mut().map(|stay| &mut stay.client)
    }

    /// There are none unless the player is at that server.
    pub fn nodes_of(&self, server: &Address) -> Vec<String> {
        self.client()
            .filter(|client| client.address() == server)
            .map(ServerClient::nodes)
            .unwrap_or_default()
    }

    pub fn me(&self) -> Option<&PlayerCard> {
        self.client()?.me()
    }

    pub fn is_me(&self, player: &PlayerCard) -> bool {
        self.me().is_some_and(|me| me.id == player.id)
    }

    /// Does nothing if the player is at that server already. `name` is for their first time there.
    pub fn connect(&mut self, address: &Address, name: &str, outbox: &mut Outbox) {
        if self.client().is_some_and(|client| client.address() == address) {
            return;
        }
        self.disconnect();
        outbox.withdraw(ABOUT_SERVERS);
        if let Some(identity) =
            outbox.attempt("notice-unreadable", find_or_draw(address, &self.host))
        {
            let mut client = client_for(&identity, name, false, &self.host);
            client.update(self.now);
            self.stay = Some(Stay { client, identity, has_got_in: false });
        }
    }

    /// A page that a server has served stays connected to it through a reload.
    pub fn connect_again(&mut self, name: &str, outbox: &mut Outbox) {
        let Some(address) = self.host.network.page_address() else { return };
        let identity = Identity::at(&self.host.files, &address).ok().flatten();
        if identity.is_some_and(|identity| identity.is_connected) {
            self.connect(&address, name, outbox);
        }
    }

    /// Disconnects at the player's wish, which a reload is to respect.
    pub fn leave(&mut self, outbox: &mut Outbox) {
        if let Some(stay) = self.stay.as_mut().filter(|stay| stay.identity.is_connected) {
            stay.identity.is_connected = false;
            outbox.attempt("notice-not-saved", stay.identity.save(&self.host.files));
        }
        self.disconnect();
    }

    fn disconnect(&mut self) {
        self.stay = None;
        self.carried = None;
        self.awaited.clear();
        self.last_game.take_if(|(_, outcome)| *outcome == Outcome::Awaited);
        self.download = None;
    }

    /// Absent if the player is at no server.
    pub fn ask(&mut self, question: Question) -> Option<Asked> {
        Some(self.client_mut()?.ask(question))
    }

    pub fn take_answer(&mut self, asked: Asked) -> Option<Result<Answer, Refusal>> {
        self.client_mut()
            .map_or(Some(Err(Refusal::ConnectionLost)), |client| client.take_answer(asked))
    }

    /// Has the player's rating read again, as after a match.
    pub fn refresh_me(&mut self) {
        if self.client().is_some_and(|client| client.connection().is_some()) {
            self.ask(Question::OwnCard(Empty {}));
        }
    }

    pub fn start_search(&mut self) {
        if let Some(client) = self.client_mut().filter(|client| client.search().is_none()) {
            client.start_search();
        }
    }

    pub fn stop_search(&mut self) {
        if let Some(client) = self.client_mut() {
            client.stop_search();
        }
    }

    /// A second press while the first is being answered makes no second room.
    pub fn make_room(&mut self, rules: RoomRules, is_private: bool) {
        if !self.awaited.iter().any(|(_, awaited)| matches!(awaited, Awaited::NewRoom)) {
            self.ask_for(
                Question::NewRoom(NewRoom { rules: rules.text, is_private }),
                Awaited::NewRoom,
            );
        }
    }

    pub fn fetch(&mut self, id: u64, purpose: Purpose) {
        self.download = self.client_mut().map(|client| (Download::start(id, client), purpose));
    }

    pub fn finish_game(&mut self, finish: Finish, close: Close) {
        self.last_game = Some((finish.seed, Outcome::Awaited));
        self.ask_for(Question::Finish(finish), Awaited::Verdict { seed: finish.seed, close });
    }

    /// What its leaderboard has made of the game that was played last, which has this seed.
    pub fn outcome_of(&self, seed: u64) -> Outcome {
        match self.last_game {
            Some((last_seed, outcome)) if last_seed == seed => outcome,
            None | Some(_) => Outcome::NotEntered,
        }
    }

    /// Even a game with the same seed as the last, as the daily one has, is not to show that one's outcome.
    pub fn begin_game(&mut self) {
        self.last_game = None;
    }

    pub fn rename(&mut self, name: String) {
        self.ask_for(Question::Rename(name), Awaited::Rename);
    }

    pub fn delete_identity(&mut self) {
        self.ask_for(Question::Delete(Empty {}), Awaited::Deletion);
    }

    /// Becomes the player whose secret this is, if the server knows it.
    pub fn carry_in(&mut self, secret: Secret) {
        let Some(stay) = &self.stay else { return };
        let mut identity = Identity { secret, ..stay.identity.clone() };
        identity.earlier_codes.push(stay.identity.secret.code());
        identity.earlier_codes.retain(|code| *code != identity.secret.code());
        let client = client_for(&identity, "", true, &self.host);
        self.carried = Some(Stay { client, identity, has_got_in: false });
    }

    pub fn copy_link(&self, subject: Subject, id: u64, outbox: &mut Outbox) {
        if let Some(client) = self.client() {
            copy_link(&ServerLink { address: client.address().clone(), subject, id }, outbox);
        }
    }

    /// How soon it needs an update, even if nothing arrives.
    pub fn looks_again_in(&self) -> Option<Duration> {
        let is_busy = self.client()?.is_busy() || self.carried.is_some();
        // Whatever arrives wakes the app. The longer wait is only to notice that nothing does.
        Some(Duration::from_millis(if is_busy { 100 } else { 4000 }))
    }

    pub fn update(
        &mut self,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Option<OnlineNews> {
        self.now = now;
        self.follow_carried(text, outbox);
        let stay = self.stay.as_mut()?;
        stay.client.update(now);
        if !stay.has_got_in && stay.client.me().is_some() {
            stay.has_got_in = true;
            stay.identity.is_connected = true;
            outbox.attempt("notice-not-saved", stay.identity.save(&self.host.files));
        }
        let found = stay.client.take_match().map(OnlineNews::MatchFound);
        let news = found
            .or_else(|| self.follow_awaited(text, outbox))
            .or_else(|| self.follow_download(text, outbox));
        self.follow_parting(text, outbox);
        news
    }

    fn ask_for(&mut self, question: Question, awaited: Awaited) {
        if let Some(asked) = self.ask(question) {
            self.awaited.push((asked, awaited));
        }
    }

    fn follow_carried(&mut self, text: &Text, outbox: &mut Outbox) {
        let Some(carried) = &mut self.carried else { return };
        carried.client.update(self.now);
        if let Some(me) = carried.client.me() {
            outbox.post(Notice::news("notice-identity-taken", player_name(me, text)));
            let carried = self.carried.take();
            self.disconnect();
            self.stay = carried;
        } else if let Status::Parted(why) = carried.client.status() {
            let words = match why {
                Parting::Told(Reason::Deleted) => text.get("code-unknown"),
                why => parting(&why, carried.client.address(), text),
            };
            outbox.post(Notice::failure("notice-code-refused", words));
            self.carried = None;
        }
    }

    fn follow_awaited(&mut self, text: &Text, outbox: &mut Outbox) -> Option<OnlineNews> {
        let mut news = None;
        for (asked, awaited) in std::mem::take(&mut self.awaited) {
            match self.take_answer(asked) {
                Some(answer) => news = self.act_on(answer, &awaited, text, outbox).or(news),
                None => self.awaited.push((asked, awaited)),
            }
        }
        news
    }

    fn act_on(
        &mut self,
        answer: Result<Answer, Refusal>,
        awaited: &Awaited,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Option<OnlineNews> {
        match (awaited, answer) {
            (Awaited::NewRoom, Ok(Answer::NewRoom(code))) => {
                let link =
                    Link { address: self.client()?.address().clone(), code: Code::read(&code)? };
                return Some(OnlineNews::RoomMade(link));
            }
            (&Awaited::Verdict { seed, close }, answer) => {
                let verdict = match answer {
                    Ok(Answer::Entered(entered)) => Ok(entered),
                    other => Err(other.err().unwrap_or_default()),
                };
                if let Some((_, outcome)) = self.last_game.as_mut().filter(|last| last.0 == seed) {
                    *outcome = Outcome::of(close, &verdict);
                }
                outbox.post(verdict::notice(close, verdict, text)?);
            }
            (Awaited::Rename, Ok(Answer::OwnCard(_))) => outbox.withdraw(ABOUT_SERVERS),
            (Awaited::Deletion, Ok(Answer::Deleted(_))) => {
                let stay = self.stay.take()?;
                self.disconnect();
                outbox.post(Notice::news(
                    "notice-identity-deleted",
                    text.get("identity-deleted-about"),
                ));
                outbox.attempt("notice-not-deleted", stay.identity.remove(&self.host.files));
            }
            (_, answer) => tell_refusal(answer.err().unwrap_or_default(), text, outbox),
        }
        None
    }

    fn follow_download(&mut self, text: &Text, outbox: &mut Outbox) -> Option<OnlineNews> {
        let (download, purpose) = self.download.as_mut()?;
        let purpose = *purpose;
        let fetched = download.poll(&mut self.stay.as_mut()?.client)?;
        self.download = None;
        match fetched {
            Ok(replay) => return Some(OnlineNews::Fetched(replay, purpose)),
            Err(why) => tell_refusal(why, text, outbox),
        }
        None
    }

    fn follow_parting(&mut self, text: &Text, outbox: &mut Outbox) {
        if let Some(stay) = &self.stay
            && let Status::Parted(why) = stay.client.status()
        {
            let heading = if stay.has_got_in { "notice-left-server" } else { "notice-no-server" };
            // Whatever was refused just now was refused for this.
            outbox.withdraw(ABOUT_SERVERS);
            outbox.post(Notice::failure(heading, parting(&why, stay.client.address(), text)));
            self.disconnect();
        }
    }
}

pub fn tell_refusal(why: Refusal, text: &Text, outbox: &mut Outbox) {
    outbox.post(Notice::failure("notice-refused", refusal(why, text)));
}

pub fn copy_link(link: &impl ToString, outbox: &mut Outbox) {
    outbox.request(Request::Copy(link.to_string()));
    outbox.post(Notice::news("notice-link-copied", link.to_string()));
}
