//! The lock delay cannot be put off for ever.

use fangkuai_engine::{Button, Event, SoftDropSpeed};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::rig::Rig;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_moves_earn_more_than_15_lock_resets_without_a_new_lowest_row(
        piece in select(&["T", "I", "S", "L", "O"][..]),
        moves in prop::collection::vec(
            (1..450u64, select(&[Button::Left, Button::Right, Button::Rotate, Button::RotateBack,
                Button::Flip, Button::Down][..])),
            120,
        ),
    ) {
        let board = ["G.......GG", "GG..G...GG", "GGG.GG.GGG"];
        let mut rig = Rig::handled("marathon", &board, piece, |h| h.soft_drop = SoftDropSpeed::Instant);
        let mut now = 0;
        let mut resets = 0;
        let mut lowest = rig.tap(Button::Down).y();
        for (wait, button) in moves {
            now += wait;
            let before = rig.at(now).game.lock_progress().unwrap().left;
            if rig.tap(button).events.iter().any(|event| matches!(event, Event::Locked(_))) {
                break;
            }
            resets += u32::from(rig.game.lock_progress().unwrap().left > before);
            if rig.y() < lowest {
                resets = 0;
                lowest = rig.y();
            }
            prop_assert!(resets <= 15);
        }
        prop_assert!(rig.pieces() > 0, "the piece was kept alive through every move");
    }
}
