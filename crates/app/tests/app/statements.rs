//! What the screens count and name must be so.

use fangkuai_app::Launch;
use fangkuai_app::view::View;
use fangkuai_app::view::records::RecordsBody;
use fangkuai_app::view::results::History;
use fangkuai_app::view::shelves::CardStatus;
use fangkuai_library::catalogue::{self, full_title};
use fangkuai_library::settings::Language;
use fangkuai_library::theme::Figure;

use crate::coach::badly;
use crate::player::{Folder, Player};

fn listed(player: &Player) -> (String, Vec<String>) {
    let lines =
        player.listed_games().into_iter().map(|line| format!("{} | {}", line.lead, line.cells[0]));
    (player.records().note, lines.collect())
}

fn for_two(folder: &Folder, rules: &str, options: &[(&str, &str)]) -> Player {
    let options =
        Vec::from_iter(options.iter().map(|&(name, choice)| (name.to_owned(), choice.to_owned())));
    let game = catalogue::find_as_chosen(&folder.files(), rules, true, &options).unwrap();
    folder.launch(Launch { play: Some((game, None)), ..Launch::default() })
}

#[test]
fn records_count_every_game_of_a_table() {
    let folder = Folder::new().with_race();
    for wait in [1000, 2000, 3000] {
        folder.race([wait; 3]);
    }
    assert_eq!(
        listed(folder.open().tap("B Home")),
        ("3 games".into(), vec!["race | 0:03.000".into()])
    );
}

#[test]
fn a_seeded_game_is_listed_at_once_and_its_card_does_not_call_it_unfinished() {
    let folder = Folder::new().with_race();
    let mut player = folder.open();
    player.app.follow_link("race", Some("5"), player.now);
    player.count_down().wait(1000).tap("Space Space Space").wait(1200).wait(500).tap("Esc");
    let focus = player.focus("race").shelves().focus;
    assert_eq!(player.shelves().cards[focus].status, CardStatus::NoBest("No ranked game".into()));
    assert_eq!(listed(player.tap("B")), ("1 game".into(), vec!["Not ranked | 0:01.000".into()]));
    assert_eq!(listed(player.tap("Home")).1, ["Not ranked · race | 0:01.000"]);
}

#[test]
fn an_imported_game_is_labelled_wherever_it_is_listed() {
    let theirs = Folder::new().with_race();
    theirs.race([1000; 3]);
    let folder = Folder::new();
    let mut player = folder.open();
    player.drop_files(&[&theirs.list("records")[0]]).tap("Esc B Home");
    assert_eq!(listed(&player), ("1 game".into(), vec!["Imported · race | 0:03.000".into()]));
}

#[test]
fn a_lost_match_says_lost() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.focus_against_computer("Versus").tap("Enter Enter");
    while player.game().state().ending().is_none() {
        player.wait(200).tap("Space");
    }
    player.wait(1200).wait(500).tap("B");
    assert_eq!(listed(&player).1, ["vs Tortoise · level 1 | Lost 0–3"]);
}

#[test]
fn the_coachs_page_fills_in_while_it_is_open() {
    let folder = Folder::new();
    let mut player = badly(&folder);
    player.wait(500).tap("B Right Right Right");
    assert!(matches!(player.records().body, RecordsBody::Empty(_)));
    assert!(matches!(player.settle().records().body, RecordsBody::Coach { .. }));
}

#[test]
fn wins_belong_to_names_on_whichever_side_they_sit() {
    let folder = Folder::new();
    let seat = |left: &str, right: &str| {
        folder.write("settings.toml", format!("player1.name = '{left}'\nplayer2.name = '{right}'"))
    };
    let wins = || folder.open().tap("2").focus("Duel").best_in_focus();
    seat("Ann", "Bo");
    let mut player = folder.play("duel");
    while player.game().state().ending().is_none() {
        player.press("S").wait(500).release("S");
    }
    assert_eq!(wins().as_deref(), Some("0 : 1"));
    seat("bo", "Ann");
    assert_eq!(wins().as_deref(), Some("1 : 0"));
    seat("Cy", "Di");
    assert_eq!(wins(), None);
}

#[test]
fn duel_names_its_garbage_and_shows_the_rounds_won() {
    let field = for_two(&Folder::new(), "duel", &[("rounds", "3")]).field(1);
    assert_eq!(field.reading(Figure::Garbage).unwrap().caption.themed, "Garbage");
    assert_eq!(field.reading(Figure::Rounds).unwrap().words, "0 / 3");
}

#[test]
fn a_match_has_its_length_in_its_title_and_its_scores_in_its_results() {
    let folder = Folder::new();
    let sprint = for_two(&folder, "sprint", &[("lines", "20")]);
    assert_eq!(
        full_title(&sprint.game().playable().rule_set, Language::English),
        "Sprint · First to 3 · 20 lines"
    );

    let mut player = for_two(&folder, "ultra", &[("rounds", "1")]);
    player.count_down().tap("W Up Up Esc Q Y V");
    let scores = [0, 1].map(|side| player.summary().outcome().players[side].score.to_string());
    assert!(
        player
            .results()
            .details
            .iter()
            .any(|detail| detail.caption == "Score" && detail.values == scores)
    );
}

#[test]
fn results_replay_and_review_count_the_same_pieces_under_every_way_to_lose() {
    for rules in ["marathon", "midnight", "turbo", "tris", "melody", "retro", "master"] {
        let folder = Folder::new();
        let mut player = folder.play(rules);
        player.tap("Down").lose().wait(600).tap("V").wait(600);
        let pieces = player.summary().entry.totals.pieces;
        assert_eq!(
            player.tap("W End").replay().piece,
            format!("Piece {pieces} of {pieces}"),
            "{rules}"
        );
        let caption = player.tap("V").settle().tap("V Home").study().caption;
        assert_eq!(caption, format!("Piece 1 of {pieces}"), "{rules}");
    }
}

#[test]
fn zen_does_not_deny_the_clock_that_it_shows() {
    let folder = Folder::new();
    assert!(folder.play("zen").field(0).reading(Figure::Time).is_some());
    assert!(folder.open().shelves().cards.iter().all(|card| !card.summary.contains("No clock")));
}

#[test]
fn the_bots_results_are_not_called_the_players() {
    let folder = Folder::new();
    folder.play("marathon").count_down().tap("Space Esc Q Y");
    let mut player = folder.open();
    player.tap("W").wait(1000).wait(4000).tap("Esc Q V").settle();
    let results = player.results();
    let History::Solo { chart, .. } = results.history else { panic!("no chart") };
    assert_eq!(chart.caption, "Your runs");
    assert!(["Coach", "Where the bot lost most"].contains(&results.coach.caption.as_str()));
}

#[test]
fn a_review_shows_the_piece_that_hold_brought_and_says_so() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    let first = player.count_down().well(0).piece().unwrap().letter();
    let played = player.tap("C").well(0).piece().unwrap().letter();
    player.tap("Space Esc Q Y V").wait(500).tap("V V").settle();
    assert_eq!(player.field(0).piece.unwrap().letter, played);
    let last = player.study().lines.pop().unwrap();
    assert!(last.to_lowercase().contains("hold") && last.contains(first), "{last}");
}

#[test]
fn a_name_that_is_too_long_is_cut_with_a_word() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("S PageUp").go_to("Name of player 1").tap("Enter").app.typed("Sixteen letters!");
    assert!(player.app.notice().is_none());
    player.app.typed("x");
    assert!(player.notice().contains("16 characters"));
}

#[test]
fn a_broken_fumen_that_is_pasted_at_home_gets_a_message() {
    assert!(Folder::new().open().paste("v115@vhD").notice().contains("cut short"));
}

#[test]
fn a_card_drops_its_wins_as_soon_as_the_players_are_renamed() {
    for is_in_the_file in [false, true] {
        let folder = Folder::new();
        let mut player = folder.play("duel");
        while player.game().state().ending().is_none() {
            player.press("S").wait(500).release("S");
        }
        assert_eq!(player.wait(600).tap("Esc").best_in_focus().as_deref(), Some("0 : 1"));
        if is_in_the_file {
            folder.write("settings.toml", "player2.name = 'Di'");
            player.app.focus_gained();
        } else {
            player
                .tap("S Left")
                .go_to("Name of player 2")
                .tap("Enter")
                .paste("Di")
                .tap("Enter Esc");
        }
        assert_eq!(player.best_in_focus(), None);
    }
}

#[test]
fn the_bots_game_is_not_offered_at_home_as_the_players_own() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.focus("Sprint").tap("W").wait(3000).wait(3000).tap("Esc Q Y");
    assert!(player.shelves().reminders[0].words.starts_with("The bot · Sprint"));
}

#[test]
fn help_for_two_says_who_wins_the_round() {
    let folder = Folder::new();
    let mut player = folder.open();
    let mut help = |tab: &str, title: &str| {
        let about = match player.tap(tab).focus(title).tap("F1").app.frame().overlay {
            Some(View::Help(help)) => help.about,
            _ => panic!("{title} has no help"),
        };
        player.tap("Esc");
        about
    };
    assert!(help("2", "Sprint").ends_with("the first to the goal wins the round."));
    assert!(help("2", "Ultra").ends_with("the higher score wins the round."));
    assert!(!help("1", "Sprint").contains("two players"));
    assert!(!help("2", "Versus").contains("two players"));
}
