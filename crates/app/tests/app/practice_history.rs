//! The practice room has one state, and loses no part of it.

use fangkuai_app::screens::practice::{PracticeCommand, Tool};
use fangkuai_app::view::field::{Dab, Mark};
use fangkuai_app::{Front, Request};
use fangkuai_engine::{Cell, Piece, Well};
use fastrand::Rng;

use crate::player::{Folder, Player};

/// Four pages of a quiz, each with a piece.
const QUIZ: &str = "v115@vhDRQYXAFLDmClcJSAVDEHBEooRBJoAVBvOkBATpBV?yBAAA";

fn practise(folder: &Folder, title: &str) -> Player {
    let mut player = folder.open();
    player.focus(title).tap("P").settle();
    player
}

/// The hold in brackets, and then the falling piece and the whole queue.
fn pieces(well: &Well) -> String {
    let queue = well.piece().or(well.last_piece()).into_iter().chain(well.queue());
    format!(
        "[{}] {}",
        String::from_iter(well.held().map(Piece::letter)),
        String::from_iter(queue.map(Piece::letter))
    )
}

fn rows(player: &Player) -> Vec<String> {
    player.well(0).board().to_rows()
}

/// All that undo must give back, and all that the room says about it.
#[derive(Debug, PartialEq)]
struct Seen {
    well: Well,
    caption: String,
    marks: Vec<(Cell, Mark)>,
}

fn seen(player: &Player) -> Seen {
    Seen {
        well: player.well(0).clone(),
        caption: player.study().caption,
        marks: player.field(0).marks,
    }
}

fn drag(player: &mut Player, cells: impl IntoIterator<Item = (i32, i32)>, fills: bool) {
    for (index, (x, y)) in cells.into_iter().enumerate() {
        player.click(PracticeCommand::Use(Tool::Set(Dab {
            cell: Cell { x, y },
            fills,
            goes_on: index > 0,
        })));
    }
}

fn do_anything(player: &mut Player, rng: &mut Rng) {
    let used = |tool| PracticeCommand::Use(tool);
    match rng.u8(0..15) {
        0..=3 => {
            for _ in 0..rng.u8(0..5) {
                player.tap(rng.choice(["Left", "Right", "Up"]).unwrap());
            }
            let before = player.well(0).tally().pieces;
            player.tap("Space");
            // Some rules have no hard drop.
            if player.well(0).tally().pieces == before && player.well(0).ending().is_none() {
                player.press("Down").wait(1200).release("Down");
            }
        }
        4 | 5 => _ = player.tap("C"),
        6 | 7 => {
            let (x, y) = (rng.i32(0..7), rng.i32(0..12));
            let fills = !player.well(0).board().is_solid(Cell { x, y });
            drag(player, (0..rng.i32(1..4)).map(|step| (x + step, y)), fills);
        }
        8 => {
            let queue: String = (0..rng.u8(1..30))
                .map(|_| rng.choice("IOTSZJL".chars().collect::<Vec<_>>()).unwrap())
                .collect();
            player.set_pieces(&queue);
        }
        9 => _ = player.paste(QUIZ),
        10 => _ = player.click(used(Tool::Page(if rng.bool() { 1 } else { -1 }))),
        11 => _ = player.click(used(Tool::Restart)),
        12 => _ = player.click(used(Tool::Deal)),
        13 => _ = player.click(used(Tool::NewGame)),
        _ => _ = player.click(used(Tool::Wipe)),
    }
}

#[test]
fn any_actions_undone_and_redone_give_back_each_state() {
    let mut steps = 0;
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let folder = Folder::new();
        let player =
            &mut practise(&folder, ["Marathon", "Sprint", "Midnight", "Dig"][seed as usize % 4]);
        let mut states = vec![seen(player)];
        let mut present = 0;
        for _ in 0..80 {
            match rng.u8(0..10) {
                0 | 1 => {
                    present = usize::saturating_sub(present, 1);
                    assert_eq!(seen(player.tap("U")), states[present], "seed {seed}");
                }
                2 => {
                    present = (present + 1).min(states.len() - 1);
                    assert_eq!(seen(player.tap("Y")), states[present], "seed {seed}");
                }
                _ => {
                    do_anything(player, rng);
                    let state = seen(player);
                    if state != states[present] {
                        present += 1;
                        states.truncate(present);
                        states.push(state);
                        steps += 1;
                    }
                }
            }
        }
        for state in states[..present].iter().rev() {
            assert_eq!(&seen(player.tap("U")), state, "seed {seed}");
        }
        for state in &states[1..] {
            assert_eq!(&seen(player.tap("Y")), state, "seed {seed}");
        }
    }
    assert!(steps > 2000, "only {steps} steps were made");
}

#[test]
fn a_copy_of_any_state_pastes_as_the_same_field_hold_and_queue() {
    let mut compared = 0;
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let title = ["Marathon", "Melody"][seed as usize % 2];
        let folders = [Folder::new(), Folder::new()];
        let [player, other] = &mut folders.each_ref().map(|folder| practise(folder, title));
        for _ in 0..40 {
            do_anything(player, rng);
            if rows(player).len() > 20 {
                continue;
            }
            let fumen = player.tap("F").copied();
            assert_eq!(player.app.notice().unwrap().heading, "notice-copied");
            other.paste(&fumen);
            assert_eq!(rows(other), rows(player), "seed {seed}");
            let copied = pieces(player.well(0));
            let pasted = pieces(other.well(0));
            // A lost game with no previews shows no piece, though one was due.
            let is_one_due = player.well(0).ending().is_some() && copied == "[] ";
            assert!(pasted == copied || is_one_due, "seed {seed}: {copied} became {pasted}");
            compared += 1;
        }
    }
    assert!(compared > 1000, "only {compared} were compared");
}

#[test]
fn a_long_queue_survives_a_copy_and_its_own_prompt() {
    for (title, typed, whole) in [
        ("Marathon", "[T] IOLJSZIIIIIIII", "[T] IOLJSZIIIIIIII"),
        ("Melody", "IOLJSZII", "[] IOLJSZII"),
    ] {
        let folder = Folder::new();
        let mut player = practise(&folder, title);
        let fumen = player.set_pieces(typed).tap("F").copied();
        assert_eq!(pieces(player.tap("Q Enter").well(0)), whole);
        assert_eq!(pieces(player.tap("N").paste(&fumen).well(0)), whole);
    }
}

#[test]
fn a_copy_that_lacks_something_says_so() {
    let folder = Folder::new();
    let mut player = practise(&folder, "Marathon");
    assert!(player.set_pieces(&"O".repeat(4000)).tap("F").notice().starts_with("Copied as"));
    assert!(
        player
            .set_pieces(&"O".repeat(5000))
            .tap("F")
            .notice()
            .starts_with("Copied, but not all of it|A fumen holds")
    );
    folder.write("rules/odd.toml", "extends = 'marathon'\npieces.X.grid = '##'");
    assert!(
        practise(&folder, "odd").set_pieces("XI").tap("F").notice().contains("seven usual pieces")
    );
}

#[test]
fn a_copy_after_the_game_is_over_has_the_hold_and_the_queue() {
    let folder = Folder::new();
    let mut player = practise(&folder, "Marathon");
    player.set_pieces(&format!("[T] {}SZ", "O".repeat(12)));
    while player.well(0).ending().is_none() {
        player.tap("Space");
    }
    let pages = fangkuai_fumen::decode(&player.tap("F").copied()).unwrap();
    assert!(
        pages[0].comment.starts_with("#Q=[T](O)") && pages[0].comment.contains("SZ"),
        "{}",
        pages[0].comment
    );
}

#[test]
fn a_pasted_fumen_is_copied_with_its_pages_pieces_and_words() {
    let mut pages = fangkuai_fumen::decode(QUIZ).unwrap();
    pages[0].comment = "Flat first".into();
    let folder = Folder::new();
    let mut player = practise(&folder, "Marathon");
    player.paste(&fangkuai_fumen::encode(&pages).unwrap());
    assert_eq!(fangkuai_fumen::decode(&player.tap("K").copied()).unwrap(), pages);
    let fumen = player.tap("F").copied();
    assert_eq!(fangkuai_fumen::decode(&fumen).unwrap()[0].piece, pages[0].piece);
    assert!(player.tap("N").paste(&fumen).study().lines.contains(&"Flat first".to_owned()));
}

#[test]
fn a_wrong_letter_in_a_browser_asks_again_with_all_that_was_typed() {
    let folder = Folder::new();
    let mut player = practise(&folder, "Marathon");
    player.app.set_front(Front::Browser);
    player.tap("Q").app.take_requests();
    player.app.answer(Some("IOXLJ"));
    let [Request::AskText { question, text }] = &player.app.take_requests()[..] else {
        panic!("not asked again")
    };
    assert!(question.contains("“X”") && text == "IOXLJ");
}

#[test]
fn each_stroke_and_clear_all_is_a_step_and_new_pieces_keep_the_field() {
    let folder = Folder::new();
    let player = &mut practise(&folder, "Marathon");
    drag(player, [(0, 0), (1, 0), (2, 0)], true);
    drag(player, [(9, 0)], true);
    assert!(rows(player.tap("E Delete")).is_empty());
    assert_eq!(rows(player.tap("U")), ["GGG......G"]);
    assert_eq!(rows(player.tap("U Esc")), ["GGG......."]);
    let before = pieces(player.well(0));
    assert!(rows(player.tap("N")) == ["GGG......."] && pieces(player.well(0)) != before);
    assert_eq!(pieces(player.tap("U").well(0)), before);
}

#[test]
fn first_piece_returns_to_what_was_set_up_and_can_be_undone() {
    let folder = Folder::new();
    let mut player = practise(&folder, "Marathon");
    let set_up = seen(player.tap("Space").paste(QUIZ).tap("PageDown"));
    let played = seen(player.tap("C Space Space"));
    assert_eq!(seen(player.tap("R")), set_up);
    assert_eq!(seen(player.tap("U")), played);
}

#[test]
fn a_hold_is_a_step_of_its_own_that_gravity_and_painting_keep() {
    let folder = Folder::new();
    let player = &mut practise(&folder, "Marathon");
    player.set_pieces("IOTSZJLI").tap("Space C G G");
    drag(player, [(0, 0)], true);
    assert!(pieces(player.well(0)).starts_with("[O] TSZ") && !player.well(0).can_hold());
    assert!(pieces(player.tap("U U").well(0)).starts_with("[] OTSZ") && rows(player).len() == 1);
}

#[test]
fn leaving_or_closing_keeps_the_room_as_it_was_and_what_was_set_up_behind_it() {
    let folder = Folder::new();
    let player = &mut practise(&folder, "Marathon");
    drag(player, [(0, 0), (1, 0)], true);
    player.set_pieces("[T] IOLJSZIIIIIIII").tap("Space C");
    let left = (rows(player), pieces(player.well(0)));
    assert!(player.tap("Esc").is_home());
    assert_eq!((rows(player.tap("P")), pieces(player.well(0))), left);
    assert!(!player.well(0).can_hold());

    player.paste(QUIZ).tap("PageDown").app.close().unwrap();
    let player = &mut practise(&folder, "Marathon");
    assert!(player.study().caption.ends_with("Page 2 of 4") && !player.field(0).marks.is_empty());
    assert_eq!(
        (rows(player.tap("U")), pieces(player.well(0))),
        (vec!["GG........".into()], "[T] IOLJSZIIIIIIII".into())
    );
    assert!(rows(&practise(&folder, "Sprint")).is_empty(), "each game has a room of its own");
}

#[test]
fn two_copies_keep_each_others_drawings_and_an_export_carries_them() {
    let folder = Folder::new();
    let mut copies = [practise(&folder, "Marathon"), practise(&folder, "Marathon")];
    for (player, x) in copies.iter_mut().zip([0, 9]) {
        drag(player, [(x, 0)], true);
        player.tap("Esc");
    }
    let export = fangkuai_library::archive::Export::of(&folder.files(), &[]).unwrap();
    let elsewhere = Folder::new();
    elsewhere.open().drop_files(&[&elsewhere.write("export.zip", export.bytes)]);
    for folder in [&folder, &elsewhere] {
        let player = &mut practise(folder, "Marathon");
        assert_eq!([rows(player), rows(player.tap("U"))], [[".........G"], ["G........."]]);
    }
}

#[test]
fn any_state_is_the_same_after_leaving_and_coming_back() {
    let kept = |player: &mut Player| {
        let state = seen(player);
        let hold_and_bag = (state.well.can_hold(), state.well.bag());
        (rows(player), pieces(&state.well), hold_and_bag, state.caption, state.marks)
    };
    let mut compared = 0;
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let folder = Folder::new();
        let player = &mut practise(&folder, "Marathon");
        for _ in 0..10 {
            for _ in 0..4 {
                do_anything(player, rng);
            }
            // A room that is as it was dealt is not kept, and a piece may be half way down.
            if rows(player.tap("G G")).is_empty() || player.well(0).ending().is_some() {
                continue;
            }
            let left = kept(player);
            assert_eq!(kept(player.tap("Esc P")), left, "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared > 100, "only {compared} were compared");
}

#[test]
fn a_drawing_outlives_clear_all_undo_and_a_crash() {
    for slip in ["E Delete Esc Esc", "U Esc", "Left"] {
        let folder = Folder::new();
        let player = &mut practise(&folder, "Marathon");
        drag(player, [(0, 0), (1, 0)], true);
        player.tap(slip).wait(1100);

        let again = &mut practise(&folder, "Marathon");
        if slip != "Left" {
            again.tap("U");
        }
        assert_eq!(rows(again), ["GG........"], "after {slip}");
    }
}

#[test]
fn the_drafts_of_one_drawing_and_the_pages_of_one_fumen_push_out_no_other() {
    let folder = Folder::new();
    let player = &mut practise(&folder, "Marathon");
    drag(player, [(9, 9)], true);
    player.tap("Delete");
    for y in 0..12 {
        drag(player, [(0, y)], true);
        player.wait(1100);
    }
    player.paste(QUIZ).tap("Space PageDown Space PageDown Esc");
    let saved = fangkuai_library::practice::load(&folder.files(), "drill-free marathon").unwrap();
    assert_eq!(saved.len(), 3);
    assert_eq!([&saved[0].field[0], &saved[1].field[0]], [".........G", "G........."]);
}

#[test]
fn new_game_deals_a_new_field_and_can_be_undone() {
    let folder = Folder::new();
    let player = &mut practise(&folder, "Marathon");
    while player.well(0).ending().is_none() {
        player.tap("Space");
    }
    assert!(rows(player.tap("Delete")).is_empty() && player.well(0).ending().is_none());
    assert!(player.tap("U").well(0).ending().is_some());
}

#[test]
fn what_is_set_up_from_a_review_goes_behind_the_room_as_it_was_left() {
    let folder = Folder::new();
    let left = rows(practise(&folder, "Marathon").tap("Space Space").tap("Esc P"));

    let mut player = folder.play("marathon");
    player.count_down().tap("Space Space Esc Q V").settle().tap("V V").settle().tap("Enter");
    drag(&mut player, [(0, 15)], true);
    let drawn = rows(&player);
    player.tap("Esc");

    let player = &mut practise(&folder, "Marathon");
    assert_eq!(rows(player), left);
    assert_eq!(rows(player.tap("U U")), drawn);
}

#[test]
fn a_damaged_file_of_positions_is_named_and_moved_aside() {
    let folder = Folder::new();
    folder.write("practice.toml", "format = 1\npositions = 3");
    let player = &mut practise(&folder, "Marathon");
    assert!(player.notice().contains("practice.toml"));
    player.tap("Space Esc");
    assert_eq!(folder.read("practice-damaged.toml"), "format = 1\npositions = 3");
    assert!(!rows(&practise(&folder, "Marathon")).is_empty());
}

#[test]
fn a_file_of_positions_from_a_later_release_is_named_and_left_alone() {
    let folder = Folder::new();
    folder.write("practice.toml", "format = 2");
    let player = &mut practise(&folder, "Marathon");
    assert!(player.notice().contains("newer Fangkuai"));
    assert!(player.tap("Space Esc").notice().starts_with("Could not save"));
    assert_eq!(folder.read("practice.toml"), "format = 2");
}
