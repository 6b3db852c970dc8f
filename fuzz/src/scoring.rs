//! The laws of spins, combos, back-to-back, points, attack and garbage.
//!
//! They are a second statement of "Score and attack" in `docs/rules.md`. They read their numbers
//! from the rule file's own keys, and call none of the engine's scoring. Each lock is checked
//! against the totals before it, and the totals after it against the lock, so a whole game is
//! covered one step at a time.

use std::sync::Arc;

use fangkuai_engine::{Board, Cell, Event, Piece, Placed, Record, Rules, Spin};
use toml::{Table, Value};

use crate::transition::{Locks, Transition};

/// The most rows of garbage that can wait.
const MOST_WAITING: usize = 1000;
/// The most rows in one attack.
const MOST_ATTACK: usize = 255;

pub struct ScoringLaws {
    rules: Arc<Rules>,
    /// The keys of the rule file, with those that it inherits.
    keys: Table,
}

impl ScoringLaws {
    /// A record's file is the one public place that has a rule set's merged keys.
    pub fn of(record: &Record) -> Self {
        let mut file: Table = record.to_text().parse().unwrap();
        let Some(Value::Table(keys)) = file.remove("rules") else { panic!("a record has rules") };
        Self { rules: record.rule_set().rules().clone(), keys }
    }

    /// Returns how many rows of waiting garbage the transition cancelled.
    pub fn check(&self, transition: &Transition<'_>) -> usize {
        match transition.locks() {
            Locks::None => {
                self.check_without_lock(transition);
                0
            }
            Locks::One(placed) => {
                self.check_spin_at_lock(transition.before.board(), &placed);
                self.check_chains(transition, &placed);
                self.check_points(transition, &placed);
                self.check_score(transition, &placed);
                self.check_attack_and_garbage(transition, &placed)
            }
            Locks::Unfollowable => 0,
        }
    }

    fn check_without_lock(&self, transition: &Transition<'_>) {
        let before = transition.before.tally();
        let after = transition.after.tally();
        assert_eq!(after.lines, before.lines, "lines were counted with no lock");
        assert_eq!(after.sent, before.sent, "an attack was counted with no lock");
        assert_eq!(after.streak, before.streak, "the combo changed with no lock");
        assert_eq!(after.difficult, before.difficult, "back-to-back changed with no lock");
        let waiting = add_arrivals(transition.before.incoming(), transition.events.iter());
        assert_eq!(transition.after.incoming(), waiting, "garbage was made or lost");
        for event in transition.events {
            if let Event::Turned(piece, spin) = *event {
                let allowed = self.spins_after_turn(transition.before.board(), piece);
                assert!(allowed.contains(&spin), "a wrong spin: {spin:?} for {allowed:?}");
            }
        }
    }

    /// A lock need not follow a turn, so it may always have no spin.
    fn check_spin_at_lock(&self, board: &Board, placed: &Placed) {
        let allowed = self.spins_after_turn(board, placed.piece);
        let spin = placed.spin;
        assert!(spin == Spin::None || allowed.contains(&spin), "a wrong spin: {spin:?}");
    }

    /// The spins that a turn into this place can give.
    fn spins_after_turn(&self, board: &Board, piece: Piece) -> &'static [Spin] {
        let by_corners = self.spins_by_corners(board, piece);
        let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let can_move = steps.iter().any(|&(right, up)| board.fits(piece.moved(right, up)));
        if by_corners == [Spin::None] && self.is_set("spins", "immobile") && !can_move {
            return &[Spin::Mini];
        }
        by_corners
    }

    /// No event says which kick a turn took, so under rules with a `full_kick` any mini may be a
    /// full spin instead.
    fn spins_by_corners(&self, board: &Board, piece: Piece) -> &'static [Spin] {
        let letter = Value::from(piece.letter().to_string());
        if !self.list("spins", "pieces").contains(&letter) {
            return &[Spin::None];
        }
        let Cell { x: left, y: top } = piece.corner();
        let right = left + i32::from(piece.shape().width()) - 1;
        let bottom = top - i32::from(piece.shape().height()) + 1;
        let top_left = board.is_solid(Cell { x: left, y: top });
        let top_right = board.is_solid(Cell { x: right, y: top });
        let bottom_left = board.is_solid(Cell { x: left, y: bottom });
        let bottom_right = board.is_solid(Cell { x: right, y: bottom });
        // The four states point up, right, down and left.
        let (front, back) = match piece.state() {
            0 => ([top_left, top_right], [bottom_left, bottom_right]),
            1 => ([top_right, bottom_right], [top_left, bottom_left]),
            2 => ([bottom_left, bottom_right], [top_left, top_right]),
            _ => ([top_left, bottom_left], [top_right, bottom_right]),
        };
        if front == [true, true] && back.contains(&true) {
            &[Spin::Full]
        } else if back != [true, true] || !front.contains(&true) {
            &[Spin::None]
        } else if self.value("spins", "full_kick").is_some() {
            &[Spin::Mini, Spin::Full]
        } else {
            &[Spin::Mini]
        }
    }

    /// Checks the combo and back-to-back, in the lock and in the totals that carry them on.
    fn check_chains(&self, transition: &Transition<'_>, placed: &Placed) {
        let before = transition.before.tally();
        let after = transition.after.tally();
        assert_eq!(after.lines, before.lines + placed.lines(), "a wrong count of lines");
        if placed.lines() == 0 {
            assert_eq!((placed.combo, after.streak), (0, 0), "a wrong combo");
            assert!(!placed.back_to_back, "a wrong back-to-back");
            assert_eq!(after.difficult, before.difficult, "a wrong back-to-back");
            return;
        }
        assert_eq!(placed.combo, before.streak, "a wrong combo");
        assert_eq!(after.streak, before.streak + 1, "a wrong combo");
        let is_difficult = match self.number("back_to_back", "rows") {
            Some(rows) => {
                u128::from(placed.lines()) >= rows
                    || placed.spin != Spin::None
                    || (placed.perfect && self.is_set("back_to_back", "perfect"))
            }
            None => false,
        };
        assert_eq!(placed.back_to_back, is_difficult && before.difficult, "a wrong back-to-back");
        assert_eq!(after.difficult, is_difficult, "a wrong back-to-back");
        let chain = if placed.back_to_back { before.back_to_backs + 1 } else { 0 };
        assert_eq!(after.back_to_backs, chain, "a wrong chain of back-to-backs");
    }

    /// A drop or a spawn in the same transition may have raised the level too. The points then lie
    /// between those at the first level and those at the last. Otherwise they are exact.
    fn check_points(&self, transition: &Transition<'_>, placed: &Placed) {
        let mut lowest_level = transition.before.level(&self.rules);
        let mut highest_level = transition.after.level(&self.rules);
        if self.value("levels", "by").and_then(Value::as_str) == Some("lines") {
            if self.is_set("score", "level_after_clear") {
                lowest_level = highest_level;
            } else {
                highest_level = lowest_level;
            }
        }
        let least = self.listed_points(placed, lowest_level);
        let most = self.listed_points(placed, highest_level);
        // These extras go by counts that the engine keeps to itself, and only ever add points.
        let pays_for_pushes =
            self.keys.contains_key("frames") && self.amount("score", "last_push") > 0;
        let has_extras = pays_for_pushes || (self.is_set("score", "arcade") && placed.lines() > 0);
        let points = placed.points;
        assert!(points >= least, "wrong points: {points} is less than {least}");
        assert!(has_extras || points <= most, "wrong points: {points} is more than {most}");
    }

    fn listed_points(&self, placed: &Placed, level: u32) -> u64 {
        let mut points = self.for_clear("score", placed);
        if placed.back_to_back {
            points = points * self.number("score", "back_to_back_percent").unwrap_or(100) / 100;
        }
        points += self.amount("score", "combo") * u128::from(placed.combo);
        if placed.perfect {
            let has_own_list = !self.list("score", "perfect_back_to_back").is_empty();
            let is_chained = placed.back_to_back && has_own_list;
            let key = if is_chained { "perfect_back_to_back" } else { "perfect" };
            points += self.entry("score", key, placed.lines());
        }
        if self.is_set("score", "times_level") {
            points *= u128::from(level) + self.amount("score", "level_plus");
        }
        u64::try_from(points).unwrap_or(u64::MAX)
    }

    /// The score gains the lock's points and the hard drop's, up to its cap. No event counts the
    /// rows of a soft drop, so where those pay, it may gain more.
    fn check_score(&self, transition: &Transition<'_>, placed: &Placed) {
        let mut expected = u128::from(transition.before.tally().score) + u128::from(placed.points);
        for event in transition.events {
            if let Event::HardDropped(_, rows) = *event {
                expected += self.amount("score", "hard_drop") * u128::from(rows);
            }
        }
        let cap = self.number("score", "most").unwrap_or(i64::MAX as u128);
        let expected = expected.min(cap);
        let score = u128::from(transition.after.tally().score);
        assert!((expected..=cap).contains(&score), "a wrong score: {score} for {expected}");
        if self.amount("score", "soft_drop") == 0 {
            assert_eq!(score, expected, "a wrong score");
        }
    }

    /// Returns how many waiting rows the attack cancelled.
    fn check_attack_and_garbage(&self, transition: &Transition<'_>, placed: &Placed) -> usize {
        let waiting_before =
            add_arrivals(transition.before.incoming(), transition.events_before_lock());
        let attacks = self.attacks(transition, placed);
        let attack = attacks.iter().sum::<usize>().min(MOST_ATTACK);
        // No event tells the time, so all that is known of a margin is that it never takes away.
        if self.value("margin", "attack").is_some() && usize::from(placed.attack) > attack {
            return 0;
        }
        assert_eq!(usize::from(placed.attack), attack, "a wrong attack");

        let waiting = self.check_cancelling(transition, placed, waiting_before, attacks);
        let cancelled = waiting_before - waiting;
        self.check_entry(transition, placed, waiting, cancelled);
        let later_events = transition.events.iter().skip(transition.events_before_lock().count());
        let waiting = add_arrivals(waiting - usize::from(placed.received), later_events);
        assert_eq!(transition.after.incoming(), waiting, "garbage was made or lost");
        cancelled
    }

    /// Returns how many rows are still waiting.
    fn check_cancelling(
        &self,
        transition: &Transition<'_>,
        placed: &Placed,
        mut waiting: usize,
        attacks: [usize; 5],
    ) -> usize {
        let is_opening =
            u128::from(transition.after.tally().pieces) <= self.amount("garbage", "opening");
        let sent_before = transition.before.tally().sent as usize;
        let mut sent = 0;
        for attack in attacks {
            let power = if self.is_set("garbage", "cancel") { attack } else { 0 };
            let times = if is_opening && waiting >= sent_before + sent { 2 } else { 1 };
            sent += attack - power.min(waiting);
            waiting = waiting.saturating_sub(times * power);
        }
        assert_eq!(usize::from(placed.sent), sent.min(MOST_ATTACK), "a wrong attack");
        assert_eq!(
            transition.after.tally().sent as usize,
            sent_before + sent,
            "a wrong total of attack"
        );
        waiting
    }

    /// Rows that were on their way before the transition may or may not have arrived by its lock.
    fn check_entry(
        &self,
        transition: &Transition<'_>,
        placed: &Placed,
        waiting: usize,
        cancelled: usize,
    ) {
        let enters = self.value("garbage", "enters").and_then(Value::as_str);
        let is_kept_out = enters == Some("lock-without-clear") && placed.lines() > 0;
        let most = self.number("garbage", "most").unwrap_or(u8::MAX.into()) as usize;
        let most = if is_kept_out { 0 } else { most };
        let surely_arrived = match self.value("garbage", "travel") {
            Some(_) => transition.before.arrived().saturating_sub(cancelled),
            None => waiting,
        };
        let allowed = surely_arrived.min(most)..=waiting.min(most);
        assert!(allowed.contains(&placed.received.into()), "the wrong garbage entered");
    }

    /// The three parts of a surge, the clear's own attack, and the bonus for a perfect clear.
    fn attacks(&self, transition: &Transition<'_>, placed: &Placed) -> [usize; 5] {
        if placed.lines() == 0 || !self.keys.contains_key("attack") {
            return [0; 5];
        }
        let chain = u128::from(transition.before.tally().back_to_backs);
        let is_charged = self.number("back_to_back", "surge").is_some_and(|fewest| chain >= fewest);
        let surge = if is_charged && !placed.back_to_back { chain } else { 0 };
        let third = (surge + 1) / 3;
        let is_big = placed.lines() >= 4 || placed.spin != Spin::None;
        let digging = if is_big && placed.dug > 0 { self.amount("attack", "digging") } else { 0 };
        let clear = self.attack_of_clear(placed) + digging;
        let bonus = if placed.perfect { self.amount("attack", "perfect_bonus") } else { 0 };
        [third, third, surge - 2 * third, clear, bonus].map(|rows| (rows as usize).min(MOST_ATTACK))
    }

    fn attack_of_clear(&self, placed: &Placed) -> u128 {
        if placed.perfect
            && let Some(rows) = self.number("attack", "perfect")
        {
            return rows;
        }
        let mut rows =
            self.for_clear("attack", placed) + self.entry("attack", "combo", placed.combo);
        if placed.back_to_back {
            rows += self.amount("attack", "back_to_back");
        }
        rows += rows * self.amount("attack", "combo_percent") * u128::from(placed.combo) / 100;
        rows.max(self.entry("attack", "combo_least", placed.combo) / 1000)
    }

    /// What the rows and the spin alone are worth. `[score]` and `[attack]` have the same keys for it.
    fn for_clear(&self, table: &str, placed: &Placed) -> u128 {
        let mut key = match placed.spin {
            Spin::None => "clear",
            Spin::Mini => "mini",
            Spin::Full => "spin",
        };
        if self.list(table, key).is_empty() {
            key = "clear";
        }
        let by_row = self.amount(table, "per_row") * u128::from(placed.lines());
        self.entry(table, key, placed.lines()) + by_row
    }

    fn value(&self, table: &str, key: &str) -> Option<&Value> {
        self.keys.get(table)?.get(key)
    }

    fn is_set(&self, table: &str, key: &str) -> bool {
        self.value(table, key) == Some(&Value::Boolean(true))
    }

    /// Numbers are so wide here that no sum or product of them overflows.
    fn number(&self, table: &str, key: &str) -> Option<u128> {
        Some(self.value(table, key)?.as_integer()? as u128)
    }

    /// A number that is 0 where the file leaves it out.
    fn amount(&self, table: &str, key: &str) -> u128 {
        self.number(table, key).unwrap_or(0)
    }

    fn list(&self, table: &str, key: &str) -> &[Value] {
        match self.value(table, key) {
            Some(Value::Array(items)) => items,
            _ => &[],
        }
    }

    /// The last entry of a list stands for any more, and an empty list gives 0.
    fn entry(&self, table: &str, key: &str, index: u32) -> u128 {
        let list = self.list(table, key);
        if list.is_empty() {
            return 0;
        }
        let index = (index as usize).min(list.len() - 1);
        list[index].as_integer().unwrap() as u128
    }
}

/// The rows that wait after the garbage of some events has arrived.
fn add_arrivals<'a>(mut waiting: usize, events: impl Iterator<Item = &'a Event>) -> usize {
    for event in events {
        if let Event::Incoming(rows) = *event {
            waiting = MOST_WAITING.min(waiting + usize::from(rows));
        }
    }
    waiting
}
