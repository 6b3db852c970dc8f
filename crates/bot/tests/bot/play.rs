//! What the bot chooses, and whole games on the clock.

use fangkuai_bot::arena::{Effort, Thinker, play};
use fangkuai_bot::{Aim, Bot, Placement, Position};
use fangkuai_engine::{Ending, Label, Placed, Ranking, Recording, RuleSet, Source, Spin, Well};

use crate::{built_in, given, load};

fn best(well: &Well) -> Placement {
    Bot::new(well.rules()).think(&Position::of(well).unwrap(), 200_000).placements[0]
}

fn go_on(well: &mut Well, pieces: usize) -> Vec<Placed> {
    (0..pieces)
        .map(|_| Position::of(well).unwrap().play(well, best(&well.clone())).unwrap())
        .collect()
}

fn alone(rule_set: RuleSet, pieces: u32) -> Recording {
    let bot = Bot::aiming(rule_set.for_one().unwrap().rules(), Aim::of(rule_set.rules()));
    play(
        rule_set.for_one().unwrap(),
        &mut [&mut Thinker::new(bot, Effort::Nodes(10_000))],
        5,
        pieces,
    )
    .recording
}

#[test]
fn it_takes_a_spin_through_hold_and_finds_a_perfect_clear() {
    let mut well =
        given("versus", &["GGGG......", "GGG...GGGG", "GGGG.GGGGG", "GGGGGGGG.G"], "OTSZLJ");
    assert!(
        go_on(&mut well, 3).iter().any(|placed| (placed.spin, placed.lines()) == (Spin::Full, 2))
    );

    let mut well = given("versus", &["GGGGGG...."; 4], "LOJISZ");
    assert!(go_on(&mut well, 4).iter().any(|placed| placed.perfect));
}

#[test]
fn it_cancels_garbage_that_would_bury_it() {
    let mut well = given("versus", &["GGGGGGGGG."; 15], "OISZSZ");
    well.receive(7);
    let placed = go_on(&mut well, 1)[0];
    assert_eq!((placed.lines(), placed.received), (4, 0));
}

#[test]
fn pieces_beyond_the_previews_and_the_holes_of_garbage_change_nothing() {
    let seen = [("TLJSZOIII", 0), ("TLJSZOSSZ", 9)].map(|(queue, hole)| {
        let mut well = given("versus", &["GG..GGGGG."], queue);
        well.queue_garbage(hole);
        Position::of(&well).unwrap()
    });
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn it_plays_every_built_in_rule_set_on_the_clock_and_its_records_verify() {
    for name in RuleSet::built_in_names() {
        let recording = alone(built_in(name), 250);
        assert_ne!(recording.state().ending(), Some(Ending::Lost), "{name}");
        assert!(recording.state().totals(0).lines >= 18, "{name}");
        let text = recording.record(Label::new("", Ranking::Bot)).to_text();
        assert_eq!(
            Recording::replay(Source::new(name, text), |_| {}).unwrap().1.state(),
            recording.state()
        );
    }
}

#[test]
fn it_plays_rules_that_it_has_never_seen() {
    for text in [
        "extends = 'modern'\nwithout = ['pieces.T', 'spins']\nfield.width = 17\npieces.U = { grid = \"#.#\\n###\\n...\", turns = 'anticlockwise' }",
        "extends = 'modern'\nfield = { width = 7, height = 44 }\nspawn = { x = 2, y = 45 }\nqueue.previews = 2",
    ] {
        let recording = alone(load(text).unwrap(), 300);
        assert_eq!(
            (recording.state().ending(), recording.state().totals(0).pieces),
            (Some(Ending::Quit), 300),
            "{text}"
        );
    }
}

#[test]
fn it_follows_the_goal() {
    let [race, attack] =
        ["sprint", "versus"].map(|name| alone(built_in(name), 300).state().totals(0));
    assert!(race.lines >= 40 && race.pieces <= 110, "{race:?}");
    assert!(attack.sent >= 200, "{attack:?}");
}

#[test]
fn a_wider_search_wins_a_match() {
    let versus = built_in("versus").choose("rounds", "2").unwrap();
    let [mut weak, mut strong] =
        [1, 30_000].map(|nodes| Thinker::new(Bot::new(versus.rules()), Effort::Nodes(nodes)));
    assert_eq!(play(versus, &mut [&mut weak, &mut strong], 1, 2000).winner, Some(1));
}

#[test]
fn a_game_that_only_the_next_down_can_lose_is_lost() {
    let tiny = load("extends = 'melody'\nwithout = ['pieces.I', 'pieces.O', 'pieces.T', 'pieces.L', 'pieces.J']").unwrap();
    for seed in 0..8 {
        let mut bot = Thinker::new(Bot::new(tiny.rules()), Effort::Nodes(1));
        assert_eq!(
            play(tiny.clone(), &mut [&mut bot], seed, 5000).recording.state().ending(),
            Some(Ending::Lost)
        );
    }
}
