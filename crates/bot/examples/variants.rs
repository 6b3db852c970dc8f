//! Has the bot play each game with a mechanic or a goal of its own, and the coach judge a strong and
//! a weak level at it.
//!
//! `cargo run --release -p fangkuai-bot --example variants`

use fangkuai_bot::arena::{Adviser, Effort, Forfeit, Thinker, play};
use fangkuai_bot::review::{Coach, accuracy, moments};
use fangkuai_bot::{Bot, Level, Placement, Position};
use fangkuai_engine::{Ending, Label, Ranking, Record, RuleSet, Source};

const GAMES: u64 = 10;
const NODES: u64 = 200_000;
const MOST_PIECES: u32 = 3000;
const PIECES_JUDGED: usize = 60;
const WEAK_LEVEL: u8 = 2;

const BUILT_IN: [&str; 6] = ["survival", "invisible", "big", "combo", "cascade", "together"];
const GOALS: [&str; 4] = ["spins = 20", "attack = 100", "combo = 8", "perfect_clears = 2"];

/// A level of the computer, with its slips.
struct Amateur {
    level: Level,
    bot: Bot,
    luck: u64,
}

impl Adviser for Amateur {
    fn advise(&mut self, position: &Position) -> Result<Vec<Placement>, Forfeit> {
        self.luck += 1;
        let advice = self.bot.think(position, self.level.nodes());
        Ok(self.level.choose(position, advice, self.luck))
    }
}

fn main() {
    for name in BUILT_IN {
        report(name, &RuleSet::built_in(name).unwrap());
    }
    for goal in GOALS {
        let text = format!("extends = 'modern'\nwithout = ['levels', 'score']\ngoal.{goal}");
        let no_files = |name: &str| Err(name.to_owned());
        report(goal, &RuleSet::load("goal", Source::new(goal, text), no_files).unwrap());
    }
}

fn report(name: &str, rule_set: &RuleSet) {
    let rules = rule_set.rules();
    let level = Level::new(WEAK_LEVEL).unwrap();
    let mut strong_games = Vec::new();
    let mut weak_games = Vec::new();
    for seed in 1..=GAMES {
        let thinker = || Thinker::new(Bot::new(rules), Effort::Nodes(NODES));
        strong_games.push(game(rule_set, [thinker(), thinker()], seed));
        let amateur = |luck| Amateur { level, bot: level.bot(rules), luck };
        weak_games.push(game(rule_set, [amateur(seed << 20), amateur(seed << 30)], seed));
    }
    let median = |figure: fn(&Record) -> u64| {
        let mut figures = Vec::from_iter(strong_games.iter().map(figure));
        figures.sort_unstable();
        figures[figures.len() / 2]
    };
    let count = |ending| strong_games.iter().filter(|game| game.outcome().ending == ending).count();
    println!(
        "{name}: won {} and lost {} of {GAMES}; medians: {} pieces, {} lines, {} points, {} s, combo {}; \
         accuracy {}%, and {}% at level {WEAK_LEVEL}",
        count(Some(Ending::Won)),
        count(Some(Ending::Lost)),
        median(|game| game.outcome().leader().pieces.into()),
        median(|game| game.outcome().leader().lines.into()),
        median(|game| game.outcome().leader().score),
        median(|game| game.duration().as_secs()),
        median(|game| game.outcome().leader().combo.into()),
        accuracy_of(&strong_games),
        accuracy_of(&weak_games),
    );
}

fn game(rule_set: &RuleSet, players: [impl Adviser; 2], seed: u64) -> Record {
    let [mut first, mut second] = players;
    let bout = play(rule_set.clone(), &mut [&mut first, &mut second], seed, MOST_PIECES);
    bout.recording.record(Label::new("", Ranking::Bot))
}

/// The coach's opinion of the first player's first pieces in some games.
fn accuracy_of(games: &[Record]) -> u32 {
    let coach = Coach::new(games[0].rule_set().rules());
    let mut judgements = Vec::new();
    for game in games {
        let moments = moments(game, 0, usize::MAX);
        for index in 0..moments.len().min(PIECES_JUDGED) {
            judgements.push(coach.judge_in_game(&moments, index));
        }
    }
    accuracy(&judgements).unwrap()
}
