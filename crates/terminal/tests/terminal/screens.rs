//! Every screen, drawn into a buffer.

use fangkuai_app::screens::home::HomeCommand;
use fangkuai_app::screens::play::PlayScreen;
use fangkuai_app::{App, Front};
use fangkuai_engine::Key;
use fangkuai_fuzz::tour::{self, Screens};
use fangkuai_terminal::{Depth, Drawn, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

type Check<'a> = Box<dyn FnMut(&Buffer, &Drawn) + 'a>;

struct Terminal<'a> {
    app: App,
    view: View,
    area: Rect,
    /// Sees each frame of a tour.
    check: Check<'a>,
    _home: TempDir,
}

impl<'a> Terminal<'a> {
    fn new(
        (columns, rows): (u16, u16),
        locale: &str,
        depth: Depth,
        files: &[(String, String)],
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut app = tour::app(home.path(), locale, files);
        app.set_front(Front::Terminal { releases: true });
        let view = View::new(depth);
        let area = Rect::new(0, 0, columns, rows);
        Self { app, view, area, check: Box::new(|_, _| {}), _home: home }
    }

    fn draw(&mut self) -> (Buffer, Drawn) {
        let mut buffer = Buffer::empty(self.area);
        let drawn = self.view.draw(&mut buffer, &mut self.app);
        (buffer, drawn)
    }

    fn check_tour(self, titles: &[&str], check: impl FnMut(&Buffer, &Drawn) + 'a) {
        Self { check: Box::new(check), ..self }.tour(titles);
    }
}

impl Screens for Terminal<'_> {
    fn app(&mut self) -> &mut App {
        &mut self.app
    }

    fn look(&mut self) {
        let (buffer, drawn) = self.draw();
        (self.check)(&buffer, &drawn);
    }
}

/// The rows as a terminal shows them, where a wide character covers the cell after it.
pub fn lines(buffer: &Buffer) -> Vec<String> {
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
        Terminal::new((80, 24), locale, Depth::TrueColour, &[]).check_tour(
            &[""],
            |buffer, drawn| {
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
            },
        );
    }
}

#[test]
fn any_rules_draw_at_any_size() {
    let own = [
        "extends = 'marathon'\nfield = { width = 32, height = 60, hidden = 4 }\nspawn.y = 61
        pieces.X.grid = '########'\nqueue.previews = 8\nabout.title = 'own 很长很长很长很长很长很长很长很长的名字'",
        "extends = 'duel'\ntheme = 'modern'",
        "extends = 'tris'\nfield = { width = 4, height = 5 }\nspawn = { x = 0, y = 4 }\nlose.when = ['block-out']",
    ];
    let own = [0, 1, 2].map(|index| (format!("rules/own{index}.toml"), own[index].to_owned()));
    for size in [(1, 1), (2, 40), (59, 24), (60, 20), (61, 33), (200, 60), (400, 130)] {
        let mut frames = 0;
        let only = if size == (60, 20) { "" } else { "own" };
        Terminal::new(size, "zh-CN", Depth::Indexed, &own).check_tour(&[only], |_, drawn| {
            frames += 1;
            assert!(drawn.too_small || size.0 >= 60);
        });
        assert!(frames > 100);
    }
}

#[test]
fn invented_rules_draw_in_absurd_themes() {
    let files = fangkuai_fuzz::invent::games(
        std::env::var("GAMES").map_or(10, |games| games.parse().unwrap()),
    );
    let mut terminal = Terminal::new((100, 40), "en", Depth::Indexed, &files);
    let cards = tour::shelves(&terminal.app).cards;
    for (card, title) in tour::games(&terminal.app) {
        assert!(cards[card].picture.is_some(), "{title}: {}", cards[card].about);
    }
    drop(cards);
    terminal.tour(&["invented"]);
}

#[test]
fn a_strangers_words_stay_words() {
    let nasty = r"\u001b[2J\u009b2J\u0007";
    let rules = format!(
        "extends = 'master'\ntheme = 'look'\ngrades.by_score = [[\"{nasty}\", 0]]
        about = {{ title = \"own{nasty}\", summary = \"{nasty}\", help = \"{nasty}\" }}"
    );
    let files = [
        ("rules/mine.toml", rules),
        ("themes/look.toml", format!("extends = 'master'\npanels.score.caption = \"{nasty}\"")),
        ("settings.toml", format!("player1.name = \"{nasty}\"")),
    ];
    let files = files.map(|(name, text)| (name.to_owned(), text));
    let mut seen = 0;
    Terminal::new((100, 40), "en", Depth::None, &files).check_tour(&["own"], |buffer, _| {
        let shown = String::from_iter(buffer.content.iter().map(|cell| cell.symbol()));
        assert!(!shown.contains(char::is_control), "{shown:?}");
        seen += usize::from(shown.contains("[2J"));
    });
    assert!(seen > 10);
}

#[test]
fn the_first_screen_offers_help_and_the_other_language_at_any_width() {
    for columns in [60, 80, 120] {
        let mut terminal = Terminal::new((columns, 24), "en", Depth::TrueColour, &[]);
        let shown = lines(&terminal.draw().0).join("\n");
        assert!(shown.contains("F1 Help") && shown.contains("L 中文"), "\n{shown}");
    }
}

#[test]
fn too_small_a_terminal_pauses_and_says_what_it_needs() {
    let mut terminal = Terminal::new((80, 24), "en", Depth::TrueColour, &[]);
    terminal.order([HomeCommand::Focus(5)]);
    terminal.order([HomeCommand::Play]);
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
    Terminal::new((80, 24), "en", Depth::None, &[]).check_tour(
        &["Marathon", "Duel", "Melody"],
        |buffer, _| {
            assert!(colours(buffer).iter().all(|&colour| colour == Color::Reset));
        },
    );
    Terminal::new((80, 24), "en", Depth::Indexed, &[]).check_tour(&[""], |buffer, _| {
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
    assert!(reversed.map(|cell| cell.symbol()).collect::<String>().contains("three minutes"));
    terminal.press(&[Key::Down; 5]);
    terminal.order([HomeCommand::Play]);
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
    let y = lines(&buffer).iter().position(|line| line.contains("Ultra")).unwrap();
    terminal.order(drawn.commands_at(Position::new(3, y as u16)));
    let play: &PlayScreen = terminal.app.screen().unwrap();
    assert_eq!(play.playable().rule_set.name(), "ultra");
}
