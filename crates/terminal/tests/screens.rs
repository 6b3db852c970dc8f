//! Every screen, drawn into a buffer.

use std::time::Duration;

use fangkuai_app::{App, Command, Disk, Front, Host, Launch, Screen, Tab, Tool, Transport};
use fangkuai_engine::Key;
use fangkuai_terminal::{Depth, Drawn, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

struct Terminal {
    app: App,
    view: View,
    area: Rect,
    /// Whether a tour waits for each game to be lost. Reviewing those is most of its time.
    plays_out: bool,
    _home: TempDir,
}

impl Terminal {
    fn new((columns, rows): (u16, u16), locale: &str, depth: Depth, own_rules: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("rules")).unwrap();
        for (index, text) in own_rules.iter().enumerate() {
            std::fs::write(home.path().join(format!("rules/own{index}.toml")), text).unwrap();
        }
        let host = Host::scripted(Disk::files_in(home.path()));
        let (mut app, _) = App::new(host, Launch { locale: locale.into(), ..Launch::default() });
        app.set_front(Front::Terminal { releases: true });
        Self {
            app,
            view: View::new(depth),
            area: Rect::new(0, 0, columns, rows),
            plays_out: false,
            _home: home,
        }
    }

    fn draw(&mut self) -> (Buffer, Drawn) {
        let mut buffer = Buffer::empty(self.area);
        let drawn = self.view.draw(&mut buffer, &mut self.app);
        (buffer, drawn)
    }

    fn order(&mut self, command: Command) {
        self.app.command(command, self.app.now());
    }

    fn wait(&mut self, seconds: u64) {
        self.app.update(self.app.now() + Duration::from_secs(seconds));
    }

    /// Goes through every screen of every game, and gives each frame to `check`.
    fn tour(&mut self, mut check: impl FnMut(&Buffer, &Drawn)) {
        let mut step = |terminal: &mut Self, command| {
            terminal.order(command);
            let (buffer, drawn) = terminal.draw();
            check(&buffer, &drawn);
        };
        for tab in [Tab::TwoPlayers, Tab::Play] {
            self.order(Command::Open(tab));
            for card in 0..self.app.home().cards().len() {
                let tools = [Tool::Hint, Tool::Paint, Tool::Pieces].map(Command::Tool);
                [Command::Focus(card), Command::Practise]
                    .into_iter()
                    .chain(tools)
                    .chain([Command::Home])
                    .for_each(|command| step(self, command));
                if self.app.home().cards()[card].drill.is_some() {
                    continue;
                }
                let before = [
                    Command::Focus(card),
                    Command::Help,
                    Command::Back,
                    Command::Options,
                    Command::Play,
                    Command::Resume,
                ];
                before.into_iter().for_each(|command| step(self, command));
                self.wait(3);
                for key in [Key::Char('C'), Key::Up, Key::Left, Key::Space] {
                    self.app.tap(key, self.app.now());
                }
                [Command::Resume, Command::Pause]
                    .into_iter()
                    .for_each(|command| step(self, command));
                self.order(Command::Resume);
                self.wait(if self.plays_out { 3600 } else { 1 });
                let to_the_end = Command::Transport(Transport::Seek(Transport::WHOLE_BAR));
                let after = [
                    Command::Resume,
                    Command::Acknowledge,
                    Command::Results,
                    Command::Watch,
                    to_the_end,
                    Command::Review,
                    Command::Moment(1),
                    Command::BetterLine,
                    Command::Home,
                ];
                after.into_iter().for_each(|command| step(self, command));
            }
        }
        for (tab, views) in [(Tab::Records, 5), (Tab::Settings, 6)] {
            self.order(Command::Open(tab));
            for (view, focus) in (0..views).flat_map(|view| [(view, 0), (view, 3), (view, 99)]) {
                self.order(Command::View(view));
                step(self, Command::Focus(focus));
            }
        }
    }
}

/// The rows as a terminal shows them, where a wide character covers the cell after it.
fn lines(buffer: &Buffer) -> Vec<String> {
    let line = |y| {
        let mut line = String::new();
        while line.width() < buffer.area.width.into() {
            line += buffer[(line.width() as u16, y)].symbol();
        }
        line
    };
    (0..buffer.area.height).map(line).collect()
}

#[test]
fn every_built_in_screen_fits_80_by_24_in_both_languages_with_its_boxes_whole() {
    for locale in ["en", "zh-CN"] {
        Terminal { plays_out: true, ..Terminal::new((80, 24), locale, Depth::TrueColour, &[]) }
            .tour(|buffer, drawn| {
                let shown = lines(buffer).join("\n");
                // Only a list of tables, or the name of a family, may be cut short.
                let is_cut = shown.contains('…')
                    && !["History", "历史", "Restore the usual keys", "适用于"]
                        .iter()
                        .any(|list| shown.contains(list));
                assert!(!drawn.too_small && !is_cut, "\n{shown}");
                assert!(lines(buffer).iter().all(|line| line.width() == 80), "\n{shown}");
                let sides = buffer.content.iter().filter(|cell| cell.symbol() == "│").count();
                assert_eq!(
                    shown.matches('│').count(),
                    sides,
                    "a wide character hides a frame:\n{shown}"
                );
            });
    }
}

#[test]
fn any_rules_draw_at_any_size() {
    let own = [
        "extends = 'marathon'\nfield = { width = 32, height = 60, hidden = 4 }\nspawn.y = 61
        pieces.X.grid = '########'\nqueue.previews = 8\nabout.title = '很长很长很长很长很长很长很长很长的名字'",
        "extends = 'duel'\ntheme = 'modern'",
        "extends = 'tris'\nfield = { width = 4, height = 5 }\nspawn = { x = 0, y = 4 }\nlose.when = ['block-out']",
    ];
    for size in [(1, 1), (2, 40), (59, 24), (60, 20), (61, 33), (200, 60), (400, 130)] {
        let mut frames = 0;
        Terminal {
            plays_out: size == (60, 20),
            ..Terminal::new(size, "zh-CN", Depth::Indexed, &own)
        }
        .tour(|_, drawn| {
            frames += 1;
            assert!(drawn.too_small || size.0 >= 60);
        });
        assert!(frames > 300);
    }
}

#[test]
fn too_small_a_terminal_pauses_and_says_what_it_needs() {
    let mut terminal = Terminal::new((80, 24), "en", Depth::TrueColour, &[]);
    terminal.order(Command::Focus(5));
    terminal.order(Command::Play);
    terminal.area = Rect::new(0, 0, 40, 10);
    assert!(terminal.app.is_playing());
    assert!(lines(&terminal.draw().0).concat().contains("Needs 60x20; this terminal is 40x10"));
    assert!(!terminal.app.is_playing());
}

#[test]
fn a_terminal_gets_only_the_colours_that_it_has() {
    let colours = |buffer: &Buffer| {
        buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]).collect::<Vec<_>>()
    };
    Terminal::new((80, 24), "en", Depth::None, &[]).tour(|buffer, _| {
        assert!(colours(buffer).iter().all(|&colour| colour == Color::Reset));
    });
    Terminal::new((80, 24), "en", Depth::Indexed, &[]).tour(|buffer, _| {
        assert!(colours(buffer).iter().all(|colour| !matches!(colour, Color::Rgb(..))));
        let mut written =
            buffer.content.iter().filter(|cell| cell.symbol().starts_with(char::is_alphanumeric));
        assert!(written.all(|cell| cell.fg != cell.bg), "some words cannot be seen");
    });
}

#[test]
fn without_colour_the_focus_the_piece_the_ghost_and_the_stack_still_differ() {
    let mut terminal = Terminal::new((80, 24), "en", Depth::None, &[]);
    let home = terminal.draw().0;
    let reversed = home.content.iter().filter(|cell| cell.modifier.contains(Modifier::REVERSED));
    assert!(reversed.map(|cell| cell.symbol()).collect::<String>().contains("Marathon"));
    terminal.order(Command::Play);
    terminal.wait(3);
    terminal.app.tap(Key::Space, terminal.app.now());
    let shown = lines(&terminal.draw().0).concat();
    // Two characters a cell; the falling piece and five previews are solid.
    assert_eq!(["▓", "░", "█"].map(|shade| shown.matches(shade).count()), [8, 8, 48]);
}

#[test]
fn a_click_on_a_game_starts_it() {
    let mut terminal = Terminal::new((80, 24), "en", Depth::TrueColour, &[]);
    let (buffer, drawn) = terminal.draw();
    let y = lines(&buffer).iter().position(|line| line.contains("Tris")).unwrap();
    drawn
        .commands_at(Position::new(3, y as u16))
        .into_iter()
        .for_each(|command| terminal.order(command));
    let Screen::Play(play) = terminal.app.screen() else { panic!("no game") };
    assert_eq!(play.game().rule_set.name(), "tris");
}
