//! What is seen and heard of cascades and fading cells.

use fangkuai_app::Cue;
use fangkuai_library::theme::Figure;

use crate::player::{Folder, Player};

/// An I clears one row, and two more clears follow, a quarter of a second apart.
const CHAIN_OF_THREE: &str = "
extends = 'cascade'
queue.fixed = 'I'
start.field = '''
.T.......Z
GGG....GGG
G.GGGGGGGG
GGGGGGGGG.
'''";

fn lines_shown(player: &Player) -> String {
    let readings = player.field(0).readings;
    readings.into_iter().find(|reading| reading.figure == Figure::Lines).unwrap().words
}

fn hears_a_perfect_clear(player: &mut Player) -> bool {
    player.app.take_sounds().iter().any(|sound| sound.cue == Cue::PerfectClear)
}

#[test]
fn a_chain_is_counted_and_called_perfect_only_as_it_is_shown() {
    let folder = Folder::new();
    folder.write("rules/chain.toml", CHAIN_OF_THREE);
    let mut player = folder.play("chain");
    player.count_down().press("Space");
    for lines in ["1 / 100", "2 / 100"] {
        assert_eq!(lines_shown(&player), lines);
        assert!(player.field(0).moment.is_none());
        assert!(!hears_a_perfect_clear(&mut player));
        player.wait(260);
    }
    assert_eq!(lines_shown(&player), "3 / 100");
    assert!(player.field(0).moment.is_some());
    assert!(hears_a_perfect_clear(&mut player));
}
