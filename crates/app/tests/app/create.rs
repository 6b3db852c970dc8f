//! Making a game or a puzzle by the screens, and handing it on.

use fangkuai_app::screens::create::CreateCommand;
use fangkuai_app::screens::editor::{EditorCommand, EditorScreen};
use fangkuai_app::view::View;
use fangkuai_app::view::create::{EditorView, SharingView};
use fangkuai_app::view::field::Dab;
use fangkuai_app::view::form::{Edit, Row, Value};
use fangkuai_app::view::widgets::Mood;
use fangkuai_engine::{Cell, RuleSet};
use fangkuai_library::catalogue;
use fangkuai_library::settings::PadButton;
use fastrand::Rng;

use crate::player::{Folder, Player};
use crate::room_street::Street;

impl Player {
    fn editor(&self) -> EditorView<'_> {
        let View::Editor(editor) = self.app.frame().page else { panic!("no editor is in view") };
        editor
    }

    fn sharing(&self) -> SharingView<'_> {
        let View::Sharing(sharing) = self.app.frame().page else { panic!("no game is shared") };
        sharing
    }

    fn draft_text(&self) -> String {
        self.app.screen::<EditorScreen>().unwrap().draft().text().to_owned()
    }

    /// Under the Create tab, the card with this title gets the focus.
    fn focus_in_create(&mut self, title: &str) -> &mut Self {
        let card = self.tap("6").shelves().cards.iter().position(|card| card.title == title);
        self.click(CreateCommand::Focus(card.unwrap()))
    }

    fn go_to_row(&mut self, page: &str, label: &str) -> &mut Self {
        let page = self.editor().pages.names.iter().position(|name| name.starts_with(page));
        self.click(EditorCommand::TurnTo(page.unwrap()));
        let row = self.editor().form.rows.iter().position(|row| row.label == label);
        self.click(EditorCommand::FocusRow(row.unwrap_or_else(|| panic!("no row is {label}"))))
    }

    fn editor_row(&self) -> Row {
        let form = self.editor().form;
        form.rows[form.focus.unwrap()].clone()
    }

    /// Types a value for the row in focus, in place of the one that it has.
    fn type_value(&mut self, words: &str) -> &mut Self {
        self.tap("Space").app.answer(Some(words));
        self
    }

    /// Waits until the bot or the solver has finished.
    fn trial_verdict(&mut self) -> (String, Mood) {
        self.wait(400);
        for _ in 0..2000 {
            if !self.wait(100).app.frame().is_moving {
                return self.editor().trial.verdict;
            }
        }
        panic!("the trial never ends");
    }

    /// A new game with a horseshoe and a goal of five lines.
    fn make_horseshoe(&mut self) -> &mut Self {
        self.tap("6 Enter N Left Space Up Space Down Right Right Space Up Space");
        self.go_to_row("Goal", "Lines").tap("Right Right Right Right Right");
        self.go_to_row("About", "Title").type_value("Horseshoe")
    }
}

#[test]
fn a_game_is_made_tried_by_the_bot_played_and_saved() {
    let folder = Folder::new();
    let mut player = folder.open();
    assert_eq!(
        player.make_horseshoe().trial_verdict(),
        ("Playable: it reached the goal".into(), Mood::Good)
    );
    assert_eq!(player.editor().saved, "Saved as “Horseshoe”");
    assert_eq!(folder.list("rules").len(), 1);
    let saved = folder.read("rules/horseshoe.toml");
    assert!(saved.contains("#.#\n###\n...") && saved.contains("lines = 5"), "{saved}");

    assert!(!player.tap("P Space").game_view().fields[0].stack.is_empty());
    assert_eq!(player.tap("Esc").editor_row().label, "Title");
    assert_eq!(folder.list("records").len() + folder.list("suspended").len(), 0);
    assert_eq!(player.tap("Esc").card_in_focus().title, "Horseshoe");
    assert_eq!(player.tap("Esc").titles().last().unwrap(), "Horseshoe");
}

#[test]
fn a_pad_alone_makes_a_piece_and_plays_it() {
    use PadButton::{Down, Left, Right, RightShoulder, South, Start, Up, West};

    let folder = Folder::new();
    let mut player = folder.open();
    player.plug(0, "Pad").thumb(&[RightShoulder; 3]).thumb(&[South, South]);
    player.thumb(&[Left, South, Up, South, Down, Right, Right, South, West]);
    assert_eq!(player.editor().drawing.unwrap().cells.len(), 3);
    player.thumb(&[Start]).game_view();
    player.thumb(&[Start]).editor();
}

#[test]
fn a_game_that_is_only_looked_at_leaves_no_file() {
    let folder = Folder::new();
    folder.open().focus_in_create("Sprint").tap("Enter PageDown Down").wait(1000).tap("Esc");
    assert_eq!(folder.list("rules").len(), 0);
}

#[test]
fn a_fault_is_shown_at_its_row_in_the_players_language_and_the_draft_is_kept() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("6 Enter").go_to_row("Field", "Width").type_value("99");
    assert!(player.editor_row().warning.unwrap().contains("from 4 to 32"));
    assert_eq!(player.editor().pages.names[1], "Field!");
    assert!(player.tap("L").editor_row().warning.unwrap().contains("4 到 32"));

    player.tap("L PageDown Enter");
    assert!(player.editor().trial.verdict.0.starts_with("Field → Width"));
    assert_eq!(player.editor_row().label, "Width");
    assert!(folder.read("rules/my-game.toml").contains("width = 99"));

    let mut player = folder.open();
    assert_eq!(player.focus_in_create("my-game").tap("Enter").editor_row().label, "Width");
    assert_eq!(player.type_value("10").editor_row().warning, None);
}

#[test]
fn a_fault_of_another_key_is_shown_where_it_was_caused() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("6 Enter").go_to_row("Goal", "Spins").tap("Right");
    let row = player.go_to_row("Score", "Spins").tap("Space").editor_row();
    assert_eq!(row.value, Value::Switch(false));
    assert!(row.warning.as_ref().unwrap().contains("“Spins”"), "{row:?}");
    assert_eq!(player.tap("U").editor_row().warning, None);
}

#[test]
fn typing_and_tab_stay_in_the_editor() {
    let folder = Folder::new();
    let mut player = folder.open();
    assert_eq!(player.tap("6 Enter 3 Tab Tab Tab").editor().pages.current, 3);
    player.tap("Down 3").app.typed("7");
    assert_eq!(player.tap("Enter").editor_row().value, Value::Choice("37".into()));
    let time = player.go_to_row("Goal", "Time").type_value("1:30").editor_row();
    assert_eq!(time.value, Value::Choice("90 s".into()));
}

#[test]
fn what_is_changed_and_changed_back_is_as_it_was() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.focus_in_create("Retro").tap("Enter");
    player.go_to_row("Score", "Points for clears").type_value("0 1 2 3 9999");
    let before = player.draft_text();
    player.go_to_row("Score", "Score").tap("Space Space");
    player.click(EditorCommand::TurnTo(0)).click(EditorCommand::ChoosePiece(2));
    for fills in [true, false] {
        player.click(EditorCommand::Paint(Dab::new(Cell { x: 0, y: 4 }, fills)));
    }
    assert_eq!(player.draft_text(), before);
}

#[test]
fn a_misspelt_key_can_be_taken_out() {
    let folder = Folder::new();
    folder.write("rules/mine.toml", "extends = 'modern'\nscore.comob = 8\n");
    let mut player = folder.open();
    assert!(player.focus_in_create("mine").tap("Enter").editor().trial.verdict.0.contains("comob"));
    assert_eq!(player.tap("X").draft_text(), "extends = 'modern'\n");
}

#[test]
fn a_failed_puzzle_is_no_best() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("6 Right Enter").go_to_row("Goal", "Spins").tap("Right");
    assert!(!player.draft_text().contains("lines"));
    player.go_to_row("Goal", "Fixed pieces").type_value("OO").tap("Esc P Space Space").wait(3000);
    assert!(player.is_at_results());
    assert_eq!(folder.open().focus("My puzzle").best_in_focus(), None);
}

#[test]
fn the_bot_says_when_a_game_cannot_be_played() {
    let folder = Folder::new();
    folder.write(
        "rules/rings.toml",
        "extends = 'modern'\nwithout = ['pieces', 'spins']\npieces.R.grid = '''\n###\n#.#\n###'''",
    );
    let mut player = folder.open();
    let (words, mood) = player.focus_in_create("rings").tap("Enter").trial_verdict();
    assert!(words.starts_with("Too hard") && mood == Mood::Bad, "{words}");
}

fn random_edit(player: &mut Player, random: &mut Rng) {
    const TYPED: [&str; 12] = [
        "",
        "0",
        "7",
        "-3",
        "1e9",
        "99999999999999999999",
        "1 2 3",
        "3 ticks",
        "TIO",
        "x",
        "'\"#",
        "马",
    ];
    let editor = player.editor();
    let rows = editor.form.rows.len();
    let pieces = editor.pieces.as_ref().map_or(0, |pieces| pieces.all.len());
    let drawing = editor.drawing.as_ref().map(|drawing| (drawing.columns, drawing.rows));
    drop(editor);
    match (random.u8(..12), drawing) {
        (0 | 1, Some((columns, rows))) => {
            let cell = Cell { x: random.u8(..columns).into(), y: random.u8(..rows).into() };
            player.click(EditorCommand::Paint(Dab::new(cell, random.u8(..4) > 0)))
        }
        (2, _) if pieces > 0 => player.click(EditorCommand::ChoosePiece(random.usize(..pieces))),
        (3, _) if pieces > 0 => player.click(EditorCommand::AddPiece),
        (4, _) => player.click(EditorCommand::FocusRow(random.usize(..rows))).tap("Space"),
        (5, _) => player.click(EditorCommand::FocusRow(random.usize(..rows))).tap("Delete"),
        _ => {
            let step = Edit::Step(if random.bool() { 1 } else { -1 });
            player.click(EditorCommand::FocusRow(random.usize(..rows)));
            player.click(EditorCommand::Edit(step))
        }
    };
    if player.has_overlay() {
        player.app.answer(random.choice(TYPED));
    }
}

#[test]
fn a_thousand_random_edits_each_give_a_valid_file_or_a_fault_at_a_field() {
    let mut random = Rng::with_seed(1);
    let mut counts = [0, 0];
    for name in RuleSet::built_in_names() {
        let folder = Folder::new();
        let original = RuleSet::built_in_source(name).unwrap().text().to_owned();
        let text = if random.bool() { original } else { format!("# Mine\nextends = '{name}'\n") };
        folder.write("rules/zzz.toml", &text);
        let mut player = folder.open();
        player.tap("6 Down Enter");

        let mut edits = 0;
        while edits < 42 {
            let before = player.draft_text();
            player.click(EditorCommand::TurnTo(random.usize(..8)));
            random_edit(&mut player, &mut random);
            if player.draft_text() == before {
                continue;
            }
            edits += 1;
            player.app.put_aside(player.now);
            let saved = folder.read("rules/zzz.toml");
            let fault = catalogue::find(&folder.files(), "zzz").err();
            let editor = player.editor();
            let is_marked = editor.pages.names.iter().any(|page| page.ends_with('!'));
            assert_eq!(is_marked, fault.is_some(), "{name}: {fault:?}\n{saved}");
            assert_eq!(saved, player.draft_text());
            for comment in text.lines().filter(|line| line.starts_with("# ")) {
                assert!(saved.contains(comment), "{name} has lost {comment}");
            }
            counts[usize::from(fault.is_some())] += 1;
            drop(editor);
            if fault.is_some() {
                assert_eq!(player.tap("U").draft_text(), before);
            }
        }
    }
    let [valid, faulty] = counts;
    assert!(valid + faulty >= 1000 && valid > 700 && faulty > 30, "{counts:?}");
}

#[test]
fn a_puzzle_is_made_in_practice_and_proved_by_the_solver_and_by_its_maker() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.focus("Marathon").tap("P").set_pieces("IIO");
    player.tap("Left Left Left Space Right Space J");
    assert_eq!(player.editor().pages.current, 3);
    player.go_to_row("Goal", "Fixed pieces").type_value("Z");
    assert_eq!(player.trial_verdict(), ("Solvable with 1 piece".into(), Mood::Good));
    player.go_to_row("Goal", "Lines").tap("Right");
    assert_eq!(player.trial_verdict(), ("These pieces cannot reach the goal".into(), Mood::Bad));

    player.tap("U").go_to_row("Goal", "Fixed pieces").type_value("O");
    player.tap("P Right Right Right Right Space").wait(20);
    assert_eq!(player.game_view().message.unwrap().heading, "Solved");
    assert_eq!(player.tap("Enter").trial_verdict().0, "Solvable: its maker did it with 1 piece");
    assert!(folder.read("rules/my-puzzle.toml").contains(r#"solution = "O 8,0 8,1 9,0 9,1""#));
    player.tap("Esc").study();
}

#[test]
fn a_spin_can_be_played_in_a_puzzle_though_nothing_falls() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("6 Right Enter").go_to_row("Goal", "Fixed pieces").type_value("T");
    player.click(EditorCommand::TurnTo(1));
    for (row, y) in ["####.#####", "###...####", "####......"].into_iter().zip(0..) {
        for (_, x) in row.chars().zip(0..).filter(|&(sign, _)| sign == '#') {
            player.click(EditorCommand::Paint(Dab::new(Cell { x, y }, true)));
        }
    }
    player.go_to_row("Goal", "Lines").tap("Right P Up").press("Down").wait(1500).release("Down");
    player.tap("Up Space").wait(20);
    assert_eq!(player.game_view().message.unwrap().heading, "Solved");
}

#[test]
fn a_draft_that_cannot_be_saved_is_not_left_without_a_question() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("6 Enter");
    folder.write("rules", "a file stands where the folder should");
    assert!(player.tap("N Esc").asked().unwrap().contains("changes are lost"));
    assert_eq!(player.tap("Esc").editor().saved, "Not saved yet");
    assert_eq!(player.tap("Esc Y").card_in_focus().title, "New game");
}

#[test]
fn a_puzzle_is_made_from_a_replay_and_from_a_review() {
    let folder = Folder::new();
    let mut player = folder.play("sprint");
    player.count_down().lose().wait(3000).tap("W Enter Right Right Right J");
    let from_the_replay = player.click(EditorCommand::TurnTo(1)).editor().drawing.unwrap().cells;
    assert!(!from_the_replay.is_empty());

    player.tap("Esc V").settle().tap("Right Right Right J");
    assert!(player.draft_text().contains("after_fixed = \"stop\""));
}

#[test]
fn own_games_are_renamed_copied_and_deleted() {
    let folder = Folder::new();
    folder.write("rules/mine.toml", "# Mine\nextends = 'midnight'\n");
    folder.play("mine").lose();
    let mut player = folder.open();
    player.focus_in_create("mine").tap("R").app.answer(Some("Ours"));
    assert_eq!(player.card_in_focus().title, "Ours");
    assert_eq!(folder.scores("mine").len(), 1);

    assert_eq!(player.tap("C").card_in_focus().title, "Ours copy");
    assert!(folder.read("rules/ours-copy.toml").starts_with("# Mine"));
    player.tap("Delete Y");
    assert_eq!(folder.list("rules"), [folder.path("rules/mine.toml")]);
}

#[test]
fn home_offers_no_retry_of_a_game_that_was_deleted_under_create() {
    let folder = Folder::new();
    folder.write("rules/mine.toml", "extends = 'sprint'\n");
    let mut player = folder.play("mine");
    player.count_down().lose().wait(3000).tap("Esc");
    assert_eq!(player.reminders().len(), 1);
    player.focus_in_create("mine").tap("Delete Y Esc");
    assert_eq!(player.reminders().len(), 0);
}

#[test]
fn a_players_own_file_called_big_keeps_its_name_its_card_and_its_scores() {
    for name in ["big", "invisible"] {
        let folder = Folder::new();
        folder.write(&format!("rules/{name}.toml"), "extends = 'midnight'");
        folder.play(name).lose();
        let mut player = folder.open();
        let mut titles = player.titles();
        titles.retain(|title| title.eq_ignore_ascii_case(name));
        assert_eq!(titles, [name]);
        assert_eq!(folder.scores(name).len(), 1);
        assert!(player.focus(name).best_in_focus().is_some());
    }
}

#[test]
fn a_code_is_shown_before_it_is_added_and_a_bad_one_is_refused() {
    let maker = Folder::new();
    let code = maker.open().make_horseshoe().tap("S Enter").copied();

    let folder = Folder::new();
    let mut friend = folder.open();
    friend.paste(&code[..code.len() - 9]);
    assert!(friend.notice().contains("cut short") && friend.is_home());

    friend.paste(&format!("look: “{code}”"));
    let shown = friend.sharing();
    assert_eq!((shown.title.as_str(), shown.pieces.len()), ("Horseshoe", 8));
    assert_eq!(shown.lines[0].0, "A field of 10 × 20 · 8 kinds of piece · Goal: 5 lines");
    drop(shown);
    assert_eq!(folder.list("rules").len(), 0);
    assert_eq!(friend.tap("Enter").rules().goal().lines, Some(5));
    assert_eq!(folder.list("rules").len(), 1);
}

#[test]
fn an_own_game_is_hosted_and_a_guest_sees_its_piece_in_its_colour() {
    let mut street = Street::default();
    let ann = street.arrive("Ann");
    let bob = street.arrive("Bob");
    street[ann].make_horseshoe().tap("S H");
    street.pass(500);
    let link = street[ann].lobby().link;
    street[bob].paste(&link);
    street.pass(500);
    assert!(street[bob].lobby().rules.contains("Horseshoe"));

    for member in [ann, bob] {
        street[member].tap("Enter");
    }
    street.pass(6000);
    assert_eq!(street[bob].game_view().theme.palette.of('A').0, [0xff, 0x8a, 0xd1, 0xff]);
}
