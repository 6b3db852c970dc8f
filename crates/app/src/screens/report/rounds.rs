//! The figures and the chart of one round, or of a whole match.

use fangkuai_engine::{Rules, Ticks};

use crate::coach::figures::Figures;
use crate::coach::material::Round;
use crate::text::{Text, clock_time, grouped};
use crate::view::report::{StackChart, StackLine, StackPoint};
use crate::view::results::Detail;
use crate::view::widgets::Mood;

/// Names the rounds in view, and says how they came out for a player.
pub fn title(rounds: &[Round], player: usize, is_match: bool, text: &Text) -> (String, Mood) {
    let won = rounds.iter().filter(|round| round.span.is_won_by(player)).count();
    let lost = rounds.iter().filter(|round| round.is_lost).count();
    let (outcome, mood) = match won.cmp(&lost) {
        _ if !is_match => return (text.get("whole-game"), Mood::Plain),
        std::cmp::Ordering::Greater => ("won", Mood::Good),
        std::cmp::Ordering::Less => ("lost", Mood::Bad),
        std::cmp::Ordering::Equal => ("undecided", Mood::Plain),
    };
    let words = match rounds {
        [round] => {
            text.count_with("round-outcome", round.span.number.into(), &[("outcome", outcome)])
        }
        _ => text.fill("match-outcome", &[("own", &won.to_string()), ("other", &lost.to_string())]),
    };
    (words, mood)
}

/// How a round came out for a player.
pub fn mood(round: &Round, player: usize) -> Mood {
    if round.span.is_won_by(player) {
        Mood::Good
    } else if round.span.is_lost_by(player) {
        Mood::Bad
    } else {
        Mood::Plain
    }
}

/// The players to set side by side: all of two, and of more the one under review with whoever of the
/// others won most rounds.
pub fn compared(rounds: &[Round], player: usize, players: usize) -> Vec<usize> {
    if players <= 2 {
        return (0..players).collect();
    }
    let won = |&other: &usize| rounds.iter().filter(|round| round.span.is_won_by(other)).count();
    let rival = (0..players).filter(|&other| other != player).max_by_key(won);
    [Some(player), rival].into_iter().flatten().collect()
}

/// Each figure, with a value for each player. Those of attack are left out where there is no opponent.
pub fn figures(rounds: &[Round], players: &[usize], rules: &Rules, text: &Text) -> Vec<Detail> {
    let sum = |player: usize| Figures::sum(rounds.iter().map(|round| round.sides[player].figures));
    let sums: Vec<Figures> = players.iter().copied().map(sum).collect();
    let detail = |label, value: fn(&Figures) -> String| Detail {
        caption: text.get(label),
        values: sums.iter().map(value).collect(),
    };
    let mut details = vec![
        detail("pieces", |sum| grouped(sum.pieces)),
        detail("figure-pps", |sum| format!("{:.2}", sum.pieces_a_second())),
    ];
    if rules.has_opponent() && rules.has_attack() {
        details.extend([
            detail("figure-apm", |sum| format!("{:.1}", sum.attack_a_minute())),
            detail("figure-app", |sum| format!("{:.2}", sum.attack_a_piece())),
            detail("figure-vs", |sum| format!("{:.1}", sum.vs_score())),
            detail("figure-dug", |sum| grouped(sum.dug)),
        ]);
    } else {
        details.push(detail("lines", |sum| grouped(sum.lines)));
    }
    if rules.has_spins() {
        details.push(detail("figure-spins", |sum| grouped(sum.spins)));
    }
    details
}

/// `mark` is a position on the match's clock to pick out.
pub fn chart(
    rounds: &[Round],
    named: Vec<(usize, String)>,
    own: usize,
    mark: Option<Ticks>,
    rules: &Rules,
    text: &Text,
) -> StackChart {
    let start = rounds.first().map_or(Ticks(0), |first| first.span.start);
    let end = rounds.last().map_or(Ticks(0), |last| last.span.start + last.span.length);
    let share = |at: Ticks| ((at - start).0 as f32 / (end - start).0.max(1) as f32).min(1.0);
    let has_attacks = rules.has_opponent();
    let mut lines = Vec::new();
    for (player, name) in named {
        let mut points = Vec::new();
        for round in rounds {
            points.push(StackPoint { time: share(round.span.start), height: 0.0, attack: 0 });
            for step in &round.sides[player].steps {
                points.push(StackPoint {
                    time: share(step.at),
                    height: (step.height as f32 / f32::from(rules.height())).min(1.0),
                    attack: if has_attacks { step.attack } else { 0 },
                });
            }
        }
        lines.push(StackLine { name, is_own: player == own, points });
    }
    StackChart {
        caption: text.get(if has_attacks { "heights-and-attacks" } else { "stack-height" }),
        lines,
        length: clock_time(rules.tick_rate().duration(end - start), 0),
        mark: mark.map(share),
    }
}
