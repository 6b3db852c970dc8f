//! Each classic's dialogs, and its ways in and out.

use fangkuai_app::Cue;
use fangkuai_app::screens::play::{Question, Stage};
use fangkuai_engine::Ticks;
use fangkuai_library::catalogue;
use fangkuai_library::theme::{Colour, Music, Tune};

use crate::player::{ALWAYS_CLEARS, Folder};

#[test]
fn midnight_asks_before_quitting_and_declining_resumes() {
    let folder = Folder::new();
    let mut player = folder.play("midnight");
    assert_eq!(player.wait(700).tap("Esc").wait(9000).words(), "Quit this game?");
    assert!(player.tap("N").is_running());
    assert_eq!(player.game().state().now(), Ticks(700));
    assert!(folder.list("records").is_empty());
    assert!(player.tap("Space Esc Y").is_home());
    assert_eq!(folder.scores("midnight"), [0]);
}

#[test]
fn midnight_offers_another_game_with_a_fresh_score() {
    let folder = Folder::new();
    let mut player = folder.play("midnight");
    assert_eq!(player.lose().words(), "Game over|Your score: 0|Another game?");
    assert!(player.tap("Enter").is_running());
    assert_eq!(player.well(0).board().height(), 0);
    assert!(player.lose().tap("Esc").is_home());
    assert_eq!(folder.list("records").len(), 2);
}

#[test]
fn midnight_dims_each_channel_of_a_locked_cell_to_two_thirds() {
    let theme = catalogue::find(&Folder::new().files(), "midnight").unwrap().theme;
    let locked = theme.cells.locked()[0].fill.unwrap();
    assert_eq!(locked.on(theme.palette.of('Z')), Colour([113, 56, 0, 255]));
}

#[test]
fn turbo_waits_for_a_key_at_both_ends() {
    let folder = Folder::new();
    let mut player = folder.play("turbo");
    let first = player.well(0).piece();
    assert!(matches!(player.wait(60_000).game().stage(), Stage::Opening));
    assert_eq!(player.tap("K").wait(1150).well(0).piece(), first);
    player.wait_until(|play| play.state().totals(0).pieces == 1);
    assert_eq!(player.tap("Esc").words(), "Your score: 0|Press any key to quit");
    assert_eq!(folder.list("records").len(), 1);
    assert!(player.tap("K").is_home());
}

#[test]
fn turbo_draws_the_piece_that_was_blocked() {
    let folder = Folder::new();
    assert!(folder.play("turbo").tap("K").lose().well(0).last_piece().is_some());
}

#[test]
fn tris_pauses_on_space_with_no_banner_and_nothing_moves_then() {
    let folder = Folder::new();
    let mut player = folder.play("tris");
    let paused = player.wait(400).tap("Space").game().state().clone();
    player.tap("Left Up Down Enter").wait(5000);
    assert!(matches!(player.game().stage(), Stage::Still));
    assert_eq!(player.game().state(), &paused);
    assert!(player.tap("Space").is_running());
    assert!(player.tap("Space P").is_running());
    assert!(player.tap("P Esc").is_home());
}

fn narrow_tris() -> Folder {
    let folder = Folder::new();
    folder.write("rules/narrow.toml", format!("extends = 'tris'\n{ALWAYS_CLEARS}\nspawn.y = 27"));
    folder
}

#[test]
fn tris_announces_a_record_only_above_the_third_best() {
    let folder = narrow_tris();
    for lines in [2, 4, 3] {
        assert_eq!(
            folder.play("narrow").clear_lines(lines).tap("Esc").question(),
            Question::RecordOnLeaving
        );
    }
    let mut player = folder.play("narrow");
    assert_eq!(player.game_view().best_three.unwrap().scores, [400, 300, 200]);
    assert!(player.clear_lines(2).tap("Esc").is_home(), "a tie is no record");
    player.tap("Enter").clear_lines(3).tap("Esc");
    assert_eq!(player.words(), "A new record!|Highest Scores:|1.  400|2.  300|3.  300");
    assert!(player.tap("Enter").is_home());
}

#[test]
fn tris_tells_of_the_loss_then_the_record_then_asks() {
    let folder = narrow_tris();
    let mut player = folder.play("narrow");
    // Upright in one column, the I piles up.
    player.clear_lines(1);
    while player.game().state().ending().is_none() {
        if player.well(0).piece().unwrap().state() == 0 {
            player.tap("Up");
        }
        player.wait(100);
    }
    assert_eq!(player.words(), "Game over|Your score: 100");
    assert_eq!(player.tap("Enter").question(), Question::Record);
    assert_eq!(player.tap("Enter").question(), Question::PlayAgain);

    let mut scoreless = folder.play("tris");
    assert_eq!(scoreless.lose().tap("Enter").question(), Question::PlayAgain);
}

#[test]
fn both_duel_players_can_hold_keys_at_once() {
    let folder = Folder::new();
    let mut player = folder.play("duel");
    let before = [0, 1].map(|side| player.well(side).piece().unwrap());
    player.press("S").press("Down").press("A").press("Right").wait(510);
    assert_eq!(player.well(0).piece(), Some(before[0].moved(-1, -4)));
    assert_eq!(player.well(1).piece(), Some(before[1].moved(1, -4)));
}

#[test]
fn duel_names_the_winner_counts_wins_and_offers_a_rematch() {
    let folder = Folder::new();
    let mut player = folder.play("duel");
    assert_eq!(player.press("S").lose().release("S").words(), "Player 2 wins|Wins so far: 0 to 1");
    assert_eq!(
        player.tap("Enter").press("Down").lose().words(),
        "Player 1 wins|Wins so far: 1 to 1"
    );
    assert!(player.release("Down").tap("R").wait(30_000).tap("Esc").is_home());
    let best = player.focus("Duel").best_in_focus();
    assert_eq!((best.as_deref(), folder.list("records").len()), (Some("1 : 1"), 3));
}

#[test]
fn only_melody_has_music_and_it_rests_in_a_pause() {
    let folder = Folder::new();
    for rules in ["midnight", "turbo", "tris", "duel"] {
        assert_eq!(folder.play(rules).app.music(), None);
    }
    let mut player = folder.play("melody");
    let playing = player.app.music().unwrap();
    assert_eq!((playing.music, playing.is_running), (Music::BuiltIn(Tune::Melody), true));
    let resting = player.tap("P").app.music().unwrap();
    assert_eq!((resting.music, resting.is_running), (Music::BuiltIn(Tune::Melody), false));
    assert_eq!(player.tap("Q").app.music(), None);
}

#[test]
fn melody_chimes_on_each_clear() {
    let folder = Folder::new();
    folder.write(
        "rules/narrow.toml",
        format!(
            "extends = 'melody'\n{ALWAYS_CLEARS}\nlose.zones = [{{ x = [0, 3], y = [19, 19] }}]"
        ),
    );
    let mut player = folder.play("narrow");
    for lines in 1..=2 {
        let sounds = player.clear_lines(lines).app.take_sounds();
        assert_eq!(sounds.iter().map(|sound| sound.cue).collect::<Vec<_>>(), [Cue::Chime]);
    }
}

#[test]
fn every_ending_offers_retry_and_results() {
    for rules in ["marathon", "midnight", "turbo", "tris", "duel", "melody"] {
        let folder = Folder::new();
        let mut player = folder.play(rules);
        assert!(player.tap("K").lose().tap("V").is_at_results(), "{rules}");
        assert!(player.tap("R").lose().tap("R").wait(1000).is_running(), "{rules}");
    }
}

#[test]
fn a_game_left_without_a_dialog_is_offered_on_the_home_screen() {
    for rules in ["tris", "duel", "melody"] {
        let folder = Folder::new();
        let mut player = folder.play(rules);
        player.wait_until(|play| play.state().totals(0).pieces == 1);
        assert!(player.tap("Esc").is_home());
        assert!(player.tap("V").is_at_results());
        assert!(player.tap("Esc R").is_running());
    }
}
