//! What the bot knows beyond its weights: the book, the networks, and the first hold.

use fangkuai_bot::arena::{Effort, Thinker, play};
use fangkuai_bot::review::{Coach, Moment, Plan};
use fangkuai_bot::{Bot, Level, Position};
use fangkuai_engine::{Button, Input, Match, RuleSet, Well};

use crate::{built_in, load};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// The bot's first so many placements, with no clock and no opponent.
fn opening(bot: &Bot, rule_set: &RuleSet, seed: u64, pieces: usize) -> Vec<Moment> {
    let mut well = Well::new(rule_set.rules().clone(), seed);
    let mut moments = Vec::new();
    for _ in 0..pieces {
        let placement = bot.think(&Position::of(&well).unwrap(), 20_000).placements[0];
        let moment = Moment::new(well, placement);
        well = moment.after();
        moments.push(moment);
    }
    moments
}

#[test]
fn from_level_7_the_computer_builds_an_opener_that_the_coach_can_name() {
    let versus = built_in("versus");
    let coach = Coach::new(versus.rules());
    let openers_at = |number| {
        let bot = level(number).bot(versus.rules());
        let is_named = |&seed: &u64| {
            let fifth = coach.judge_in_game(&opening(&bot, &versus, seed, 6), 4);
            matches!(fifth.plan, Some(Plan::Opener { .. }))
        };
        (1..=10).filter(is_named).count()
    };
    assert!(openers_at(6) <= 3);
    assert!(openers_at(7) >= 9);
    assert!(openers_at(10) >= 9);
}

#[test]
fn the_book_is_closed_by_garbage_on_its_way_and_after_a_perfect_clear() {
    let versus = built_in("versus");
    let [plain, bookish] = [6, 7].map(|number| level(number).bot(versus.rules()));
    for seed in 1..=5 {
        let mut well = Well::new(versus.rules().clone(), seed);
        let mut later = Position::of(&well).unwrap();
        later.pieces = 5;
        well.receive(4);
        for position in [later, Position::of(&well).unwrap()] {
            assert_eq!(bookish.think(&position, 5000), plain.think(&position, 5000));
        }
    }
}

#[test]
fn its_network_sends_a_quarter_more_than_its_weights_alone() {
    let versus = built_in("versus");
    let sent_at = |number| {
        let bot = level(number).bot(versus.rules());
        let sent = |seed| opening(&bot, &versus, seed, 400)[399].after().tally().attack as f64;
        (1..=4).map(sent).sum::<f64>()
    };
    assert!(sent_at(10) > 1.25 * sent_at(8));
}

#[test]
fn a_network_is_for_rules_with_the_field_pieces_and_rewards_that_it_was_trained_on() {
    let has_network = |text: &str| {
        let rules = load(text).unwrap().rules().clone();
        let mut well = Well::new(rules.clone(), 1);
        well.receive(1);
        let position = Position::of(&well).unwrap();
        let [without, with] = [8, 9].map(|number| level(number).bot(&rules).think(&position, 5000));
        without != with
    };
    assert!(has_network("extends = 'versus'"));
    assert!(has_network("extends = 'versus'\npieces.I.kicks = 'SRS+'"));
    assert!(has_network("extends = 'master'"));
    assert!(!has_network("extends = 'versus'\nfield.width = 11"));
    assert!(!has_network("extends = 'versus'\nattack.perfect = 4"));
    assert!(!has_network(
        "extends = 'versus'\ngravity.speeds = [{ level = 1, every = 'instant' }]"
    ));
    assert!(!has_network("extends = 'league'"));
}

#[test]
fn it_reaches_the_top_grade_of_master() {
    let master = built_in("master");
    let mut bot = Thinker::new(Bot::new(master.rules()), Effort::Nodes(10_000));
    let recording = play(master, &mut [&mut bot], 1, 3000).recording;
    assert_eq!(recording.state().games()[0].grade().unwrap().name, "GM");
}

#[test]
fn with_no_previews_it_fills_its_hold_at_once_and_then_uses_it() {
    let blind = load("extends = 'modern'\nqueue.previews = 0").unwrap();
    let state = Match::new(blind.rules(), &[], 1);
    let holds = |number| {
        let route = level(number).route(&state, 0, &[]);
        route.inputs().any(|(_, input)| input == Input::Press(Button::Hold))
    };
    assert!(holds(4) && !holds(3));

    let mut bot = Thinker::new(Bot::new(blind.rules()), Effort::Nodes(2000));
    let held_after = |pieces| {
        let recording = play(blind.clone(), &mut [&mut bot], 1, pieces).recording;
        assert_eq!(recording.state().totals(0).pieces, pieces);
        recording.state().games()[0].well().held().expect("hold is filled").letter()
    };
    let held: Vec<char> = (1..=20).map(held_after).collect();
    assert!(held.iter().any(|&letter| letter != held[0]));
}
