//! The records screen.

use fangkuai_app::view::records::RecordsBody;

use crate::player::{Folder, Player};

fn lines(player: &Player) -> Vec<String> {
    player.listed_games().iter().map(|line| format!("{} {}", line.lead, line.cells[0])).collect()
}

#[test]
fn a_table_has_its_best_its_history_its_progress_and_its_totals() {
    let folder = Folder::new().with_race();
    for wait in [2000, 1000, 3000] {
        folder.race([wait; 3]);
    }
    folder.play("race").count_down().wait(1000).tap("Space Esc Q Y");
    let mut player = folder.open();
    assert_eq!(
        lines(player.focus("race").tap("B")),
        ["1 0:03.000", "2 0:06.000", "3 0:09.000", "Unfinished 1 line"]
    );
    assert_eq!(
        lines(player.tap("Right")),
        ["Unfinished 1 line", "3 0:09.000", "1 0:03.000", "2 0:06.000"]
    );
    let RecordsBody::Charts(charts) = player.tap("Right").records().body else {
        panic!("no charts")
    };
    assert_eq!(
        charts[0].points.iter().map(|point| point.best).collect::<Vec<_>>(),
        [0.5, 0.0, 0.0]
    );
    let RecordsBody::Totals(totals) = player.tap("Right Right").records().body else {
        panic!("no totals")
    };
    let totals: Vec<String> = totals.into_iter().map(|total| total.value).collect();
    assert_eq!(totals, ["4", "0:19", "10", "10", "10", "0.53", "1.00", "100%"]);
}

#[test]
fn all_games_lists_each_tables_best_and_any_game_can_be_watched() {
    let folder = Folder::new().with_race();
    folder.race([1000; 3]);
    folder.play("marathon").count_down().tap("Space Esc Q Y");
    let mut player = folder.open();
    assert_eq!(lines(player.tap("B Home")), ["Marathon · 150 lines 38", "race 0:03.000"]);
    assert_eq!(player.tap("Enter Down Enter").game_view().title, "race");
    let RecordsBody::Games(games) = player.tap("Esc").records().body else { panic!("no games") };
    assert_eq!(games.focus, Some(1));
}
