//! The one owner of every store. No screen ever sees this: each is handed the stores that it uses.

use std::path::PathBuf;

use crate::controls::pads::Pads;
use crate::host::Host;
use crate::network::HostedRoom;
use crate::online::connection::Online;
use crate::past_games::PastGames;
use crate::screens::create::CreateScreen;
use crate::screens::learn::sources::LearnSources;
use crate::stores::catalogue::Catalogue;
use crate::stores::learning::Learning;
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;

pub struct Stores {
    pub host: Host,
    pub settings: Shared<SettingsStore>,
    pub scores: Shared<Scores>,
    pub catalogue: Shared<Catalogue>,
    pub learning: Shared<Learning>,
    pub past_games: Shared<PastGames>,
    pub pads: Shared<Pads>,
    /// A room that the player hosts, and has left for others to play on in.
    pub open_room: Shared<Option<Box<dyn HostedRoom>>>,
    pub online: Shared<Online>,
    /// Where the file picker last was.
    pub last_folder: Shared<Option<PathBuf>>,
}

impl Stores {
    pub fn create_screen(&self) -> CreateScreen {
        let Self { catalogue, scores, settings, past_games, host, .. } = self;
        CreateScreen::new(
            catalogue.clone(),
            scores.clone(),
            settings.clone(),
            past_games.clone(),
            host.clone(),
        )
    }

    pub fn for_learn(&self) -> LearnSources {
        LearnSources {
            learning: self.learning.clone(),
            scores: self.scores.clone(),
            settings: self.settings.clone(),
            host: self.host.clone(),
        }
    }
}
