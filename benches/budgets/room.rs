//! A battle of 100 under League, over real sockets on loopback, in real time.
//!
//! One player is the window, which taps Left and Right. The other 99 are computers of about a
//! person's pace, each with a whole client of its own. They share one thread.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use fangkuai_app::network::{Network, Waker};
use fangkuai_app::screens::room::{MatchCommand, RoomCommand};
use fangkuai_app::view::View;
use fangkuai_app::{Host, Launch};
use fangkuai_bot::Level;
use fangkuai_engine::{Key, RuleSet};
use fangkuai_host::{Hosting, HostingSetup, Socket, secret};
use fangkuai_library::disk::Disk;
use fangkuai_room::client::{Arrival, Client, Joining, Status, Transport};
use fangkuai_room::computer::Computer;
use fangkuai_room::link::Link;
use fangkuai_room::record::PlayerResult;
use fangkuai_room::rules::RoomRules;

use crate::report::{report, report_time};
use crate::window::Window;

const PLAYERS: usize = 100;
const LEVEL: u8 = 6;
const SECONDS_OF_PLAY: usize = 60;
/// The whole benchmark fails rather than go on for longer.
const PATIENCE: Duration = Duration::from_secs(180);
/// The longest head that a WebSocket puts before a message of under 64 KiB.
const FRAME_HEAD: usize = 4;

pub fn battle() {
    let rules = RoomRules::of(&RuleSet::built_in("league").unwrap()).unwrap();
    let listen = Some("127.0.0.1:0".parse().unwrap());
    let hosting = Hosting::start(HostingSetup { listen, rules, site: None }).unwrap();
    let home = tempfile::tempdir().unwrap();
    let host = Host { network: Rc::new(Sockets), ..Host::real(Disk::files_in(home.path())) };
    let launch = Launch { join: Some((hosting.link().clone(), false)), ..Launch::default() };
    let mut player = Player { window: Window::on(host, launch), started: Instant::now() };
    player.wait_until(|page| matches!(page, View::Room(lobby) if lobby.members.len() == 1));

    let is_in_play = &AtomicBool::new(false);
    let (frames, traffic) = thread::scope(|scope| {
        let guests = scope.spawn(|| run_guests(hosting.link(), is_in_play));
        player
            .wait_until(|page| matches!(page, View::Room(lobby) if lobby.members.len() == PLAYERS));
        player.window.app.command(RoomCommand::GetReady, player.window.now);
        player.wait_until(|page| page.game().is_some_and(|game| game.count.is_none()));
        is_in_play.store(true, Ordering::Relaxed);
        let frames = player.play();
        player.window.app.command(MatchCommand::Stop, player.window.now);
        player.wait_until(|page| matches!(page, View::Results(_)));
        (frames, guests.join().unwrap())
    });
    frames.report();
    traffic.report();
}

struct Sockets;

impl Network for Sockets {
    fn transport(&self, _: Waker) -> Box<dyn Transport> {
        Box::new(Socket::new(Arc::new(|| {})))
    }

    fn secret(&self) -> u64 {
        secret()
    }
}

struct Player {
    window: Window,
    started: Instant,
}

#[derive(Default)]
struct Frames {
    times: Vec<Duration>,
    taps: usize,
    taps_shown_at_once: usize,
}

impl Player {
    /// Waits until the next frame is due, and gives the processor's time for it.
    fn frame(&mut self) -> Duration {
        assert!(self.window.now < PATIENCE, "the room is stuck");
        thread::sleep(self.window.now.saturating_sub(self.started.elapsed()));
        let before = ThreadTime::now();
        self.window.frame();
        before.elapsed()
    }

    fn wait_until(&mut self, is_done: impl Fn(&View<'_>) -> bool) {
        while !is_done(&self.window.app.frame().page) {
            self.frame();
        }
    }

    /// The column of the player's own falling piece, and the cells in their stack.
    fn own_piece(&self) -> Option<(i32, usize)> {
        let frame = self.window.app.frame();
        let game = frame.page.game()?;
        game.room.as_ref()?.targeting.as_ref()?;
        let field = &game.fields[0];
        Some((field.piece.as_ref()?.cells[0].x, field.stack.len()))
    }

    fn play(&mut self) -> Frames {
        let mut frames = Frames::default();
        for frame in 0..60 * SECONDS_OF_PLAY {
            let before = self.own_piece().filter(|_| frame % 10 == 0);
            let (key, step) = if frame % 20 == 0 { (Key::Left, -1) } else { (Key::Right, 1) };
            if before.is_some() {
                self.window.app.key_down(key, self.window.now);
                self.window.app.key_up(key, self.window.now);
            }
            frames.times.push(self.frame());
            // On an empty field nothing can be in the piece's way.
            if let Some((column, 0)) = before
                && let Some((moved, 0)) = self.own_piece()
            {
                frames.taps += 1;
                frames.taps_shown_at_once += usize::from(moved == column + step);
            }
        }
        frames
    }
}

impl Frames {
    fn report(mut self) {
        self.times.sort();
        let what = "Our CPU time a frame, with 99 other boards";
        report_time(&format!("{what}: median"), 3, self.times[self.times.len() / 2]);
        report_time(
            &format!("{what}: 99th percentile"),
            3,
            self.times[self.times.len() * 99 / 100],
        );
        let measured = format!("{} of {} taps", self.taps_shown_at_once, self.taps);
        let is_met = self.taps > 0 && self.taps_shown_at_once == self.taps;
        report("Own keys in that room", "In the next frame", measured, is_met);
    }
}

/// A socket that counts the bytes that come through it.
struct Metered {
    socket: Socket,
    bytes: Rc<Cell<usize>>,
}

impl Transport for Metered {
    fn open(&mut self, url: &str) {
        self.socket.open(url);
    }

    fn send(&mut self, message: Vec<u8>) {
        self.socket.send(message);
    }

    fn receive(&mut self) -> Option<Arrival> {
        let arrival = self.socket.receive()?;
        if let Arrival::Message(message) = &arrival {
            self.bytes.set(self.bytes.get() + FRAME_HEAD + message.len());
        }
        Some(arrival)
    }

    fn close(&mut self) {
        self.socket.close();
    }
}

struct Guest {
    client: Client,
    computer: Computer,
    bytes: Rc<Cell<usize>>,
}

impl Guest {
    fn new(link: &Link) -> Self {
        let bytes = Rc::new(Cell::new(0));
        let socket = Socket::new(Arc::new(|| {}));
        let joining =
            Joining::new(link.clone(), Computer::profile(Level::new(LEVEL).unwrap()), secret());
        let client = Client::new(Box::new(Metered { socket, bytes: bytes.clone() }), joining);
        Self { client, computer: Computer::default(), bytes }
    }

    fn results(&self) -> Option<Vec<PlayerResult>> {
        let state = self.client.live()?.state();
        state.is_over().then(|| PlayerResult::of_each(state))
    }
}

struct Traffic {
    /// For each second of play, the most bytes that any guest was sent in it.
    seconds: Vec<usize>,
    results: Vec<PlayerResult>,
}

/// Plays until every guest has the result, which must be the same for all.
fn run_guests(link: &Link, is_in_play: &AtomicBool) -> Traffic {
    let mut guests = Vec::from_iter((1..PLAYERS).map(|_| Guest::new(link)));
    let started = Instant::now();
    let mut next_reading = Duration::ZERO;
    let mut seconds = Vec::new();
    while guests.iter().any(|guest| guest.results().is_none()) {
        assert!(started.elapsed() < PATIENCE, "the room is stuck");
        for Guest { client, computer, .. } in &mut guests {
            client.update(started.elapsed());
            assert!(!matches!(client.status(), Status::Parted(_)), "{:?}", client.status());
            computer.get_ready(client);
            computer.play(client);
        }
        if started.elapsed() >= next_reading {
            next_reading += Duration::from_secs(1);
            let most = guests.iter().map(|guest| guest.bytes.take()).max();
            seconds.extend(most.filter(|_| is_in_play.load(Ordering::Relaxed)));
        }
        thread::sleep(Duration::from_millis(5));
    }
    let results = guests[0].results().unwrap();
    assert!(guests.iter().all(|guest| guest.results().unwrap() == results), "the guests disagree");
    Traffic { seconds, results }
}

impl Traffic {
    fn report(&self) {
        let mean = self.seconds.iter().sum::<usize>() / self.seconds.len();
        let busiest = self.seconds.iter().copied().max().unwrap_or(0);
        let pieces: u64 = self.results.iter().map(|result| result.figures.pieces).sum();
        let time_ms: u64 = self.results.iter().map(|result| result.figures.time_ms).sum();
        let measured = format!(
            "{:.1} kB/s, and {:.1} kB in the busiest second, at {:.1} pieces a second each",
            mean as f64 / 1e3,
            busiest as f64 / 1e3,
            pieces as f64 * 1e3 / time_ms as f64,
        );
        report("Sent to each client in a room of 100", "15 kB/s", measured, busiest <= 15_000);
    }
}
