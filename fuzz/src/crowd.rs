//! Many live games in one view, for each front end's tests to draw.

use std::time::Duration;

use fangkuai_app::scene::Scene;
use fangkuai_app::session::Session;
use fangkuai_app::view::game::GameView;
use fangkuai_app::{Host, Outbox, Text};
use fangkuai_library::catalogue;
use fangkuai_library::seat::{Seat, Seats};
use fangkuai_library::settings::Settings;
use fangkuai_library::theme::Media;

use crate::memory;

/// Each game has its own seed and its own computer, so no two fields are alike.
pub struct Crowd {
    games: Vec<(Session, Scene)>,
    now: Duration,
}

impl Crowd {
    pub fn new(players: u64) -> Self {
        let host = Host::scripted(memory::files(&[]));
        let settings = Settings::default();
        let game = catalogue::find(&host.files, "marathon")
            .unwrap()
            .seated(Seats::new([Seat::Computer(6)]));
        let mut games = Vec::new();
        for seed in 0..players {
            let mut session = Session::new(&game, seed, &settings, &host);
            session.start(Duration::ZERO);
            games.push((session, Scene::new(game.clone(), Media::default(), &settings)));
        }
        Self { games, now: Duration::ZERO }
    }

    pub fn name(player: usize) -> String {
        format!("Bot {}", player + 1)
    }

    pub fn play_for(&mut self, seconds: u64) {
        for _ in 0..seconds * 20 {
            self.now += Duration::from_millis(50);
            for (session, scene) in &mut self.games {
                session.advance(self.now);
                scene.show_events(
                    &session.take_events(),
                    session.state(),
                    self.now,
                    &mut Outbox::default(),
                );
                scene.update(self.now);
            }
        }
    }

    /// With `has_main_field`, the first is the player's own and the others are rivals.
    pub fn view(&self, has_main_field: bool, text: &Text) -> GameView<'_> {
        let mut views =
            self.games.iter().map(|(session, scene)| scene.view(session.state(), self.now, text));
        let mut all = views.next().expect("a crowd has someone in it");
        all.fields.extend(views.flat_map(|view| view.fields));
        for (player, field) in all.fields.iter_mut().enumerate() {
            field.name = Self::name(player);
            field.is_minor = has_main_field && player > 0;
        }
        all
    }

    /// Checks that each field's stack shows in what `draw` makes of the view, as the games go on.
    pub fn check_that_each_field_shows<Picture: PartialEq>(
        &mut self,
        text: &Text,
        mut draw: impl FnMut(GameView<'_>) -> Picture,
    ) {
        for has_main_field in [false, true] {
            let earlier = draw(self.view(has_main_field, text));
            self.play_for(3);
            let whole = draw(self.view(has_main_field, text));
            assert!(whole != earlier, "play does not show");
            assert!(whole == draw(self.view(has_main_field, text)), "one view gives two pictures");
            for player in 0..self.games.len() {
                let mut view = self.view(has_main_field, text);
                view.fields[player].stack.clear();
                assert!(draw(view) != whole, "the stack of player {player} does not show");
            }
        }
    }
}
