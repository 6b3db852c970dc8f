//! Several players' apps on one network, each with a folder of its own.

use std::ops::{Index, IndexMut};
use std::rc::Rc;
use std::time::Duration;

use fangkuai_app::{Host, Launch};
use fangkuai_fuzz::rooms::neighbourhood::Neighbourhood;

use crate::player::{Folder, Player};

/// Indexing gives a player, in the order in which they arrived.
#[derive(Default)]
pub struct Street {
    pub network: Neighbourhood,
    pub folders: Vec<Folder>,
    players: Vec<Player>,
}

impl Street {
    /// These people in one lobby. The first is its host and its owner.
    pub fn gathered(names: &[&str]) -> Self {
        let mut street = Self::default();
        for name in names {
            let player = street.arrive(name);
            if player == 0 {
                street.host(player);
            } else {
                street.join(player);
            }
        }
        street
    }

    /// The same, in the first moment of a match.
    pub fn playing(names: &[&str]) -> Self {
        let mut street = Self::gathered(names);
        street.start();
        street
    }

    /// Starts one more app, on its home screen, and gives its number.
    pub fn arrive(&mut self, name: &str) -> usize {
        let folder = Folder::new();
        folder.write("settings.toml", format!("player1.name = '{name}'"));
        self.arrive_from(folder)
    }

    pub fn arrive_from(&mut self, folder: Folder) -> usize {
        self.players.push(self.launch(&folder));
        self.folders.push(folder);
        self.players.len() - 1
    }

    /// Closes a player's program, and starts it again.
    pub fn restart(&mut self, player: usize) {
        self[player].app.close().unwrap();
        self.players[player] = self.launch(&self.folders[player]);
    }

    pub fn host(&mut self, player: usize) {
        self[player].tap("3 Enter");
        self.pass(300);
    }

    pub fn join(&mut self, player: usize) {
        let link = self.network.link().to_string();
        self[player].tap("3").paste(&link);
        self.pass(300);
    }

    /// Has everyone get ready, and lets the countdown run out.
    pub fn start(&mut self) {
        for player in &mut self.players {
            player.tap("Enter");
        }
        self.pass_until(|street| street[0].app.title().starts_with("Match"));
        self.pass_until(|street| street[0].game_view().count.is_none());
        self.pass(100);
    }

    /// Has a player give the match up, through its menu.
    pub fn give_up(&mut self, player: usize) {
        self[player].tap("Esc Down Enter");
        self.pass(300);
    }

    /// Has a player drop pieces where they appear, until they have lost the round.
    pub fn top_out(&mut self, player: usize) {
        for _ in 0..20 {
            self[player].tap("Space");
            self.pass(50);
        }
    }

    pub fn pass(&mut self, millis: u64) {
        let mut apps = Vec::from_iter(self.players.iter_mut().map(|player| &mut player.app));
        self.network.pass(Duration::from_millis(millis), &mut apps);
        for player in &mut self.players {
            player.now = player.app.now();
        }
    }

    #[track_caller]
    pub fn pass_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..2000 {
            if is_done(self) {
                return;
            }
            self.pass(50);
        }
        panic!("it never happened");
    }

    /// Waits for a player's results, and until the keys of the game no longer guard them.
    pub fn wait_for_results(&mut self, player: usize) {
        self.pass_until(|street| street[player].app.title().starts_with("Results"));
        self.pass(1000);
    }

    fn launch(&self, folder: &Folder) -> Player {
        let host = Host { network: Rc::new(self.network.clone()), ..folder.host(folder.files()) };
        folder.launch_on(host, Launch::default())
    }
}

impl Index<usize> for Street {
    type Output = Player;

    fn index(&self, player: usize) -> &Player {
        &self.players[player]
    }
}

impl IndexMut<usize> for Street {
    fn index_mut(&mut self, player: usize) -> &mut Player {
        &mut self.players[player]
    }
}
