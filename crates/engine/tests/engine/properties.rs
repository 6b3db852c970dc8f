//! What must hold for any play at all.

use fangkuai_engine::{
    Button, Event, Handling, Input, Label, Match, Playback, Ranking, Recording, RuleSet,
    SoftDropSpeed, Source, Ticks,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::rig::Rig;

/// Each input with its player, after a wait.
fn inputs() -> impl Strategy<Value = Vec<(u64, usize, Input)>> {
    let input = (select(Button::ALL), 0..20).prop_map(|(button, kind)| match kind {
        0 => Input::Carry(button),
        1 => Input::Tap(button),
        2 => {
            let mut handling = Handling::default();
            (handling.arr_ms, handling.soft_drop) = (button as u16, SoftDropSpeed::Instant);
            (handling.turn_at_spawn, handling.hold_at_spawn) = (true, button == Button::Hold);
            Input::Handling(handling)
        }
        3..11 => Input::Press(button),
        _ => Input::Release(button),
    });
    prop::collection::vec((prop_oneof![0..2u64, 0..400u64], 0..2usize, input), 0..400)
}

fn rule_set() -> impl Strategy<Value = RuleSet> {
    let all = RuleSet::built_in_names().map(|name| RuleSet::built_in(name).unwrap());
    select(
        all.flat_map(|rule_set| [rule_set.for_two().ok(), Some(rule_set)])
            .flatten()
            .collect::<Vec<_>>(),
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn how_often_the_host_calls_changes_nothing(
        rule_set in rule_set(), seed: u64, inputs in inputs(), stride in 1..40u64,
    ) {
        let play = |stride: u64| {
            let mut state = Match::new(rule_set.rules(), &[], seed);
            let (mut now, mut events) = (0, Vec::new());
            for &(wait, player, input) in &inputs {
                let until = now + wait;
                while now < until {
                    now = until.min(now + stride);
                    state.advance(Ticks(now), &mut events);
                }
                state.input(player, input, &mut events);
            }
            (state, events)
        };
        prop_assert_eq!(play(stride), play(u64::from(u32::MAX)));
    }

    #[test]
    fn a_game_saved_and_resumed_at_any_input_equals_the_unbroken_one(
        rule_set in rule_set(), seed: u64, inputs in inputs(), saved_at in 0..400usize,
    ) {
        let play = |saved_at| {
            let mut recording = Recording::new(rule_set.clone(), &[], seed);
            let label = || Label::new("2026-01-01T00:00:00Z", Ranking::Ranked);
            let mut now = 0;
            for (index, &(wait, player, input)) in inputs.iter().enumerate() {
                now += wait;
                recording.advance(Ticks(now), &mut Vec::new());
                if index == saved_at {
                    let file = Source::new("game.fkr", recording.record(label()).to_text());
                    recording = Recording::replay(file, |_| {}).unwrap().1;
                }
                recording.input(player, input, &mut Vec::new());
            }
            (recording.state().clone(), recording.record(label()).to_text())
        };
        prop_assert_eq!(play(saved_at % inputs.len().max(1)), play(usize::MAX));
    }

    #[test]
    fn any_order_of_seeks_and_steps_gives_the_state_that_play_had_at_that_time(
        rule_set in rule_set(), seed: u64, inputs in inputs(),
        visits in prop::collection::vec((0..400usize, any::<bool>()), 12),
    ) {
        let mut recording = Recording::new(rule_set, &[], seed);
        let (mut now, mut moments) = (Ticks(0), vec![(Ticks(0), recording.state().clone())]);
        for (wait, player, input) in inputs {
            now += Ticks(wait);
            recording.advance(now, &mut Vec::new());
            moments.extend((wait > 0).then(|| (now, recording.state().clone())));
            recording.input(player, input, &mut Vec::new());
        }
        let mut playback = Playback::new(recording.record(Label::new("", Ranking::Ranked)), |_, _| {});
        for (index, plays_on) in visits {
            let (time, state) = &moments[index % moments.len()];
            if plays_on && *time >= playback.position() {
                playback.advance(*time, &mut Vec::new());
            } else {
                playback.seek(*time);
            }
            prop_assert_eq!(playback.state(), state);
        }
    }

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
        let (mut now, mut resets, mut lowest) = (0, 0, rig.tap(Button::Down).y());
        for (wait, button) in moves {
            now += wait;
            let before = rig.at(now).game.lock_progress().unwrap().left;
            if rig.tap(button).events.iter().any(|event| matches!(event, Event::Locked(_))) {
                break;
            }
            resets += u32::from(rig.game.lock_progress().unwrap().left > before);
            if rig.y() < lowest {
                (resets, lowest) = (0, rig.y());
            }
            prop_assert!(resets <= 15);
        }
        prop_assert!(rig.pieces() > 0, "the piece was kept alive through every move");
    }
}
