use std::time::Duration;

use fangkuai_engine::{Button, Handling, Input, Label, Ranking, Recording, RuleSet};
use fangkuai_room::wire::log::Play;
use fangkuai_room::wire::step::Action;
use prost::Message;

use super::follower::{FollowedGame, GameFollower};
use super::replay::record_of;
use super::reporter::Reporter;
use crate::boards::LEADERBOARDS;
use crate::wire::from_server::Refusal;
use crate::wire::game::Game;
use crate::wire::to_server::WhichGame;

const SEED: u64 = 7;
const FRAME: Duration = Duration::from_millis(130);

fn label() -> Label {
    Label::new("2027-01-01T00:00:00Z", Ranking::Ranked)
}

/// A game with its reports, each with the game's time at which it was made.
struct Played {
    recording: Recording,
    reports: Vec<(Duration, Play)>,
    has_quit: bool,
}

/// Spreads pieces about until the game ends, or quits it after `longest`.
fn play(rule_set: RuleSet, longest: Duration) -> Played {
    let rate = rule_set.rules().tick_rate();
    let mut recording = Recording::new(rule_set, &[], SEED);
    let mut reporter = Reporter::new(SEED);
    let mut reports = Vec::new();
    let buttons = [Button::Left, Button::Rotate, Button::Left, Button::Down, Button::Right];
    let mut buttons = buttons.iter().cycle().take(24).chain(&[Button::HardDrop]).cycle();
    let mut time = Duration::ZERO;
    while recording.state().ending().is_none() {
        time += FRAME;
        recording.advance(rate.tick_at(time), &mut Vec::new());
        let input = if time < longest { Input::Tap(*buttons.next().unwrap()) } else { Input::Quit };
        recording.input(0, input, &mut Vec::new());
        if reporter.is_due(&recording) {
            reports.push((time, reporter.report(&recording).play));
        }
    }
    let has_quit = reporter.finish(&recording).has_quit;
    Played { recording, reports, has_quit }
}

fn marathon() -> Played {
    play(RuleSet::built_in("marathon").unwrap(), Duration::from_secs(20))
}

/// `arrival` gives the real time since the deal at which the report of a game's time comes.
fn follow(
    played: &Played,
    seed: u64,
    arrival: impl Fn(Duration) -> Duration,
) -> Result<FollowedGame, Refusal> {
    let rule_set = played.recording.rule_set().clone();
    let game = Game::of(&rule_set).unwrap();
    let which = WhichGame { game, handling: Handling::default().into() };
    let mut follower = GameFollower::new(which, rule_set, seed);
    for (time, play) in &played.reports {
        follower.follow(play, arrival(*time));
    }
    follower.finish(played.has_quit, label(), arrival(played.reports.last().unwrap().0))
}

#[test]
fn every_leaderboard_gets_the_record_that_its_player_has() {
    for board in LEADERBOARDS {
        for longest in [Duration::from_secs(9), Duration::from_secs(900)] {
            let played = play(board.usual_rules(), longest);
            let followed = follow(&played, SEED, |time| time + FRAME).expect(board.name);
            let own = played.recording.record(label()).to_text();
            assert_eq!(followed.record.to_text(), own, "{}", board.name);
            assert_eq!(record_of(&followed.log.encode_to_vec(), label()).unwrap().to_text(), own);
        }
    }
}

#[test]
fn a_countdown_and_a_stall_that_passes_are_no_fault() {
    let stalled = Duration::from_secs(5)..Duration::from_secs(12);
    let arrival = |time| {
        let sent = if stalled.contains(&time) { stalled.end } else { time };
        sent + Duration::from_millis(2100 + 400)
    };
    assert!(follow(&marathon(), SEED, arrival).is_ok());
}

#[test]
fn a_game_on_another_clock_is_refused() {
    let refusal = |arrival: fn(Duration) -> Duration| follow(&marathon(), SEED, arrival).err();
    assert_eq!(refusal(|time| time.mul_f32(1.1)), Some(Refusal::SlowedDown));
    assert_eq!(refusal(|time| time.mul_f32(0.9)), Some(Refusal::SpedUp));
    // This one is played at leisure, and only then sent at the right pace.
    assert_eq!(refusal(|time| time + Duration::from_secs(5)), Some(Refusal::SlowedDown));
}

#[test]
fn time_after_the_end_does_not_hide_a_slow_game() {
    let mut played = play(RuleSet::built_in("marathon").unwrap(), Duration::MAX);
    let (end, _) = *played.reports.last().unwrap();
    let padding = Play { rest: end.as_millis() as u32, ..Play::default() };
    played.reports.push((end, padding));
    assert_eq!(follow(&played, SEED, |time| time * 2).err(), Some(Refusal::SlowedDown));
}

#[test]
fn a_game_that_is_not_as_claimed_is_refused() {
    assert_eq!(follow(&marathon(), SEED + 1, |time| time).err(), Some(Refusal::Forged));
    let unended = Played { has_quit: false, ..marathon() };
    assert_eq!(follow(&unended, SEED, |time| time).err(), Some(Refusal::Forged));
    for action in [Action::TAKE, Action::of_input(Input::Carry(Button::Left)).unwrap()] {
        let mut played = marathon();
        played.reports.last_mut().unwrap().1.push(action);
        assert_eq!(follow(&played, SEED, |time| time).err(), Some(Refusal::Forged));
    }
}
